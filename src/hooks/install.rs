//! Puts the hooks between the program and its runtimes, in every object that is loaded now or later.
//!
//! Where a function is defined, its entry in the symbol table comes to name the hook. The loader then binds every later
//! caller to the hook: lazy calls, new libraries and `dlsym`. The words that it has bound already are rewritten.

use super::call::{self, Handler, Hook, MOST_HOOKS, Maker};
use super::{allocators, driver, frees, gcc, llvm, nvidia, patch, routines};
use crate::backend::runtime::seen;
use crate::config;
use crate::entry::catch;
use crate::error::{Error, Result, error};
use crate::host::dynamic::Dynamic;
use crate::host::files;
use crate::host::loaded::{self, Counts, Loaded};
use crate::host::memory::word_in;
use crate::process;
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::fmt::Display;

/// Every object calls the function of this name before its initialisers run, if some object defines it.
const BEFORE_INITIALISERS: &str = "__gmon_start__";

#[derive(Default)]
struct Installed {
    counts: Counts,
    /// How many of the loaded objects have been searched for definitions.
    searched: usize,
}

/// The name and the hook of each function that has just been hooked, by its address.
type Hooked<'a> = FxHashMap<(usize, &'a str), usize>;

/// For the library's own initialiser.
pub fn at_load() {
    process::watch_forks();
    // SAFETY: this only looks a name up.
    if unsafe { Library::this().get::<usize>(c"fmirror_text") }.is_err() {
        seen::note_late_start();
        // Objects that are loaded later must find `BEFORE_INITIALISERS` here.
        let own = loaded::containing(at_load as *const () as usize);
        // SAFETY: with RTLD_NOLOAD no initialiser runs.
        _ = own.map(|own| unsafe {
            Library::open(Some(own.name()), RTLD_LAZY | RTLD_GLOBAL | libc::RTLD_NOLOAD)
        });
    }
    install();
}

/// It does nothing unless an object was loaded since the last time. A failure is left for the next call to report.
pub fn install() {
    static INSTALLED: Mutex<Option<Installed>> = Mutex::new(None);
    if process::check_is_usable().is_err() {
        return;
    }
    loaded::while_unchanged(|counts| {
        let mut installed = INSTALLED.lock();
        let is_first = installed.is_none();
        let installed = installed.get_or_insert_default();
        if installed.counts.loads == counts.loads {
            return;
        }
        let update = || {
            let objects = loaded::all();
            files::follow(&objects);
            if is_first {
                process::set_watching(config::intercepts()?);
            }
            // New objects come last in the list, unless one has gone.
            let first_new = if counts.unloads == installed.counts.unloads { installed.searched } else { 0 };
            *installed = Installed { counts, searched: objects.len() };
            if process::is_watching() { hook(&objects, first_new) } else { Ok(()) }
        };
        if let Err(error) = catch(update) {
            process::note_interception_failure(error);
        }
    });
}

fn handler(name: &str) -> Option<Handler> {
    if name == BEFORE_INITIALISERS {
        // A program that is built for gprof has its own.
        return Some(Box::new(|call| {
            install();
            call.forward()
        }));
    }
    [allocators::handler, driver::handler, gcc::handler, llvm::handler, nvidia::handler, routines::handler]
        .iter()
        .find_map(|of| of(name))
}

fn hook(objects: &[Loaded], first_new: usize) -> Result<()> {
    let own = objects.iter().find(|object| object.span.contains(&(hook as *const () as usize)));
    let is_a_hook = |address: &usize| own.is_some_and(|own| own.span.contains(address));
    let others = objects.iter().enumerate().filter(|(_, object)| Some(*object) != own);
    // SAFETY: `install` keeps all objects loaded.
    let others = Vec::from_iter(
        others.filter_map(|(index, object)| Some((index, object, unsafe { Dynamic::of(object) }?))),
    );
    let mut hooked = Hooked::default();
    for (_, object, dynamic) in others.iter().filter(|(index, ..)| *index >= first_new) {
        for symbol in dynamic.symbols() {
            let Some(function) = symbol.function.filter(|function| !is_a_hook(function)) else { continue };
            let name = symbol.name();
            let Some(mut make_hook) = maker(objects, object, dynamic, name, function)? else { continue };
            // The executable's own calls go through no table. Python's and the loader's come from other objects.
            let outcome = if object.is_executable() && name != BEFORE_INITIALISERS && !name.starts_with("Py")
            {
                // SAFETY: the hook passes on whatever it gets.
                unsafe { patch::detour(function, make_hook) }
            } else {
                let hook = make_hook(function);
                hooked.insert((function, name), hook);
                // SAFETY: as above, and the loader adds the bias to this word.
                unsafe { patch::write(object, symbol.value_word, hook.wrapping_sub(object.bias)) }
            };
            outcome.map_err(|cause| failure(object, name, cause))?;
        }
    }
    others
        .iter()
        .filter(|_| !hooked.is_empty())
        .try_for_each(|(_, object, dynamic)| rebind(object, dynamic, &hooked))
}

/// `None` if the function is not intercepted, or is hooked already.
fn maker(
    objects: &[Loaded],
    object: &Loaded,
    dynamic: &Dynamic,
    name: &str,
    function: usize,
) -> Result<Option<Maker>> {
    static DETOURED: Mutex<Vec<usize>> = Mutex::new(Vec::new());
    let is_freeing = frees::NAMES.contains(&name);
    if !is_freeing && handler(name).is_none() {
        return Ok(None);
    }
    if object.is_executable() {
        let mut detoured = DETOURED.lock();
        if detoured.contains(&function) {
            return Ok(None);
        }
        detoured.push(function);
    }
    let too_many = || failure(object, name, "too many libraries define such functions");
    if is_freeing {
        let size =
            dynamic.symbols().find(|symbol| symbol.name() == frees::SIZE).and_then(|symbol| symbol.function);
        return frees::maker(objects, object, name, size).map(Some).ok_or_else(too_many);
    }
    let is_loaded = |hook: &Hook| objects.iter().any(|object| object.bias == hook.home);
    let is_free = |hook: &Hook| {
        !is_loaded(hook) || (hook.home == object.bias && hook.original == function && hook.name == name)
    };
    let number =
        (0..MOST_HOOKS).find(|&number| call::hook(number).is_none_or(is_free)).ok_or_else(too_many)?;
    let (name, home) = (name.to_owned(), object.bias);
    Ok(Some(Box::new(move |original| {
        let handler = handler(&name).expect("it has just had one");
        call::set_hook(number, Hook { name: name.clone(), original, home, handler })
    })))
}

/// Points the words at the hooks that the loader has bound to the functions themselves.
fn rebind(object: &Loaded, dynamic: &Dynamic, hooked: &Hooked) -> Result<()> {
    for (word, symbol) in dynamic.relocations().filter(|(word, _)| word % 8 == 0) {
        // SAFETY: `install` keeps all objects loaded.
        let Some(bytes) = (unsafe { object.bytes(word..word + 8) }) else { continue };
        let name = dynamic.symbol(symbol).name();
        if let Some(&hook) = hooked.get(&(word_in(bytes, 0), name)) {
            // SAFETY: the hook passes on whatever it gets.
            unsafe { patch::write(object, word, hook) }.map_err(|cause| failure(object, name, cause))?;
        }
    }
    Ok(())
}

fn failure(object: &Loaded, name: &str, cause: impl Display) -> Error {
    let file =
        if object.is_executable() { "the program".into() } else { object.name().display().to_string() };
    error!(
        Environment,
        "fmirror cannot intercept {name} in {file} ({cause}), so it would miss frees and directives; \
         allow the process to change its own mappings, or set FMIRROR_INTERCEPT=0 to run without seeing them"
    )
}
