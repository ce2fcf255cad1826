//! What is done with one entry of a directive. `docs/directives.md` says the same in the user's terms.

use super::{Clause, Construct, EntryPoints, IfAbsent, Role};

/// What an entry names.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Named {
    /// Mirrored bytes that the runtime can copy.
    Values,
    /// Mirrored bytes that only fmirror can copy, such as those with descriptors among them.
    Records,
    /// The same two, in memory that a directive had mapped before the mirror was made.
    ForeignValues,
    ForeignRecords,
    /// A descriptor or a link in a mirrored record, or the head of a group there.
    Descriptor,
    /// A descriptor that the runtime counted when it mapped the record and the component, before the mirror was made.
    ForeignDescriptor,
    /// Components of a mirrored record that are not in the mirror: one that replaces an array that was, one that
    /// was skipped or allocated late, one that the runtime has by its address, and one without elements.
    Reallocated,
    Late,
    Mapped,
    EmptyComponent,
    /// Any other array without elements.
    Empty,
    /// Memory of which only a part is mirrored.
    MoreThanMirrored,
    Unmirrored,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Action {
    /// The runtime carries it out, and finds in its table whatever the entry names.
    Leave,
    /// As `Leave`, after which both sides are equal.
    LeaveUpdate,
    /// As `Leave`, and the host's descriptors are put back after the runtime's copy.
    LeaveAndRestore,
    /// The runtime only finds or allocates the memory.
    Allocate,
    /// The kernel gets the host's value.
    CopyPrivate,
    Ignore,
    /// fmirror copies the values, after the runtime has met the directive's dependences.
    Move,
    /// fmirror copies the values as `always` asks, and the runtime finds the memory.
    MoveAlways,
    /// The table counts it until the matching exit.
    Hold,
    Release,
    /// The link on the device comes to point where the host's does.
    Attach,
    /// The component joins the mirror: as the runtime has it, in the old array's place, or until the matching exit.
    Adopt,
    Replace,
    Bring,
    RefuseAbsent,
    RefusePartial,
    RefuseMirrored,
    RefuseMixed,
    RefuseUnknown,
}

pub fn action(construct: Construct, entry_points: EntryPoints, clause: &Clause, named: Named) -> Action {
    use {Action::*, Construct::*, Named::*};
    let Clause { role, to, from, always, if_absent, .. } = *clause;
    // These kernels map the components that they use, and may map a part of what is there.
    let maps_by_itself = construct == Launch && entry_points != EntryPoints::OpenAcc;
    let is_required = if_absent == IfAbsent::Fail || (construct == Update && entry_points.is_openmp());
    let attaches = role == Role::Link
        && if_absent != IfAbsent::Skip
        && (construct != Launch || !entry_points.is_openmp());

    match (construct, named) {
        (_, Unmirrored) => Leave,
        _ if matches!(role, Role::Unknown(_)) => RefuseUnknown,
        (Associate, Values | Records | Descriptor | MoreThanMirrored) => RefuseMirrored,
        (Associate | Query, _) => Leave,
        _ if role == Role::Address => Leave,

        (Update, EmptyComponent) if is_required && to => Replace,
        (Update | Enter | Exit | Region, EmptyComponent) | (Update, Empty) => Ignore,
        (Region | Launch, Empty | EmptyComponent) if is_required => Allocate,
        (_, Empty | EmptyComponent) => Leave,

        (Enter | Region | Launch, Descriptor | ForeignDescriptor) if attaches => Attach,
        (Launch, Descriptor) if if_absent == IfAbsent::Skip => Ignore,
        (Exit, ForeignDescriptor) | (Launch, Descriptor | ForeignDescriptor) => Leave,
        (_, Descriptor | ForeignDescriptor) => Ignore,

        // ifx names the record of an updated component without a direction.
        (Update, Values | Records | ForeignValues | ForeignRecords) if !to && !from => Ignore,
        (Update, Values | ForeignValues) => LeaveUpdate,
        (Update, Records | ForeignRecords) => Move,
        (Enter | Region, Values | Records) => Hold,
        (Exit, Values | Records) => Release,
        (Exit, ForeignRecords) if from => LeaveAndRestore,
        (Exit, _) => Leave,
        (_, Records | ForeignRecords) if always => MoveAlways,
        (Launch, Values | Records) if clause.may_be_private => CopyPrivate,
        (Launch, Values | Records) if clause.must_be_absent => Allocate,
        (_, Values | Records | ForeignValues | ForeignRecords) => Leave,

        _ if maps_by_itself => Leave,
        (_, MoreThanMirrored) => RefusePartial,
        (Update, Reallocated) if is_required && to => Replace,
        (_, Reallocated | Late) if is_required => RefuseAbsent,
        (Update, _) => Leave,
        (_, Mapped) => Adopt,
        _ if if_absent == IfAbsent::Skip => Leave,
        (Enter, Reallocated) => Replace,
        (_, Reallocated | Late) => Bring,
    }
}
