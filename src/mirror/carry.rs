//! Moves bytes over the link: the shipment of a call, or single words.

use super::books::Books;
use super::load::Shipment;
use super::site::Turn;
use crate::device::{Direction, Queue};
use crate::error::Result;
use crate::plan::BlockId;
use crate::transfer::{Place, Schedule, Spans};
use std::time::Instant;

impl Turn {
    /// Returns the seconds that it took.
    pub fn carry(&mut self, schedule: &Schedule, queue: Option<Queue>) -> Result<f32> {
        if self.site.is_shared() {
            return Ok(0.0);
        }
        let start = Instant::now();
        // SAFETY: schedules are built from, or checked against, a walk of the caller's object and the books.
        unsafe { self.site.engine.run(schedule, queue) }?;
        self.state.totals.add(schedule.direction, schedule.total_bytes());
        Ok(start.elapsed().as_secs_f32())
    }

    /// Books a shipment that has arrived.
    pub fn settle(&self, shipment: &mut Shipment, seconds: f32) {
        let mut books = self.site.books.write();
        books.credit(&shipment.moved, 1, seconds);
        std::mem::take(&mut shipment.refreshed)
            .into_iter()
            .for_each(|(id, range)| books[id].mark(range, None));
    }

    /// Moves one word between `values` and the device for each block and host address.
    fn exchange_words(
        &self,
        books: &Books,
        words: impl Iterator<Item = (BlockId, usize)>,
        values: &mut [usize],
        direction: Direction,
    ) -> Result<()> {
        let mut spans = Spans::default();
        for ((id, word), value) in words.zip(values) {
            let (here, place) = (std::ptr::from_mut(value) as usize, books[id].place(id));
            spans.push(
                Place { shift: books[id].device_address(word).wrapping_sub(here), end: 0, ..place },
                here..here + 8,
                false,
            );
        }
        if self.site.is_shared() {
            return Ok(());
        }
        // SAFETY: the host side is `values`, and each word lies in a block of the books.
        unsafe { self.site.engine.run(&Schedule::new(spans, direction), None) }
    }

    pub fn write_words(&self, books: &Books, words: Vec<(BlockId, usize, usize)>) -> Result<()> {
        let mut values: Vec<_> = words.iter().map(|word| word.2).collect();
        self.exchange_words(
            books,
            words.iter().map(|word| (word.0, word.1)),
            &mut values,
            Direction::ToDevice,
        )
    }

    pub fn read_words(&self, books: &Books, id: BlockId, words: &[usize]) -> Result<Vec<usize>> {
        let mut values = vec![0; words.len()];
        self.exchange_words(books, words.iter().map(|&word| (id, word)), &mut values, Direction::ToHost)?;
        Ok(values)
    }
}
