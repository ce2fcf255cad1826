//! The counts that module calls hold on each variable.

use crate::error::Result;
use crate::host::walk::Link;
use crate::host::{Object, Variable};
use crate::plan::{release::Ending, risks::IF_BALANCED};
use crate::run::context::{self, DeviceContext};
use crate::table::RootId;
use crate::verbs::Options;
use crate::verbs::steps::release;
use parking_lot::{Mutex, MutexGuard};
use std::collections::BTreeMap;

/// A count in a device's table.
#[derive(Clone, Copy)]
pub struct Hold(&'static DeviceContext, RootId);

#[derive(Clone, Default)]
pub struct VariableCalls {
    /// `None` until a copyin has taken it.
    pub variable: Option<Variable>,
    /// Those of each copyin that has not been ended, oldest first; `None` for one whose paths left the variable out.
    pub copyins: Vec<Option<Options>>,
    /// Where those that took it are counted. `None` if it had no target then.
    pub hold: Option<Hold>,
}

/// By the device that was current and the address of the variable.
type Entries = BTreeMap<(usize, usize), VariableCalls>;

/// Module calls take turns. The lock comes before any device's.
pub struct Ledger {
    entries: MutexGuard<'static, Entries>,
    device: usize,
}

impl Ledger {
    pub fn lock() -> Result<Self> {
        static ENTRIES: Mutex<Entries> = Mutex::new(BTreeMap::new());
        Ok(Ledger { device: std::ptr::from_ref(context::current()?) as usize, entries: ENTRIES.lock() })
    }

    pub fn entry(&mut self, variable: usize) -> &mut VariableCalls {
        self.entries.entry((self.device, variable)).or_default()
    }

    pub fn entries(&mut self) -> impl Iterator<Item = &mut VariableCalls> {
        self.entries.range_mut((self.device, 0)..=(self.device, usize::MAX)).map(|(_, entry)| entry)
    }
}

impl VariableCalls {
    /// The copyins that took the variable.
    pub fn taken(&self) -> impl Iterator<Item = &Options> {
        self.copyins.iter().flatten()
    }

    /// Whether the variable has another target than the one that is counted.
    pub fn has_moved(&self, object: Option<&Object>) -> Result<bool> {
        let now = object.map(Hold::on).transpose()?.flatten();
        let is_same = match (self.hold, now) {
            (Some(Hold(context, id)), Some(now)) => std::ptr::eq(context, now.0) && id == now.1,
            (held, _) => held.is_none() && object.is_none(),
        };
        Ok(self.taken().next().is_some() && !is_same)
    }
}

impl Hold {
    /// The count of exactly this object.
    pub fn on(object: &Object) -> Result<Option<Hold>> {
        let context = context::of(&object.span())?;
        let table = context.table();
        let Some(block) = table.find(&object.span()) else { return Ok(None) };
        let mut root = Link::to_object(object)?;
        root.block = block;
        Ok(table.count_of(&root).map(|id| Hold(context, id)))
    }

    /// Counts down without a download. The count may have ended already, as it does when its memory is freed.
    pub fn let_go(self, times: usize) -> Result<()> {
        let state = &mut self.0.lock()?;
        for _ in 0..times {
            let count = state.table.counted(self.1);
            match count {
                Some(1) => release::release(state, &Ending::of_roots(vec![self.1]), IF_BALANCED)?,
                Some(_) => state.count_down(self.1)?,
                None => break,
            }
        }
        Ok(())
    }
}
