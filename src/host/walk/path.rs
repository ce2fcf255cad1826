//! Component paths such as `tracers%data%old*` and `**%parent`.

use crate::error::{Error, Result, bail, error};
use crate::host::{Body, Element, Member, Type, extensions};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

pub const MAX_LIST_BYTES: usize = 1 << 16;
pub const MAX_SEGMENTS: usize = 64;
const MAX_SUGGESTIONS: usize = 10_000;
const ANY_DEPTH: &str = "**";

/// The names that are still to be matched.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Path(Vec<String>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Match {
    No,
    /// Only if a polymorphic component has a type that adds to its declared one.
    Maybe,
    Yes,
}

pub fn parse_list(text: &str) -> Result<Vec<Path>> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    if text.len() > MAX_LIST_BYTES {
        bail!(Limit, "the list of paths is over {MAX_LIST_BYTES} characters long; shorten it with * and **");
    }
    let text: String = text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()).collect();
    text.split(',').filter(|path| !path.is_empty()).map(parse).collect()
}

fn parse(text: &str) -> Result<Path> {
    let segments: Vec<_> = text.split('%').map(str::to_owned).collect();
    if segments.len() > MAX_SEGMENTS {
        bail!(Limit, "a path has over {MAX_SEGMENTS} names; shorten it with **");
    }
    if text.contains(['(', ')']) {
        bail!(
            BadPath,
            "the path '{text}' has subscripts; leave them out, or pass that element as the object"
        );
    }
    let is_name = |name: &String| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_$*".contains(c))
    };
    if !segments.iter().all(is_name) {
        bail!(BadPath, "the path '{text}' is malformed; write component names joined by %");
    }
    Ok(Path(segments))
}

pub fn glob_matches(pattern: &str, name: &str) -> bool {
    let mut parts = pattern.split('*');
    let Some(mut rest) = name.strip_prefix(parts.next().unwrap_or_default()) else { return false };
    let Some(last) = parts.next_back() else { return rest.is_empty() };
    parts.all(|part| rest.split_once(part).map(|(_, after)| rest = after).is_some()) && rest.ends_with(last)
}

/// Whether any of a list of paths names a component, or one above it. They may leave out the variable's name, with which `path` starts.
pub fn names_part_of(list: &str, path: &str) -> bool {
    fn leads_along(pattern: &[String], names: &[&str]) -> bool {
        match (pattern, names) {
            ([], _) => true,
            ([any, rest @ ..], _) if any == ANY_DEPTH => {
                (0..=names.len()).any(|skipped| leads_along(rest, &names[skipped..]))
            }
            ([first, rest @ ..], [name, inner @ ..]) => glob_matches(first, name) && leads_along(rest, inner),
            _ => false,
        }
    }
    let names = Vec::from_iter(path.split('%'));
    parse_list(list)
        .unwrap_or_default()
        .iter()
        .any(|one| leads_along(&one.0, &names) || leads_along(&one.0, &names[1..]))
}

impl std::fmt::Display for Path {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.join("%"))
    }
}

impl Path {
    pub fn is_complete(&self) -> bool {
        self.0.iter().all(|segment| segment == ANY_DEPTH)
    }

    /// What remains of the path once it has entered `member`.
    pub fn after(&self, member: &Member) -> Vec<Path> {
        let mut remainders = Vec::from_iter(member.is_parent.then(|| self.clone()));
        for (index, segment) in self.0.iter().enumerate() {
            if segment == ANY_DEPTH {
                remainders.push(Path(self.0[index..].to_vec()));
                continue;
            }
            if glob_matches(segment, &member.name) {
                remainders.push(Path(self.0[index + 1..].to_vec()));
            }
            break;
        }
        remainders
    }

    /// Whether the path ends at `member`, and spells its name out.
    pub fn ends_at(&self, member: &Member) -> bool {
        self.0.iter().skip_while(|segment| *segment == ANY_DEPTH).eq([&member.name])
    }

    /// Whether the path names something in `ty`, at any depth, by the declared types.
    pub fn matches_in(&self, ty: &'static Type) -> Match {
        self.search(ty, |_| Vec::new())
    }

    /// The same if `class` components may have any type of the program. The first such call reads all those types.
    pub fn matches_in_extensions(&self, ty: &'static Type) -> bool {
        self.search(ty, extensions::of) == Match::Yes
    }

    fn search(&self, ty: &'static Type, extensions: fn(Option<&Type>) -> Vec<&'static Type>) -> Match {
        let (mut best, mut seen, mut queue) = (Match::No, FxHashSet::default(), vec![(ty, self.clone())]);
        while let Some((ty, path)) = queue.pop() {
            if !seen.insert((std::ptr::from_ref(ty), path.clone())) {
                continue;
            }
            for member in ty.members {
                for rest in path.after(member) {
                    if rest.is_complete() {
                        return Match::Yes;
                    }
                    let (declared, may_hold_more) = contents(member);
                    if may_hold_more {
                        best = Match::Maybe;
                        queue.extend(extensions(declared).into_iter().map(|ty| (ty, rest.clone())));
                    }
                    queue.extend(declared.map(|declared| (declared, rest)));
                }
            }
        }
        best
    }

    pub fn unmatched(&self, ty: &'static Type) -> Error {
        let text = self.to_string();
        let (mut known, mut queue) = (Vec::new(), VecDeque::from([(ty, String::new(), 0)]));
        while let Some((ty, prefix, depth)) = queue.pop_front().filter(|_| known.len() < MAX_SUGGESTIONS) {
            for member in ty.members {
                let path = format!("{prefix}{}", member.name);
                let inner = contents(member).0.filter(|_| depth < self.0.len() + 2);
                queue.extend(inner.map(|inner| {
                    (inner, if member.is_parent { prefix.clone() } else { format!("{path}%") }, depth + 1)
                }));
                known.push(if self.0[0] == ANY_DEPTH { format!("**%{}", member.name) } else { path });
            }
        }
        let start: String = text.chars().take(200).collect();
        let of_extensions = if self.matches_in(ty) == Match::Maybe {
            " If it is in an extension that the program never allocates, the compiler has dropped that type; leave the path out"
        } else {
            ""
        };
        match known.into_iter().min_by_key(|path| strsim::damerau_levenshtein(path, &start)) {
            Some(nearest) => error!(
                BadPath,
                "the path '{text}' matches no component of {}; did you mean '{nearest}'?{of_extensions}",
                ty.name
            ),
            None => error!(
                BadPath,
                "the path '{text}' matches nothing, as {} has no components; leave it out", ty.name
            ),
        }
    }
}

/// The declared type of a member, and whether an instance may hold components beyond it.
pub(super) fn contents(member: &Member) -> (Option<&'static Type>, bool) {
    match &member.body {
        Body::Inline(ty, _) => (Some(ty), false),
        Body::Indirect(indirect) => {
            let declared = indirect.declared_type().and_then(|ty| ty.get().ok());
            (declared, declared.is_none() || matches!(indirect.element, Element::Dynamic(_)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_matches_within_a_name() {
        for (pattern, name, expected) in [
            ("old*", "old", true),
            ("old*", "older", true),
            ("old*", "gold", false),
            ("*_copy", "mesh_copy", true),
            ("a*b*a", "aba", true),
            ("a*a", "a", false),
            ("f", "ff", false),
        ] {
            assert_eq!(glob_matches(pattern, name), expected, "{pattern} against {name}");
        }
    }

    #[test]
    fn case_and_blanks_do_not_matter() {
        assert_eq!(parse_list(" A % b ,C ").unwrap(), parse_list("a%b,c").unwrap());
    }
}
