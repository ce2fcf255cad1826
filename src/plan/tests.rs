//! The planner with no device, on records of two pointers, against a plain graph.

use super::release::{self, Ending};
use super::risks::Cause;
use super::upload::{self, Upload, UploadPlan};
use super::{Outdated, orphans};
use crate::error::Result;
use crate::host::walk::{Columns, Link, Residence, Rule, Selection, Storage, Surroundings, Walk};
use crate::host::{Component, Descriptor, Form, Format, Key, Object, Type, View, explicit, registry};
use crate::table::{Block, BlockFlags, BlockStarts, Changes, Mark, RootId, Table};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

const NODES: usize = 8;
const NODE_BYTES: usize = 16;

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
            coarray_bytes: 0,
        };
        explicit::add(
            node,
            Component { name: name.into(), offset, element: node, form: Form::Indirect(pointer) },
        )
        .unwrap();
    }
    registry::resolve(node).unwrap()
});

struct Nodes {
    /// The two pointers of each node, and a gap.
    memory: Box<[[Cell<usize>; 4]; NODES]>,
    table: Table,
    starts: Arc<BlockStarts>,
}

struct Known<'a>(&'a Table, &'a Outdated);

impl Surroundings for Known<'_> {
    fn history(&self, records: Range<usize>) -> &[Link] {
        let block = self.0.containing(&records).filter(|id| !self.1.contains_key(id));
        block.map_or(&[], |id| self.0.links_in(id, &records))
    }
    fn columns(&self, _: Range<usize>) -> Option<Arc<Columns>> {
        None
    }
    fn other_rules(&self, _: usize, _: usize) -> Result<Option<Rule>> {
        Ok(None)
    }
    fn residence(&self, _: &Range<usize>) -> Residence {
        Residence::Host
    }
    fn mirrored(&self, _: &Range<usize>) -> Option<Storage> {
        None
    }
}

impl Nodes {
    fn new() -> Self {
        let starts = Arc::<BlockStarts>::default();
        Nodes { memory: Box::default(), table: Table::new(starts.clone()), starts }
    }

    fn range(&self, node: usize) -> Range<usize> {
        let start = self.memory[node].as_ptr() as usize;
        start..start + NODE_BYTES
    }

    fn object(&self, node: usize) -> Object {
        Object::checked(View::scalar(self.range(node).start, NODE_BYTES), &NODE).unwrap()
    }

    fn point(&self, from: usize, side: usize, to: Option<usize>) {
        self.memory[from][side].set(to.map_or(0, |to| self.range(to).start));
    }

    fn plan(&self, node: usize, kind: Upload) -> UploadPlan {
        let mut outdated = Outdated::default();
        loop {
            let walk = Walk {
                selection: &Selection::default(),
                purpose: kind.purpose(),
                rule: Rule::EVERYTHING,
                makes_columns: false,
                max_links: 100,
                surroundings: &Known(&self.table, &outdated),
            };
            let graph = walk.run(&self.object(node)).unwrap();
            if let Some(plan) = upload::plan(&self.table, graph, Vec::new(), kind, &mut outdated).unwrap() {
                return plan;
            }
        }
    }

    /// Commits an upload that has no outdated blocks, as if it had run. Returns the count of a copyin.
    fn upload(&mut self, node: usize, kind: Upload) -> (Option<RootId>, Changes) {
        let UploadPlan { mut graph, absent, .. } = self.plan(node, kind);
        for aliases in absent.chunk_by(|left, right| left.range == right.range) {
            let id = self.table.add(Block::new(aliases[0].range.clone(), BlockFlags::RECORDS));
            self.table.list(&[(aliases[0].range.start, id)]);
            aliases.iter().for_each(|target| graph.link_mut(target.at).block = id);
        }
        let (root, object) = (graph.root.clone(), self.object(node));
        let changes = self.table.commit(graph);
        (
            (kind == Upload::Enter)
                .then(|| self.table.count_up(root, Rule::EVERYTHING, object.view(), Vec::new())),
            changes,
        )
    }

    fn copyin(&mut self, node: usize) -> RootId {
        self.upload(node, Upload::Enter).0.unwrap()
    }

    fn end(&mut self, root: RootId) {
        let plan = release::plan(&self.table, &Ending::of_roots(vec![root])).unwrap();
        self.table.commit_release(plan.release);
    }

    fn present(&self) -> BTreeSet<usize> {
        (0..NODES).filter(|&node| self.table.find(&self.range(node)).is_some()).collect()
    }

    fn risks(&self, plan: &UploadPlan) -> Vec<(usize, Cause)> {
        let node_at = |range: &Range<usize>| (0..NODES).find(|&node| self.range(node) == *range).unwrap();
        plan.risks.iter().map(|risk| (node_at(&risk.range), risk.cause)).collect()
    }
}

fn reached(from: impl Iterator<Item = usize>, targets: &[Option<usize>]) -> BTreeSet<usize> {
    let mut found = BTreeSet::new();
    let mut queue = Vec::from_iter(from);
    while let Some(node) = queue.pop() {
        if found.insert(node) {
            queue.extend(targets[2 * node..][..2].iter().flatten());
        }
    }
    found
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn exactly_what_a_count_reaches_is_present(
        targets in prop::collection::vec(prop::option::of(0..NODES), 2 * NODES),
        order in prop::sample::subsequence(Vec::from_iter(0..NODES), 1..=NODES).prop_shuffle(),
    ) {
        let mut nodes = Nodes::new();
        targets.iter().enumerate().for_each(|(slot, &target)| nodes.point(slot / 2, slot % 2, target));
        let mut counted = Vec::from_iter(order.into_iter().map(|node| (node, nodes.copyin(node))));
        counted.sort();
        while let Some((_, root)) = counted.pop() {
            nodes.end(root);
            let expected = reached(counted.iter().map(|count| count.0), &targets);
            prop_assert_eq!(&nodes.present(), &expected);
            prop_assert_eq!(nodes.table.len(), expected.len());
            for node in 0..NODES {
                prop_assert_eq!(nodes.starts.may_have_start_in(nodes.range(node)), expected.contains(&node));
            }
        }
    }
}

#[test]
fn an_id_of_a_count_is_not_used_again_after_the_table_was_empty() {
    let mut nodes = Nodes::new();
    let first = nodes.copyin(0);
    nodes.end(first);
    assert!(nodes.table.is_empty());
    nodes.copyin(1);
    assert_eq!(nodes.table.counted(first), None);
}

#[test]
fn a_copyin_after_a_push_lists_the_nodes_that_it_replaces() {
    let mut nodes = Nodes::new();
    nodes.point(0, 0, Some(2));
    nodes.point(2, 0, Some(3));
    nodes.copyin(0);
    nodes.point(0, 0, Some(1));
    nodes.point(1, 0, Some(2));
    assert_eq!(nodes.risks(&nodes.plan(0, Upload::Enter)), [(2, Cause::Repointed), (3, Cause::Repointed)]);
    assert_eq!(nodes.risks(&nodes.plan(0, Upload::Attach)), []);
}

#[test]
fn an_update_lists_the_withheld_values_that_it_drops_and_not_those_that_it_keeps() {
    let mut nodes = Nodes::new();
    nodes.point(0, 0, Some(1));
    nodes.point(0, 1, Some(2));
    nodes.copyin(0);
    for node in [1, 2] {
        let link = Link::to_object(&nodes.object(node)).unwrap();
        nodes.table.mark(nodes.table.find(&nodes.range(node)).unwrap(), &link.region, Mark::Withheld, true);
    }
    nodes.point(0, 0, Some(2));
    nodes.point(0, 1, None);
    let plan = nodes.plan(0, Upload::Update { arrays_only: false, complete: true });
    assert_eq!(nodes.risks(&plan), [(1, Cause::Withheld)]);
}

#[test]
fn an_orphan_is_absent_until_it_is_taken_up_and_goes_with_its_record() {
    let mut nodes = Nodes::new();
    nodes.point(0, 0, Some(1));
    let root = nodes.copyin(0);
    nodes.point(0, 0, Some(2));
    let lost = nodes.upload(0, Upload::Attach).1.lost;
    let orphan = lost[0].1.block;
    let ending = Ending { dropped: vec![(orphan, lost[0].1.region.clone())], ..Ending::default() };
    let kept = orphans::plan(&nodes.table, &lost, &release::plan(&nodes.table, &ending).unwrap());
    nodes.table.add_orphans(kept.links, &kept.absent);
    assert_eq!(
        (nodes.present(), nodes.table.containing(&nodes.range(1))),
        (BTreeSet::from([0, 2]), Some(orphan))
    );

    nodes.table.take_up(orphan, nodes.range(1));
    nodes.table.revive(orphan);
    assert!(nodes.present().contains(&1));
    nodes.end(root);
    assert!(nodes.table.is_empty());
}
