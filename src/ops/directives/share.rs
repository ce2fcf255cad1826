//! Decides, entry by entry, whether fmirror or the runtime carries a directive out.

use super::remainder::{self, Remainder, Step};
use super::values::move_values;
use super::{Clause, Construct, Directive, EntryPoints, Fate, Role, enter, launch};
use crate::context::{self, ContextGuard, DeviceContext};
use crate::device::Direction;
use crate::diagnostics::{changes, results};
use crate::error::{Result, bail};
use crate::layout::Indirect;
use crate::ops::steps::resolve::describe_range;
use crate::ops::steps::{folding, orphans};
use crate::table::{Block, MapTable, Share};
use crate::walk::{BlockId, Link, Region, Rule};
use std::ops::Range;

/// Returns the fate of each entry, and what is left to do after the runtime.
pub fn take_share(directive: &Directive) -> Result<Option<(Vec<Fate>, Remainder)>> {
    let take = || {
        let is_openmp = directive.entry_points.is_openmp();
        let Some(number) = context::platform()?.device_of_directive(is_openmp, directive.device)? else {
            return Ok(None);
        };
        if directive.construct == Construct::Launch {
            results::check_launch(
                number,
                directive
                    .clauses
                    .iter()
                    .filter(|clause| clause.role == Role::Data)
                    .map(|clause| &clause.range),
            )?;
        }
        let is_its_device =
            |context: &&DeviceContext| context.number == number && !context.device().is_shared();
        let Some(context) = context::all().find(is_its_device) else { return Ok(None) };
        let mut sharing = Sharing {
            guard: context.lock(),
            directive,
            remainder: Remainder::new(context, directive.construct),
        };
        if directive.construct == Construct::Launch {
            let owners = &mut *sharing.guard;
            owners.memory.null_lent_links(&owners.copier)?;
        }
        let mut fates =
            directive.clauses.iter().map(|clause| sharing.decide(clause)).collect::<Result<Vec<_>>>()?;
        let Sharing { mut guard, mut remainder, .. } = sharing;
        if directive.construct == Construct::Launch && context.remembers() {
            for clause in directive.clauses.iter().filter(|clause| clause.role == Role::Data) {
                let range = launch::reached_by(&guard.table(), clause);
                changes::check_launch(&mut guard, &range)?;
            }
        }
        if directive.construct == Construct::Launch && directive.entry_points != EntryPoints::Nvidia {
            remainder.stand_ins =
                launch::redirect_roots(&mut guard, directive.entry_points, &directive.clauses, &mut fates)?;
        }
        Ok(Some((fates, remainder)))
    };
    take().map_err(|error: crate::error::Error| error.within(directive.construct.name()))
}

struct Sharing<'a> {
    guard: ContextGuard,
    directive: &'a Directive,
    remainder: Remainder,
}

impl Sharing<'_> {
    fn decide(&mut self, clause: &Clause) -> Result<Fate> {
        if clause.role == Role::Other {
            return Ok(Fate::Kept);
        }
        let construct = self.directive.construct;
        folding::reveal(&self.guard, &clause.range);
        let insists =
            clause.role == Role::UseDevice || construct == Construct::Update || construct == Construct::Exit;
        if insists || clause.is_forced {
            orphans::take_up(&self.guard, clause.range.clone())?;
        }
        let found = self.guard.table().find(&clause.range);
        let Some(id) = found else {
            return if clause.role == Role::Data { self.absent(clause) } else { Ok(Fate::Kept) };
        };
        let is_whole_block = self.guard.table()[id].range() == clause.range;
        let moves_values = construct == Construct::Update || clause.always;
        if self.guard.table().columns(id).is_some() && (moves_values || !is_whole_block) {
            self.guard.table_mut().unfold();
        }
        let is_data = clause.role == Role::Data && !self.is_bookkeeping(id, clause);
        match clause.role {
            Role::Data if is_data => {
                let is_foreign = self.guard.table()[id].is(Block::FOREIGN);
                if clause.is_deep && construct != Construct::Launch && !is_foreign {
                    for component in self.components_of(clause) {
                        self.decide(&component)?;
                    }
                }
                self.data(id, clause)
            }
            Role::Variable => Ok(Fate::Kept),
            Role::UseDevice => self.publish(id).map(|()| Fate::Kept),
            _ => self.bookkeeping(id, clause),
        }
    }

    /// Whether an entry is only a descriptor that comes with its component's data.
    fn is_bookkeeping(&self, id: BlockId, clause: &Clause) -> bool {
        let table = self.guard.table();
        // A record that holds nothing but one descriptor is data all the same.
        let is_a_record = || {
            let comes_alone = !self.directive.clauses.iter().any(|other| {
                let word = if other.role == Role::Link { Some(other.range.start) } else { other.word };
                word.is_some_and(|word| clause.range.contains(&word))
            });
            comes_alone
                && table
                    .holders(id, clause.range.clone())
                    .any(|holder| table.link_of(holder).region.range() == clause.range)
        };
        table.is_within_a_descriptor(id, &clause.range) && !is_a_record()
    }

    fn publish(&self, id: BlockId) -> Result<()> {
        self.guard.memory.publish([id].into_iter())
    }

    /// A descriptor, a link, or the head of a group, in a mirrored record.
    fn bookkeeping(&mut self, id: BlockId, clause: &Clause) -> Result<Fate> {
        let construct = self.directive.construct;
        let at = self.guard.table().link_at(clause.range.start);
        let at = at.filter(|_| clause.role == Role::Link);
        let is_attach = matches!(construct, Construct::Enter | Construct::Region)
            || (construct == Construct::Launch && !self.directive.entry_points.is_openmp());
        if let Some(at) = at.filter(|_| is_attach) {
            enter::attach(&mut self.guard, at, false)?;
        }
        let is_nvidias_region =
            construct == Construct::Region && self.directive.entry_points == EntryPoints::Nvidia;
        match construct {
            _ if construct == Construct::Launch || is_nvidias_region => {
                self.publish(id)?;
                if let Some(at) = at {
                    self.guard.memory.hold_attached(at, &self.guard.copier)?;
                    if self.directive.entry_points == EntryPoints::OpenMp {
                        self.guard.memory.lend_if_null(at);
                    }
                }
                Ok(if clause.always && self.has_device_types(clause) {
                    Fate::WithoutAlways
                } else {
                    Fate::Kept
                })
            }
            // The directive that mapped the record may have counted this entry before the mirror was made.
            _ if self.is_the_runtimes(id, clause) => Ok(Fate::Kept),
            _ => Ok(Fate::Dropped),
        }
    }

    /// Whether a descriptor is up to date on the device, with type words that a copy of the host's would spoil.
    fn has_device_types(&self, clause: &Clause) -> bool {
        let table = self.guard.table();
        let link = table.link_at(clause.range.start).map(|at| table.link(at));
        link.is_some_and(|link| link.component.is_some_and(Indirect::has_type_words) && link.is_intact())
    }

    /// Whether an entry only counts a foreign record, for a component that is foreign too.
    fn is_the_runtimes(&self, id: BlockId, clause: &Clause) -> bool {
        let table = self.guard.table();
        let is_exit = self.directive.construct == Construct::Exit;
        let target =
            table.link_at(clause.range.start).map(|at| table.link(at)).filter(|link| link.is_followed());
        is_exit
            && table[id].is(Block::FOREIGN)
            && target.is_some_and(|link| table[link.block].is(Block::FOREIGN))
            && clause.role != Role::Link
    }

    fn data(&mut self, id: BlockId, clause: &Clause) -> Result<Fate> {
        let table = self.guard.table();
        let block = table[id];
        if block.is(Block::FOREIGN) && block.has_links() {
            self.guard.memory.check_still_mapped(&table, &[id])?;
        }
        let has_descriptors = table.descriptors_in(id, &clause.range).next().is_some();
        drop(table);
        let construct = self.directive.construct;
        if construct != Construct::Exit {
            self.publish(id)?;
        }
        // libgomp's OpenMP update misreads the attach counters of a record.
        let moves_here = has_descriptors
            || self.guard.context.remembers()
            || (block.has_links() && self.directive.entry_points == EntryPoints::OpenMp);
        match construct {
            // ifx names the record of an updated component in this way.
            Construct::Update if !clause.to && !clause.from => Ok(Fate::Dropped),
            Construct::Update if moves_here || self.is_added(clause) => {
                let direction = if clause.to { Direction::ToDevice } else { Direction::ToHost };
                self.move_later(clause, direction);
                Ok(Fate::Dropped)
            }
            Construct::Update => {
                self.guard.table_mut().mark_region_equal(id, &Region::dense(clause.range.clone()));
                Ok(Fate::Kept)
            }
            Construct::Exit if block.is(Block::FOREIGN) => {
                if clause.from && has_descriptors {
                    self.remainder.steps.push(remainder::restoring(self.guard.context, &clause.range));
                }
                Ok(Fate::Kept)
            }
            Construct::Exit => {
                self.remainder.steps.push(Step::Exit { clause: clause.clone(), is_region: false });
                Ok(Fate::Dropped)
            }
            Construct::Enter if !block.is(Block::FOREIGN) => self.hold(clause, false),
            // libgomp can count the memory that it allocated. A `present` clause needs no count, unless the runtime must get it.
            Construct::Region if !block.is(Block::FOREIGN | Block::PLACED) => {
                if clause.is_forced && self.directive.entry_points != EntryPoints::Nvidia {
                    Ok(Fate::Dropped)
                } else {
                    self.hold(clause, false)
                }
            }
            _ if clause.always && moves_here => {
                if clause.to {
                    move_values(&mut self.guard, &clause.range, &Share::All, Direction::ToDevice)?;
                }
                if clause.from {
                    self.move_later(clause, Direction::ToHost);
                }
                Ok(Fate::WithoutAlways)
            }
            _ => Ok(Fate::Kept),
        }
    }

    /// Whether fmirror has made the clause, so that the runtime will not see it.
    fn is_added(&self, clause: &Clause) -> bool {
        !self.directive.clauses.as_ptr_range().contains(&std::ptr::from_ref(clause))
    }

    fn move_later(&mut self, clause: &Clause, direction: Direction) {
        self.remainder.steps.push(Step::Move(clause.range.clone(), Share::All, direction));
    }

    /// A clause for each allocatable that the host's records reach now, the innermost first.
    fn components_of(&self, clause: &Clause) -> Vec<Clause> {
        self.guard.table_mut().unfold();
        let table = self.guard.table();
        let mut found = vec![clause.clone()];
        let mut next = 0;
        while let Some(range) = found.get(next).map(|clause| clause.range.clone()) {
            let links = table.find(&range).map_or(&[][..], |id| table.links_in(id, &range));
            for (link, _) in links.iter().filter(|link| link.is_allocatable()).filter_map(Link::on_host) {
                let range = link.region.range();
                found.extend(link.is_followed().then(|| Clause {
                    range,
                    word: Some(link.word),
                    is_deep: false,
                    ..clause.clone()
                }));
            }
            next += 1;
        }
        found.drain(1..).rev().collect()
    }

    /// Counts mirrored memory until the matching exit, and sends what the device lacks. It was `brought` just now.
    fn hold(&mut self, clause: &Clause, brought: bool) -> Result<Fate> {
        let is_region = self.directive.construct != Construct::Enter;
        let gained = enter::count(&self.guard, clause, is_region, brought);
        if is_region {
            self.remainder
                .steps
                .push(Step::Exit { clause: Clause { is_forced: false, ..clause.clone() }, is_region });
        }
        self.send(clause, if brought || clause.always { Share::All } else { gained })?;
        Ok(if self.directive.construct == Construct::Launch { Fate::Kept } else { Fate::Dropped })
    }

    fn send(&mut self, clause: &Clause, share: Share) -> Result<()> {
        if !clause.to || share.is_nothing() {
            return Ok(());
        }
        if self.directive.construct != Construct::Enter {
            return move_values(&mut self.guard, &clause.range, &share, Direction::ToDevice);
        }
        self.remainder.steps.push(Step::Move(clause.range.clone(), share, Direction::ToDevice));
        Ok(())
    }

    /// Data that is not mirrored. It may be a component of a record that is.
    fn absent(&mut self, clause: &Clause) -> Result<Fate> {
        let construct = self.directive.construct;
        // Such regions map the components that they use, and may map a part of what is there.
        let maps_by_itself =
            construct == Construct::Launch && self.directive.entry_points != EntryPoints::OpenAcc;
        if maps_by_itself || construct == Construct::Exit {
            return Ok(Fate::Kept);
        }
        if clause.word.is_some_and(|word| self.guard.table().containing(&(word..word + 1)).is_some()) {
            self.guard.table_mut().unfold();
        }
        let Some(at) = enter::link_for(&self.guard, clause) else {
            return check_apart(&self.guard.table(), &clause.range).map(|()| Fate::Kept);
        };
        let table = self.guard.table();
        let link = table.link(at);
        // The new allocation takes the old one's place in the mirror, and needs no count of its own.
        let is_resize = link.rule != Rule::SKIPPED && (link.is_followed() || link.has(Link::CUT));
        let is_required = clause.is_forced || self.directive.entry_points.is_openmp();
        drop(table);
        let is_mapped = self.guard.memory.is_mapped(&clause.range);
        match construct {
            Construct::Update if is_mapped || !is_required => Ok(Fate::Kept),
            Construct::Update if clause.to && is_resize => {
                enter::attach(&mut self.guard, at, false)?;
                self.move_later(clause, Direction::ToDevice);
                Ok(Fate::Dropped)
            }
            _ if !is_mapped && (construct == Construct::Update || clause.is_forced) => bail!(
                NotMirrored,
                "{}: it is not on the device, as it was skipped, deleted or allocated after the last upload; \
                 call mirror_copyin on it, or mirror_update_device on its parent",
                self.guard.table().path_to_link(at.1)
            ),
            _ => {
                enter::attach(&mut self.guard, at, true)?;
                let found = self.guard.table().find(&clause.range);
                found.map_or(Ok(()), |id| self.publish(id))?;
                match construct {
                    _ if is_mapped => Ok(Fate::Kept),
                    Construct::Enter if is_resize => self.send(clause, Share::All).map(|()| Fate::Dropped),
                    _ => self.hold(clause, true),
                }
            }
        }
    }
}

/// Refuses a range of which only a part is mirrored.
fn check_apart(table: &MapTable, range: &Range<usize>) -> Result<()> {
    if let Some(id) =
        table.overlapping(range.clone()).find(|&id| !table[id].is(Block::FOREIGN | Block::ORPHAN))
    {
        let path = table.path_to_array(table[id].host, None);
        bail!(
            Overlap,
            "{path}: the directive names more than is mirrored ({}, against {}); mirror the enclosing array, or delete this mirror first",
            describe_range(range),
            describe_range(&table[id].range())
        );
    }
    Ok(())
}
