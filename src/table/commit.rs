//! Writes a graph that has reached the device into the table.

use super::map::positions_in;
use super::{LinkId, Root, RootId, RootKind, Table};
use crate::host::View;
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, RecordRun, Rule};

/// What a commit leaves to be decided.
#[derive(Default)]
pub struct Changes {
    /// The replaced links that had targets, each with the block of its record. They have let go of those.
    pub lost: Vec<(BlockId, Link)>,
    /// Links that were there before, and select from now on.
    pub promoted: Vec<LinkId>,
}

impl Table {
    /// Every block that the graph names must be listed.
    pub fn commit(&mut self, graph: HostGraph) -> Changes {
        self.has_owners |= graph.root.rule.owners().is_some();
        let mut changes = Changes::default();
        let blocks: Vec<_> = graph.runs.iter().map(|run| graph.block_of(run)).collect();
        for (run, id) in graph.runs.into_iter().zip(blocks) {
            if let Some(columns) = run.columns.clone().filter(|_| run.has_changes) {
                self.add_columns(id, columns);
            } else if run.has_changes && !run.links.is_empty() {
                self.vacancies.note_type(run.ty);
                self.commit_run(id, run, &mut changes);
            }
        }
        changes
    }

    fn commit_run(&mut self, id: BlockId, run: RecordRun, changes: &mut Changes) {
        let positions = positions_in(self.links(id), &run.range());
        let RecordRun { mut links, covered, .. } = run;
        let old = &self.links(id)[positions.clone()];
        if old.len() == links.len() && old.iter().zip(&links).all(|(old, new)| old.word == new.word) {
            for (link, position) in links.into_iter().zip(positions) {
                if !is_same(&self.links(id)[position], &link) {
                    self.replace_link(id, link, changes);
                }
            }
            return;
        }
        // The records are new to the block, wholly or in part, or were of another type.
        let is_covered = |link: &Link| covered.iter().any(|part| part.contains(&link.word));
        let (others, replaced): (Vec<_>, Vec<_>) = old.iter().cloned().partition(is_covered);
        self.enter_vacancies(id, positions.clone(), false);
        for old in replaced.into_iter().filter(Link::is_followed) {
            self.let_go(&old, self.holder((id, old.word)));
            changes.lost.push((id, old));
        }
        for link in &mut links {
            self.adopt(id, link);
        }
        if !others.is_empty() {
            links.extend(others);
            links.sort_by_key(|link| link.word);
        }
        self.insert_links(id, positions, links);
    }

    /// Turns a link of a graph into one of the table, which holds its target.
    #[inline]
    fn adopt(&mut self, id: BlockId, link: &mut Link) {
        if link.is_followed() && !link.has(LinkFlags::FIRST_HOLDER) {
            self.hold(link, self.holder((id, link.word)));
        }
        link.set(!LinkFlags::LASTING, false);
    }

    /// Puts a link in the place of the one that the block has at its word.
    pub fn replace_link(&mut self, id: BlockId, mut link: Link, changes: &mut Changes) {
        let at = (id, link.word);
        let old = self.link(at).clone();
        if old.is_followed() {
            self.let_go(&old, self.holder(at));
        }
        self.adopt(id, &mut link);
        self.has_late_links |= link.has(LinkFlags::LATE);
        let keeps_target = old.block == link.block && old.region == link.region;
        if keeps_target && link.has(LinkFlags::SELECTS) && !old.has(LinkFlags::SELECTS) {
            changes.promoted.push(at);
        }
        if old.is_followed() && !keeps_target {
            changes.lost.push((id, old));
        }
        self.change_link(at, |place| *place = link);
    }

    /// Counts the object that `root` points at once more. `rule` takes in its own, and that of any count that it has.
    pub fn count_up(
        &mut self,
        mut root: Link,
        rule: Rule,
        view: &View,
        newly_promoted: Vec<LinkId>,
    ) -> RootId {
        self.has_selections |= rule != Rule::EVERYTHING;
        root.set(!LinkFlags::SELECTS, false);
        let Some(id) = self.count_of(&root) else {
            let kind =
                RootKind::Count { counts: [(rule, 1)].into(), view: view.into(), promoted: newly_promoted };
            return self.add_root(Root { link: root, kind });
        };
        self.set_rule(id, rule);
        if let Some(Root { kind: RootKind::Count { counts, promoted, .. }, .. }) = self.roots.get_mut(id) {
            match counts.last_mut() {
                Some((last, times)) if *last == root.rule => *times += 1,
                _ => counts.push((root.rule, 1)),
            }
            promoted.extend(newly_promoted);
        }
        id
    }

    pub(super) fn set_rule(&mut self, id: RootId, rule: Rule) {
        if self.roots[id].link.rule != rule {
            self.edit(self.roots[id].link.block);
            self.roots.get_mut(id).into_iter().for_each(|root| root.link.rule = rule);
        }
    }

    /// The count must be above one; its last is released.
    pub fn count_down(&mut self, id: RootId) {
        if let Some(Root { kind: RootKind::Count { counts, .. }, .. }) = self.roots.get_mut(id) {
            counts.last_mut().into_iter().for_each(|(_, times)| *times -= 1);
            if let Some((_, 0)) = counts.last() {
                counts.pop();
            }
        }
    }
}

#[inline]
fn is_same(old: &Link, new: &Link) -> bool {
    !new.has(LinkFlags::CHANGED | LinkFlags::RESELECTED)
        && old.has(LinkFlags::SELECTS) == new.has(LinkFlags::SELECTS)
}
