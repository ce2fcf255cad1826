//! Selections and owners that persist on links, interned so that a link carries two bytes.

use super::{Owners, Pointers, Selection};
use crate::error::{Result, error};
use crate::host::{Member, Type};
use parking_lot::RwLock;
use rangemap::RangeSet;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// A union of selections: a component is mirrored if any of them takes it. The owners that any of them declares hold for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule(u16);

#[derive(Default, PartialEq, Eq, Hash)]
struct Meaning {
    selections: Vec<Selection>,
    owners: Owners,
}

struct Rules {
    meanings: Vec<&'static Meaning>,
    numbers: FxHashMap<&'static Meaning, Rule>,
}

static RULES: LazyLock<RwLock<Rules>> = LazyLock::new(|| {
    let everything = Meaning { selections: vec![Selection::default()], ..Meaning::default() };
    let meanings = [Meaning::default(), everything].map(|meaning| &*Box::leak(Box::new(meaning)));
    RwLock::new(Rules {
        meanings: meanings.into(),
        numbers: meanings.into_iter().zip([Rule::SKIPPED, Rule::EVERYTHING]).collect(),
    })
});

impl Rule {
    pub const SKIPPED: Rule = Rule(0);
    pub const EVERYTHING: Rule = Rule(1);

    /// The part of a copyin's selection that lasts beyond the call.
    pub fn of(selection: &Selection) -> Result<Rule> {
        if selection.is_plain() && selection.owners.is_empty() {
            return Ok(Rule::EVERYTHING);
        }
        Rule::intern(vec![selection.lasting()], selection.owners.clone())
    }

    fn intern(mut selections: Vec<Selection>, owners: Owners) -> Result<Rule> {
        if selections.is_empty() {
            return Ok(Rule::SKIPPED);
        }
        if selections.iter().any(Selection::is_plain) {
            selections = vec![Selection::default()];
        }
        selections.sort();
        selections.dedup();
        let meaning = Meaning { selections, owners };
        let mut rules = RULES.write();
        if let Some(&rule) = rules.numbers.get(&meaning) {
            return Ok(rule);
        }
        let too_many =
            |_| error!(Limit, "the program has used over {} different selections; reuse them", u16::MAX);
        let rule = Rule(u16::try_from(rules.meanings.len()).map_err(too_many)?);
        let meaning = Box::leak(Box::new(meaning));
        rules.meanings.push(meaning);
        rules.numbers.insert(meaning, rule);
        Ok(rule)
    }

    fn meaning(self) -> &'static Meaning {
        RULES.read().meanings[usize::from(self.0)]
    }

    /// `None` if it declares none.
    #[inline]
    pub fn owners(self) -> Option<&'static Owners> {
        (self != Rule::EVERYTHING && self != Rule::SKIPPED)
            .then(|| &self.meaning().owners)
            .filter(|owners| !owners.is_empty())
    }

    /// The same selections with other owners.
    pub fn with_owners(self, owners: Owners) -> Result<Rule> {
        Rule::intern(self.meaning().selections.clone(), owners)
    }

    /// The widest that any of its selections asks for.
    #[inline]
    pub fn pointers(self) -> Pointers {
        if self == Rule::EVERYTHING {
            return Pointers::All;
        }
        self.meaning().selections.iter().map(|selection| selection.pointers).min().unwrap_or_default()
    }

    /// The bytes of a record that each of its selections skips by name. No download writes them.
    pub fn skipped_values(self, ty: &Type) -> RangeSet<usize> {
        if self == Rule::EVERYTHING {
            return RangeSet::new();
        }
        let each = self.meaning().selections.iter().map(|selection| selection.skipped_values(ty));
        each.reduce(|all, next| &all & &next).unwrap_or_default()
    }

    pub(super) fn along(self, chain: &[&Member]) -> Result<Rule> {
        if self == Rule::SKIPPED || self == Rule::EVERYTHING {
            return Ok(self);
        }
        let Meaning { selections, owners } = self.meaning();
        let owners = chain.iter().fold(owners.clone(), |owners, member| owners.enter(member));
        Rule::intern(selections.iter().filter_map(|selection| selection.along(chain)).collect(), owners)
    }

    #[inline]
    pub fn widened(self, other: Rule) -> Result<Rule> {
        match (self, other) {
            (rule, Rule::SKIPPED) | (Rule::SKIPPED, rule) => Ok(rule),
            _ if self == other => Ok(self),
            _ => {
                let [one, two] = [self, other].map(Rule::meaning);
                Rule::intern([&one.selections[..], &two.selections].concat(), one.owners.merged(&two.owners))
            }
        }
    }
}
