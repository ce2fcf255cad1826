//! `mirror_report`: what is mirrored, as a tree with one line for each component of a type.

use super::block::{Block, RootKey};
use super::books::Books;
use super::site::Turn;
use super::survey::{not_mirrored, root_of};
use super::value::size;
use crate::error::Result;
use crate::layout::{Object, View};
use crate::plan::{Link, Rule, State};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;
use std::fmt::Write;

/// All the allocations that one component has, in every record.
#[derive(Default)]
struct Row {
    name: String,
    parent: usize,
    /// The first allocation's type and shape, and its digest.
    form: Option<(String, u32)>,
    is_ragged: bool,
    is_skipped: bool,
    allocations: usize,
    bytes: usize,
    holders: usize,
    transfers: u32,
    seconds: f32,
}

impl Row {
    fn add(&mut self, books: &Books, link: &Link, view: impl FnOnce() -> View) {
        self.is_skipped |= link.rule == Rule::SKIPPED;
        let Some(ty) = link.ty.filter(|_| link.state != State::Null) else { return };
        self.is_ragged |=
            self.form.get_or_insert_with(|| (format!("{} {}", ty.name, view().shape()), link.shape)).1
                != link.shape;
        self.allocations += 1;
        if link.is_followed() {
            let block = &books[link.block];
            self.bytes += link.region.len;
            self.holders = self.holders.max(block.holders());
            self.transfers = self.transfers.max(block.transfers);
            self.seconds += block.seconds * link.region.len as f32 / block.len as f32;
        }
    }

    fn line(&self, depth: usize) -> String {
        let name = format!("{}{}", "  ".repeat(depth + 1), self.name);
        let Some((form, _)) = &self.form else {
            return format!("{name:<28} {}\n", if self.is_skipped { "skipped" } else { "not allocated" });
        };
        let times = if self.allocations > 1 { format!("{} x ", self.allocations) } else { String::new() };
        let form = format!("{times}{}{}", form.trim_end(), if self.is_ragged { ", shapes vary" } else { "" });
        let Row { holders, transfers, .. } = self;
        format!(
            "{name:<28} {form:<36} {:>10} {holders:>7} {transfers:>9} {:>9.3}\n",
            size(self.bytes),
            1e3 * self.seconds
        )
    }
}

fn tree(books: &Books, root: &Link, view: &View, name: String) -> String {
    let mut rows = vec![Row { name, ..Row::default() }];
    rows[0].add(books, root, || view.clone());
    // A type met again along a path, as in a list, folds into the rows that it already has.
    let mut row_types = vec![root.signature()];
    let (mut children, mut seen, mut queue) =
        (FxHashMap::default(), FxHashSet::default(), VecDeque::from([(root, 0)]));
    while let Some((link, row)) = queue.pop_front() {
        let Some(ty) = link.ty.filter(|ty| link.is_followed() && !ty.slots.is_empty()) else { continue };
        row_types[row] = ty.signature;
        let ancestors = std::iter::successors(Some(row), |&at| (at > 0).then(|| rows[at].parent));
        let row = ancestors.filter(|&at| row_types[at] == ty.signature).last().unwrap_or(row);
        for inner in
            books[link.block].links_in(&link.region.range()).iter().filter(|inner| seen.insert(inner.word))
        {
            let offset = (inner.word - link.region.start) % ty.size;
            let Ok(slot) = ty.slots.binary_search_by_key(&offset, |slot| slot.offset) else { continue };
            let chain = ty.slots[slot].chain;
            let child = *children.entry((row, ty.signature, chain)).or_insert_with(|| {
                rows.push(Row {
                    name: ty.chains[chain].iter().map(|member| format!("%{}", member.name)).collect(),
                    parent: row,
                    ..Row::default()
                });
                row_types.push(0);
                rows.len() - 1
            });
            rows[child].add(books, inner, || inner.view());
            queue.push_back((inner, child));
        }
    }
    let (mut text, mut stack) = (String::new(), vec![(0, 0)]);
    while let Some((row, depth)) = stack.pop() {
        text += &rows[row].line(depth);
        stack.extend(
            (1..rows.len()).rev().filter(|&child| rows[child].parent == row).map(|child| (child, depth + 1)),
        );
    }
    text
}

impl Turn {
    pub fn has_mirrors(&self) -> bool {
        let books = self.site.books.read();
        books.ids().any(|id| !books.is_parked(id))
    }

    pub fn report(&mut self, object: Option<&Object>) -> Result<String> {
        let (site, state) = (self.site, &mut *self.state);
        state.routes.book(&mut site.books.write());
        let books = site.books.read();
        let parked = state.routes.parked_bytes();
        let mut text = format!(
            "fmirror on {}, runtime {}\n  device memory: {} held, {} in use, {} kept for reuse\n  moved: {} to the device, {} to the host, {} within it\n",
            site.engine.device.describe(),
            site.runtime.name(),
            size(state.heap.held),
            size(state.heap.live.saturating_sub(parked)),
            size(parked),
            size(state.totals.uploaded),
            size(state.totals.downloaded),
            size(state.totals.copied)
        );
        _ = writeln!(
            text,
            "{:<28} {:<36} {:>10} holders transfers        ms",
            "  component", "type and shape", "bytes"
        );
        let mut add_tree = |root: &Link, view: &View| {
            let path = books.path_to(root.region.start, root.ty, !view.dims.is_empty());
            let count = books
                .mirror(root.block, &RootKey::of(root))
                .map(|mirror| format!(" (count {})", mirror.count));
            text += &tree(&books, root, view, path + &count.unwrap_or_default());
        };
        if let Some(object) = object {
            let mut root = root_of(object)?;
            root.block = books.find(&object.span()).ok_or_else(|| not_mirrored(object))?;
            add_tree(&root, object.view());
            return Ok(text);
        }
        books
            .ids()
            .flat_map(|id| books[id].mirrors())
            .for_each(|mirror| add_tree(&mirror.root, &mirror.view));
        for block in books.ids().map(|id| &books[id]).filter(|block| block.is(Block::DEVICE_ONLY)) {
            _ = writeln!(
                text,
                "{:<65} {:>10} {:>7}",
                "  device-only array",
                size(block.len),
                block.holders()
            );
        }
        Ok(text)
    }
}
