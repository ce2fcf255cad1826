//! The calls on whole objects: `mirror_pack`, `mirror_unpack`, `mirror_save`, `mirror_load`, and `mirror_check` with a file.

use super::directives::move_values;
use super::steps::{call, late_links};
use super::{Options, Verb, freed, modules};
use crate::archive::buffer::{self, Message};
use crate::archive::{self, Archive, Export, Mirror, Restore, Subject, file};
use crate::backend::Direction;
use crate::diagnostics::difference::Tolerance;
use crate::error::{Result, bail};
use crate::host::walk::Selection;
use crate::host::{Format, Object, View, probe};
use crate::run::context::{self, DeviceContext};
use crate::table::Subset;
use std::path::Path;

/// The name of an object in a file, if the call gives none.
const UNNAMED: &str = "x";

pub enum Whole<'a> {
    Object(Box<Object>),
    Modules(&'a str),
}

impl Whole<'_> {
    fn object(&self) -> Option<&Object> {
        if let Whole::Object(object) = self { Some(object) } else { None }
    }

    fn subject(&self, selection: &Selection) -> Result<Subject> {
        match self {
            Whole::Object(object) => Subject::object(object, selection.clone()),
            Whole::Modules(patterns) => Subject::modules(modules::selected(patterns, selection)?),
        }
    }

    /// The device that has it, or else any that may have parts of it. It opens none.
    fn context(&self) -> Option<&'static DeviceContext> {
        let span = self.object().map(Object::span).filter(|span| !span.is_empty());
        let has_it =
            context::all().find(|context| span.as_ref().is_some_and(|span| context.table().may_meet(span)));
        has_it.or_else(|| context::first()?.next().map_or(context::first(), |_| context::current().ok()))
    }

    /// Runs `work` when the device has finished its own.
    fn with_mirror<T>(&self, work: impl FnOnce(&mut Mirror) -> Result<T>) -> Result<T> {
        let Some(context) = self.context() else { return work(&mut Mirror(None)) };
        let mut state = context.lock()?;
        late_links::set(&mut state)?;
        context.wait_until_idle()?;
        work(&mut Mirror(Some(&mut state)))
    }
}

fn checked_name(name: &str) -> Result<&str> {
    if name.contains('/') || name == "." {
        bail!(InvalidArgument, "'{name}' cannot be the name of an HDF5 group; leave out the / or the dot");
    }
    Ok(if name.is_empty() { UNNAMED } else { name })
}

/// `room` gives a buffer of the length that it is asked for.
pub fn pack<'a>(
    whole: &Whole,
    paths: [&str; 2],
    room: impl FnOnce(usize) -> Result<&'a mut [u8]>,
) -> Result<()> {
    call::named("mirror_pack", whole.object(), || {
        let subject = whole.subject(&Selection::parse(paths[0], paths[1], "")?)?;
        let is_ifx = probe::compiler().is_some_and(|compiler| compiler.format == Format::Ifx);
        whole.with_mirror(|mirror| {
            let message = Message::new(Export::of(&subject, mirror)?, paths, is_ifx);
            message.write(mirror, room(message.size())?)
        })
    })
}

pub fn unpack(whole: &Whole, bytes: &[u8]) -> Result<()> {
    call::named("mirror_unpack", whole.object(), || {
        let (archive, [skip, only]) = buffer::open(bytes)?;
        restore(whole, &archive, &Selection::parse(skip, only, "")?)
    })
}

pub fn save(whole: &Whole, selection: &Selection, path: &Path, name: &str) -> Result<()> {
    call::named("mirror_save", whole.object(), || {
        let (subject, name) = (whole.subject(selection)?, checked_name(name)?);
        whole.with_mirror(|mirror| file::save(path, name, &Export::of(&subject, mirror)?, mirror))
    })
}

pub fn load(whole: &Whole, selection: &Selection, path: &Path, name: &str) -> Result<()> {
    call::named("mirror_load", whole.object(), || {
        restore(whole, &file::open(path, checked_name(name)?)?, selection)
    })
}

pub fn check_against(
    whole: &Whole,
    selection: &Selection,
    path: &Path,
    name: &str,
    tolerance: Tolerance,
) -> Result<Vec<String>> {
    call::named("mirror_check", whole.object(), || {
        let (subject, stored) = (whole.subject(selection)?, file::open(path, checked_name(name)?)?);
        whole.with_mirror(|mirror| archive::compare(&subject, &stored, mirror, tolerance))
    })
}

fn restore(whole: &Whole, archive: &Archive, selection: &Selection) -> Result<()> {
    let subject = whole.subject(selection)?;
    let mut restore = whole.with_mirror(|mirror| Restore::plan(&subject, archive, mirror))?;
    // No hook sees the frees of a thread that is inside fmirror.
    let mut warned = Ok(());
    for memory in restore.freed() {
        for context in context::all().filter(|context| context.starts.may_have_start_in(memory.clone())) {
            warned = warned.and(freed(context, memory.clone()));
        }
    }
    restore.commit()?;
    match whole.context() {
        Some(context) => follow(context, whole, &restore, selection).and(warned),
        None => warned,
    }
}

/// Gives the mirrors the new structure, and then the values.
fn follow(
    context: &'static DeviceContext,
    whole: &Whole,
    restore: &Restore,
    selection: &Selection,
) -> Result<()> {
    let is_mirrored = |span| context.table().find(&span).is_some();
    let options = Options { selection: selection.clone(), if_present: true, ..Options::default() };
    let changed = restore.changed_records();
    match whole {
        _ if changed.is_empty() || context.table().is_empty() => {}
        Whole::Modules(patterns) => modules::on_modules(Verb::Attach, patterns, options)?,
        Whole::Object(object) if is_mirrored(object.span()) => Verb::Attach.run(object, options)?,
        Whole::Object(_) => {
            let records = changed
                .iter()
                .filter_map(|&(address, ty)| Object::checked(View::scalar(address, ty.size), ty));
            records
                .filter(|record| is_mirrored(record.span()))
                .try_for_each(|record| Verb::Attach.run(&record, Options::default()))?
        }
    }
    if context.device().is_shared() {
        return Ok(());
    }
    let state = &mut *context.lock()?;
    // The attach has sent new arrays, unless their owner kept them from going up.
    let has_owners = state.table.has_owners;
    let mut runs = restore.values().filter(|(_, is_new)| has_owners || !is_new).map(|(run, _)| run);
    if context.remembers() {
        return runs.try_for_each(|run| {
            state.reveal(&run.span())?;
            move_values(state, &run.span(), &Subset::of(run.items().collect()), Direction::ToDevice)
        });
    }
    // SAFETY: these are the values that have just been written.
    unsafe { Mirror(Some(state)).write(runs) }
}
