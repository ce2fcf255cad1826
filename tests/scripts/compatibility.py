"""What was written and linked for each release, on today's shared library."""

import re
import unittest

from harness import BUILD, FC, KERNELS, ROOT, STUB, STUB_KERNELS, Case, compile_program, run
from linking import PROGRAM, RIGHT, TYPES

FIRST, SECOND = "34110a4", "9cae741"
MODULE = ["fmirror_c.f90", "fmirror_support.f90", "fmirror_probe.F90", "fmirror_calls.F90", "fmirror_specifics.F90",
          "fmirror_device_only.f90", "fmirror.f90"]
GROUPS = ["basics", "registration", "polymorphism", "parts", "selection", "aliases", "structure", "memcpy", "sync",
          "mistakes", "diagnostics", "threads", "large"]
LINK = [f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lfmirror"]


class Release(Case):
    def unpack(self, release: str) -> None:
        if run(["git", "cat-file", "-e", release], ROOT, succeeds=None).returncode:
            self.skipTest("the checkout lacks the release")
        run(["git", "archive", "-o", self.folder / "release.tar", release], ROOT)
        self.sh("tar", "-xf", "release.tar")
        # No interface shows the stub driver's count, which now includes the pool.
        checks = self.folder / "tests/support/checks.F90"
        checks.write_text(checks.read_text().replace('stub_count("allocations") <= 0', "totals%bytes_held == 0"))


class First(Release):
    def setUp(self) -> None:
        super().setUp()
        self.unpack(FIRST)

    def drop(self, name: str, text: str) -> None:
        path = self.folder / name
        lines = path.read_text().splitlines(keepends=True)
        kept = [line for line in lines if text not in line]
        self.assertEqual(len(kept), len(lines) - 1)
        path.write_text("".join(kept))

    def test_fortran_programs(self) -> None:
        # A record without a count can be deleted now.
        self.drop("tests/suite/test_mistakes.F90", "call mirror_delete(x%b(2), stat=stat")
        self.drop("tests/suite/test_mistakes.F90", "model%b(2): it has no count of its own")
        self.sh(*FC, "-g", "-c", *(f"fortran/{name}" for name in MODULE))
        module = sorted(self.folder.glob("*.o"))
        tests = [f"tests/suite/test_{group}.F90" for group in GROUPS]
        self.sh(*FC, "-g", "tests/support/checks.F90", "tests/suite/models.F90", *tests, "tests/suite/main.F90",
                "tests/support/probes.c", *module, *LINK, "-o", "suite")
        for group in GROUPS:
            self.sh("./suite", group, FMIRROR_TEST_QUICK="1", **STUB)
        for name in ["selftest/selftest.F90", "examples/squares.f90", "examples/module_variable.f90"]:
            self.sh(*FC, "-g", name, *module, *LINK, "-o", "program")
            self.sh("./program", FMIRROR_DEVICE="host")

    def test_c_programs(self) -> None:
        for name in ["abi", "model", "limits"]:
            self.sh("cc", "-Iinclude", f"tests/c/{name}.c", "tests/support/probes.c", *LINK, "-o", name)
            self.sh(f"./{name}", **STUB)


class Second(Release):
    """Its programs have link-time wrappers inside, and its link lines a flag for each."""

    def setUp(self) -> None:
        super().setUp()
        self.unpack(SECOND)
        self.flags = "-Wl," + ",".join(re.findall(r"--wrap=\w+", (self.folder / "cmake/fmirrorModule.cmake").read_text()))

    def test_its_suite_with_its_wrappers_inside(self) -> None:
        sources = re.search(r"fmirror_wrappers STATIC ([^)]*)", (self.folder / "cmake/Library.cmake").read_text())[1].split()
        self.sh("cc", "-O2", "-c", *sources)
        self.sh("ar", "rc", "libwrappers.a", *(re.sub(r".*/(.*)c", r"\1o", source) for source in sources))
        tests = sorted(f"tests/suite/{path.name}" for path in self.folder.glob("tests/suite/test_*") if path.stem != "test_target")
        first = ["tests/support/checks.F90", "tests/suite/models.F90", "tests/suite/tables.F90"]
        compile_program(self.folder, "-g", "-fopenacc", "-foffload=disable", "-DKERNELS_ON_DEVICE", *first, *tests, "tests/suite/main.F90",
                        "tests/stub/kernels.c", "tests/support/probes.c", self.flags, "libwrappers.a")
        # The group `directives` expects a routine to damage a link.
        for group in [*GROUPS[:-1], "frees", "orphans", "late", "columns", "modules", "pointers", "queues", "leftovers", "roots", "dispatch"]:
            self.sh("./program", group, FMIRROR_TEST_QUICK="1", **STUB)

    def test_its_link_line(self) -> None:
        line = ["-fopenacc", "-foffload=disable", self.flags, f"-L{BUILD}", "-lfmirror_wrappers"]
        self.sh(*FC, "-g", "-c", *line[:2], self.write("types.f90", TYPES))
        self.sh("ar", "rc", "libtypes.a", "types.o")
        main = self.write("main.f90", PROGRAM.replace("end program", "!$acc wait\nend program"))
        compile_program(self.folder, "-g", main, "types.o", *line, *KERNELS)
        self.assertEqual(self.sh("./program", **{**STUB, "FMIRROR_DEVICE": "auto"}), RIGHT)
        # A static library with directives may follow the wrappers.
        compile_program(self.folder, "-g", main, *line, "libtypes.a", "-Wl,--no-as-needed", *STUB_KERNELS)
        self.assertEqual(self.sh("./program", **STUB), RIGHT)


if __name__ == "__main__":
    unittest.main()
