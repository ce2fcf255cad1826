//! Finds pointers like `p => b(:)%inner` that arrived without their stride, as they do from gfortran 15 on.
//! The descriptor shows nothing, but the table knows which records the memory holds.

use crate::error::Result;
use crate::host::argument::unreliable_section;
use crate::host::walk::Link;
use crate::host::{Body, Format, Key, Object, Type, probe};
use crate::table::Table;
use std::ops::Range;

pub fn check(table: &Table, object: &Object) -> Result<()> {
    let may_lack_stride = matches!(object.key(), Key::Runtime(Format::Gfortran, _))
        && object.view().count() > 1
        && probe::compiler().is_some_and(|compiler| !compiler.spans_records);
    if !may_lack_stride {
        return Ok(());
    }
    let first = object.view().first;
    let ty = object.ty()?;
    // Records that the host has freed say nothing about what lies there now.
    let is_live = |link: &Link| link.component.is_none() || link.is_intact();
    if let Some(link) = table.link_to(first)
        && link.ty.is_some_and(|outer| overruns(outer, link.region.start, ty, first, object.span()))
        && is_live(link)
    {
        return Err(unreliable_section().within(table.path_to(first, Some(ty), false)));
    }
    Ok(())
}

/// Whether `span` leaves the component of type `inner` that holds `first`, among records of type `outer` from `start` on.
fn overruns(outer: &Type, start: usize, inner: &Type, first: usize, span: Range<usize>) -> bool {
    let record = first - (first - start) % outer.size.max(1);
    let Some(member) = outer.members.iter().find(|member| member.range().contains(&(first - record))) else {
        return false;
    };
    let (start, end) = (record + member.offset, record + member.range().end);
    match &member.body {
        // Records that are nothing but the component follow each other as it would.
        _ if outer.size <= inner.size => false,
        Body::Inline(ty, _) if ty.size == inner.size && !ty.is_intrinsic() => {
            span.start < start || end < span.end
        }
        Body::Inline(ty, _) => overruns(ty, start, inner, first, span),
        Body::Indirect(_) => false,
    }
}
