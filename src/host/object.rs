//! The object that a call names.

use super::{Category, Format, HostMemory, Key, Type, View, registry};
use crate::error::{Result, bail};
use std::cell::OnceCell;
use std::ops::Range;

/// What a call is about: live host memory of a stated type.
#[derive(Clone, Debug)]
pub struct Object {
    view: View,
    span: Range<usize>,
    key: Key,
    /// Known beforehand for a component, and else looked up once.
    ty: OnceCell<&'static Type>,
}

impl Object {
    /// # Safety
    /// While the object is in use `view` must describe live memory of type `key`, or have a null address.
    /// No other thread may change the allocation status of anything that it reaches.
    #[inline(always)]
    pub unsafe fn new(view: View, key: Key) -> Result<Self> {
        Ok(Object { span: view.argument_span()?, view, key, ty: OnceCell::new() })
    }

    /// # Safety
    /// As for `new`.
    pub unsafe fn of_type(view: View, ty: &'static Type) -> Result<Self> {
        // SAFETY: passed on to the caller.
        Ok(Object { ty: ty.into(), ..unsafe { Object::new(view, Key::Intrinsic(Category::Bits, ty.size)) }? })
    }

    /// An object that a directive names, and that the table knows the type of. `None` if it cannot be read.
    pub fn checked(view: View, ty: &'static Type) -> Option<Self> {
        let span = HostMemory::checked(view.span()?)?.range();
        Some(Object { span, view, key: Key::Intrinsic(Category::Bits, ty.size), ty: ty.into() })
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    pub fn memory(&self) -> HostMemory {
        // SAFETY: whoever made the object vouched for its memory.
        unsafe { HostMemory::new(self.span()) }
    }

    pub fn is_array(&self) -> bool {
        !self.view.dims.is_empty()
    }

    /// Its type and shape, such as `real(8) array (3,4)`.
    pub fn describe(&self) -> String {
        let name = self.ty().map_or("unknown", |ty| &ty.name);
        if self.is_array() { format!("{name} array {}", self.view.shape()) } else { format!("{name} scalar") }
    }

    pub fn key(&self) -> Key {
        self.key
    }

    pub fn is_allocated(&self) -> bool {
        self.view.first != 0
    }

    #[inline]
    pub fn ty(&self) -> Result<&'static Type> {
        self.ty.get().map_or_else(|| self.find_type().map(|ty| *self.ty.get_or_init(|| ty)), |ty| Ok(*ty))
    }

    fn find_type(&self) -> Result<&'static Type> {
        if !self.is_allocated() {
            bail!(InvalidArgument, "the argument is unallocated or a null pointer; allocate it first");
        }
        let ty = registry::resolve(self.key)?;
        // ifx's types are found by name, and one with length parameters has many sizes.
        if matches!(self.key, Key::Runtime(Format::Ifx, _)) && ty.size != self.view.element_len {
            bail!(
                UnknownType,
                "type {} has another size than its description; call mirror_register",
                ty.name
            );
        }
        Ok(ty)
    }
}
