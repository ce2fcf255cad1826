"""reflection.py [BUILD]: the cost of the first call in a program with 200 MB of debug information. Needs no GPU."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BUILD = Path(sys.argv[1] if sys.argv[1:] else "build").resolve()
TARGET_BYTES = 200e6
MAIN = """
module wanted
  type :: leaf
    real(8), allocatable :: f(:)
  end type
  type :: tree
    type(leaf), allocatable :: b(:)
  end type
end module
program main
  use fmirror
  use wanted
  type(tree) :: x
  real(8) :: plain(4), best
  integer(8) :: start, finish, rate
  allocate (x%b(1000))
  do i = 1, 1000
    allocate (x%b(i)%f(4))
  end do
  call mirror_copyin(plain)
  call system_clock(start, rate)
#ifdef REGISTERED
  call mirror_register(x%b(1), "leaf"); call mirror_component(x%b(1), x%b(1)%f, "f")
  call mirror_register(x, "tree"); call mirror_component(x, x%b, "b")
#endif
  call mirror_copyin(x)
  call system_clock(finish)
  print *, "first", 1d3*(finish - start)/rate
  best = 1d9
  do i = 1, 200
    call mirror_delete(x)
    call system_clock(start)
    call mirror_copyin(x)
    call system_clock(finish)
    best = min(best, 1d3*(finish - start)/rate)
  end do
  print *, "later", best
  call execute_command_line("grep VmHWM /proc/$PPID/status")
end program
"""


def main(folder: Path) -> None:
    def sh(command: str) -> str:
        return subprocess.run(command, shell=True, cwd=folder, check=True, text=True, stdout=subprocess.PIPE,
                              env={**os.environ, "FMIRROR_DEVICE": "host"}).stdout

    # One unit of many types, linked many times over, as a large code has many units. The wanted type comes last.
    members = "".join(f"real(8), pointer :: c{at}({','.join(':' * (1 + at % 7))})\n" for at in range(60))
    types = "".join(f"type t{number}\n{members}end type\ntype(t{number}) :: v{number}\n" for number in range(150))
    (folder / "filler.f90").write_text(f"module filler\n{types}end module\n")
    (folder / "main.F90").write_text(MAIN)
    sh("gfortran -g -c filler.f90 && objcopy -w --localize-symbol='*' filler.o")
    unit = int(re.search(r"\.debug_info +(\d+)", sh("size -A filler.o"))[1])
    link = f"-I{BUILD}/modules main.F90 {BUILD}/libfmirror_fortran.a -L{BUILD}/lib -lfmirror -Wl,-rpath,{BUILD}/lib"
    sh(f"gfortran -O2 -g {'filler.o ' * int(TARGET_BYTES / unit + 1)} {link} -o reflected")
    sh(f"gfortran -O2 -s -DREGISTERED {link} -o registered")
    print("debug information:", int(re.search(r"\.debug_info +(\d+)", sh("size -A reflected"))[1]) // 10**6, "MB")
    for program in ["registered", "reflected"]:
        first, later, peak = map(float, re.findall(r"(?:first|later|VmHWM:)\s+([\d.E+-]+)", "".join(sorted(
            sh(f"./{program}").splitlines(True), key=lambda line: "VmHWM" in line))))
        print(f"{program:10}  first call {first:6.2f} ms   later {later:6.3f} ms   peak memory {peak / 1024:5.1f} MB")


with tempfile.TemporaryDirectory() as name:
    main(Path(name))
