//! Writes debug information and type descriptors in the forms that programs built by nvfortran have.

use fmirror::host::dwarf::DebugFile;
use gimli::write::{AttributeValue, DwarfUnit, EndianVec, Expression, Sections, UnitEntryId};
use gimli::{DwAt, DwTag};

pub type Id = UnitEntryId;

pub struct Unit(DwarfUnit);

impl Unit {
    pub fn new() -> Self {
        let mut unit = Unit(DwarfUnit::new(gimli::Encoding {
            format: gimli::Format::Dwarf32,
            version: 4,
            address_size: 8,
        }));
        let root = unit.0.unit.get_mut(unit.0.unit.root());
        root.set(gimli::DW_AT_producer, text(" NVFORTRAN 25.9-0"));
        root.set(gimli::DW_AT_language, AttributeValue::Language(gimli::DW_LANG_Fortran90));
        unit
    }

    fn add(&mut self, parent: Option<Id>, tag: DwTag, attributes: Vec<(DwAt, AttributeValue)>) -> Id {
        let id = self.0.unit.add(parent.unwrap_or(self.0.unit.root()), tag);
        attributes.into_iter().for_each(|(name, value)| self.0.unit.get_mut(id).set(name, value));
        id
    }

    pub fn real(&mut self) -> Id {
        let encoding = (gimli::DW_AT_encoding, AttributeValue::Encoding(gimli::DW_ATE_float));
        self.add(None, gimli::DW_TAG_base_type, vec![named("double precision"), sized(8), encoding])
    }

    pub fn deferred_string(&mut self) -> Id {
        self.add(None, gimli::DW_TAG_string_type, vec![named("character(*)")])
    }

    pub fn pointer(&mut self, target: Id) -> Id {
        self.add(None, gimli::DW_TAG_pointer_type, vec![of_type(target)])
    }

    pub fn procedure_pointer(&mut self) -> Id {
        let procedure = self.add(None, gimli::DW_TAG_subroutine_type, vec![]);
        self.pointer(procedure)
    }

    pub fn allocatable(&mut self, element: Id, rank: usize) -> Id {
        let address = || {
            AttributeValue::Exprloc(Expression::raw(vec![
                gimli::DW_OP_push_object_address.0,
                gimli::DW_OP_deref.0,
            ]))
        };
        let attributes = vec![
            of_type(element),
            (gimli::DW_AT_data_location, address()),
            (gimli::DW_AT_allocated, address()),
        ];
        let array = self.add(None, gimli::DW_TAG_array_type, attributes);
        (0..rank).for_each(|_| _ = self.add(Some(array), gimli::DW_TAG_subrange_type, vec![]));
        array
    }

    pub fn module(&mut self, name: &str) -> Id {
        self.add(None, gimli::DW_TAG_module, vec![named(name)])
    }

    pub fn record(&mut self, module: Option<Id>, name: &str, size: u64, members: &[(&str, u64, Id)]) -> Id {
        let record = self.add(module, gimli::DW_TAG_structure_type, vec![named(name), sized(size)]);
        for &(name, offset, ty) in members {
            let place = (gimli::DW_AT_data_member_location, AttributeValue::Udata(offset));
            self.add(Some(record), gimli::DW_TAG_member, vec![named(name), of_type(ty), place]);
        }
        record
    }

    /// The variable that is named like a record's type descriptor.
    pub fn name_descriptor(&mut self, name: &str, record: Id) {
        let array = self.add(None, gimli::DW_TAG_array_type, vec![of_type(record)]);
        self.add(None, gimli::DW_TAG_variable, vec![named(name), of_type(array)]);
    }

    pub fn finish(mut self) -> &'static DebugFile {
        let mut sections = Sections::new(EndianVec::new(gimli::NativeEndian));
        self.0.write(&mut sections).unwrap();
        let mut elf = object::write::Object::new(
            object::BinaryFormat::Elf,
            object::Architecture::X86_64,
            object::Endianness::Little,
        );
        let add_section = |id: gimli::SectionId, bytes: &EndianVec<_>| {
            let section = elf.add_section(Vec::new(), id.name().into(), object::SectionKind::Debug);
            elf.append_section_data(section, bytes.slice(), 1);
            Ok::<_, ()>(())
        };
        sections.for_each(add_section).unwrap();
        DebugFile::parse(elf.write().unwrap().leak()).unwrap()
    }
}

fn text(value: &str) -> AttributeValue {
    AttributeValue::String(value.into())
}

fn named(name: &str) -> (DwAt, AttributeValue) {
    (gimli::DW_AT_name, text(name))
}

fn sized(size: u64) -> (DwAt, AttributeValue) {
    (gimli::DW_AT_byte_size, AttributeValue::Udata(size))
}

fn of_type(ty: Id) -> (DwAt, AttributeValue) {
    (gimli::DW_AT_type, AttributeValue::UnitRef(ty))
}

/// A tag, an offset, an element's length, a descriptor's offset, and the declared type's descriptor.
pub type Listed = (char, usize, usize, isize, usize);

/// The address of a type descriptor. `text` is its name and whatever follows that.
pub fn type_descriptor(text: &str, size: usize, links: &[Listed]) -> usize {
    let entry = |&(tag, offset, len, descriptor, declared): &Listed| {
        [tag as usize, 0, offset, len, descriptor as usize, 0, declared]
    };
    let list = Vec::from_iter(links.iter().flat_map(entry).chain([0])).leak();
    let list = if links.is_empty() { 0 } else { list.as_ptr() as usize };
    let words = [43, 33, 0, size, 0, 0, 0, 0, 0, 0, 0, 0, 0, list];
    Vec::from_iter(words.into_iter().flat_map(usize::to_ne_bytes).chain(text.bytes()).chain([b'/']))
        .leak()
        .as_ptr() as usize
}
