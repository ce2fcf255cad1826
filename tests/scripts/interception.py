"""The hooks work whenever fmirror and the other libraries are loaded, and at any moment of a process's life."""

import importlib.util
import sys
import sysconfig
import unittest
from pathlib import Path

from harness import BUILD, EMULATOR, FC, KERNELS, LINK, ROOT, STUB, Case, compile_program
from linking import PROGRAM, RIGHT, TYPES

AUTO = {**STUB, "FMIRROR_DEVICE": "auto"}
AS_A_ROUTINE = PROGRAM.replace("program main", "subroutine run() bind(c)").replace("end program", "end subroutine")
# Each argument is a library to load, the name of a routine to call from the last one, or a command.
LOADER = """
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>
int main(int count, char **words) {
    void *library = NULL;
    alarm(60);
    for (int i = 1; i < count; i++) {
        if (words[i][0] == '!') { if (system(words[i] + 1)) return 2; }
        else if (words[i][0] == '-') dlclose(library);
        else if (words[i][0] == '.' || words[i][0] == '/') { if (!(library = dlopen(words[i], RTLD_LAZY))) return 3; }
        else ((void (*)(void))dlsym(library, words[i]))();
    }
}
"""
INITIALISER = "void run(void); __attribute__((constructor)) static void start(void) { run(); }"
LATE_TYPES = """
#include <dlfcn.h>
#define FIND(name) ((void (*)())dlsym(dlopen("libfields.so", RTLD_LAZY), name))
void __fields_MOD_renew(void *x, int *filling) { FIND("__fields_MOD_renew")(x, filling); }
void add_(void *f, int *amount) { FIND("add_")(f, amount); }
"""
FORBIDS_WRITING = """
#include <errno.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
int mprotect(void *start, size_t size, int rights) {
    return rights & PROT_WRITE && size == getpagesize() ? errno = EACCES, -1 : syscall(SYS_mprotect, start, size, rights);
}
"""
ARRAYS = """
subroutine first_on_device(a, n, first) bind(c, name="first_on_device_")
  use iso_c_binding
  use fmirror
  integer, intent(in) :: n
  real(8), intent(in), target :: a(n)
  real(8), intent(out) :: first
  real(8), pointer :: view
  call mirror_copyin(a(2:))
  call c_f_pointer(mirror_deviceptr(a(2:)), view)
  first = merge(-1d0, view, c_associated(c_loc(view), c_loc(a(2))))
end subroutine
"""
SIGNATURE = """
subroutine first_on_device(a, n, first)
  integer, intent(in) :: n
  real(8), intent(in) :: a(n)
  real(8), intent(out) :: first
end subroutine
"""
BY_CTYPES = """
import ctypes
def first_on_device(a, routine=ctypes.CDLL("./libarrays.so").first_on_device_):
    first = ctypes.c_double()
    routine(ctypes.c_void_p(a.ctypes.data), ctypes.byref(ctypes.c_int(a.size)), ctypes.byref(first))
    return first.value
"""
# NumPy keeps small arrays for reuse, and frees the others.
NEW_ARRAYS = """
for size in [4, 1000, 10**6]:
    addresses = set()
    for value in range(1, 9):
        a = numpy.empty(size)
        a.fill(value)
        assert first_on_device(a) == value, (size, value)
        addresses.add(a.ctypes.data)
        del a
    assert len(addresses) < 8
"""
FORKS_ON_THE_HOST = """
#include "node.h"
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    long *array = calloc(64, sizeof(long));
    int status;
    OK(fmirror_copyin(LONGS(array, 64), NULL));
    if (fork() == 0) {
        OK(fmirror_update_host(LONGS(array, 64), NULL));
        free(array);
        _exit(totals().blocks != 0);
    }
    CHECK(wait(&status) > 0 && status == 0 && totals().blocks == 1);
}
"""
FORKS_AMONG_CALLS = """
#include "node.h"
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

static long array[64];

static void *churn(void *unused) {
    for (;;) OK(fmirror_copyin(LONGS(array, 64), NULL)), OK(fmirror_delete(LONGS(array, 64), NULL));
    return unused;
}

int main(void) {
    pthread_t thread;
    OK(fmirror_copyin(LONGS(array, 64), NULL));
    pthread_create(&thread, NULL, churn, NULL);
    for (int child = 0, status, value = 0; child < 200; child++) {
        if (fork() == 0) {
            alarm(10);
#pragma acc parallel copy(value)
            value = 1;
            status = fmirror_update_host(LONGS(array, 64), NULL);
            _exit(value != 1 || (status != FMIRROR_STATUS_OK && status != FMIRROR_STATUS_NO_DEVICE));
        }
        CHECK(wait(&status) > 0 && status == 0);
    }
    _exit(0);
}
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
        if (fork() == 0) alarm(10), free(early), _exit(fmirror_update_host(LONGS(early, 64), NULL) != FMIRROR_STATUS_NO_DEVICE);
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


class Interception(Case):
    def setUp(self) -> None:
        super().setUp()
        self.types = self.write("types.f90", TYPES)

    def library(self, name: str, *arguments: object) -> None:
        self.sh(*FC, "-g", "-shared", "-fPIC", f"-I{BUILD}/modules", *arguments, "-o", name)

    def load(self, *words: object, **environment: str) -> str:
        self.sh("cc", self.write("loader.c", LOADER), "-o", "loader")
        return self.sh("./loader", *words, **AUTO, **environment)

    def c_program(self, text: str, *flags: str) -> str:
        self.sh("cc", "-fno-builtin", f"-I{ROOT}/include", f"-I{ROOT}/tests/c", self.write("main.c", text), *flags, *LINK[1:], "-o", "program")
        return "./program"

    def test_fmirror_comes_in_through_dlopen(self) -> None:
        self.library("libfields.so", self.types, *KERNELS)
        self.library("librun.so", self.write("run.f90", AS_A_ROUTINE), self.folder / "libfields.so", *LINK)
        fmirror = BUILD / "lib/libfmirror.so"
        for first in [[], ["./libfields.so"], [fmirror], [fmirror, "./libfields.so", "-"]]:
            self.assertEqual(self.load(*first, "./librun.so", "run"), RIGHT)

    def test_the_first_call_comes_from_an_initialiser(self) -> None:
        self.library("librun.so", self.types, self.write("run.f90", AS_A_ROUTINE), self.write("start.c", INITIALISER), *KERNELS, *LINK)
        self.assertEqual(self.load("./librun.so", FMIRROR_THREADS=""), RIGHT)

    def test_a_library_that_is_replaced_after_it_was_loaded(self) -> None:
        self.library("librun.so", self.types, self.write("run.f90", AS_A_ROUTINE), *KERNELS, *LINK)
        self.assertEqual(self.load("./librun.so", "!rm librun.so; touch librun.so", "run"), RIGHT)
        self.library("libfields.so", self.types, *KERNELS)
        self.library("librun.so", self.write("run.f90", AS_A_ROUTINE), self.folder / "libfields.so", *LINK)
        self.assertEqual(self.load("./libfields.so", "!cp libfields.so new; mv new libfields.so", "./librun.so", "run"), RIGHT)

    def test_a_library_that_the_program_loads_by_its_runpath(self) -> None:
        (self.folder / "plugins").mkdir()
        self.library("plugins/libfields.so", self.types, *KERNELS)
        main = self.write("main.f90", PROGRAM)
        self.write("module.f90", TYPES[:TYPES.index("contains")] + "end module")
        self.sh(*FC, "-g", f"-I{BUILD}/modules", "-c", main)
        self.sh(*FC, "-g", "-c", "module.f90")
        for flags in [[], ["-pg"]]:
            compile_program(self.folder, "main.o", "module.o", self.write("late.c", LATE_TYPES), "-Wl,-rpath,$ORIGIN/plugins", *flags)
            self.assertEqual(self.sh("./program", **AUTO), RIGHT)

    @unittest.skipUnless(importlib.util.find_spec("numpy") and not EMULATOR, "it needs NumPy for this processor")
    def test_numpy_through_ctypes_and_f2py(self) -> None:
        import numpy.f2py
        self.library("libarrays.so", self.write("arrays.f90", ARRAYS), *LINK)
        self.sh(sys.executable, "-c", "import numpy" + BY_CTYPES + NEW_ARRAYS, **STUB)
        self.sh(sys.executable, "-m", "numpy.f2py", self.write("signature.f90", SIGNATURE), "-m", "arrays")
        headers = [f"-I{folder}" for folder in [sysconfig.get_path("include"), numpy.get_include(), numpy.f2py.get_include()]]
        self.library("arrays.so", "arrays.f90", "arraysmodule.c", Path(numpy.f2py.get_include()) / "fortranobject.c", *headers, *LINK)
        self.sh(sys.executable, "-c", "from arrays import first_on_device\nimport numpy" + NEW_ARRAYS, **STUB)

    def test_a_failure_is_named_and_interception_can_be_turned_off(self) -> None:
        compile_program(self.folder, "-g", self.types, self.write("main.f90", PROGRAM.replace("mirror_attach", "mirror_update_device")), *KERNELS)
        self.sh("cc", "-shared", "-fPIC", self.write("forbid.c", FORBIDS_WRITING), "-o", "forbid.so")
        self.assertRegex(self.sh("./program", succeeds=False, LD_PRELOAD="./forbid.so", **AUTO),
                         r"mirror_copyin: fmirror cannot intercept \w+ in .*Permission denied.*FMIRROR_INTERCEPT=0")
        self.assertEqual(self.sh("./program", FMIRROR_INTERCEPT="0", LD_PRELOAD="./forbid.so", **AUTO), RIGHT)
        self.assertIn("FMIRROR_INTERCEPT is 'no'", self.sh("./program", succeeds=False, FMIRROR_INTERCEPT="no", **AUTO))

    def test_before_main_during_exit_after_fork_and_from_many_threads(self) -> None:
        self.assertEqual(self.sh(self.c_program(ODD_MOMENTS), **STUB), "done\n")

    def test_a_child_goes_on_where_nothing_is_on_a_gpu(self) -> None:
        self.sh(self.c_program(FORKS_ON_THE_HOST), FMIRROR_DEVICE="host")

    def test_a_child_never_waits_for_its_parents_threads(self) -> None:
        self.sh(self.c_program(FORKS_AMONG_CALLS, "-fopenacc", "-foffload=disable"), FMIRROR_DEVICE="host", ACC_DEVICE_TYPE="host")


if __name__ == "__main__":
    unittest.main()
