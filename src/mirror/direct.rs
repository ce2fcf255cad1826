//! Updates of small plain data, which need no plan and no staging.

use super::Options;
use super::block::Block;
use super::site::Turn;
use crate::device::{Direction, Queue};
use crate::error::{Result, bail};
use crate::layout::Object;
use std::time::Instant;

const LARGEST: usize = 16 << 10;
const DEFAULT_STREAM: Queue = Queue(0);

impl Turn {
    /// Returns whether the update was simple enough to be done here.
    pub fn update_directly(
        &mut self,
        object: &Object,
        direction: Direction,
        options: &Options,
    ) -> Result<bool> {
        let (site, span, ty) = (self.site, object.span(), object.ty()?);
        let books = site.books.read();
        let Some(id) = books.find(&span) else { return Ok(false) };
        if books[id].is(Block::DEVICE_ONLY) {
            bail!(
                InvalidArgument,
                "the array exists only on the device; use mirror_memcpy to copy it to or from a mirrored one"
            );
        }
        let is_plain = span.len() <= LARGEST && ty.slots.is_empty() && object.view().is_contiguous();
        if !is_plain
            || !options.copies_everything()
            || options.queue.is_some()
            || site.is_shared()
            || books[id].is(Block::STALE | Block::FOREIGN | Block::PINNED)
        {
            return Ok(false);
        }
        let (device, address, start) =
            (&site.engine.device, books[id].device_address(span.start), Instant::now());
        drop(books);
        if direction == Direction::ToHost {
            // SAFETY: an `Object` is live memory, and this call's purpose is to write it.
            device.read(address, unsafe {
                std::slice::from_raw_parts_mut(span.start as *mut u8, span.len())
            })?;
        } else {
            // SAFETY: an `Object` is live memory.
            device.write(address, unsafe { crate::layout::memory::bytes(span.start, span.len()) })?;
            if !site.runtime.follows_default_stream() {
                device.synchronize(Some(DEFAULT_STREAM))?;
            }
        }
        site.books.write()[id].credit(1, start.elapsed().as_secs_f32());
        self.state.totals.add(direction, span.len());
        Ok(true)
    }
}
