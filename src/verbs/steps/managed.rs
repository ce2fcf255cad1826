//! An object in managed memory is its own mirror: it is kept like one on the host device, and no link in it changes.

use crate::backend::Device;
use crate::error::{Result, bail};
use crate::host::Object;
use crate::host::walk::{Purpose, Rule};
use crate::plan::Outdated;
use crate::run::context::DeviceState;
use crate::run::walk::{Extent, Request};
use crate::verbs::Options;

/// A link to ordinary memory would have to change, for the host too.
pub fn check_components(
    state: &mut DeviceState,
    device: &dyn Device,
    object: &Object,
    options: &Options,
) -> Result<()> {
    let rule = Rule::of(&options.selection)?;
    let request =
        Request { selection: &options.selection, purpose: Purpose::Enter, rule, extent: Extent::Parts };
    let graph = state.walk(object, request, &Outdated::default())?;
    if let Some(link) = graph.targets().find(|link| !device.owns(link.region.start)) {
        bail!(
            InvalidArgument,
            "{}: it is in ordinary memory, but its parent is in managed memory, where its address cannot differ from \
             the host's; allocate it as managed too, or name it in skip",
            graph.path_to(link)
        );
    }
    Ok(())
}
