//! Any device of the program's OpenMP runtime.

use super::host::BlockingBuffer;
use super::symbols::function_table;
use super::{Device, Direction, Move, STAGING_BYTES, StagingBuffer, out_of_memory};
use crate::error::{Result, bail};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::ffi::c_int;

const ALIGNMENT: usize = 256;

type RectangleCopy = unsafe extern "C" fn(
    usize,
    usize,
    usize,
    c_int,
    &[usize; 2],
    &[usize; 2],
    &[usize; 2],
    &[usize; 2],
    &[usize; 2],
    c_int,
    c_int,
) -> c_int;

function_table!(
    /// The OpenMP device routines, with addresses as integers.
    OpenMpApi {
        omp_get_num_devices: extern "C" fn() -> c_int,
        omp_get_default_device: extern "C" fn() -> c_int,
        omp_set_default_device: extern "C" fn(c_int),
        omp_get_initial_device: extern "C" fn() -> c_int,
        omp_target_alloc: extern "C" fn(usize, c_int) -> usize,
        omp_target_free: unsafe extern "C" fn(usize, c_int),
        omp_target_memcpy: unsafe extern "C" fn(usize, usize, usize, usize, usize, c_int, c_int) -> c_int,
        omp_target_memcpy_rect: RectangleCopy,
        omp_target_associate_ptr: extern "C" fn(usize, usize, usize, usize, c_int) -> c_int,
        omp_target_disassociate_ptr: extern "C" fn(usize, c_int) -> c_int,
    }
);

#[derive(Clone, Copy)]
struct Channel {
    api: OpenMpApi,
    number: c_int,
}

pub struct OpenMp {
    channel: Channel,
    /// From the aligned address that was handed out to the runtime's own.
    allocations: Mutex<FxHashMap<usize, usize>>,
}

impl OpenMp {
    pub fn new(api: OpenMpApi, number: usize) -> Self {
        OpenMp { channel: Channel { api, number: number as c_int }, allocations: Mutex::default() }
    }
}

impl Channel {
    fn copy_all(&self, direction: Direction, moves: &[Move]) -> Result<()> {
        moves.iter().try_for_each(|one| self.copy(direction, one))?;
        // libgomp only starts a copy within the device. A download waits for it.
        let mut byte = 0u8;
        match moves.last().filter(|_| direction == Direction::OnDevice) {
            Some(last) => self.copy(Direction::ToHost, &Move::dense(last.to, &raw mut byte as usize, 1)),
            None => Ok(()),
        }
    }

    fn copy(&self, direction: Direction, one: &Move) -> Result<()> {
        let host = (self.api.omp_get_initial_device)();
        match direction {
            Direction::ToDevice => self.between(self.number, host, one),
            Direction::ToHost => self.between(host, self.number, one),
            Direction::OnDevice => self.between(self.number, self.number, one),
        }
    }

    fn between(&self, target: c_int, source: c_int, one: &Move) -> Result<()> {
        let is_rectangle = one.rows > 1 && one.from_pitch.min(one.to_pitch) >= one.width as isize;
        // SAFETY: callers pass moves that lie in live memory of these two devices.
        let succeeded = unsafe {
            if is_rectangle {
                let [volume, to, from] = [one.width, one.to_pitch as usize, one.from_pitch as usize]
                    .map(|width| [one.rows, width]);
                (self.api.omp_target_memcpy_rect)(
                    one.to,
                    one.from,
                    1,
                    2,
                    &volume,
                    &[0, 0],
                    &[0, 0],
                    &to,
                    &from,
                    target,
                    source,
                ) == 0
            } else {
                one.row_starts().all(|(from, to)| {
                    (self.api.omp_target_memcpy)(to, from, one.width, 0, 0, target, source) == 0
                })
            }
        };
        if !succeeded {
            bail!(
                Device,
                "omp_target_memcpy failed on device {}; an earlier kernel may have faulted",
                self.number
            );
        }
        Ok(())
    }
}

impl Device for OpenMp {
    fn describe(&self) -> String {
        format!("openmp {}", self.channel.number)
    }

    fn allocate(&self, len: usize) -> Result<usize> {
        let address = (self.channel.api.omp_target_alloc)(len + ALIGNMENT, self.channel.number);
        if address == 0 {
            return Err(out_of_memory(len));
        }
        self.allocations.lock().insert(address.next_multiple_of(ALIGNMENT), address);
        Ok(address.next_multiple_of(ALIGNMENT))
    }

    unsafe fn free(&self, address: usize) -> Result<()> {
        if let Some(address) = self.allocations.lock().remove(&address) {
            // SAFETY: the address came from omp_target_alloc on this device, and is freed once.
            unsafe { (self.channel.api.omp_target_free)(address, self.channel.number) };
        }
        Ok(())
    }

    fn new_staging_buffer(&self) -> Result<Box<dyn StagingBuffer>> {
        let channel = self.channel;
        Ok(BlockingBuffer::boxed(move |direction, moves: &[Move]| channel.copy_all(direction, moves)))
    }

    unsafe fn write(&self, address: usize, host: &[u8]) -> Result<()> {
        self.channel.copy(Direction::ToDevice, &Move::dense(host.as_ptr() as usize, address, host.len()))
    }

    unsafe fn read(&self, address: usize, host: &mut [u8]) -> Result<()> {
        self.channel.copy(Direction::ToHost, &Move::dense(address, host.as_mut_ptr() as usize, host.len()))
    }

    unsafe fn copy_from_peer(&self, to: usize, peer: usize, from: usize, len: usize) -> Result<()> {
        // libgomp refuses a copy between two devices, so it goes through the host.
        let source = Channel { number: peer as c_int, ..self.channel };
        let mut buffer = vec![0u8; len.min(STAGING_BYTES)];
        for offset in (0..len).step_by(STAGING_BYTES) {
            let part = &mut buffer[..STAGING_BYTES.min(len - offset)];
            source.copy(
                Direction::ToHost,
                &Move::dense(from + offset, part.as_mut_ptr() as usize, part.len()),
            )?;
            // SAFETY: passed on to the caller.
            unsafe { self.write(to + offset, part) }?;
        }
        Ok(())
    }
}
