//! Sets the links whose search was put off. It must come before anything that could see a record on the device.

use super::parents::among_vacant_links;
use super::upload::upload;
use crate::error::Result;
use crate::host::Object;
use crate::plan::upload::Upload;
use crate::run::context::DeviceState;
use crate::table::ReadLists;
use crate::verbs::Options;
use std::sync::atomic::Ordering::Relaxed;

#[inline]
pub fn set(state: &mut DeviceState) -> Result<()> {
    let mut read_already = ReadLists::default();
    while let Some((&count, &purpose)) = state.table.unlinked().first_key_value() {
        let root = state.table.root(count);
        if let Some(object) = root.link.ty.and_then(|ty| Object::checked(root.view(), ty)) {
            let parents = among_vacant_links(state, &object, purpose, &mut read_already)?;
            if !parents.is_empty() {
                upload(
                    state,
                    &object,
                    Upload::Attach,
                    &Options { parents: Some(parents), ..Options::default() },
                )?;
            }
        }
        state.table.write().remove_unlinked(count);
    }
    Ok(())
}

/// For when the program gets the device address of records, which it may use unseen.
pub fn set_from_now_on(state: &mut DeviceState) -> Result<()> {
    set(state)?;
    state.context.has_given_records.store(true, Relaxed);
    Ok(())
}
