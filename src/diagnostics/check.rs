//! `mirror_check`: compares the device with the host.

use super::changes;
use super::difference::{Tally, Tolerance};
use super::reader::{DAMAGED, Reader, WINDOW};
use crate::error::Result;
use crate::host::walk::{BlockId, HostGraph, LinkFlags, NO_BLOCK, RecordRun};
use crate::host::{Body, HostMemory, Type, View};
use crate::run::context::DeviceState;
use crate::table::BlockFlags;
use std::ops::Range;

/// Gives the path of what is being compared.
type Path<'a> = &'a dyn Fn() -> String;

struct Comparison<'a> {
    state: &'a DeviceState,
    reader: Reader<'a>,
    lines: Vec<String>,
    tolerance: Option<Tolerance>,
    /// The record that is being compared, and the values in it that the call selects.
    selected: Option<(usize, Vec<Range<usize>>)>,
}

/// One line for each component of a graph that differs. Its root must have its block.
pub fn differences(
    state: &DeviceState,
    graph: &HostGraph,
    tolerance: Option<Tolerance>,
) -> Result<Vec<String>> {
    let mut comparison =
        Comparison { state, reader: Reader::new(state)?, lines: Vec::new(), tolerance, selected: None };
    // Only records that are on the device where the host has them can be compared.
    for run in graph.runs.iter().filter(|run| graph.block_of(run) != NO_BLOCK) {
        comparison.compare_run(graph, run)?;
    }
    let mut targets = Vec::new();
    graph.for_each_target(|at, link| {
        targets.extend(
            (link.block != NO_BLOCK && !link.has(LinkFlags::SCANNED | LinkFlags::UNSELECTED)).then_some(at),
        )
    });
    for at in targets {
        let link = graph.link(at);
        let Some(ty) = link.ty else { continue };
        comparison
            .compare(link.block, &graph.memory_at(at), &graph.view_of(link), ty, &|| graph.path_to(link))?;
    }
    Ok(comparison.lines)
}

impl Comparison<'_> {
    fn compare_run(&mut self, graph: &HostGraph, run: &RecordRun) -> Result<()> {
        let id = graph.block_of(run);
        let via = graph.link(run.via);
        let view = graph.view_of(via);
        for record in run.range().step_by(run.ty.size) {
            let path = || format!("{}{}", graph.path_to(via), view.locate(record).0);
            self.selected = Some((record, run.value_bytes().to_vec()));
            self.compare_members(id, &run.memory, record, run.ty, &path)?;
        }
        self.selected = None;
        for link in run.links.iter().filter(|link| !link.has(LinkFlags::PASSED)) {
            if link.has(LinkFlags::CHANGED) {
                let path = graph.path_to(link);
                self.lines.push(format!(
                    "{path}: its allocation changed since the last upload; call mirror_update_device on it, or mirror_attach on its parent"
                ));
            } else if self.reader.is_damaged(id, link, run.memory.word(link.word))? {
                self.lines.push(format!("{}: {DAMAGED}", graph.path_to(link)));
            }
        }
        Ok(())
    }

    /// Adds a line for each component of these values that differs. `path` names the whole view.
    fn compare(
        &mut self,
        id: BlockId,
        memory: &HostMemory,
        view: &View,
        ty: &Type,
        path: Path,
    ) -> Result<()> {
        if view.is_empty() || self.reader.is_shared() || self.reader.table[id].is(BlockFlags::DEVICE_ONLY) {
            return Ok(());
        }
        if let Some(span) = view.span().filter(|span| {
            span.len() <= WINDOW && view.is_contiguous() && ty.slots.is_empty() && self.tolerance.is_none()
        }) && self.reader.read(id, span.clone())? == memory.bytes(span)
        {
            return Ok(());
        }
        let (mut tally, mut who) = (Tally::new(), None);
        let name = |element| format!("{}{}", path(), view.locate(element).0);
        for element in view.elements() {
            if !ty.members.is_empty() {
                self.compare_members(id, memory, element, ty, &|| name(element))?;
                continue;
            }
            let host = memory.bytes(element..element + view.element_len);
            let device = self.reader.read(id, element..element + view.element_len)?;
            tally.add(ty, self.tolerance, element, device, host);
            if tally.differing > 0 && who.is_none() {
                who = Some(changes::who_changed(self.state, id, element, host, device));
            }
        }
        if let Some(((first, device, host), who)) = tally.first.as_ref().zip(who) {
            let (first, differing, count) = (name(*first), tally.differing, view.count());
            let errors = self.tolerance.map_or(String::new(), |_| tally.summary(name));
            self.lines.push(format!(
                "{first}: host {host}, device {device} ({differing} of {count} differ){who}{errors}"
            ));
        }
        Ok(())
    }

    fn compare_members(
        &mut self,
        id: BlockId,
        memory: &HostMemory,
        record: usize,
        ty: &Type,
        path: Path,
    ) -> Result<()> {
        for member in ty.members {
            let is_selected = self.selected.as_ref().is_none_or(|(start, values)| {
                let own = record - start + member.offset..record - start + member.range().end;
                values.iter().any(|values| values.start < own.end && own.start < values.end)
            });
            if let (Body::Inline(inner, view), true) = (&member.body, is_selected) {
                let view = View { first: record + member.offset, ..view.clone() };
                self.compare(id, memory, &view, inner, &|| format!("{}%{}", path(), member.name))?;
            }
        }
        Ok(())
    }
}
