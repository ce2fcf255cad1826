//! `mirror_check`: comparing the device with the host.

use super::block::Block;
use super::reader::{DAMAGED, Reader, WINDOW};
use super::site::Turn;
use super::survey::foreign_blocks;
use super::value;
use crate::error::Result;
use crate::layout::{Body, Object, Type, View, memory};
use crate::plan::{BlockId, Link, NO_BLOCK, Plan, Scan, Selection};

impl Reader<'_> {
    /// Adds a line for each component of these values that differs. `path` names the whole view.
    fn compare(
        &mut self,
        id: BlockId,
        view: &View,
        ty: &Type,
        path: &dyn Fn() -> String,
        lines: &mut Vec<String>,
    ) -> Result<()> {
        if view.is_empty() || self.turn.site.is_shared() || self.books[id].is(Block::DEVICE_ONLY) {
            return Ok(());
        }
        if let Some(span) =
            view.span().filter(|span| span.len() <= WINDOW && view.is_contiguous() && ty.slots.is_empty())
        {
            // SAFETY: the walk has just reached this memory.
            if self.read(id, span.clone())? == unsafe { memory::bytes(span.start, span.len()) } {
                return Ok(());
            }
        }
        let (mut first, mut differing) = (None, 0usize);
        for element in view.elements() {
            let here = || format!("{}{}", path(), view.locate(element).0);
            if !ty.members.is_empty() {
                self.compare_members(id, element, ty, &here, lines)?;
                continue;
            }
            // SAFETY: the walk has just reached this memory.
            let host = unsafe { memory::bytes(element, view.element_len) };
            let device = self.read(id, element..element + view.element_len)?;
            if host != device {
                differing += 1;
                first.get_or_insert_with(|| {
                    format!("{}: host {}, device {}", here(), value::show(ty, host), value::show(ty, device))
                });
            }
        }
        lines.extend(first.map(|line| format!("{line} ({differing} of {} differ)", view.count())));
        Ok(())
    }

    fn compare_members(
        &mut self,
        id: BlockId,
        record: usize,
        ty: &Type,
        path: &dyn Fn() -> String,
        lines: &mut Vec<String>,
    ) -> Result<()> {
        for member in ty.members {
            if let Body::Inline(inner, view) = &member.body {
                let view = View { first: record + member.offset, ..view.clone() };
                self.compare(id, &view, inner, &|| format!("{}%{}", path(), member.name), lines)?;
            }
        }
        Ok(())
    }
}

/// The scans whose records are on the device as the host has them, with their blocks.
fn booked_scans(plan: &Plan) -> impl Iterator<Item = (BlockId, &Scan)> {
    let block = |scan: &Scan| {
        Some(plan.link(scan.via))
            .filter(|via| via.component.is_none() || !via.has(Link::CHANGED))
            .map(|via| via.block)
    };
    plan.scans.iter().filter_map(move |scan| Some((block(scan).filter(|&id| id != NO_BLOCK)?, scan)))
}

impl Turn {
    /// One line for each component that differs.
    pub fn check(&self, object: &Object) -> Result<Vec<String>> {
        self.site.engine.device.synchronize(None)?;
        let books = self.site.books.read();
        let mut plan = self.walk(&books, object, &Selection::default(), false)?;
        plan.root.block = books.find(&object.span()).unwrap_or(NO_BLOCK);
        self.check_foreign(&books, &foreign_blocks(&books, &plan))?;
        let (mut reader, mut lines) = (Reader::new(self, &books), Vec::new());
        for (id, scan) in booked_scans(&plan) {
            let via = plan.link(scan.via);
            let view = plan.view_of(via);
            for record in scan.range().step_by(scan.ty.size) {
                reader.compare_members(
                    id,
                    record,
                    scan.ty,
                    &|| format!("{}{}", plan.path_to(via), view.locate(record).0),
                    &mut lines,
                )?;
            }
            for link in scan.links.iter().filter(|link| !link.has(Link::PASSED)) {
                // SAFETY: the walk has just read this descriptor.
                let host_word = unsafe { memory::word(link.word) };
                if link.has(Link::CHANGED) {
                    lines.push(format!(
                        "{}: its allocation changed since the last upload; call mirror_update_device",
                        plan.path_to(link)
                    ));
                } else if reader.is_damaged(id, link, host_word)? {
                    lines.push(format!("{}: {DAMAGED}", plan.path_to(link)));
                }
            }
        }
        for (_, link) in plan.targets().filter(|(_, link)| link.block != NO_BLOCK && !link.has(Link::SCANNED))
        {
            let Some(ty) = link.ty else { continue };
            reader.compare(link.block, &plan.view_of(link), ty, &|| plan.path_to(link), &mut lines)?;
        }
        Ok(lines)
    }
}
