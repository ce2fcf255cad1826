//! `mirror_wait`: waits for one queue, or for all, on every device in use.

use super::steps::call;
use crate::error::Result;
use crate::run::context;

pub fn wait(queue: Option<i32>) -> Result<()> {
    call::named("mirror_wait", None, || {
        let queue = context::current()?.runtime.queue_numbers().meaning(queue)?;
        for context in context::all() {
            if queue.is_some() {
                call::wait_for(&mut context.lock_as_it_is(), queue)?;
            } else {
                // The device goes first, as it reports a fault where the runtime would end the program.
                context.device().synchronize(None)?;
                context.runtime.wait(None);
            }
        }
        Ok(())
    })
}
