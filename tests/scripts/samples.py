"""Compiles and runs every Fortran sample of the README and the manual. Each checks itself.

A sample is a whole program, or a module that the page's later samples use, or statements that run after that module's
`set_up`. Under gfortran its kernels run on the stub driver too, where the checker must find nothing, unless the page
shows a warning right after the sample.
"""

import re
import unittest

from harness import IS_GFORTRAN, KERNELS, ROOT, STUB, Case, compile_program

SAMPLE = r"```fortran\n(.*?)```(?:\n\n[^`\n]*(?:`[^`\n]*`[^`\n]*)*\n\n```text\n(fmirror: warning.*?)```)?"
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
        for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
            module = ""
            for code, warning in re.findall(SAMPLE, page.read_text(), re.S):
                if not re.search(r"^program ", code, re.M):
                    if code.startswith("module "):
                        module = code
                        continue
                    code = FRAME.format(module=module.split()[1], statements=code)
                with self.subTest(f"{page.name}: {code}"):
                    self.assertIn("error stop", code)
                    self.run_sample(module, code, " ".join(warning.split()))

    def run_sample(self, module: str, code: str, warning: str) -> None:
        sources = [self.write("module.f90", module), self.write("main.f90", code)]
        self.sh(compile_program(self.folder, "-g", *sources), FMIRROR_DEVICE="auto")
        if not IS_GFORTRAN:
            return
        program = compile_program(self.folder, "-g", *sources, *KERNELS)
        output = self.sh(program, succeeds=not warning, FMIRROR_DEBUG="2", **STUB)
        self.assertIn(warning, output)
        self.assertEqual("fmirror: warning" in output, bool(warning), output)


if __name__ == "__main__":
    unittest.main()
