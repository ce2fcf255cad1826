//! The variables of modules and of running procedures.

use super::die::Die;
use super::file::DebugFile;
use super::images::Elf;
use super::members::{Reader, is_dynamic_array, is_pointer};
use super::{gfortran, ifx};
use crate::error::{Result, error};
use crate::host::callers::Frame;
use crate::host::key::DwarfEntry;
use crate::host::{Body, Category, Format, Key, Resolver, Variable, View, loaded};
use object::{Object, ObjectSymbol};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// What each module of a loaded file has. Variables that share storage of no known layout come as one, under each name.
pub type Modules = BTreeMap<String, Vec<Variable>>;

/// `room` is the size of its symbol, and `length_at` leads to a length that is stored apart.
fn body_of(
    entry: &Die,
    format: Format,
    resolve: Resolver,
    room: usize,
    length_at: Option<isize>,
) -> Result<Body> {
    let reader = Reader { format, resolve, length_at, room };
    let ty = reader.type_of(entry)?;
    match format {
        Format::Gfortran => gfortran::body(&reader, &ty),
        Format::Ifx => ifx::body(&reader, &ty),
        _ if is_pointer(&ty) || is_dynamic_array(&ty) => Err(error!(
            UnknownType,
            "it is not known how nvfortran describes such a variable; name it in skip, and pass it to a call of its own"
        )),
        _ => reader.inline(&ty),
    }
}

/// The addresses and the sizes of a file's data symbols.
#[derive(Default)]
struct Symbols {
    by_name: FxHashMap<&'static str, (usize, usize)>,
    sizes: FxHashMap<usize, usize>,
}

impl Symbols {
    fn of(file: &DebugFile) -> Self {
        let mut symbols = Symbols::default();
        let Ok(elf) = Elf::parse(file.image) else { return symbols };
        for symbol in elf.symbols().filter(|symbol| symbol.kind() == object::SymbolKind::Data) {
            let address = file.bias.wrapping_add(symbol.address() as usize);
            symbols.by_name.insert(symbol.name().unwrap_or(""), (address, symbol.size() as usize));
            symbols.sizes.insert(address, symbol.size() as usize);
        }
        symbols
    }
}

fn is_the_compilers(entry: &Die) -> bool {
    entry.has(gimli::DW_AT_artificial)
        || !entry.name().starts_with(|first: char| first.is_ascii_alphabetic())
        || entry.name().ends_with("$td")
}

pub fn modules_of(object: &loaded::Loaded, format: Format, resolve: Resolver) -> Result<Modules> {
    let file = DebugFile::of(object)?;
    let mut modules = Modules::new();
    let mut declared = Vec::new();
    // After link-time optimisation, a variable's address is in another entry than its name.
    let mut addresses: FxHashMap<DwarfEntry, usize> = FxHashMap::default();
    let mut commons: BTreeMap<(String, &str), Vec<Die>> = BTreeMap::new();
    for unit in file.fortran_units() {
        for module in Die::search(&unit, gimli::DW_TAG_module, |_| true)? {
            let name = module.name().to_lowercase();
            if !module.has(gimli::DW_AT_declaration) {
                modules.entry(name.clone()).or_default();
            }
            let mut variables = module.children(gimli::DW_TAG_variable)?;
            for common in module.children(gimli::DW_TAG_common_block)? {
                let members = common.children(gimli::DW_TAG_variable)?;
                match common.text(gimli::DW_AT_linkage_name).filter(|_| format == Format::Gfortran) {
                    Some(symbol) => commons.entry((name.clone(), symbol)).or_default().extend(members),
                    None => variables.extend(members),
                }
            }
            declared.extend(
                variables
                    .into_iter()
                    .filter(|entry| !is_the_compilers(entry))
                    .map(|entry| (name.clone(), entry)),
            );
        }
        let has_origin =
            |entry: &Die| entry.has(gimli::DW_AT_abstract_origin) || entry.has(gimli::DW_AT_specification);
        for entry in Die::search(&unit, gimli::DW_TAG_variable, |entry| {
            has_origin(entry) && entry.static_address().is_some()
        })? {
            addresses.insert(entry.declaration()?.key(format), entry.static_address().unwrap_or(0));
        }
    }
    let symbols = if modules.is_empty() { Symbols::default() } else { Symbols::of(file) };
    // A program may have its own copy of a library's variable.
    let in_use = |symbol: Option<&str>, address| symbol.and_then(loaded::address_in_use).unwrap_or(address);
    for (module, entry) in declared {
        let Some(own) = entry.static_address().or_else(|| addresses.get(&entry.key(format)).copied()) else {
            continue;
        };
        let name = entry.name().to_lowercase();
        let symbol = entry
            .text(gimli::DW_AT_linkage_name)
            .and_then(|symbol| Some((symbol, symbols.by_name.get(symbol)?.0)));
        let address =
            symbol.map_or(own, |(symbol, start)| in_use(Some(symbol), start) + own.wrapping_sub(start));
        let length_symbol = format!("_F.{module}_MOD_{name}");
        let length =
            symbols.by_name.get(length_symbol.as_str()).map(|length| in_use(Some(&length_symbol), length.0));
        let length_at = length.map(|length| length.wrapping_sub(address) as isize);
        // The rest are named constants.
        if object.is_writable(own) {
            let body =
                body_of(&entry, format, resolve, symbols.sizes.get(&own).copied().unwrap_or(0), length_at);
            modules.entry(module).or_default().push(Variable { name, address, body });
        }
    }
    for ((module, symbol), members) in commons {
        if let (Some(variables), Some(&(address, size))) =
            (modules.get_mut(&module), symbols.by_name.get(symbol))
        {
            variables.extend(shared_storage(symbol, in_use(Some(symbol), address), size, &members, resolve));
        }
    }
    Ok(modules)
}

/// gfortran gives the members of a common block or an equivalence no places, and names them only where they are used.
fn shared_storage(
    symbol: &str,
    address: usize,
    size: usize,
    members: &[Die],
    resolve: Resolver,
) -> Vec<Variable> {
    let whole = || {
        let mut elements = Vec::new();
        for member in members {
            match body_of(member, Format::Gfortran, resolve, 0, None)? {
                Body::Inline(ty, _) if ty.slots.is_empty() => elements.push(ty),
                _ => {
                    return Err(error!(
                        UnknownType,
                        "it shares a common block with pointers; name them all in skip, and pass each to a call of its own"
                    ));
                }
            }
        }
        let is_common = |ty: &&&_| elements.iter().all(|other| std::ptr::eq(*other, **ty));
        let ty = match elements.first().filter(is_common).filter(|ty| size.is_multiple_of(ty.size)) {
            Some(ty) => ty,
            None => resolve(Key::Intrinsic(Category::Bits, 1))?,
        };
        Ok(Body::Inline(ty, View::vector(0, ty.size, size / ty.size)))
    };
    let mut names = Vec::from_iter(members.iter().map(|member| member.name().to_lowercase()));
    names.sort();
    names.dedup();
    if names.is_empty() {
        names.push(symbol.trim_end_matches('_').replace('.', "_"));
    }
    let body = whole();
    names.into_iter().map(|name| Variable { name, address, body: body.clone() }).collect()
}

/// The variables that a running procedure keeps in memory. One in a register is left to the procedure that has passed it.
pub fn variables_of(frame: &Frame, format: Format, resolve: Resolver) -> Result<Vec<Variable>> {
    let Some(object) = loaded::containing(frame.code) else { return Ok(Vec::new()) };
    let file = DebugFile::of(&object)?;
    let mut units = file.units_of_code(frame.code);
    // ifx makes no index of its units' code.
    if units.is_empty() && format != Format::Gfortran {
        units = file.fortran_units().collect();
    }
    let mut variables = Vec::new();
    for unit in units {
        for procedure in Die::search(&unit, gimli::DW_TAG_subprogram, |entry| entry.has_code(frame.code))? {
            let mut scopes = vec![procedure.clone()];
            let mut next = 0;
            while let Some(scope) = scopes.get(next).cloned() {
                for tag in [gimli::DW_TAG_lexical_block, gimli::DW_TAG_inlined_subroutine] {
                    scopes
                        .extend(scope.children(tag)?.into_iter().filter(|inner| inner.has_code(frame.code)));
                }
                next += 1;
            }
            // The static variables of an inlined procedure, as a main program often is, are listed only with its original.
            let originals = scopes.iter().filter(|scope| scope.has(gimli::DW_AT_abstract_origin));
            let originals: Vec<_> = originals.map(Die::declaration).collect::<Result<_>>()?;
            for scope in scopes.iter().rev().chain(&originals) {
                for entry in
                    [scope.children(gimli::DW_TAG_formal_parameter)?, scope.children(gimli::DW_TAG_variable)?]
                        .concat()
                {
                    let declaration = entry.declaration()?;
                    let address = entry.static_address().or_else(|| entry.address_in(frame, &procedure));
                    if let Some(address) = address.filter(|_| !is_the_compilers(&declaration)) {
                        let body = body_of(&declaration, format, resolve, 0, None);
                        variables.push(Variable { name: declaration.name().to_lowercase(), address, body });
                    }
                }
            }
        }
    }
    Ok(variables)
}
