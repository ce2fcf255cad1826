"""fmirror-simulate, as it is installed."""

import subprocess
import unittest

from harness import BUILD, Case, compile_program

PROGRAM = """
module shapes
  implicit none
  type :: square
    real, allocatable :: side(:)
  contains
    procedure :: area
  end type
  type :: drawing
    class(square), allocatable :: item
  end type
contains
  real function area(self)
    class(square), intent(in) :: self
    !$acc routine seq
    area = self%side(1)**2
  end function
end module

program main
  use fmirror
  use shapes
  implicit none
  type(square) :: x
  type(drawing) :: picture
  character(20) :: task
  call get_command_argument(1, task)
  x%side = [2.0]
  picture%item = x
  call mirror_copyin(x)
  call mirror_copyin(picture)
  !$acc parallel num_gangs(1) present(x)
  !$omp target
  x%side(1) = 3
  !$omp end target
  !$acc end parallel
  if (task == "bound") then
    !$acc parallel num_gangs(1) present(x, picture)
    x%side(1) = picture%item%area()
    !$acc end parallel
  end if
  if (task == "update") call mirror_update_host(x)
  print "(a, f0.1)", "side ", x%side(1)
  call mirror_report(x)
end program
"""


class Simulate(Case):
    def setUp(self) -> None:
        super().setUp()
        self.sh("cmake", "--install", BUILD, "--prefix", self.folder / "prefix")
        self.source = self.write("main.f90", PROGRAM)

    def simulate(self, task: str, succeeds: bool = True, **environment: str) -> str:
        return self.sh("prefix/bin/fmirror-simulate", "./program", task, succeeds=succeeds,
                       **{"LD_LIBRARY_PATH": "", "FMIRROR_DEVICE": "auto", **environment})

    def test_a_forgotten_update_shows(self) -> None:
        for flag in ["-fopenacc", "-fopenmp"]:
            with self.subTest(flag):
                compile_program(self.folder, "-g", flag, "-foffload=disable", self.source)
                output = self.simulate("update")
                self.assertIn("this is a simulation", output)
                self.assertIn("side 3.0", output)
                self.assertRegex(output, r"(?m)side .* -$")
                self.assertIn("side 2.0", self.simulate("forget"))
                self.assertIn("side 3.0", self.simulate("forget", FMIRROR_COHERENT="1"))

    def test_a_call_through_an_empty_slot_is_named(self) -> None:
        compile_program(self.folder, "-g", "-fopenacc", "-foffload=disable", self.source)
        self.assertIn("a type-bound procedure through an empty slot", self.simulate("bound", succeeds=False))

    def test_a_missing_plugin_is_named(self) -> None:
        compile_program(self.folder, "-g", "-fopenacc", "-foffload=disable", self.source)
        self.write("broken/libgomp-plugin-nvptx.so.1", "")
        self.assertIn("plugin for NVIDIA is missing", self.simulate("update", succeeds=False, LD_LIBRARY_PATH=str(self.folder / "broken")))

    def test_code_for_a_gpu_is_named(self) -> None:
        self.write("kernel.f90", "!$acc parallel\n!$acc end parallel\nend\n")
        offload = ["-foffload=nvptx-none", "-foffload-options=-Wa,--no-verify"]
        built = subprocess.run(["gfortran", "-fopenacc", *offload, "kernel.f90", "-o", "program"], cwd=self.folder, check=False)
        if built.returncode:
            self.skipTest("gfortran cannot compile for NVIDIA's GPUs")
        self.assertIn("-foffload=disable", self.simulate("update", succeeds=False))


if __name__ == "__main__":
    unittest.main()
