"""Compiles and runs every Fortran sample of the README and the manual. Each is a whole program that checks itself."""

import re
import unittest

from harness import ROOT, Case, compile_program


class Samples(Case):
    def test_every_sample_runs(self) -> None:
        pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
        samples = [(page, code) for page in pages for code in re.findall(r"```fortran\n(.*?)```", page.read_text(), re.S)]
        self.assertEqual(samples[0][1], (ROOT / "examples/demo.f90").read_text())
        for page, code in samples:
            with self.subTest(f"{page.name}: {code.splitlines()[0]}"):
                self.assertIn("error stop", code)
                self.sh(compile_program(self.folder, "-g", self.write("sample.f90", code)), FMIRROR_DEVICE="auto")


if __name__ == "__main__":
    unittest.main()
