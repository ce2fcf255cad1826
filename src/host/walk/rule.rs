//! Selections that persist on links, interned so that a link carries two bytes.

use super::{Pointers, Selection};
use crate::error::{Result, error};
use crate::host::{Member, Type};
use parking_lot::Mutex;
use rangemap::RangeSet;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// A union of selections: a component is mirrored if any of them takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule(u16);

struct Table {
    unions: Vec<Vec<Selection>>,
    numbers: FxHashMap<Vec<Selection>, Rule>,
}

static TABLE: LazyLock<Mutex<Table>> = LazyLock::new(|| {
    Mutex::new(Table { unions: vec![vec![], vec![Selection::default()]], numbers: FxHashMap::default() })
});

impl Rule {
    pub const SKIPPED: Rule = Rule(0);
    pub const EVERYTHING: Rule = Rule(1);

    pub fn of(mut union: Vec<Selection>) -> Result<Rule> {
        if union.is_empty() {
            return Ok(Rule::SKIPPED);
        }
        if union.iter().any(|selection| selection.takes_everything() && selection.pointers == Pointers::All) {
            return Ok(Rule::EVERYTHING);
        }
        union.sort();
        union.dedup();
        let mut table = TABLE.lock();
        if let Some(&rule) = table.numbers.get(&union) {
            return Ok(rule);
        }
        let too_many =
            |_| error!(Limit, "the program has used over {} different selections; reuse them", u16::MAX);
        let rule = Rule(u16::try_from(table.unions.len()).map_err(too_many)?);
        table.unions.push(union.clone());
        table.numbers.insert(union, rule);
        Ok(rule)
    }

    fn selections(self) -> Vec<Selection> {
        TABLE.lock().unions[usize::from(self.0)].clone()
    }

    /// The widest that any of its selections asks for.
    #[inline]
    pub fn pointers(self) -> Pointers {
        if self == Rule::EVERYTHING {
            return Pointers::All;
        }
        TABLE.lock().unions[usize::from(self.0)]
            .iter()
            .map(|selection| selection.pointers)
            .min()
            .unwrap_or_default()
    }

    /// The bytes of a record that each of its selections skips by name. No download writes them.
    pub(super) fn skipped_values(self, ty: &Type) -> RangeSet<usize> {
        if self == Rule::EVERYTHING {
            return RangeSet::new();
        }
        let each = self.selections().into_iter().map(|selection| selection.skipped_values(ty));
        each.reduce(|all, next| &all & &next).unwrap_or_default()
    }

    pub(super) fn along(self, chain: &[&Member]) -> Result<Rule> {
        if self == Rule::SKIPPED || self == Rule::EVERYTHING {
            return Ok(self);
        }
        Rule::of(self.selections().iter().filter_map(|selection| selection.along(chain)).collect())
    }

    #[inline]
    pub fn widened(self, other: Rule) -> Result<Rule> {
        match (self, other) {
            (rule, Rule::SKIPPED) | (Rule::SKIPPED, rule) => Ok(rule),
            _ if self == other => Ok(self),
            _ => Rule::of([self.selections(), other.selections()].concat()),
        }
    }
}
