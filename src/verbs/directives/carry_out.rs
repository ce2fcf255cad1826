//! Carries out fmirror's part of a directive, entry by entry, and says what is left for the runtime.

use super::concern::Concern;
use super::remainder::{self, Remainder, Step};
use super::rules::{self, Action, Named};
use super::values::move_values;
use super::{
    Clause, Construct, Directive, EntryPoints, Fate, Role, StandIn, concern, enter, launch, named, parts,
};
use crate::backend::Direction;
use crate::backend::runtime::seen;
use crate::diagnostics::results;
use crate::error::{Error, Result, error};
use crate::host::Indirect;
use crate::host::memory::is_static_or_on_stack;
use crate::host::walk::{BlockId, Region, State};
use crate::plan::describe_range;
use crate::run::context::{self, DeviceState};
use crate::table::{BlockFlags, LinkId, Subset};
use crate::verbs::modules;
use crate::verbs::steps::{late_links, watched};
use smallvec::SmallVec;
use std::ops::Range;

const FEW_ENTRIES: usize = 16;

/// Returns the fate of each entry, and what is left to do after the runtime.
pub fn before_runtime(directive: &Directive) -> Result<Option<(Vec<Fate>, Remainder)>> {
    take(directive).map_err(|error| error.within(directive.construct.name()))
}

fn take(directive: &Directive) -> Result<Option<(Vec<Fate>, Remainder)>> {
    let Directive { construct, entry_points, ref clauses, .. } = *directive;
    let Some(number) =
        context::platform()?.device_of_directive(entry_points.is_openmp(), directive.device)?
    else {
        return Ok(None);
    };
    let is_launch = construct == Construct::Launch;
    let data = || clauses.iter().filter(|clause| clause.role == Role::Data);
    if is_launch {
        results::check_launch(number, data().map(|clause| &clause.range))?;
    }
    let Some(context) = context::of_gpu(number) else { return Ok(None) };
    if is_launch && context.is_coherent() {
        modules::follow_reallocated(context)?;
    }
    let state = &mut *context.lock_as_it_is();
    state.retire_returned_locals()?;
    let gives_addresses =
        construct == Construct::Query || clauses.iter().any(|clause| clause.role == Role::Address);
    if gives_addresses {
        seen::note_address_given();
    }
    if (gives_addresses || !state.table.unlinked().is_empty())
        && concern::names_records(&state.table, directive)
    {
        state.catch_up()?;
        if gives_addresses { late_links::set_from_now_on(state) } else { late_links::set(state) }?;
    }
    if let Some(remainder) = concern::only_count(state, directive) {
        return Ok(Some((vec![Fate::Dropped; clauses.len()], remainder)));
    }
    state.catch_up()?;
    if is_launch && context.remembers() {
        watched::follow_for_kernel(state, &Vec::from_iter(concern::named_ranges(directive)))?;
    }
    if is_launch {
        state.memory.null_lent_links(&state.table, &state.copier)?;
    }
    let mut entries = Entries { state, directive, remainder: Remainder::new(context, construct) };
    let mut fates = vec![Fate::Kept; clauses.len()];
    let mut concerned = SmallVec::<[usize; FEW_ENTRIES]>::new();
    for (index, clause) in clauses.iter().enumerate().filter(|(_, clause)| clause.names_memory()) {
        match if is_launch {
            concern::of_kernel(&entries.state.table, clauses, index)
        } else {
            Concern::Names
        } {
            Concern::None => continue,
            Concern::Points => clause.target().map_or(Ok(()), |at| entries.state.reveal(&(at..at + 1)))?,
            Concern::Names => fates[index] = entries.entry(clause)?,
        }
        concerned.push(index);
    }
    match entry_points {
        EntryPoints::OpenAcc | EntryPoints::OpenMp if is_launch => {
            entries.keep_links(&concerned, &mut fates)?
        }
        EntryPoints::Llvm if is_launch => entries.lend_links(&concerned),
        _ => {}
    }
    // NVIDIA's runtime gets every entry of a region, since the program needs its device addresses.
    let gets_all = entry_points == EntryPoints::Nvidia && construct == Construct::Region;
    let left = concerned.iter().filter(|&&index| gets_all || fates[index] != Fate::Dropped);
    entries.publish(left.map(|&index| &clauses[index]))?;

    let Entries { state, mut remainder, .. } = entries;
    if is_launch && context.remembers() {
        let reached = Vec::from_iter(data().map(|clause| launch::reached_by(&state.table, clause)));
        watched::before_kernel(state, &reached)?;
        remainder.steps.extend(context.is_coherent().then_some(Step::Reconcile));
    }
    if is_launch && entry_points != EntryPoints::Nvidia {
        launch::redirect_roots(state, directive, &concerned, &mut fates, &mut remainder.stand_ins)?;
    }
    if remainder.is_empty()
        && remainder.stand_ins.is_empty()
        && is_launch
        && fates.iter().all(|&fate| fate == Fate::Kept)
    {
        return Ok(None);
    }
    Ok(Some((fates, remainder)))
}

struct Entries<'a> {
    state: &'a mut DeviceState,
    directive: &'a Directive,
    remainder: Remainder,
}

impl Entries<'_> {
    fn entry(&mut self, clause: &Clause) -> Result<Fate> {
        let named = named::find(self.state, self.directive, clause)?;
        if clause.parts.is_empty() {
            return self.carry_out(clause, named, true);
        }
        let construct = self.directive.construct;
        if construct == Construct::Launch {
            clause.parts.iter().try_for_each(|part| self.state.reveal(&part.range))?;
            return self.carry_out(clause, named, true);
        }
        // The runtime gets all the parts or none. Those of a mirrored record are fmirror's, and so is a wholly mirrored iterator.
        let all = clause.parts.iter().map(|part| Ok((part, named::find(self.state, self.directive, part)?)));
        let all = all.collect::<Result<Vec<_>>>()?;
        let is_mirrored = |named| matches!(named, Named::Values | Named::Records | Named::Descriptor);
        if !(is_mirrored(named) || (clause.role == Role::Other && all.iter().all(|part| is_mirrored(part.1))))
        {
            let is_copied =
                |part: &Clause| (part.to || part.from) && (construct == Construct::Update || part.always);
            return match all.iter().find(|(part, named)| *named == Named::Records && is_copied(part)) {
                Some((part, _)) if !self.state.context.remembers() => {
                    Err(self.refusal(Action::RefuseMixed, part))
                }
                _ => self.carry_out(clause, named, true),
            };
        }
        let mut values = Vec::from_iter(
            all.into_iter().filter(|part| part.1 != Named::Descriptor).map(|part| part.0.clone()),
        );
        if construct != Construct::Update {
            values = parts::outermost(clause, values.into_iter());
        }
        if construct == Construct::Exit {
            values.reverse();
        }
        for part in &values {
            let named = named::find(self.state, self.directive, part)?;
            self.carry_out(part, named, false)?;
        }
        Ok(Fate::Dropped)
    }

    /// Unless the entry `can_be_left`, the runtime will not see it.
    fn carry_out(&mut self, clause: &Clause, named: Named, can_be_left: bool) -> Result<Fate> {
        let Directive { construct, entry_points, .. } = *self.directive;
        let is_launch = construct == Construct::Launch;
        // A kernel needs the address of whatever it names.
        let taken = if is_launch { Fate::Kept } else { Fate::Dropped };
        Ok(
            match rules::action(
                construct,
                entry_points,
                self.as_meant(clause).as_ref().unwrap_or(clause),
                named,
            ) {
                Action::Leave if is_launch && clause.always && self.has_device_types(clause) => {
                    Fate::Allocated
                }
                Action::Leave => Fate::Kept,
                Action::LeaveUpdate if can_be_left => {
                    let id = self.block_of(clause);
                    self.state.table.write().mark_region_equal(id, &Region::dense(clause.range.clone()));
                    Fate::Kept
                }
                Action::LeaveAndRestore => {
                    self.remainder.steps.push(remainder::restoring(self.state.context, &clause.range));
                    Fate::Kept
                }
                Action::Allocate => Fate::Allocated,
                Action::CopyPrivate => {
                    let copy = StandIn::copy_of(&clause.range);
                    let fate = Fate::Copied(copy.address(), clause.range.len());
                    self.remainder.stand_ins.push(copy);
                    fate
                }
                Action::Ignore => Fate::Dropped,
                Action::Move | Action::LeaveUpdate => {
                    self.move_later(clause, if clause.to { Direction::ToDevice } else { Direction::ToHost });
                    Fate::Dropped
                }
                Action::MoveAlways => {
                    if clause.to {
                        move_values(self.state, &clause.range, &Subset::All, Direction::ToDevice)?;
                    }
                    if clause.from {
                        self.move_later(clause, Direction::ToHost);
                    }
                    Fate::Allocated
                }
                Action::Hold => self.hold(clause, false).map(|()| taken)?,
                Action::Release => {
                    self.remainder.steps.push(Step::Exit { clause: clause.clone(), is_region: false });
                    Fate::Dropped
                }
                Action::Attach => {
                    let at = self.state.table.link_at(clause.range.start);
                    at.map_or(Ok(()), |at| enter::attach(self.state, at, false))?;
                    taken
                }
                Action::Adopt => self.attach(clause, true).map(|()| Fate::Kept)?,
                Action::Replace => {
                    self.attach(clause, construct != Construct::Update)?;
                    if clause.to && clause.role == Role::Data {
                        self.move_later(clause, Direction::ToDevice);
                    }
                    Fate::Dropped
                }
                Action::Bring => {
                    self.attach(clause, true).and_then(|()| self.hold(clause, true)).map(|()| taken)?
                }
                refusal => return Err(self.refusal(refusal, clause)),
            },
        )
    }

    /// The clause without `may_be_private`, if the program can name that memory as a variable and so copy it in.
    /// A copy of descriptors would hold the host's addresses, so those stay the device's too.
    fn as_meant(&self, clause: &Clause) -> Option<Clause> {
        let table = &*self.state.table;
        let id = table.find(&clause.range).filter(|_| clause.may_be_private)?;
        let mut links = table.holders(id, clause.range.clone()).map(|holder| table.link_of(holder));
        let is_a_variable = links.any(|link| link.region.range() == clause.range)
            && is_static_or_on_stack(clause.range.start);
        let has_descriptors = table.descriptors_in(id, &clause.range).next().is_some();
        (is_a_variable || has_descriptors).then(|| Clause { may_be_private: false, ..clause.clone() })
    }

    fn block_of(&self, clause: &Clause) -> BlockId {
        self.state.table.find(&clause.range).expect("the entry names mirrored memory")
    }

    fn link_of(&self, clause: &Clause) -> LinkId {
        enter::link_for(self.state, clause).expect("the entry names a component")
    }

    fn attach(&mut self, clause: &Clause, bare: bool) -> Result<()> {
        let at = self.link_of(clause);
        enter::attach(self.state, at, bare)
    }

    fn publish<'c>(&mut self, clauses: impl Iterator<Item = &'c Clause>) -> Result<()> {
        let table = &*self.state.table;
        let is_due = |&id: &BlockId| !table[id].is(BlockFlags::PUBLISHED | BlockFlags::ORPHAN);
        let mut due = Vec::new();
        let mut add = |range: Range<usize>| match table.last_meeting(&range) {
            Some(id) if table[id].host <= range.start => due.extend(Some(id).filter(is_due)),
            Some(_) => due.extend(table.overlapping(range).filter(is_due)),
            None => {}
        };
        for clause in clauses {
            for clause in std::iter::once(clause).chain(&clause.parts) {
                clause.looked_up().for_each(&mut add);
            }
        }
        if due.is_empty() {
            return Ok(());
        }
        self.state.memory.publish(&mut self.state.table, due)
    }

    /// libgomp would write a link when a kernel starts, and put the host's address there when it ends.
    /// So it gets only the links that are null in the mirror, whose targets the kernel maps by itself.
    fn keep_links(&mut self, concerned: &[usize], fates: &mut [Fate]) -> Result<()> {
        let clauses = &self.directive.clauses;
        for &index in
            concerned.iter().filter(|&&index| matches!(clauses[index].role, Role::Link | Role::Variable))
        {
            let clause = &clauses[index];
            let table = &*self.state.table;
            let Some(at) = table.link_at(clause.range.start) else { continue };
            let link = table.link(at).clone();
            let follows_descriptor = index > 0 && clauses[index - 1].role == Role::Descriptor;
            match (clause.role, link.state()) {
                (Role::Link, _) if link.only_attaches() => fates[index] = Fate::Dropped,
                (Role::Link, State::Null) if self.directive.entry_points.is_openmp() => {
                    self.state.memory.lend(&mut self.state.table, at);
                    self.state.memory.send_bounds(&self.state.table, at, &self.state.copier)?;
                }
                (_, State::Null) => {}
                (Role::Link, _) => fates[index] = Fate::Dropped,
                // The kernel of a dummy that is this descriptor uses the entry before.
                _ if follows_descriptor && link.region.contains(clause.target().unwrap_or(0)) => {
                    fates[index] = Fate::Dropped
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// libomptarget writes each link that a kernel names, also where the mirror has another target or none.
    fn lend_links(&mut self, concerned: &[usize]) {
        let clauses = concerned.iter().map(|&index| &self.directive.clauses[index]);
        for piece in clauses.flat_map(Clause::pieces) {
            let (word, target) = match (piece.role, piece.word, piece.target()) {
                (Role::Link, _, Some(target)) => (piece.range.start, target),
                (Role::Data, Some(word), _) => (word, piece.range.start),
                _ => continue,
            };
            let table = &*self.state.table;
            let is_other = |&at: &LinkId| {
                let link = table.link(at);
                !link.is_followed()
                    || !link.region.meets(&(target..target + 1))
                    || table.is_retired(link.block)
            };
            if let Some(at) = table.link_at(word).filter(is_other) {
                self.state.memory.lend(&mut self.state.table, at);
            }
        }
    }

    /// Whether a descriptor is up to date on the device, with type words that a copy of the host's would spoil.
    fn has_device_types(&self, clause: &Clause) -> bool {
        let table = &*self.state.table;
        let link = table.link_at(clause.range.start).map(|at| table.link(at));
        link.is_some_and(|link| link.component.is_some_and(Indirect::has_type_words) && link.is_intact())
    }

    fn move_later(&mut self, clause: &Clause, direction: Direction) {
        self.remainder.steps.push(Step::Move(clause.range.clone(), Subset::All, direction));
    }

    /// Counts mirrored memory until the matching exit, and sends what the device lacks. It was `brought` just now.
    fn hold(&mut self, clause: &Clause, brought: bool) -> Result<()> {
        let is_region = self.directive.construct != Construct::Enter;
        let gained = enter::count(self.state, clause, is_region, brought);
        if is_region {
            self.remainder.steps.push(Step::Exit { clause: clause.clone(), is_region });
        }
        for piece in clause.pieces().filter(|piece| piece.to) {
            let subset = if brought || piece.always { Subset::All } else { gained.clone() };
            match subset.is_nothing() {
                true => {}
                false if is_region => move_values(self.state, &piece.range, &subset, Direction::ToDevice)?,
                false => {
                    self.remainder.steps.push(Step::Move(piece.range.clone(), subset, Direction::ToDevice))
                }
            }
        }
        Ok(())
    }

    fn refusal(&self, refusal: Action, clause: &Clause) -> Error {
        let component = enter::link_for(self.state, clause);
        let table = &*self.state.table;
        let part = table.mirrored_part_of(&clause.range).map_or(clause.range.clone(), |id| table[id].range());
        let path = match component {
            Some((_, word)) => table.path_to_link(word),
            None => table.path_to_array(part.start.max(clause.range.start)),
        };
        match (refusal, clause.role) {
            (Action::RefuseAbsent, _) => error!(
                NotMirrored,
                "{path}: it is not on the device, as it was skipped, deleted or allocated after the last upload; \
                 call mirror_copyin on it, or mirror_attach on its parent"
            ),
            (Action::RefuseMirrored, _) => error!(
                Overlap,
                "{path}: it is mirrored, so its device memory is fmirror's; call mirror_delete first, or remove this routine"
            ),
            (Action::RefuseMixed, _) => error!(
                InvalidArgument,
                "{path}: a mapper or an iterator names these objects together with memory that is not mirrored, so the runtime \
                 would copy their descriptors; mirror all of it, or use mirror_update_device and mirror_update_host"
            ),
            (_, Role::Unknown(kind)) => error!(
                Compiler,
                "{path}: the directive names it with map kind {kind:#x}, which fmirror does not know; \
                 replace that clause with fmirror's call, and please report the compiler's version"
            ),
            _ => error!(
                Overlap,
                "{path}: the directive names more than is mirrored ({}, against {}); mirror the enclosing array, or delete this mirror first",
                describe_range(&clause.range),
                describe_range(&part)
            ),
        }
    }
}
