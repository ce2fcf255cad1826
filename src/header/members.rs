//! The C++ type of one component.

use crate::host::{Body, Category, Element, Format, Indirect, Type, View};
use rustc_hash::FxHashMap;

pub struct CppType {
    pub text: String,
    pub alignment: usize,
}

/// The structs that have a name so far, by signature, and the compiler.
pub struct Known {
    pub structs: FxHashMap<u32, CppType>,
    pub format: Format,
}

pub fn opaque(bytes: usize) -> CppType {
    CppType { text: format!("fmirror::opaque<{bytes}>"), alignment: 1 }
}

/// flang describes these two as records.
pub fn is_c_address(ty: &Type) -> bool {
    ty.name.starts_with("__builtin_c_") || (ty.category == Some(Category::Bits) && ty.size == 8)
}

impl Known {
    /// `len` is the bytes of one value, which for a string are more than its type's.
    fn value(&self, ty: &Type, len: usize) -> CppType {
        let of = |text: String, alignment| CppType { text, alignment };
        let integer = || if len == 16 { "__int128_t".to_owned() } else { format!("std::int{}_t", 8 * len) };
        let real = |size| if size == 4 { "float" } else { "double" };
        match (ty.category, ty.size) {
            _ if is_c_address(ty) => of("void*".to_owned(), 8),
            (None, _) => self
                .structs
                .get(&ty.signature)
                .map_or(opaque(len), |known| of(format!("struct {}", known.text), known.alignment)),
            (Some(Category::Integer), 1 | 2 | 4 | 8 | 16) => of(integer(), len),
            (Some(Category::Logical), 1 | 2 | 4 | 8 | 16) => {
                let truth = if matches!(self.format, Format::Ifx | Format::Nvfortran) { -1 } else { 1 };
                of(format!("fmirror::logical<{}, {truth}>", integer()), len)
            }
            (Some(Category::Real), 4 | 8) => of(real(len).to_owned(), len),
            (Some(Category::Complex), 8 | 16) => of(format!("fmirror::complex<{}>", real(len / 2)), len / 2),
            (Some(Category::Character), unit) if len > 0 => {
                of(format!("fmirror::string<{}, {}>", letter(unit), len / unit), unit)
            }
            _ => opaque(len.max(1)),
        }
    }

    fn inline(&self, ty: &Type, view: &View) -> CppType {
        let element = self.value(ty, view.element_len);
        let bounds = view
            .dims
            .iter()
            .map(|dim| format!(", fmirror::bounds<{}, {}>", dim.lower, dim.lower + dim.extent as i64 - 1));
        match String::from_iter(bounds) {
            bounds if bounds.is_empty() => element,
            bounds => CppType { text: format!("fmirror::fixed<{}{bounds}>", element.text), ..element },
        }
    }

    /// `None` for what only the host could decode.
    fn indirect(&self, component: &Indirect) -> Option<CppType> {
        let is_readable = component.format != Format::Nvfortran && component.coarray_bytes == 0;
        let polymorphic = if component.allocatable { "polymorphic" } else { "polymorphic_pointer" };
        let (element, sort) = match &component.element {
            Element::Fixed(ty, Some(len)) => (
                self.value(ty.get().ok()?, *len).text,
                if component.allocatable { "allocatable" } else { "pointer" },
            ),
            Element::Fixed(ty, None) if is_readable => (letter(ty.get().ok()?.size).to_owned(), "deferred"),
            Element::Dynamic(Some(ty)) if is_readable || component.rank == 0 => {
                (self.value(ty.get().ok()?, ty.get().ok()?.size).text, polymorphic)
            }
            Element::Dynamic(None) if is_readable || component.rank == 0 => (opaque(1).text, polymorphic),
            _ => return None,
        };
        let Indirect { rank, size, format, length_at, .. } = component;
        let format = format!("{format:?}").to_lowercase();
        let length = length_at.map(|offset| format!(", {offset}")).unwrap_or_default();
        Some(CppType {
            text: format!(
                "fmirror::link<{element}, {rank}, fmirror::{sort}, fmirror::{format}, {size}{length}>"
            ),
            alignment: 8,
        })
    }

    pub fn member(&self, body: &Body) -> Option<CppType> {
        match body {
            Body::Inline(ty, view) => Some(self.inline(ty, view)),
            Body::Indirect(component) => self.indirect(component),
        }
    }
}

fn letter(size: usize) -> &'static str {
    match size {
        2 => "char16_t",
        4 => "char32_t",
        _ => "char",
    }
}
