"""Compiles and runs every Fortran sample of the README and the manual. Each checks itself.

A sample is a whole program, or a module that the page's later samples use, or statements that run after that module's
`set_up`. Under gfortran its kernels run on the stub driver too, where the checker must find nothing.
Text right after a sample is a part of its output.
"""

import re
import unittest

from harness import IS_GFORTRAN, KERNELS, PAGES, ROOT, STUB, Case, compile_program

SAMPLE = r"```fortran\n(.*?)```(?:\n\n```text\n(.*?)\n```)?"
FRAME = """program sample
  use, intrinsic :: iso_c_binding
  use fmirror
  use {module}
  implicit none
  call set_up()
  block
{statements}  end block
end program
"""


class Samples(Case):
    def test_the_readme_shows_the_demo(self) -> None:
        self.assertEqual(re.search(SAMPLE, (ROOT / "README.md").read_text(), re.S)[1], (ROOT / "examples/demo.f90").read_text())

    def test_every_sample_runs(self) -> None:
        for page in PAGES:
            module = ""
            for code, shown in re.findall(SAMPLE, page.read_text(), re.S):
                if not re.search(r"^program ", code, re.M):
                    if code.startswith("module "):
                        module = code
                        continue
                    code = FRAME.format(module=module.split()[1], statements=code)
                with self.subTest(f"{page.name}: {code}"):
                    self.assertIn("error stop", code)
                    self.run_sample(module, code, shown)

    def run_sample(self, module: str, code: str, shown: str) -> None:
        sources = [self.write("module.f90", module), self.write("main.f90", code)]
        self.assertIn(shown, self.sh(compile_program(self.folder, "-g", *sources), FMIRROR_DEVICE="auto"))
        if IS_GFORTRAN:
            output = self.sh(compile_program(self.folder, "-g", *sources, *KERNELS), FMIRROR_DEBUG="2", **STUB)
            self.assertIn(shown, output)
            self.assertNotIn("fmirror: warning", output)


if __name__ == "__main__":
    unittest.main()
