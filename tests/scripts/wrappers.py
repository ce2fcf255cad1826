"""The link-time wrappers run in every free of a program, however it is built and whenever it frees."""

import unittest

from harness import FC, LINK, ROOT, STUB, WRAPPERS, Case, compile_program

LIBRARY = """
module fields
  type :: field
    real(8), allocatable :: f(:)
  end type
contains
  subroutine renew(x, filling)
    type(field), intent(out) :: x
    allocate (x%f(100), source=real(filling, 8))
  end subroutine
end module
"""
PROGRAM = """
program main
  use fields
  use fmirror
  use iso_c_binding
  type(field), target :: x
  real(8), pointer :: view(:)
  real(8), allocatable :: a(:, :), m(:, :)
  integer :: round
  call renew(x, 1.0)
  call mirror_copyin(x)
  do round = 2, 4
    call renew(x, real(round))
    call mirror_attach(x)
    call c_f_pointer(mirror_deviceptr(x%f), view, [100])
    x%f = 0
    print "(i0)", nint(view(100))
  end do
  call mirror_delete(x)
  deallocate (x%f)
  allocate (m(4, 4), source=1d0)
  a = 4*m
  if (command_argument_count() > 0) deallocate (a)
  if (command_argument_count() > 0) a = matmul(m, m)
  call mirror_copyin(a)
  a = 0
  call mirror_update_host(a(:, 2))
  print "(i0)", nint(sum(a))
  deallocate (a, m)
end program
"""
RIGHT = "2\n3\n4\n16\n"
OWN_WRAPPER = """
#include <stdio.h>
void __real_free(void *);
static int frees;
void __wrap_free(void *address) { frees++, __real_free(address); }
__attribute__((destructor)) static void say(void) { if (frees) puts("own wrapper"); }
"""
ODD_MOMENTS = """
#include "node.h"
#include <errno.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

static long *early, *until_exit, *until_unloading;

static long *mirrored(long value) {
    long *array = calloc(64, sizeof(long));
    array[9] = value;
    OK(fmirror_copyin(LONGS(array, 64), NULL));
    array[9] = 0;
    CHECK(((long *)device_address(LONGS(array, 64)))[9] == value);
    return array;
}

__attribute__((constructor)) static void before_main(void) {
    free(malloc(8));
    free(mirrored(1));
    early = mirrored(2);
}

static void at_exit(void) { free(until_exit); }
__attribute__((destructor)) static void after_main(void) { free(until_unloading), puts("done"); }

static void *churn(void *thread) {
    for (long round = 1; round <= 300; round++) free(mirrored(1000 * (long)thread + round)), free(malloc(512));
    return NULL;
}

int main(void) {
    pthread_t threads[4];
    alarm(60);
    CHECK(totals().blocks == 1);
    for (long i = 0; i < 4; i++) pthread_create(&threads[i], NULL, churn, (void *)i);
    // A child inherits whatever locks the threads hold at this moment.
    for (int child = 0, status; child < 20; child++) {
        if (fork() == 0) alarm(10), free(early), _exit(0);
        CHECK(wait(&status) > 0 && status == 0);
    }
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
    CHECK(totals().blocks == 1);
    errno = EDOM;
    early = realloc(early, 8);
    CHECK(*(volatile int *)&errno == EDOM && totals().blocks == 0);
    until_exit = mirrored(3), until_unloading = mirrored(4);
    return atexit(at_exit);
}
"""
LATER_KERNELS = """
subroutine kernel()
  real :: a(4)
  !$acc parallel loop copyout(a)
  do i = 1, 4
    a(i) = i
  end do
  print "(i0)", nint(sum(a))
end subroutine
"""


class Wrappers(Case):
    def setUp(self) -> None:
        super().setUp()
        self.library = self.write("library.f90", LIBRARY)
        self.main = self.write("main.f90", PROGRAM)

    def build(self, *arguments: object) -> None:
        compile_program(self.folder, "-g", self.library, self.main, *arguments, *WRAPPERS)

    def test_other_allocators_and_checkers(self) -> None:
        self.build()
        self.assertEqual(self.sh("./program", "matmul", LD_PRELOAD="libjemalloc.so.2", **STUB), RIGHT)
        self.assertEqual(self.sh("valgrind", "--quiet", "--error-exitcode=9", "./program", **STUB), RIGHT)
        self.build("-fsanitize=address")
        self.assertEqual(self.sh("./program", ASAN_OPTIONS="detect_leaks=0", **STUB), RIGHT)

    def test_link_time_optimisation(self) -> None:
        self.build("-O2", "-flto")
        self.assertEqual(self.sh("./program", **STUB), RIGHT)

    def test_the_users_shared_library(self) -> None:
        for flags in [[*WRAPPERS, *LINK[1:]], []]:
            self.sh(*FC, "-g", "-shared", "-fPIC", self.library, *flags, "-o", "libfields.so")
            compile_program(self.folder, "-g", self.main, self.folder / "libfields.so", *WRAPPERS)
            # Without wrappers in the library, only an update is sure to bring the new values.
            self.assertEqual(self.sh("./program", **STUB), RIGHT)
            self.main.write_text(PROGRAM.replace("mirror_attach", "mirror_update_device"))

    def test_a_program_with_a_wrapper_of_its_own(self) -> None:
        self.main.write_text(PROGRAM.replace("mirror_attach", "mirror_update_device"))
        self.build(self.write("own.c", OWN_WRAPPER))
        self.assertEqual(self.sh("./program", **STUB), RIGHT + "own wrapper\n")

    def test_kernels_in_a_static_library_that_is_linked_later(self) -> None:
        self.sh(*FC, "-fopenacc", "-foffload=disable", "-c", self.write("kernel.f90", LATER_KERNELS))
        self.sh("ar", "rc", "libkernel.a", "kernel.o")
        self.main.write_text(PROGRAM.replace("end program", "call kernel()\nend program"))
        kernels_on_stub = [ROOT / "tests/stub/kernels.c", ROOT / "tests/support/probes.c", "-fopenacc", "-foffload=disable"]
        compile_program(self.folder, "-g", self.library, self.main, *kernels_on_stub, *WRAPPERS, "libkernel.a")
        self.assertEqual(self.sh("./program", **STUB), RIGHT + "10\n")

    def test_before_main_during_exit_after_fork_and_from_many_threads(self) -> None:
        self.sh("cc", "-fno-builtin", f"-I{ROOT}/include", f"-I{ROOT}/tests/c", self.write("moments.c", ODD_MOMENTS),
                *WRAPPERS, *LINK[1:], "-o", "moments")
        self.assertEqual(self.sh("./moments", **STUB), "done\n")


if __name__ == "__main__":
    unittest.main()
