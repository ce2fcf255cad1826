//! The table alone, over made-up addresses, against a plain graph.

use super::commit::Changes;
use super::{Block, RootId, Table, Watch};
use crate::host::walk::{BlockId, Link, Rule};
use crate::host::{Component, Descriptor, Form, Format, Key, Slot, Type, View, explicit, registry};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

const NODES: usize = 8;
const NODE_BYTES: usize = 16;

/// A record of two pointers to its own type.
static NODE: LazyLock<&Type> = LazyLock::new(|| {
    let node = Key::Handle(explicit::declare("node", NODE_BYTES).unwrap());
    for (name, offset) in [("left", 0), ("right", 8)] {
        let pointer = Descriptor {
            format: Format::C,
            rank: 0,
            size: 8,
            polymorphic: false,
            element_len: Some(NODE_BYTES),
            length_at: None,
        };
        let component = Component { name: name.into(), offset, element: node, form: Form::Indirect(pointer) };
        explicit::add(node, component).unwrap();
    }
    registry::resolve(node).unwrap()
});

fn range(node: usize) -> Range<usize> {
    0x1000 + 64 * node..0x1000 + 64 * node + NODE_BYTES
}

/// Every node starts with a count of its own and two null links.
struct Nodes {
    table: Table,
    watch: Arc<Watch>,
    blocks: Vec<BlockId>,
}

impl Nodes {
    fn new() -> Self {
        let watch = Arc::<Watch>::default();
        let mut nodes = Nodes { table: Table::new(watch.clone()), watch, blocks: Vec::new() };
        for node in 0..NODES {
            let start = range(node).start;
            let id = nodes.table.add(Block::new(range(node), Block::RECORDS));
            nodes.table.list(&[(start, id)]);
            let null = |slot: &Slot| Link::null(start + slot.offset, Some(slot.indirect), Rule::EVERYTHING);
            *nodes.table.links_mut(id) = NODE.slots.iter().map(null).collect();
            nodes.table.enter_vacancies(id, 0..2, true);
            nodes.blocks.push(id);
            nodes.table.count_up(nodes.link_to(node), &View::scalar(start, NODE_BYTES), Vec::new()).unwrap();
        }
        nodes
    }

    fn link_to(&self, node: usize) -> Link {
        let mut link = Link::null(0, None, Rule::EVERYTHING);
        link.point_at(&View::scalar(range(node).start, NODE_BYTES), &NODE).unwrap();
        link.block = self.blocks[node];
        link
    }

    fn point(&mut self, from: usize, side: usize, to: usize) -> Changes {
        let old = &self.table.links(self.blocks[from])[side];
        let mut link = self.link_to(to);
        link.word = old.word;
        link.component = old.component;
        let mut changes = Changes::default();
        self.table.replace_link(self.blocks[from], link, &mut changes);
        changes
    }

    fn count(&self, node: usize) -> RootId {
        self.table.count_of(&self.link_to(node)).unwrap()
    }

    fn end(&mut self, roots: &[RootId]) {
        let release = self.table.release(roots, &[]).unwrap();
        let (dead, orphans) = self.table.finish(release);
        self.table.remove(&dead);
        if !orphans.is_empty() {
            self.end(&orphans);
        }
    }

    fn present(&self) -> BTreeSet<usize> {
        (0..NODES).filter(|&node| self.table.find(&range(node)).is_some()).collect()
    }
}

fn reached(from: &[usize], targets: &[Option<usize>]) -> BTreeSet<usize> {
    let mut found = BTreeSet::new();
    let mut queue = from.to_vec();
    while let Some(node) = queue.pop() {
        if found.insert(node) {
            queue.extend(targets[2 * node..][..2].iter().flatten());
        }
    }
    found
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn exactly_what_a_count_reaches_is_present(
        targets in prop::collection::vec(prop::option::of(0..NODES), 2 * NODES),
        mut counted in Just(Vec::from_iter(0..NODES)).prop_shuffle(),
    ) {
        let mut nodes = Nodes::new();
        for (slot, target) in targets.iter().enumerate() {
            target.map(|target| nodes.point(slot / 2, slot % 2, target));
        }
        while let Some(node) = counted.pop() {
            let all_counts = Vec::from_iter(counted.iter().map(|&node| nodes.count(node)));
            let trial = nodes.table.release(&all_counts, &[]).unwrap();
            nodes.table.cancel(trial);

            nodes.end(&[nodes.count(node)]);
            let expected = reached(&counted, &targets);
            prop_assert_eq!(&nodes.present(), &expected);
            prop_assert_eq!(nodes.table.len(), expected.len());
            for node in 0..NODES {
                prop_assert_eq!(nodes.watch.may_have_start_in(range(node)), expected.contains(&node));
            }
        }
    }
}

#[test]
fn a_range_is_found_only_inside_one_block() {
    let nodes = Nodes::new();
    let Range { start, end } = range(3);
    assert_eq!(nodes.table.find(&(start + 1..end)), Some(nodes.blocks[3]));
    assert_eq!(nodes.table.find(&(start..end + 1)), None);
    assert_eq!(nodes.table.find(&(start - 1..end)), None);
    assert_eq!(Vec::from_iter(nodes.table.overlapping(end - 1..range(5).start)), nodes.blocks[3..5]);
}

#[test]
fn a_freed_block_is_absent_and_lasts_until_its_links_are_updated() {
    let mut nodes = Nodes::new();
    nodes.point(0, 0, 1);
    let roots = nodes.table.retire(&[nodes.blocks[1]]);
    assert_eq!(roots, [nodes.count(1)]);
    nodes.end(&roots);
    assert!(!nodes.present().contains(&1) && nodes.table.is_retired(nodes.blocks[1]));

    let changes = nodes.point(0, 0, 2);
    assert_eq!(nodes.table.keep_as_orphans(&changes.lost, &[]), []);
    let release = nodes.table.release_replaced(changes.lost.into_iter().map(|lost| lost.1).collect(), &[]);
    assert_eq!(release.unheld(), [nodes.blocks[1]]);
}

#[test]
fn an_orphan_is_absent_until_it_is_taken_up_and_goes_with_its_record() {
    let mut nodes = Nodes::new();
    nodes.point(0, 0, 1);
    nodes.end(&[nodes.count(1)]);
    let changes = nodes.point(0, 0, 2);
    let orphan = nodes.blocks[1];
    assert_eq!(nodes.table.keep_as_orphans(&changes.lost, &[]), [orphan]);
    assert_eq!((nodes.table.find(&range(1)), nodes.table.containing(&range(1))), (None, Some(orphan)));

    nodes.table.take_up(orphan, range(1));
    nodes.table.revive(orphan);
    assert!(nodes.present().contains(&1));
    nodes.end(&[nodes.count(0)]);
    assert_eq!(nodes.present(), BTreeSet::from_iter(2..NODES));
}
