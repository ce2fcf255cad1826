//! Which blocks a download reads. The structure on the device stays as it is.

use super::liveness::Outdated;
use super::resolve::{Absent, resolve};
use crate::error::{Error, Result, error};
use crate::host::Object;
use crate::host::walk::{HostGraph, LinkFlags, NO_BLOCK, Position, Purpose, Rule, Selection};
use crate::table::{RootId, Table};

pub const REALLOCATED: &str = "it was reallocated or pointed elsewhere since the last upload; call mirror_attach \
                               on its parent first, or name it in skip";
/// The first few holders of a block speak for all.
const HOLDERS_TRIED: usize = 64;

pub struct DownloadPlan {
    /// Components that never reached the device have no block, nor have those that have changed since.
    pub graph: HostGraph,
    pub absent: Vec<Absent>,
    /// The targets that lie in orphans, which become present again.
    pub in_orphans: Vec<Position>,
}

pub fn not_mirrored(object: &Object) -> Error {
    error!(
        NotMirrored,
        "the {} is not on the device; call mirror_copyin first, or mirror_attach on its parent if it was \
         reallocated (an expression or a section like b(:)%k arrives as a temporary, which is never on the device)",
        object.describe()
    )
}

/// The lasting selection that the mirrors which hold an object give it. A call on a skipped member moves that member.
pub fn rule_of(table: &Table, object: &Object) -> Result<Rule> {
    let (span, ty) = (object.span(), object.ty()?);
    let Some(id) =
        table.containing(&span).filter(|_| table.has_selections && (table.has_owners || !ty.is_intrinsic()))
    else {
        return Ok(Rule::EVERYTHING);
    };
    let mut union = Rule::SKIPPED;
    for holder in table.holders(id, span.start..span.start + 1).take(HOLDERS_TRIED) {
        let link = table.link_of(holder);
        let selects = link.has(LinkFlags::SELECTS) || !link.is_to_links();
        if selects && link.region.contains(span.start) {
            union = union.widened(link.rule_within(span.start, ty)?.unwrap_or(Rule::SKIPPED))?;
        }
    }
    Ok(if union == Rule::SKIPPED { Rule::EVERYTHING } else { union })
}

/// The same, with the selection of a call that names the object. Such a call moves it, whoever owns it, unless a module stands for it.
pub fn for_call(table: &Table, object: &Object, selection: &Selection) -> Result<(Rule, Selection)> {
    Ok(naming(rule_of(table, object)?, selection))
}

pub fn naming(rule: Rule, selection: &Selection) -> (Rule, Selection) {
    let mut selection = selection.clone();
    selection.named |=
        rule.owners().filter(|_| !selection.is_a_modules).map(|owners| owners.owner).unwrap_or_default();
    (rule, selection)
}

/// `None` if the object itself is not on the device.
pub fn plan(table: &Table, mut graph: HostGraph) -> Result<Option<DownloadPlan>> {
    let mut resolution = resolve(table, &mut graph, Purpose::Download, &Outdated::default())?;
    if !resolution.outdated.is_empty() {
        resolution =
            resolve(table, &mut graph, Purpose::Download, &Outdated::from_iter(resolution.outdated))?;
    }
    let is_present = graph.root.block != NO_BLOCK;
    Ok(is_present.then_some(DownloadPlan {
        graph,
        absent: resolution.absent,
        in_orphans: resolution.in_orphans,
    }))
}

impl DownloadPlan {
    /// A component that was reallocated has no values to fetch.
    pub fn check_unchanged(&self) -> Result<()> {
        let mut links = self.absent.iter().map(|target| self.graph.link(target.at));
        let Some(link) = links.find(|link| link.has(LinkFlags::WAS_FOLLOWED)) else { return Ok(()) };
        Err(error!(NotMirrored, "{}: {REALLOCATED}", self.graph.path_to(link))
            .through_pointer(link.may_be_pointer()))
    }

    /// The orphans that the call takes up.
    pub fn taken_up(&self, table: &Table) -> Vec<RootId> {
        let links = self.in_orphans.iter().map(|&at| self.graph.link(at));
        links.flat_map(|link| table.orphans_in(link.block, link.region.range())).collect()
    }
}
