//! Fortran names as C++ identifiers.

use rustc_hash::FxHashSet;

/// Keywords, and the lower-case macros and namespaces that a kernel's file is likely to have.
const RESERVED: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t \
    class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default \
    delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable \
    namespace new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires \
    return short signed sizeof static static_assert static_cast struct switch template this thread_local throw true try \
    typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq \
    errno fmirror linux std stderr stdin stdout unix";

/// The identifiers of one scope.
#[derive(Default)]
pub struct Scope(FxHashSet<String>);

fn is_usable(name: &str) -> bool {
    !name.contains('$') && !RESERVED.split(' ').any(|word| word == name)
}

impl Scope {
    /// Names that can stay as they are have the first claim.
    pub fn name_all<'a>(&mut self, names: impl Iterator<Item = &'a str> + Clone) -> Vec<String> {
        let kept =
            Vec::from_iter(names.clone().map(|name| is_usable(name) && self.0.insert(name.to_owned())));
        names
            .zip(kept)
            .map(|(name, is_kept)| if is_kept { name.to_owned() } else { self.changed(name) })
            .collect()
    }

    /// Adds underscores until it is free.
    fn changed(&mut self, name: &str) -> String {
        let mut identifier = name.replace('$', "_");
        while !is_usable(&identifier) || !self.0.insert(identifier.clone()) {
            identifier.push('_');
        }
        identifier
    }
}
