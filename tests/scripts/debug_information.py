"""Reflection under gfortran, however the program was built; and refusals where it cannot work."""

import random
import re
import unittest

from harness import FC, STUB, Case, compile_program, run

# Two modules define a type of one name and one size, with its descriptor in different places.
MODULES = """
module left
  type :: box
    real(8), allocatable :: f(:)
    real(8) :: other(8) = 0
  end type
end module
module right
  type :: box
    real(8) :: other(8) = 0
    real(8), allocatable :: f(:)
  end type
end module
"""
MAIN = """
program main
  use fmirror
  use iso_c_binding
  use left, only: left_box => box
  use right, only: right_box => box
  type :: local
    type(right_box), allocatable :: boxes(:)
  end type
  type(left_box) :: a
  type(right_box) :: b
  type(local) :: c
  allocate (c%boxes(2))
  allocate (a%f(3), b%f(3), c%boxes(2)%f(3), source=1d0)
  call mirror_copyin(a)
  call mirror_copyin(b)
  call mirror_copyin(c)
  call inner()
  a%f = 0; b%f = 0; c%boxes(2)%f = 0
  call mirror_copyout(a)
  call mirror_copyout(b)
  call mirror_copyout(c)
  if (sum(a%f + b%f + c%boxes(2)%f) /= 9) error stop "wrong values"
contains
  subroutine inner()
    type :: local
      integer, allocatable :: k
    end type
    type(local) :: d
    type(c_ptr) :: bits
    d%k = 4
    bits = c_null_ptr
    call mirror_copyin(d)
    call mirror_copyin(bits)
    d%k = 0
    call mirror_copyout(d)
    call mirror_delete(bits)
    if (d%k /= 4) error stop "wrong value"
  end subroutine
end program
"""
REMEDY = "compile its module with -g and do not strip it, or call mirror_register"


class DebugInformation(Case):
    def setUp(self) -> None:
        super().setUp()
        self.write("modules.f90", MODULES)
        self.write("main.f90", MAIN)

    def build(self, *flags: str) -> None:
        compile_program(self.folder, *flags, "modules.f90", "main.f90")

    def test_every_form(self) -> None:
        for flags in ["-g", "-gdwarf-4 -O2", "-gdwarf-5 -O2 -no-pie", "-g -gz", "-g -O2 -flto", "-g -O2 -flto -flto-partition=max"]:
            with self.subTest(flags):
                self.build(*flags.split())
                self.sh("./program", **STUB)

    def test_dwarf_2_is_named(self) -> None:
        self.build("-gdwarf-2")
        self.assertIn("-g in place of -gdwarf-2", self.sh("./program", succeeds=False, **STUB))

    def test_type_units_and_split_files(self) -> None:
        for version in ["-gdwarf-4", "-gdwarf-5"]:
            for flags in ["-fdebug-types-section", "-gsplit-dwarf", "-gsplit-dwarf -fdebug-types-section -O2"]:
                with self.subTest(f"{version} {flags}"):
                    self.build(version, *flags.split())
                    self.assertRegex(self.sh("readelf", "--debug-dump=info", "program"), "type_unit|dwo_name")
                    self.sh("./program", **STUB)

    def test_split_files_that_are_packed_moved_or_lost(self) -> None:
        for flags in [[], ["-fdebug-types-section"]]:
            self.build("-gdwarf-4", "-gsplit-dwarf", *flags)
            self.sh("dwp", "-e", "program")
            parts = list(self.folder.glob("*.dwo"))
            moved = self.write("moved/program", "").parent
            for path in [*parts, self.folder / "program"]:
                path.rename(moved / path.name)
            self.sh("moved/program", **STUB)
            (moved / "program").rename(self.folder / "program")
            self.sh("./program", **STUB)
            (self.folder / "program.dwp").unlink()
            self.assertIn(REMEDY, self.sh("./program", succeeds=False, **STUB))

    def test_dwz(self) -> None:
        for version in ["-gdwarf-4", "-gdwarf-5"]:
            self.build(version)
            self.sh("cp", "program", "twin")
            self.sh("dwz", "-o", "alone", "program")
            self.assertIn("partial_unit", self.sh("readelf", "--debug-dump=info", "alone"))
            self.sh("./alone", **STUB)
            self.sh("dwz", "-m", "shared.debug", "program", "twin")
            self.sh("./program", **STUB)
            (self.folder / "shared.debug").unlink()
            self.assertIn("shared.debug, is missing", self.sh("./program", succeeds=False, **STUB))

    def test_separate_file(self) -> None:
        for identity in ["sha1", "none"]:
            self.build("-g", f"-Wl,--build-id={identity}")
            self.sh("objcopy", "--only-keep-debug", "program", "program.debug")
            self.sh("objcopy", "--strip-all", "--add-gnu-debuglink=program.debug", "program")
            self.sh("./program", **STUB)
            compile_program(self.folder, "-g", "-O1", "modules.f90", "main.f90", output="program.debug")
            self.assertIn(REMEDY, self.sh("./program", succeeds=False, **STUB), "another build's file is not trusted")

    def test_shared_library(self) -> None:
        self.sh(*FC, "-g", "-fPIC", "-shared", "modules.f90", "-o", "libmodules.so")
        for flags in [["-no-pie", "-fno-pie"], []]:
            compile_program(self.folder, "-g", *flags, "main.f90", "-L.", "-lmodules", "-Wl,-rpath,$ORIGIN")
            self.sh("./program", **STUB)

    def test_module_without_debug_information(self) -> None:
        self.sh(*FC, "-c", "modules.f90")
        compile_program(self.folder, "-g", "modules.o", "main.f90")
        self.assertIn(REMEDY, self.sh("./program", succeeds=False, **STUB), "two types are called box")
        self.sh(*FC, "-c", self.write("modules.f90", MODULES.replace(":: box", ":: crate", 1)))
        compile_program(self.folder, "-g", "modules.o", self.write("main.f90", MAIN.replace("left_box => box", "left_box => crate")))
        self.sh("./program", **STUB)

    def test_refusals(self) -> None:
        for flags, name in [("-g0", "box of left"), ("-g1", "box of left"), ("-g -s", "of this object")]:
            with self.subTest(flags):
                self.build(*flags.split())
                self.assertIn(f"type {name} is not described in the program; {REMEDY}", self.sh("./program", succeeds=False, **STUB))

    def test_registration_needs_none(self) -> None:
        self.write("main.f90", """
            use fmirror
            use left
            type(box) :: a
            a%f = [1, 2]
            call mirror_register(a, "box")
            call mirror_component(a, a%f, "f")
            call mirror_copyin(a)
            a%f(2) = 0
            call mirror_copyout(a)
            if (a%f(2) /= 2) error stop
            end""")
        self.build("-s")
        self.sh("./program", **STUB)

    def test_parameterised_type(self) -> None:
        self.write("main.f90", """
            use fmirror
            type :: sized(n)
              integer, len :: n
              real(8) :: a(n)
            end type
            type(sized(3)) :: x
            x%a = 1
            call mirror_copyin(x)
            x%a = 0
            call mirror_copyout(x)
            if (any(x%a /= 1)) error stop "taken to be flat"
            end""")
        self.build("-g")
        done = run(["./program"], self.folder, None, **STUB)
        self.assertTrue(done.returncode == 0 or "mirror_register" in done.stdout, done.stdout)

    def test_damage_is_an_error(self) -> None:
        self.write("main.f90", """
            use fmirror
            use right
            type(box) :: a
            call mirror_copyin(a)
            end""")
        self.build("-g")
        image = (self.folder / "program").read_bytes()
        headers = self.sh("readelf", "-SW", "program")
        dice, refused = random.Random(1), 0
        for _ in range(150):
            section = dice.choice(["info", "info", "abbrev", "aranges", "str"])
            start, size = (int(field, 16) for field in re.search(rf"\.debug_{section} +\w+ +\w+ (\w+) (\w+)", headers).groups())
            damaged = bytearray(image)
            for _ in range(dice.choice([1, 5, 50])):
                damaged[start + dice.randrange(min(size, 1500))] = dice.randrange(256)
            (self.folder / "program").write_bytes(damaged)
            done = run(["./program"], self.folder, None, GFORTRAN_ERROR_BACKTRACE="0", **STUB)
            self.assertTrue(done.returncode in (0, 1) and "defect" not in done.stdout, done.stdout)
            refused += done.returncode
        self.assertGreater(refused, 10)


if __name__ == "__main__":
    unittest.main()
