//! `mirror_set_device` and `mirror_device_name`.

use super::steps::call;
use crate::error::Result;
use crate::run::context;

pub fn set_device(number: i32) -> Result<()> {
    call::named("mirror_set_device", None, || context::platform()?.select(number))
}

/// The current device and its runtime, in words.
pub fn describe_device() -> Result<String> {
    context::current()
        .map(|context| format!("{}, runtime {}", context.device().describe(), context.runtime.name()))
}
