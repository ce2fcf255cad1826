"""random_types.py [FIRST [COUNT]]: programs with seeded random types, which check every value through the device copy.

Each fills two objects alike and mirrors one. It compares the device copy with the other, changes both
in the same way, and compares again: after a pack and an unpack, after a save and a load, and after the copyout.
"""

import random
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from harness import STUB, compile_program, run

NUMBERS = [f"integer({kind})" for kind in (1, 2, 4, 8)] + ["real(4)", "real(8)", "complex(4)", "complex(8)"]
INTRINSICS = NUMBERS + ["logical(1)", "logical(4)", "character(len=3)", "character(len=:)"]


@dataclass
class Component:
    name: str
    base: str | int  # an intrinsic type, or the number of a derived one
    storage: str  # inline, allocatable or pointer
    bounds: list[tuple[int, int]]
    polymorphic: bool
    is_allocated: bool


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.parents: list[int | None] = []
        self.components: list[list[Component]] = []
        self.long_name = self.random.choice(["", "_with_a_name_so_long_that_the_compiler_hashes_it"])
        for number in range(self.random.randint(2, 5)):
            self.parents.append(self.random.randrange(number) if number and self.random.random() < 0.4 else None)
            self.components.append([self.component(number, at) for at in range(self.random.randint(1, 6))])

    def component(self, owner: int, at: int) -> Component:
        choose = self.random.choice
        base = self.random.randrange(owner) if owner and self.random.random() < 0.45 else choose(INTRINSICS)
        storage = "allocatable" if base == "character(len=:)" else choose(["inline", "allocatable", "allocatable", "pointer"])
        is_derived = isinstance(base, int)
        rank = choose([0, 0, 1, 1, 2] if is_derived or base == "character(len=:)" else [0, 1, 1, 2, 3, 4, 5, 6, 7])
        extents = [choose([1, 2, 2] if storage == "inline" or rank > 2 else [0, 1, 2, 2, 2, 3]) for _ in range(rank)]
        bounds = [(lower, lower + extent - 1) for extent in extents for lower in [self.random.randint(-3, 3)]]
        polymorphic = is_derived and storage != "inline" and self.random.random() < 0.4
        return Component(f"c{owner}_{at}", base, storage, bounds, polymorphic, self.random.random() < 0.85)

    def name(self, number: int) -> str:
        return f"t{number}{self.long_name}"

    def dynamic(self, component: Component) -> int:
        """The last extension of the declared type that is older than the owner, so that instances are finite."""
        found, owner = component.base, int(component.name[1:].split("_")[0])
        for number in range(owner if component.polymorphic else 0):
            found = number if self.parents[number] == found else found
        return found

    def declaration(self, c: Component) -> str:
        base = c.base if isinstance(c.base, str) else f"{'class' if c.polymorphic else 'type'}({self.name(c.base)})"
        if c.storage == "inline":
            return f"{base} :: {c.name}{shape(c)}"
        deferred = f"({','.join(':' * len(c.bounds))})" if c.bounds else ""
        return f"{base}, {c.storage} :: {c.name}{deferred}{' => null()' if c.storage == 'pointer' else ''}"

    def visit(self, c: Component, verb: str) -> list[str]:
        """Statements that fill x, change x, or compare x with y, for one component."""
        x, y = f"x%{c.name}", f"y%{c.name}"
        status = "allocated" if c.storage == "allocatable" else "associated"
        lines = []
        if c.storage != "inline" and verb == "same":
            lines.append(f"call expect({status}({x}) .eqv. {'.true.' if c.is_allocated else '.false.'}, '{c.name} status')")
        if c.storage != "inline" and not c.is_allocated:
            return lines
        if c.storage != "inline" and verb == "fill":
            spec = "character(len=4) :: " if c.base == "character(len=:)" else ""
            spec = f"{self.name(self.dynamic(c))} :: " if c.polymorphic else spec
            lines.append(f"allocate({spec}{x}{shape(c)})")
        if c.bounds and verb == "same":
            lines.append(f"call expect(all(lbound({x}) == lbound({y})) .and. all(ubound({x}) == ubound({y})), '{c.name} bounds')")
        at = f"({','.join(f'i{axis}' for axis in range(len(c.bounds)))})" if c.bounds else ""
        loops = [f"do i{axis} = {lower}, {upper}" for axis, (lower, upper) in enumerate(c.bounds)]
        return lines + loops + self.element(c, verb, x, y, at) + ["end do"] * len(loops)

    def element(self, c: Component, verb: str, x: str, y: str, at: str) -> list[str]:
        if isinstance(c.base, int):
            call, guard = f"call {verb}{self.dynamic(c)}", f"type is ({self.name(self.dynamic(c))})"
            if not c.polymorphic:
                return [f"{call}({x}{at}, {y}{at})" if verb == "same" else f"{call}({x}{at})"]
            wrong = ["class default", "call expect(.false., 'dynamic type')", "end select"]
            # Host code cannot select the type of a device copy, whose type words lead to the device's tables.
            view = ["block", f"type({self.name(self.dynamic(c))}), pointer :: a", f"call c_f_pointer(transfer(loc({x}{at}), c_null_ptr), a)"]
            if verb != "same":
                return [*view, f"{call}(a)", "end block"]
            same_type = ["if (.not. is_on_device) then", f"select type (b => {x})", guard, *wrong, "end if"]
            return [*view, *same_type, f"select type (b => {y})", guard, f"{call}(a, b{at})", *wrong, "end block"]
        if verb == "same":
            return [f"call expect(logical({x}{at} {'.eqv.' if 'logical' in c.base else '=='} {y}{at}), '{c.name} value')"]
        if "character" in c.base:
            return [f"{x}{at}(:) = repeat(achar(33 + mod(next(), 90)), 4)"]
        return [f"{x}{at} = {'mod(next(), 3) == 0' if 'logical' in c.base else 'next()'}"]

    def procedure(self, number: int, verb: str) -> list[str]:
        arguments = "x, y" if verb == "same" else "x"
        lines = [f"subroutine {verb}{number}({arguments})", f"type({self.name(number)}) :: {arguments}",
                 "integer :: i0, i1, i2, i3, i4, i5, i6"]
        if (parent := self.parents[number]) is not None:
            inherited = ", &\n".join(f"{side}%{self.name(parent)}" for side in arguments.split(", "))
            lines.append(f"call {verb}{parent}({inherited})")
        return lines + [line for c in self.components[number] for line in self.visit(c, verb)] + ["end subroutine"]

    def source(self) -> str:
        last = len(self.parents) - 1
        lines = ["module types", "use fmirror", "use iso_c_binding", "implicit none", "private", "public :: test",
                 "integer :: counter", "logical :: is_on_device = .false."]
        for number, parent in enumerate(self.parents):
            lines.append(f"type{'' if parent is None else f', extends({self.name(parent)})'} :: &\n{self.name(number)}")
            lines += self.random.choice([[], ["private"]]) + [self.declaration(c) for c in self.components[number]]
            lines += [f"type({self.name(number)}), pointer :: ring{number} => null()", "end type"]
        lines.append("contains")
        for number in range(last + 1):
            lines += [line for verb in ("fill", "change", "same") for line in self.procedure(number, verb)]
        return "\n".join(lines) + DRIVER.format(last=last, name=self.name(last))


def shape(component: Component) -> str:
    return f"({','.join(f'{lower}:{upper}' for lower, upper in component.bounds)})" if component.bounds else ""


DRIVER = """
integer function next()
  counter = mod(31*counter + 7, 101)
  next = counter
end function
subroutine expect(holds, what)
  logical :: holds
  character(*) :: what
  if (.not. holds) print *, 'wrong: ', what
  if (.not. holds) error stop 1
end subroutine
subroutine test()
  type({name}), pointer :: x, y, device, unpacked, loaded
  integer(1), allocatable :: bytes(:)
  integer :: differences
  allocate(x, y, unpacked, loaded)
  counter = 1; call fill{last}(x)
  counter = 1; call fill{last}(y)
  call same{last}(x, y)
  if (command_argument_count() > 0) return
  x%ring{last} => x
  call mirror_copyin(x)
  counter = 2; call change{last}(x)
  call c_f_pointer(mirror_deviceptr(x), device)
  is_on_device = .true.
  call expect(associated(device%ring{last}, device), 'cycle')
  call same{last}(device, y)
  counter = 3; call change{last}(device)
  counter = 3; call change{last}(y)
  is_on_device = .false.
  call mirror_pack(x, bytes)
  call mirror_unpack(unpacked, bytes)
  call same{last}(unpacked, y)
  call expect(associated(unpacked%ring{last}, unpacked), 'unpacked cycle')
  call mirror_save(x, 'random.h5')
  call mirror_load(loaded, 'random.h5')
  call same{last}(loaded, y)
  call mirror_check(unpacked, differences, file='random.h5')
  call expect(differences == 0, 'check')
  counter = 4; call change{last}(loaded)
  call mirror_unpack(loaded, bytes)
  call same{last}(loaded, y)
  deallocate(unpacked, loaded)
  call mirror_copyout(x)
  call same{last}(x, y)
end subroutine
end module
program main
  use types
  call test()
end program
"""


def trial(seed: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "random.f90").write_text(Generator(seed).source())
        try:
            # Some types crash a compiler, or fail before the first mirror call. Those say nothing about fmirror.
            program = compile_program(folder, "-g", f"-O{seed % 3}", "random.f90")
            run([program, "without-fmirror"], folder, **STUB)
        except AssertionError:
            return "skipped"
        try:
            run([program], folder, **STUB)
        except AssertionError as failure:
            print(f"seed {seed}: {str(failure)[:400]}")
            return "failed"
    return "passed"


if __name__ == "__main__":
    first, count = ([*map(int, sys.argv[1:]), 12][:2] if sys.argv[1:] else (1, 12))
    with ThreadPoolExecutor(2) as pool:
        outcomes = Counter(pool.map(trial, range(first, first + count)))
    print(f"{outcomes['passed']} passed, {outcomes['failed']} failed, {outcomes['skipped']} skipped")
    sys.exit(outcomes["failed"] > 0 or outcomes["passed"] <= count // 2)
