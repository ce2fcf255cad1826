//! Settings from the environment, read once.

use crate::error::{Result, error};
use std::sync::LazyLock;
use tracing_subscriber::EnvFilter;

pub const MAX_THREADS: usize = 16;
const DEFAULT_MAX_BLOCKS: usize = 1 << 28;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum DeviceChoice {
    Auto,
    Cuda,
    OpenMp,
    Host,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Warnings {
    On,
    Off,
    Error,
}

/// For tests: the way that all bytes take if they can, whatever it costs.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ForcedCopy {
    Staged,
    Locked,
    Gathered,
}

pub struct Config {
    pub device: DeviceChoice,
    /// Use only standard OpenACC calls, even with GCC's runtime.
    pub standard_openacc: bool,
    pub threads: Option<usize>,
    pub forced_copy: Option<ForcedCopy>,
    pub max_blocks: usize,
    /// Page-lock the program's large arrays.
    pub pins: bool,
    pub debug: bool,
    /// Remember what was last transferred.
    pub remembers: bool,
    /// Repair and list forgotten updates: of these paths, or of all if there are none.
    pub coherent: Option<String>,
    /// The program runs under `fmirror-simulate`, so times mean nothing.
    pub is_simulated: bool,
    pub warnings: Warnings,
    /// Keep transfers for repeated calls.
    pub caches: bool,
    pub list_at_exit: bool,
    pub log: Option<String>,
    pub profiler_attached: bool,
    pub rank: Option<usize>,
    pub local_rank: Option<usize>,
    pub local_ranks: usize,
}

pub fn get() -> Result<&'static Config> {
    static CONFIG: LazyLock<Result<Config>> = LazyLock::new(read);
    CONFIG.as_ref().map_err(Clone::clone)
}

/// This one is read when the library is loaded, and the others at the first call.
pub fn intercepts() -> Result<bool> {
    switch("FMIRROR_INTERCEPT", true)
}

fn read() -> Result<Config> {
    let device = setting("FMIRROR_DEVICE", "auto, cuda, openmp or host", |text| match text {
        "auto" => Some(DeviceChoice::Auto),
        "cuda" => Some(DeviceChoice::Cuda),
        "openmp" => Some(DeviceChoice::OpenMp),
        "host" => Some(DeviceChoice::Host),
        _ => None,
    })?;
    let log = setting("FMIRROR_LOG", "a filter such as info or fmirror=debug", |text| {
        // A bare unknown word parses as a target name, and would silently log nothing.
        let means_something =
            |part: &str| part.contains('=') || part.starts_with("fmirror") || is_level(part);
        (EnvFilter::try_new(text).is_ok() && text.split(',').all(means_something)).then(|| text.to_owned())
    })?;
    let runtime = setting("FMIRROR_RUNTIME", "auto or openacc", |text| {
        ["auto", "openacc"].contains(&text).then_some(text == "openacc")
    })?;
    let warnings = setting("FMIRROR_WARNINGS", "on, off or error", |text| match text {
        "on" => Some(Warnings::On),
        "off" => Some(Warnings::Off),
        "error" => Some(Warnings::Error),
        _ => None,
    })?;
    let forced_copy = setting("FMIRROR_TEST_COPY", "staged, locked or gathered", |text| match text {
        "staged" => Some(ForcedCopy::Staged),
        "locked" => Some(ForcedCopy::Locked),
        "gathered" => Some(ForcedCopy::Gathered),
        _ => None,
    })?;
    let debug = setting("FMIRROR_DEBUG", "0, 1 or 2", |text| {
        ["0", "1", "2"].iter().position(|&level| level == text)
    })?;
    let coherent = setting("FMIRROR_COHERENT", "0, 1 or a list of paths", |text| {
        let is_path = |letter: char| letter.is_ascii_alphanumeric() || "_$%*, ".contains(letter);
        match text {
            "0" => Some(None),
            "1" => Some(Some(String::new())),
            _ => (text.chars().all(is_path) && !text.starts_with(|first: char| first.is_ascii_digit()))
                .then(|| Some(text.to_owned())),
        }
    })?
    .flatten();
    Ok(Config {
        device: device.unwrap_or(DeviceChoice::Auto),
        standard_openacc: runtime == Some(true),
        threads: count("FMIRROR_THREADS", MAX_THREADS)?,
        forced_copy,
        max_blocks: count("FMIRROR_MAX_BLOCKS", DEFAULT_MAX_BLOCKS)?.unwrap_or(DEFAULT_MAX_BLOCKS),
        pins: switch("FMIRROR_PIN", false)?,
        debug: debug > Some(0),
        remembers: debug == Some(2) || coherent.is_some(),
        is_simulated: switch("FMIRROR_SIMULATED", false)?,
        warnings: warnings.unwrap_or(Warnings::On),
        caches: switch("FMIRROR_CACHE", true)? && coherent.is_none(),
        coherent,
        list_at_exit: switch("FMIRROR_LIST_AT_EXIT", false)?,
        log,
        profiler_attached: std::env::var_os("NVTX_INJECTION64_PATH").is_some(),
        rank: first_number(&["OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK", "SLURM_PROCID"]),
        local_ranks: first_number(&["OMPI_COMM_WORLD_LOCAL_SIZE", "MPI_LOCALNRANKS"]).unwrap_or(1).max(1),
        local_rank: first_number(&[
            "OMPI_COMM_WORLD_LOCAL_RANK",
            "MPI_LOCALRANKID",
            "MV2_COMM_WORLD_LOCAL_RANK",
            "PMI_LOCAL_RANK",
            "SLURM_LOCALID",
        ]),
    })
}

fn is_level(text: &str) -> bool {
    text.parse::<tracing::level_filters::LevelFilter>().is_ok()
}

fn setting<T>(name: &str, allowed: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    let value = std::env::var_os(name).unwrap_or_default();
    let text = value.to_string_lossy();
    if text.trim().is_empty() {
        return Ok(None);
    }
    let parsed = parse(&text.trim().to_lowercase());
    parsed.map(Some).ok_or_else(|| error!(Environment, "{name} is '{text}'; set it to {allowed}"))
}

fn switch(name: &str, default: bool) -> Result<bool> {
    let value = setting(name, "0 or 1", |text| ["0", "1"].iter().position(|&digit| digit == text))?;
    Ok(value.map_or(default, |digit| digit == 1))
}

fn count(name: &str, most: usize) -> Result<Option<usize>> {
    let allowed = format!("a number from 1 to {most}");
    setting(name, &allowed, |text| text.parse().ok().filter(|n| (1..=most).contains(n)))
}

fn first_number(names: &[&str]) -> Option<usize> {
    names.iter().find_map(|name| std::env::var(name).ok()?.parse().ok())
}
