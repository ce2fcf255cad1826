//! Writes a plan that has reached the device into the books.

use super::block::{Block, Mirror, RootKey, Side};
use super::books::{Books, Orphan};
use super::upload::Upload;
use crate::layout::Object;
use crate::plan::{BlockId, Link, Plan, Scan};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Returns the holds to drop.
pub fn commit(
    books: &mut Books,
    mut plan: Plan,
    object: &Object,
    kind: Upload,
    new: &[BlockId],
) -> Vec<Link> {
    let mut dropped = books.take_orphans(|_, orphan| plan.covers(orphan.link.word));
    books.list(new);
    if kind == Upload::Enter {
        let (root, key) = (&plan.root, RootKey::of(&plan.root));
        if books.mirror(root.block, &key).is_none() {
            books.disturb(root.block).hold(&root.region);
        }
        let mirrors = &mut books[root.block].rare_mut().mirrors;
        mirrors
            .entry(key)
            .or_insert_with(|| Mirror { root: root.clone(), view: object.view().clone(), count: 0 })
            .count += 1;
    }
    let holders: Vec<_> = plan.scans.iter().map(|scan| plan.link(scan.via).block).collect();
    let mut replaced = Vec::new();
    for (scan, id) in std::mem::take(&mut plan.scans).into_iter().zip(holders) {
        replace_links(books, id, scan, &mut replaced);
    }
    dropped.extend(books.take_orphans(|books, orphan| !books[orphan.link.block].is(Block::ORPHAN)));
    let mut losses = FxHashMap::<BlockId, usize>::default();
    replaced
        .iter()
        .filter(|_| kind == Upload::Attach)
        .for_each(|orphan| *losses.entry(orphan.link.block).or_default() += 1);
    for orphan in replaced {
        let block = books.disturb(orphan.link.block);
        if losses.get(&orphan.link.block) == Some(&block.holders()) && block.is(Block::LISTED) {
            block.set(Block::ORPHAN, true);
            books.orphans.push(orphan);
        } else {
            dropped.push(orphan.link);
        }
    }
    dropped
}

/// Puts a scan's links in the place of the old ones. Old links that lose their target go to `replaced`.
fn replace_links(books: &mut Books, id: BlockId, scan: Scan, replaced: &mut Vec<Orphan>) {
    let positions: Range<usize> = books[id].positions_in(&scan.range());
    let Scan { mut links, covered, .. } = scan;
    if links.is_empty() {
        return;
    }
    let old = &books[id].links()[positions.clone()];
    let lines_up = old.len() == links.len() && old.iter().zip(&links).all(|(old, new)| old.word == new.word);
    if lines_up
        && old
            .iter()
            .zip(&links)
            .all(|(old, new)| !new.has(Link::CHANGED) && old.rule == new.rule && old.block == new.block)
    {
        return;
    }
    let is_kept = |at: usize| {
        old[at].block == links[at].block
            && old[at].region == links[at].region
            && old[at].state == links[at].state
    };
    let kept: Vec<_> = (0..if lines_up { links.len() } else { 0 }).map(is_kept).collect();
    let is_kept = |at: usize| kept.get(at) == Some(&true);
    let is_covered = |link: &Link| covered.iter().any(|part| part.contains(&link.word));
    let lost = (0..old.len()).filter(|&at| old[at].is_followed() && !is_kept(at) && !is_covered(&old[at]));
    replaced.extend(lost.map(|at| Orphan { link: old[at].clone(), holder: id }));
    let others: Vec<_> = old.iter().filter(|link| is_covered(link)).cloned().collect();
    for (at, link) in links.iter().enumerate().filter(|(at, link)| link.is_followed() && !is_kept(*at)) {
        let needs_hint =
            !books[link.block].is_held() || books.referrer(link.block).is_none_or(|(holder, _)| holder == id);
        let target = books.disturb(link.block);
        target.hold(&link.region);
        target.set(Block::ORPHAN, false);
        if needs_hint {
            target.referrer = (id, (positions.start + at) as u32);
        }
    }
    if !others.is_empty() {
        links.extend(others);
        links.sort_by_key(|link| link.word);
    }
    match books.disturb(id).links_mut() {
        all if all.is_empty() => *all = links,
        all => drop(all.splice(positions, links)),
    }
}

/// New storage that was not copied into is stale on the device.
pub fn mark_uncopied(books: &mut Books, plan: &Plan) {
    let is_created = |link: &Link| link.has(Link::CREATE) && link.is_to_array();
    let created = plan.targets().filter(|(_, link)| is_created(link));
    // Where two views of an array disagree, the copied one wins.
    let copied = plan.targets().filter(|(_, link)| !is_created(link));
    for (_, link) in created.chain(copied) {
        let block = &mut books[link.block];
        if !block.is(Block::LISTED | Block::FOREIGN) {
            link.region
                .runs()
                .into_iter()
                .for_each(|run| block.mark(run, is_created(link).then_some(Side::Device)));
        }
    }
}
