"""header.py [FIRST COUNT]: C++ reads and writes real mirrors through generated headers, for chosen types and for random ones."""

import re
import sys
import unittest

from harness import BUILD, FC, IS_GFORTRAN, LINK, ROOT, STUB, Case, run
from random_types import Component, Generator

SEEDS = range(int(sys.argv[1]), int(sys.argv[1]) + int(sys.argv[2])) if sys.argv[2:] else range(1, 9)
CXX = ["g++", "-std=c++17", "-O2", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-DFMIRROR_CHECK_BOUNDS", "-fPIC", "-c"]
PRELUDE = """#include "types.h"
static int counter;
static bool writes;
static int next() { return counter = (31 * counter + 7) % 101; }
#define EXPECT(condition) ((condition) ? 0 : (printf("wrong: %s\\n", #condition), exit(1), 0))
template <class T> void value(T &x) { int n = next(); if (writes) x = n; else EXPECT(x == n); }
template <class T> void value(fmirror::complex<T> &x) { value(x.re); if (writes) x.im = 0; else EXPECT(x.im == 0); }
template <class T, int True> void value(fmirror::logical<T, True> &x) { bool b = next() % 3 == 0; if (writes) x = b; else EXPECT(x == b); }
template <class T> void letters(T &&x, int length) {
    char letter = 33 + next() % 90;
    EXPECT(len(x) == length);
    for (int i = 1; i <= length; i++) if (writes) x(i) = letter; else EXPECT(x(i) == letter);
}
"""


def visit(types: Generator, c: Component) -> list[str]:
    """C++ that meets the values of a component in the order in which Fortran fills them."""
    x = f"x.{c.name}"
    lines = [] if c.storage == "inline" else [f"EXPECT(allocated({x}) == {int(c.is_allocated)});"]
    if c.storage != "inline" and not c.is_allocated:
        return lines
    for axis, (lower, upper) in enumerate(c.bounds, 1):
        lower, upper = (lower, upper) if lower <= upper else (1, 0)
        lines.append(f"EXPECT(lbound({x}, {axis}) == {lower} && ubound({x}, {axis}) == {upper});")
    lines += [f"for (int i{axis} = {lower}; i{axis} <= {upper}; i{axis}++)" for axis, (lower, upper) in enumerate(c.bounds)]
    indices = ", ".join(f"i{axis}" for axis in range(len(c.bounds)))
    element = x if c.storage == "inline" and not c.bounds else f"{x}({indices})"
    if isinstance(c.base, int):
        element = f"{x}.as<{types.name(types.dynamic(c))}>({indices})" if c.polymorphic else element
        return lines + [f"visit({element});"]
    return lines + [f"letters({element}, {4 if ':' in c.base else 3});" if "character" in c.base else f"value({element});"]


def visitor(types: Generator) -> str:
    lines = [PRELUDE]
    for number, parent in enumerate(types.parents):
        lines.append(f"void visit({types.name(number)} &x) {{")
        lines += [] if parent is None else [f"visit(x.{types.name(parent)}());"]
        lines += [line for c in types.components[number] for line in visit(types, c)] + ["}"]
    last = len(types.parents) - 1
    return "\n".join(lines) + f"""
extern "C" void kernel({types.name(last)} *x) {{
    EXPECT(&*x->ring{last} == x);
    counter = 1, visit(*x);
    counter = 3, writes = true, visit(*x);
}}
"""


def calling_the_kernel(types: Generator) -> tuple[str, str]:
    """The module and the program, with the C++ function in place of the Fortran that changes the device copy."""
    source = types.source().replace("private\npublic :: test", "interface\nsubroutine kernel(x) bind(c)\nimport\n"
                                    "type(c_ptr), value :: x\nend subroutine\nend interface")
    source = re.sub(r"  call c_f_pointer.*change\d\(device\)\n", "  call kernel(mirror_deviceptr(x))\n", source, flags=re.S)
    module, program = source.split("program main")
    return module, "program main" + program


CHOSEN = """module base
  implicit none
  type :: particle
    real :: mass
    integer(2) :: id
  end type
end module
module types
  use base
  use iso_c_binding
  implicit none
  type :: node
    integer :: node
    type(node), pointer :: next => null()
  end type
  type :: class
    integer :: int, new, new_
    real(selected_real_kind(18)) :: wide
    type(c_ptr) :: handle
    procedure(), pointer, nopass :: callback => null()
    real(8), pointer :: strided(:, :) => null()
    type(particle), pointer :: reversed(:) => null()
    type(particle) :: particle(-1:0, 2)
    type(node), allocatable :: list
    real, allocatable :: absent(:)
  end type
contains
  subroutine uses_what_is_missing()
    call defined_elsewhere()
  end subroutine
end module
"""
CHOSEN_MAIN = """program main
  use fmirror
  use types
  interface
    subroutine kernel(x, task) bind(c)
      import
      type(c_ptr), value :: x
      integer(c_int), value :: task
    end subroutine
  end interface
  type(class), target :: x
  real(8), target :: grid(6, 5)
  type(particle), target :: swarm(4)
  grid = 0
  swarm = particle(1, 0)
  x%new = 1
  x%new_ = 2
  x%handle = c_loc(grid)
  x%strided(0:, -1:) => grid(5:1:-2, 2:5:3)
  x%reversed => swarm(4:1:-1)
  allocate (x%list)
  allocate (x%list%next)
  x%list%next%node = 7
  call mirror_copyin(x)
  call kernel(mirror_deviceptr(x), command_argument_count())
  if (grid(3, 5) /= 0) error stop "the device has its own memory"
  call mirror_copyout(x)
  if (grid(3, 5) /= 7 .or. sum(grid) /= 7 .or. swarm(3)%id /= 6 .or. x%int /= 21 .or. x%particle(0, 2)%id /= 4) error stop "wrong"
end program
subroutine defined_elsewhere()
end subroutine
"""
CHOSEN_KERNEL = """#include "types.h"
extern "C" void kernel(class_ *x, int task) {
    static_assert(sizeof x->wide.bytes == 16);
    x->strided(1, 0) = x->list->next->node;
    x->reversed(2).id = size(x->strided);
    x->int_ = x->new__ + 10 * x->new_ + allocated(x->absent) + associated(x->list->next->next) + !x->handle;
    x->particle(0, 2).id = size(x->particle);
    if (task == 1) x->strided(3, 0) = 0;
    if (task == 2) x->absent(1) = 0;
}
"""
PROJECT = """cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX Fortran)
find_package(fmirror REQUIRED)
fmirror_add_header(NAME types.h MODULES types TYPES class)
add_executable(main main.f90 types.F90 base.f90 kernel.cpp)
target_compile_definitions(main PRIVATE WIDE=8)
target_link_libraries(main PRIVATE fmirror::fmirror types_h)
set_target_properties(main PROPERTIES LINKER_LANGUAGE Fortran)
"""
STATE = """module types
  type, abstract :: law
    real :: c = 1
  end type
  type, extends(law) :: linear
    real :: slope = 2
  end type
  type :: field
    integer :: n = 0
    real :: corner(0:1) = 0
    real, allocatable :: f(:)
  end type
  type :: state
    type(field), allocatable :: fields(:)
    class(law), allocatable :: law
  end type
end module
"""
STATE_MAIN = """program main
  use fmirror
  use iso_c_binding
  use types
  interface
    subroutine kernel(x) bind(c)
      import
      type(c_ptr), value :: x
    end subroutine
  end interface
  type(state) :: x
  type(linear) :: steep
  allocate (x%fields(1))
  allocate (x%fields(1)%f(2))
  x%fields(1)%f = 0
  call mirror_copyin(x)
  if (.not. c_associated(mirror_deviceptr(x))) error stop "absent"
  allocate (x%law, source=steep)
  call mirror_update_device(x)
  call kernel(mirror_deviceptr(x))
  if (x%fields(1)%f(2) /= 0) error stop "the device has its own memory"
  call mirror_copyout(x)
  if (x%fields(1)%f(2) /= 2) error stop "wrong"
end program
"""
STATE_KERNEL = """#include "types.h"
extern "C" void kernel(state *x) { x->fields(1).f(2) = x->law.as<linear>().slope; }
"""
NESTED_PROJECT = """cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX Fortran)
find_package(fmirror REQUIRED)
add_subdirectory(model)
fmirror_add_header(NAME types.h MODULES types TYPES state linear)
add_library(kernel kernel.cpp)
target_link_libraries(kernel PRIVATE types_h)
"""
MODEL = """string(APPEND CMAKE_Fortran_FLAGS " -DOF_FOLDER=8")
add_executable(main main.f90 types.f90)
set_target_properties(main PROPERTIES COMPILE_FLAGS -DOF_TARGET=8 Fortran_PREPROCESS ON LINKER_LANGUAGE Fortran)
set_source_files_properties(types.f90 PROPERTIES COMPILE_DEFINITIONS OF_SOURCE=8)
target_link_libraries(main PRIVATE fmirror::fmirror kernel)
"""
TWO_TARGETS = """add_library(grids grids.F90)
set_target_properties(grids PROPERTIES COMPILE_FLAGS -DOF_GRIDS=8)
add_executable(main main.f90 types.F90)
set_target_properties(main PROPERTIES COMPILE_FLAGS -DOF_MAIN=8 LINKER_LANGUAGE Fortran)
target_link_libraries(main PRIVATE fmirror::fmirror grids kernel)
"""
# A header that does not fit its program then ends it.
STRICT = {**STUB, "FMIRROR_WARNINGS": "error"}


class Header(Case):
    def setUp(self) -> None:
        super().setUp()
        self.sh("cmake", "--install", BUILD, "--prefix", "prefix")

    def build(self, module: str, program: str, kernel: str, types: str, *flags: str) -> None:
        self.sh(*FC, "-g", "-fPIC", *flags, f"-I{BUILD}/modules", "-c", self.write("types.f90", module))
        self.sh("prefix/bin/fmirror-header", "types.h", "types", types, *FC, *flags, "types.o")
        self.sh(*CXX, self.write("kernel.cpp", kernel))
        self.sh(*FC, "-g", *flags, f"-I{BUILD}/modules", self.write("main.f90", program), "types.o", "kernel.o", *LINK, "-o", "main")

    def test_chosen_types(self) -> None:
        self.build(CHOSEN, CHOSEN_MAIN, CHOSEN_KERNEL, "class")
        self.sh("./main", **STRICT)
        self.assertIn("index 3 of dimension 1 is outside the bounds 0:2", self.sh("./main", 1, succeeds=False, **STUB))
        self.assertIn("unallocated or null on the device", self.sh("./main", 1, 2, succeeds=False, **STUB))
        self.write("other.cpp", 'typedef int node;\n#define FMIRROR_NAMESPACE model\n#include "types.h"\nmodel::node *list;\n')
        self.sh(*CXX, "other.cpp")
        self.assertIn("static assertion failed", self.sh(*CXX, "-Dfloat=double", "-w", "kernel.cpp", succeeds=False))

    @unittest.skipUnless(IS_GFORTRAN, "the flag is gfortran's")
    def test_what_a_packed_type_misaligns_is_padding(self) -> None:
        module = "module types\ntype t\ninteger(1) :: small\nreal(8) :: large\nend type\nend module\n"
        kernel = '#include "types.h"\nstatic_assert(sizeof(t::large.bytes) == 8 && sizeof(t) == 9);\n'
        self.build(module, "end\n", kernel, "t", "-fpack-derived")

    def test_random_types(self) -> None:
        passed = 0
        for seed in SEEDS:
            types = Generator(seed)
            module, program = calling_the_kernel(types)
            # Some types crash a compiler, or fail before the first mirror call.
            plain = [*FC, f"-I{BUILD}/modules", self.write("plain.f90", Generator(seed).source()), *LINK, "-o", "plain"]
            if run(plain, self.folder, None).returncode or run(["./plain", "without-fmirror"], self.folder, None).returncode:
                continue
            with self.subTest(seed=seed):
                self.build(module, program, visitor(types), " ".join(map(types.name, range(len(types.parents)))))
                self.sh("./main", **STRICT)
                passed += 1
        self.assertGreater(passed, len(SEEDS) // 2)

    def test_cmake_makes_it_again_when_a_module_changes(self) -> None:
        base, types = CHOSEN.replace("real(8), pointer", "real(WIDE), pointer").split("module types\n")
        self.write("types.F90", "module types\n" + types)
        for name, text in [("base.f90", base), ("main.f90", CHOSEN_MAIN), ("kernel.cpp", CHOSEN_KERNEL), ("CMakeLists.txt", PROJECT)]:
            self.write(name, text)
        self.sh("cmake", "-S", ".", "-B", "b", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix")
        for charge in ["", "real(8) :: charge = 0\n"]:
            self.write("base.f90", base.replace("  end type", charge + "  end type"))
            self.sh("cmake", "--build", "b")
            self.sh("b/main", **STRICT)
            self.assertEqual("double charge;" in (self.folder / "b/types.h").read_text(), bool(charge))
        self.write("CMakeLists.txt", PROJECT.replace("MODULES types", "MODULES typos"))
        self.assertIn("0 sources of this project define the module typos", " ".join(self.sh("cmake", "b", succeeds=False).split()))

    def test_cmake_follows_the_flags_of_another_folder(self) -> None:
        types = STATE.replace("real :: slope", "real(OF_FOLDER) :: slope").replace("real :: corner", "real(OF_TARGET) :: corner")
        self.write("model/types.f90", types.replace("real, allocatable", "real(OF_SOURCE), allocatable"))
        self.write("model/main.f90", STATE_MAIN)
        self.write("model/CMakeLists.txt", MODEL)
        self.write("kernel.cpp", STATE_KERNEL)
        self.write("CMakeLists.txt", NESTED_PROJECT)
        for folder, generator in [("make", "Unix Makefiles"), ("ninja", "Ninja")]:
            self.sh("cmake", "-S", ".", "-B", folder, "-G", generator, f"-DCMAKE_PREFIX_PATH={self.folder}/prefix")
            self.sh("cmake", "--build", folder)
            self.sh(f"{folder}/model/main", **STRICT)

    def test_cmake_follows_the_flags_of_each_target(self) -> None:
        self.write("model/types.F90", STATE.replace("real :: slope", "real(OF_MAIN) :: slope"))
        self.write("model/grids.F90", "module grids\n  type :: grid\n    real(OF_GRIDS) :: step\n  end type\nend module\n")
        self.write("model/main.f90", STATE_MAIN)
        self.write("model/CMakeLists.txt", TWO_TARGETS)
        self.write("kernel.cpp", STATE_KERNEL)
        self.write("CMakeLists.txt", NESTED_PROJECT.replace("types TYPES", "grids types TYPES grid"))
        self.sh("cmake", "-S", ".", "-B", "b", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix")
        self.sh("cmake", "--build", "b")
        self.sh("b/model/main", **STRICT)
        self.assertIn("double step;", (self.folder / "b/types.h").read_text())

    def test_a_header_that_does_not_fit_is_named(self) -> None:
        self.build(STATE, STATE_MAIN, STATE_KERNEL, "state linear")
        for old, new, path in [("", "", None), ("integer :: n = 0", "integer :: n = 0, m = 0", "field%m"),
                               ("real, allocatable", "real(8), allocatable", "field%f"), ("real, allocatable", "real, pointer", "field%f"),
                               ("(0:1)", "(2)", "field%corner"), ("real :: slope", "integer :: slope", "linear%slope")]:
            with self.subTest(new=new):
                self.write("types.f90", STATE.replace(old, new))
                self.sh(*FC, "-g", "-O2", f"-I{BUILD}/modules", "types.f90", "main.f90", "kernel.o", *LINK, "-o", "main")
                output = self.sh("./main", succeeds=path is None, **STRICT)
                self.assertRegex(output, rf"type {path} in \S*types.h: .* make the header again" if path else "^$")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
