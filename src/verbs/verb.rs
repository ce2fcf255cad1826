//! The calls that take one object, or modules in its place.

use super::options::Options;
use super::steps::{call, cpu_build, parents};
use super::{attach, copyin, copyout, sync, update};
use crate::error::{Result, Status};
use crate::host::Object;
use crate::host::walk::{Pointers, Purpose};
use crate::run::context;

/// The call to make. The numbers never change.
#[repr(i32)]
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Verb {
    Copyin = 0,
    Create = 1,
    UpdateDevice = 2,
    UpdateHost = 3,
    Attach = 4,
    Copyout = 5,
    Delete = 6,
    SyncDevice = 7,
    SyncHost = 8,
}

impl Verb {
    pub fn numbered(number: i32) -> Option<Verb> {
        use Verb::*;
        let all = [Copyin, Create, UpdateDevice, UpdateHost, Attach, Copyout, Delete, SyncDevice, SyncHost];
        all.into_iter().find(|&verb| verb as i32 == number)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Verb::Copyin => "mirror_copyin",
            Verb::Create => "mirror_create",
            Verb::UpdateDevice => "mirror_update_device",
            Verb::UpdateHost => "mirror_update_host",
            Verb::Attach => "mirror_attach",
            Verb::Copyout => "mirror_copyout",
            Verb::Delete => "mirror_delete",
            Verb::SyncDevice => "mirror_sync_device",
            Verb::SyncHost => "mirror_sync_host",
        }
    }

    /// Whether it adds a count.
    pub fn enters(self) -> bool {
        matches!(self, Verb::Copyin | Verb::Create)
    }

    /// Whether it makes the device follow a change of structure.
    pub(super) fn follows(self) -> bool {
        matches!(self, Verb::UpdateDevice | Verb::Attach | Verb::SyncDevice)
    }

    pub(super) fn run(self, object: &Object, options: Options) -> Result<()> {
        if options.if_present && !self.enters() && is_absent(self, object)? {
            return call::named(self.name(), None, || Ok(()));
        }
        match self {
            Verb::Copyin => copyin::copyin(object, options),
            Verb::Create => copyin::create(object, options),
            Verb::UpdateDevice => update::update_device(object, options),
            Verb::UpdateHost => update::update_host(object, options),
            Verb::Attach => attach::attach(object, options),
            Verb::Copyout => copyout::copyout(object, options),
            Verb::Delete => copyout::delete(object, options),
            Verb::SyncDevice => sync::sync_device(object, &options),
            Verb::SyncHost => sync::sync_host(object, &options),
        }
    }

    /// Where nothing moves, a copyin that meets a bad pointer is made again without it.
    pub(super) fn retry_without_bad_pointers(
        self,
        options: Options,
        run: impl Fn(Options) -> Result<()>,
    ) -> Result<()> {
        let second_try = self.enters().then(|| options.clone());
        let outcome = match (run(options), second_try) {
            (Err(error), Some(mut options)) if error.status == Status::BadPointer && cpu_build::is_one() => {
                options.selection.pointers = options.selection.pointers.max(Pointers::Valid);
                run(options)
            }
            (outcome, _) => outcome,
        };
        outcome.or_else(cpu_build::forgive)
    }
}

pub fn on_object(verb: Verb, object: &Object, options: Options) -> Result<()> {
    verb.retry_without_bad_pointers(options, |options| verb.run(object, options))
}

/// An object that is partly there, or that a directive has mapped, is not absent. Nor is a reallocated component for an upload.
fn is_absent(verb: Verb, object: &Object) -> Result<bool> {
    let span = object.span();
    if !object.is_allocated() {
        return Ok(true);
    }
    let state = &mut *context::of(&span)?.lock()?;
    state.reveal(&span)?;
    if !span.is_empty()
        && (state.table.overlapping(span.clone()).next().is_some() || state.memory.is_mapped(&span))
    {
        return Ok(false);
    }
    Ok(!verb.follows()
        || parents::among_vacant_links(state, object, Purpose::Upload, &mut Default::default())?.is_empty())
}
