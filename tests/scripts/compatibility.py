"""The released Fortran module and programs, linked with today's shared library and without the link-time wrappers."""

import unittest

from harness import BUILD, FC, ROOT, STUB, Case, run

RELEASE = "34110a4"
MODULE = ["fmirror_c.f90", "fmirror_support.f90", "fmirror_probe.F90", "fmirror_calls.F90", "fmirror_specifics.F90",
          "fmirror_device_only.f90", "fmirror.f90"]
GROUPS = ["basics", "registration", "polymorphism", "parts", "selection", "aliases", "structure", "memcpy", "sync",
          "mistakes", "diagnostics", "threads", "large"]
LINK = [f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lfmirror"]


@unittest.skipIf(run(["git", "cat-file", "-e", RELEASE], ROOT, succeeds=None).returncode, "the checkout lacks the release")
class Release(Case):
    def setUp(self) -> None:
        super().setUp()
        run(["git", "archive", "-o", self.folder / "release.tar", RELEASE], ROOT)
        self.sh("tar", "-xf", "release.tar")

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


if __name__ == "__main__":
    unittest.main()
