"""Parts of Fortran that change descriptors and type tables: coarrays, and types with parameters."""

import re
import unittest

from harness import FC, IS_GFORTRAN, KERNELS, LINK, ROOT, STUB, Case, compile_program, run

HAS_COARRAYS = IS_GFORTRAN and "/" in run([*FC, "-print-file-name=libcaf_single.a"], ROOT).stdout
COARRAYS = """
module shapes
  implicit none
  type :: base
    real :: r = 1
  end type
  type, extends(base) :: wide
    real :: more(3) = 2
  end type
  type :: holder
    real, allocatable :: a(:), s, p(:, :)
    class(base), allocatable :: c(:), d
    class(*), allocatable :: u(:)
    class(base), pointer :: far(:) => null()
  end type
contains
  subroutine bump(many)
    class(base) :: many(:)
    !$acc serial
    many(2)%r = many(2)%r + 1
    !$acc end serial
  end subroutine
end module

program main
  use fmirror
  use shapes
  use iso_fortran_env, only: int8
  implicit none
  type(holder) :: x, copy
  type(wide) :: plain(3)
  class(base), allocatable :: many(:)
  real, allocatable :: shared(:)[:]
  integer(int8), allocatable :: bytes(:)
  allocate (x%a(2), x%s, x%p(2, 2), shared(4)[*], source=1.0)
  allocate (wide :: x%c(2), x%d, x%far(2), many(2))
  allocate (x%u(2), source=5)
  if (command_argument_count() > 0) then
    call mirror_register(x, "holder")
    call mirror_component(x, x%a, "a")
    call mirror_component(x, x%s, "s")
    call mirror_component(x, x%p, "p")
    call mirror_component(x, x%c, "c")
    call mirror_component(x, x%d, "d")
    call mirror_component(x, x%u, "u")
    call mirror_component(x, x%far, "far")
  end if
  call mirror_copyin(x)
  call mirror_copyin(plain)
  call mirror_copyin(many)
  call mirror_copyin(shared)
  !$acc serial present(x, plain)
  x%p(2, 2) = x%a(2) + x%s + x%d%r*x%far(2)%r
  plain(3)%more(3) = 7
  select type (it => x%c)
  type is (wide)
    it(2)%more(1) = 8
  end select
  !$acc end serial
  call bump(many)
  if (x%p(2, 2) /= 1 .or. many(2)%r /= 1) error stop "the kernels ran on the host's memory"
  shared = 0
  call mirror_memcpy(shared(1:1), x%p(2, 2:2))
  if (.not. mirror_is_present(x%c(2:2))) error stop "absent"
  call mirror_pack(x, bytes)
  call mirror_unpack(copy, bytes)
  call mirror_copyout(plain)
  call mirror_copyout(many)
  call mirror_copyout(shared)
  call without_the_flag()
  select type (it => copy%c)
  type is (wide)
    print "(*(i0, :, 1x))", nint([it(2)%more(1), copy%p(2, 2), plain(3)%more(3), many(2)%r, shared(1:2)])
  end select
end program
"""
WITHOUT_THE_FLAG = """
subroutine without_the_flag()
  use fmirror
  type :: pair
    integer :: one = 1, two = 2
  end type
  type(pair) :: pairs(2)
  call mirror_copyin(pairs)
  pairs%two = 0
  call mirror_copyout(pairs)
  if (pairs(2)%two /= 2) error stop "a file without the flag"
end subroutine
"""
LIMITS = """
program main
  use fmirror
  type :: view
    real, pointer :: p(:) => null()
  end type
  type(view) :: x
  real, pointer :: scratch(:)
  real :: a(4) = 3
  character(300) :: message = ""
  integer :: stat
  call mirror_copyin(x, stat=stat, errmsg=message)
  print "(a)", trim(message)
  call mirror_allocate(scratch, [4])
  call mirror_copyin(a)
  call mirror_memcpy(scratch, a)
  a = 0
  call mirror_update_device(a)
  call mirror_memcpy(a, scratch)
  call mirror_copyout(a)
  print "(i0)", nint(a(4))
end program
"""
PARAMETERS = """
module kinds
  type :: field(n)
    integer, len :: n
    real(8) :: v(n)
  end type
end module

program main
  use fmirror
  use kinds
  type(field(:)), allocatable :: x
  allocate (field(5) :: x)
  x%v = 1
  call mirror_copyin(x)
  x%v = 0
  !$acc serial present(x)
  x%v(5) = x%v(1) + 1
  !$acc end serial
  call mirror_copyout(x)
  print "(5i1)", nint(x%v)
end program
"""


class Dialects(Case):
    @unittest.skipUnless(HAS_COARRAYS, "it needs gfortran's coarray library")
    def test_coarrays(self) -> None:
        self.write("main.f90", COARRAYS)
        self.write("other.f90", WITHOUT_THE_FLAG)
        compile_program(self.folder, "-g", "-c", "other.f90", output="other.o")
        for flags in [["-fcoarray=single"], ["-fcoarray=lib"], ["-fcoarray=lib", "-O2"], ["-fcoarray=lib", "-gno-record-gcc-switches"]]:
            compile_program(self.folder, "-g", *flags, "main.f90", "other.o", "-lcaf_single", *KERNELS)
            for arguments in [[], ["registered"]]:
                with self.subTest(flags=flags, arguments=arguments):
                    self.assertEqual(self.sh("./program", *arguments, **STUB), "8 3 7 2 3 1\n")

    @unittest.skipUnless(HAS_COARRAYS, "it needs gfortran's coarray library")
    def test_what_the_coarray_library_prevents_is_named(self) -> None:
        flags = ["-g", "-fcoarray=lib", self.write("main.f90", LIMITS), "-lcaf_single"]
        output = self.sh(compile_program(self.folder, *flags), succeeds=False, **STUB)
        self.assertIn("view%p: gfortran gives it no type", output)
        self.assertRegex(output, "mirror_allocate: its bounds cannot be read.*FMIRROR_BUILD_MODULE")
        module = re.search(r"set\(files ([^)]*)", (ROOT / "cmake/fmirrorModule.cmake").read_text())[1].split()
        self.sh(*FC, *(ROOT / "fortran" / name for name in module), *flags, *LINK[1:], "-o", "program")
        self.assertRegex(self.sh("./program", **STUB), "\n3\n$")

    @unittest.skipUnless(IS_GFORTRAN, "only gfortran keeps such a component behind a descriptor")
    def test_a_length_parameter(self) -> None:
        compile_program(self.folder, "-g", self.write("main.f90", PARAMETERS), *KERNELS)
        self.assertEqual(self.sh("./program", MALLOC_PERTURB_="1", GLIBC_TUNABLES="glibc.malloc.tcache_count=0", **STUB), "11112\n")


if __name__ == "__main__":
    unittest.main()
