//! `mirror_report`: what is mirrored, as a tree with one line for each component of a type.

use super::value::size;
use crate::backend::Direction;
use crate::config;
use crate::host::View;
use crate::host::walk::{Link, Owner, Rule, State};
use crate::run::context::DeviceState;
use crate::table::{RootKind, Table};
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
    /// What the copyin has declared of it, and of the values in its records.
    owners: String,
    allocations: usize,
    bytes: usize,
    holders: usize,
    transfers: u32,
    seconds: f32,
}

impl Row {
    fn add(&mut self, table: &Table, link: &Link, view: impl FnOnce() -> View) {
        self.is_skipped |= link.rule == Rule::SKIPPED;
        if self.owners.is_empty() {
            self.owners = owners_of(link);
        }
        let Some(ty) = link.ty.filter(|_| link.state() != State::Null) else { return };
        self.is_ragged |=
            self.form.get_or_insert_with(|| (format!("{} {}", ty.name, view().shape()), link.bounds.shape)).1
                != link.bounds.shape;
        self.allocations += 1;
        if link.is_followed() {
            let block = &table[link.block];
            self.bytes += link.region.len;
            self.holders = self.holders.max(block.holders());
            self.transfers = self.transfers.max(block.transfers);
            self.seconds += block.seconds * link.region.len as f32 / block.len as f32;
        }
    }

    fn line(&self, depth: usize) -> String {
        let name = format!("{}{}", "  ".repeat(depth + 1), self.name);
        let Some((form, _)) = &self.form else {
            let state = if self.is_skipped {
                "skipped"
            } else if self.owners == " attach" {
                "pointer"
            } else {
                "not allocated"
            };
            return format!("{name:<28} {state}{}\n", self.owners);
        };
        let times = if self.allocations > 1 { format!("{} x ", self.allocations) } else { String::new() };
        let form = format!("{times}{}{}", form.trim_end(), if self.is_ragged { ", shapes vary" } else { "" });
        let is_simulated = config::get().is_ok_and(|config| config.is_simulated);
        let time = if is_simulated { "-".to_owned() } else { format!("{:.3}", 1e3 * self.seconds) };
        let Row { holders, transfers, .. } = self;
        format!(
            "{name:<28} {form:<36} {:>10} {holders:>7} {transfers:>9} {time:>9}{}\n",
            size(self.bytes),
            self.owners
        )
    }
}

fn owners_of(link: &Link) -> String {
    let Some(owners) = link.rule.owners() else { return String::new() };
    if link.only_attaches() {
        return " attach".to_owned();
    }
    let mut text = if owners.owner.is_empty() { String::new() } else { format!(" {}", owners.owner.name()) };
    let ty = link.ty.filter(|_| !owners.is_uniform());
    for (ty, owner) in ty
        .into_iter()
        .flat_map(|ty| Owner::all().difference(owners.owner).iter().map(move |owner| (ty, owner)))
    {
        let bytes = owners.bytes(ty, &|found| found == owner);
        let members = ty.members.iter().filter(|member| bytes.overlaps(&member.range()));
        let names = Vec::from_iter(members.map(|member| format!("%{}", member.name)));
        if !names.is_empty() {
            _ = write!(text, " ({}: {})", owner.name(), names.join(", "));
        }
    }
    text
}

fn tree(table: &Table, root: &Link, view: &View, name: String) -> String {
    let mut rows = vec![Row { name, ..Row::default() }];
    rows[0].add(table, root, || view.clone());
    // A type met again along a path, as in a list, folds into the rows that it already has.
    let mut row_types = vec![root.signature()];
    let mut children = FxHashMap::default();
    let mut seen = FxHashSet::default();
    let mut queue = VecDeque::from([(root, 0)]);
    while let Some((link, row)) = queue.pop_front() {
        let Some(ty) = link.ty.filter(|ty| link.is_followed() && !ty.slots.is_empty()) else { continue };
        row_types[row] = ty.signature;
        let ancestors = std::iter::successors(Some(row), |&at| (at > 0).then(|| rows[at].parent));
        let row = ancestors.filter(|&at| row_types[at] == ty.signature).last().unwrap_or(row);
        for inner in
            table.links_in(link.block, &link.region.range()).iter().filter(|inner| seen.insert(inner.word))
        {
            let Some(chain) = ty.slot_at(inner.word - link.region.start).map(|slot| slot.chain) else {
                continue;
            };
            let child = *children.entry((row, ty.signature, chain)).or_insert_with(|| {
                rows.push(Row {
                    name: ty.chains[chain].iter().map(|member| format!("%{}", member.name)).collect(),
                    parent: row,
                    ..Row::default()
                });
                row_types.push(0);
                rows.len() - 1
            });
            rows[child].add(table, inner, || inner.view());
            queue.push_back((inner, child));
        }
    }
    let mut text = String::new();
    let mut stack = vec![(0, 0)];
    while let Some((row, depth)) = stack.pop() {
        text += &rows[row].line(depth);
        stack.extend(
            (1..rows.len()).rev().filter(|&child| rows[child].parent == row).map(|child| (child, depth + 1)),
        );
    }
    text
}

/// The device, its totals and the names of the columns.
pub fn heading(state: &DeviceState) -> String {
    let [up, down, within] = [Direction::ToDevice, Direction::ToHost, Direction::OnDevice]
        .map(|way| size(state.copier.total(way)));
    let mut text = format!(
        "fmirror on {}, runtime {}\n",
        state.context.device().describe(),
        state.context.runtime.name()
    );
    _ = writeln!(
        text,
        "  device memory: {} held, {} in use; {} in the pool",
        size(state.memory.held()),
        size(state.memory.in_use()),
        size(state.context.engine.pool.bytes())
    );
    _ = writeln!(text, "  moved: {up} to the device, {down} to the host, {within} within it");
    _ = writeln!(
        text,
        "{:<28} {:<36} {:>10}    uses transfers        ms",
        "  component", "type and shape", "bytes"
    );
    text
}

/// `root` must have its block.
pub fn object(table: &Table, root: &Link, view: &View) -> String {
    let path = table.path_to(root.region.start, root.ty, !view.dims.is_empty());
    let count = table.count_of(root).and_then(|id| table.root(id).count());
    tree(table, root, view, path + &count.map(|count| format!(" (count {count})")).unwrap_or_default())
}

pub fn everything(state: &DeviceState) -> String {
    let table = &*state.table;
    let mut text = heading(state);
    for root in table.roots() {
        let block = &table[root.link.block];
        match &root.kind {
            RootKind::Count { .. } => text += &object(table, &root.link, &root.view()),
            RootKind::DeviceOnly => {
                _ = writeln!(
                    text,
                    "{:<65} {:>10} {:>7}",
                    "  device-only array",
                    size(block.len),
                    block.holders()
                )
            }
            RootKind::Orphan { .. } | RootKind::Directive { .. } => {}
        }
    }
    text
}
