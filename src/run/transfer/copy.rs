//! Host-side copies between the program's arrays and a staging buffer.

use super::schedule::{Content, Schedule, Task};
use crate::backend::{Direction, Move};
use crate::host::walk::ByteRun;
use std::cell::RefCell;
use std::ops::Range;

/// Streaming stores pay for an upload of up to this size, whose staging lines the device has just read,
/// and for a larger download, which would only push other data out of the caches.
const CACHED: usize = 32 << 20;
/// They also pay for the download of a run of this size, as in the driver's own copies.
const LONG_RUN: usize = 256 << 10;
const LINE: usize = 64;
/// The processor does not foresee strides that cross pages.
const ROWS_AHEAD: usize = 16;

impl Schedule {
    /// The moves between the buffer and the device.
    pub(super) fn moves(&self, chunk: usize, buffer: usize, moves: &mut Vec<Move>) {
        moves.clear();
        match &self.chunks[chunk].content {
            Content::Image { device, len, .. } => moves.push(Move::dense(buffer, *device, *len)),
            Content::Packed { grids } => {
                let mut from = buffer;
                for grid in &self.grids[grids.clone()] {
                    let (from_pitch, to_pitch) = (grid.width as isize, grid.pitch as isize);
                    moves.push(Move {
                        from,
                        to: grid.device,
                        from_pitch,
                        to_pitch,
                        width: grid.width,
                        rows: grid.rows,
                    });
                    from += grid.packed_len();
                }
            }
        }
        if self.direction == Direction::ToHost {
            moves.iter_mut().for_each(|one| *one = one.reversed());
        }
    }

    /// Packs one part of the buffer for an upload, or unpacks it after a download.
    ///
    /// # Safety
    /// The schedule's host ranges must be live, and `buffer` must be an idle staging buffer.
    pub(super) unsafe fn exchange(&self, task: &Task, buffer: usize) {
        let window = buffer + task.window.start;
        // SAFETY: passed on to the caller. The task's window lies in the buffer, as no chunk is longer than that.
        unsafe {
            match self.chunks[task.chunk].content {
                Content::Packed { .. } => self.exchange_grids(task, window),
                Content::Image { device, source, .. } => self.exchange_image(
                    &self.runs_of(source)[task.items.clone()],
                    task,
                    device + task.window.start,
                    window,
                ),
            }
        }
    }

    /// # Safety
    /// As for `exchange`; `staged` is where the task's window lies.
    unsafe fn exchange_grids(&self, task: &Task, mut staged: usize) {
        let mut next_patch = usize::MAX;
        for grid in &self.grids[task.items.clone()] {
            for row in 0..grid.rows {
                if row + ROWS_AHEAD < grid.rows {
                    prefetch(grid.host + (row + ROWS_AHEAD) * grid.pitch);
                }
                let host = grid.host + row * grid.pitch;
                let staged = staged + row * grid.width;
                // SAFETY: passed on to the caller.
                unsafe {
                    match self.direction {
                        Direction::ToDevice => copy(host, staged, grid.width),
                        _ => copy(staged, host, grid.width),
                    }
                    if grid.has_links && self.direction == Direction::ToDevice {
                        self.rewrite_links(host, staged, grid.width, &mut next_patch);
                    }
                }
            }
            staged += grid.packed_len();
        }
    }

    /// # Safety
    /// As for `exchange`; the task's window lies at `staged`, and at `device` on the device.
    unsafe fn exchange_image(&self, runs: &[ByteRun], task: &Task, device: usize, staged: usize) {
        thread_local!(static SCRATCH: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
        let len = task.window.len();
        let is_upload = self.direction == Direction::ToDevice;
        let is_fiddly = runs.len() > 16 || runs.iter().any(|run| run.has_links);
        if !(is_upload && is_fiddly && len >= LINE) {
            // SAFETY: passed on to the caller.
            return unsafe {
                self.exchange_runs(runs, device..device + len, staged, is_upload == (self.bytes <= CACHED))
            };
        }
        // Small runs and links are put together in this thread's cache, then streamed as one.
        SCRATCH.with_borrow_mut(|scratch| {
            scratch.resize(scratch.len().max(len), 0);
            let start = scratch.as_mut_ptr() as usize;
            // SAFETY: the scratch memory is at least as long as the window.
            unsafe {
                self.exchange_runs(runs, device..device + len, start, false);
                stream(start, staged, len);
            }
        });
    }

    /// Copies those bytes of `runs` that lie in a `window` of device addresses, which is staged at `staged`.
    ///
    /// # Safety
    /// As for `exchange`.
    unsafe fn exchange_runs(&self, runs: &[ByteRun], window: Range<usize>, staged: usize, streaming: bool) {
        let is_upload = self.direction == Direction::ToDevice;
        let mut next_patch = usize::MAX;
        for run in runs {
            let start = run.device.max(window.start);
            let len = run.device_end().min(window.end) - start;
            let host = run.host + (start - run.device);
            let staged = staged + (start - window.start);
            let (from, to) = if is_upload { (host, staged) } else { (staged, host) };
            // SAFETY: the bytes lie in the run and in the window.
            unsafe {
                if let Some(checksums) = &self.checksums {
                    checksums.note(host, std::slice::from_raw_parts(from as *const u8, len));
                }
                if len >= 16 * LINE && !run.has_links && (streaming || (!is_upload && run.len >= LONG_RUN)) {
                    stream(from, to, len)
                } else {
                    copy(from, to, len)
                }
                if run.has_links && is_upload {
                    self.rewrite_links(host, staged, len, &mut next_patch);
                }
            }
        }
    }

    /// `next` remembers the last patch applied, since rows mostly rise.
    ///
    /// # Safety
    /// `staged` must be `len` writable bytes.
    unsafe fn rewrite_links(&self, host: usize, staged: usize, len: usize, next: &mut usize) {
        let is_before = |patch: &(usize, usize)| patch.0 + 8 <= host;
        let resumes = next.checked_sub(1).and_then(|last| self.patches.get(last)).is_some_and(is_before)
            && !self.patches.get(*next).is_some_and(is_before);
        if !resumes {
            *next = self.patches.partition_point(is_before);
        }
        let mut applied = 0;
        for &(word, value) in self.patches[*next..].iter().take_while(|patch| patch.0 < host + len) {
            // SAFETY: the word lies in the staged range, or is clipped to it: a chunk may end in the middle of one.
            unsafe {
                if host <= word && word + 8 <= host + len {
                    ((staged + (word - host)) as *mut usize).write_unaligned(value);
                } else {
                    let bytes = word.max(host)..(word + 8).min(host + len);
                    copy(
                        value.to_ne_bytes().as_ptr() as usize + bytes.start - word,
                        staged + bytes.start - host,
                        bytes.len(),
                    );
                }
            }
            applied += 1;
        }
        *next += applied;
    }
}

/// # Safety
/// As for `ptr::copy_nonoverlapping`.
#[inline(always)]
unsafe fn copy(from: usize, to: usize, len: usize) {
    let (from, to) = (from as *const u8, to as *mut u8);
    // SAFETY: passed on to the caller. Fixed lengths spare a call for each element of a strided view.
    unsafe {
        match len {
            4 => to.copy_from_nonoverlapping(from, 4),
            8 => to.copy_from_nonoverlapping(from, 8),
            _ => to.copy_from_nonoverlapping(from, len),
        }
    }
}

#[inline(always)]
fn prefetch(address: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is only a hint, and never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address as *const i8, std::arch::x86_64::_MM_HINT_T1)
    };
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// Copies with non-temporal stores, which do not read the destination first.
///
/// # Safety
/// As for `copy`, and `len` must be at least `LINE`.
#[cfg(target_arch = "x86_64")]
unsafe fn stream(from: usize, to: usize, len: usize) {
    use std::arch::x86_64::{_mm_loadu_si128, _mm_sfence, _mm_stream_si128};
    let head = to.next_multiple_of(LINE) - to;
    let tail = head + (len - head) / LINE * LINE;
    // SAFETY: the three parts tile the range, and the stores are aligned to whole lines.
    unsafe {
        copy(from, to, head);
        for line in (head..tail).step_by(LINE) {
            prefetch(from + line + 2048);
            for offset in [line, line + 16, line + 32, line + 48] {
                _mm_stream_si128((to + offset) as *mut _, _mm_loadu_si128((from + offset) as *const _));
            }
        }
        _mm_sfence();
        copy(from + tail, to + tail, len - tail);
    }
}

#[cfg(not(target_arch = "x86_64"))]
use copy as stream;
