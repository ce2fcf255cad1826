//! What a walk finds: runs of records, and the links that they hold.

use super::{Link, Rule, describe_chain};
use crate::layout::{Type, View};
use std::ops::Range;
use std::rc::Rc;

/// Names a link of a plan.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Position {
    pub scan: u32,
    pub link: u32,
}

impl Position {
    pub const ROOT: Position = Position { scan: u32::MAX, link: 0 };
}

/// Adjacent records of one type.
pub struct Scan {
    pub start: usize,
    pub count: usize,
    pub ty: &'static Type,
    /// The link that first reached them.
    pub via: Position,
    pub depth: u32,
    /// Every slot of every record, except those in `covered`.
    pub links: Vec<Link>,
    /// Whether the device has links for any of these records.
    pub has_history: bool,
    /// Parts of the record that an earlier scan took.
    pub covered: Box<[Range<usize>]>,
    pub(super) steps: Rc<Steps>,
}

impl Scan {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.count * self.ty.size
    }

    /// The selected values within one record.
    pub fn value_bytes(&self) -> &[Range<usize>] {
        &self.steps.value_bytes
    }
}

/// What the selection does at each slot of one type.
pub(super) struct Steps {
    pub chains: Vec<Step>,
    pub value_bytes: Vec<Range<usize>>,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub inherited: Rule,
    /// An index into the walk's filters; `None` if the call leaves the slot out.
    pub filter: Option<usize>,
    pub storage_only: bool,
}

pub struct Plan {
    pub root: Link,
    pub scans: Vec<Scan>,
    /// Whether the device has every link as the host has it.
    pub is_as_booked: bool,
    pub(super) root_view: View,
}

impl Plan {
    pub fn link(&self, at: Position) -> &Link {
        if at == Position::ROOT { &self.root } else { &self.scans[at.scan as usize].links[at.link as usize] }
    }

    pub fn link_mut(&mut self, at: Position) -> &mut Link {
        if at == Position::ROOT {
            &mut self.root
        } else {
            &mut self.scans[at.scan as usize].links[at.link as usize]
        }
    }

    /// The root, then every link by rising depth.
    pub fn links(&self) -> impl Iterator<Item = (Position, &Link)> + Clone {
        let inner = self.scans.iter().zip(0..).flat_map(|(records, scan)| {
            records.links.iter().zip(0..).map(move |(found, link)| (Position { scan, link }, found))
        });
        std::iter::once((Position::ROOT, &self.root)).chain(inner)
    }

    /// The links that this call read and followed.
    pub fn targets(&self) -> impl Iterator<Item = (Position, &Link)> + Clone {
        self.links().filter(|(_, link)| link.is_target())
    }

    pub fn for_each_target(&mut self, mut visit: impl FnMut(Position, &mut Link)) {
        let mut offer = |at, link: &mut Link| {
            if link.is_target() {
                visit(at, link)
            }
        };
        offer(Position::ROOT, &mut self.root);
        for (records, scan) in self.scans.iter_mut().zip(0..) {
            records.links.iter_mut().zip(0..).for_each(|(found, link)| offer(Position { scan, link }, found));
        }
    }

    /// How many links the records hold.
    pub fn link_count(&self) -> usize {
        self.scans.iter().map(|scan| scan.links.len()).sum()
    }

    /// Whether a scan covers the host word at `address`.
    pub fn covers(&self, address: usize) -> bool {
        self.scans.iter().any(|scan| scan.range().contains(&address))
    }

    pub fn view_of(&self, link: &Link) -> View {
        if link.component.is_some() { link.view() } else { self.root_view.clone() }
    }

    /// The path from the root to a link, with subscripts.
    pub fn path_to(&self, link: &Link) -> String {
        let holder = |address| {
            let via = self
                .scans
                .iter()
                .find(|scan| scan.range().contains(&address))
                .map_or(Position::ROOT, |scan| scan.via);
            Some((self.link(via).clone(), self.view_of(self.link(via))))
        };
        match link.component {
            Some(_) => describe_chain(link.word, None, false, holder),
            None => describe_chain(link.region.start, link.ty, true, holder),
        }
    }
}
