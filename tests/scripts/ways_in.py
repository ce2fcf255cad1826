"""Every way in, each from a project outside the checkout."""

import shutil
import unittest

from harness import BUILD, FC, ROOT, STUB, Case, compile_program, run

PROJECT = """cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES Fortran)
{find}
add_executable(main main.f90)
target_link_libraries(main PRIVATE fmirror::fmirror)
"""
FIND = "find_package(fmirror 0.1 REQUIRED)"
SEEN = "frees are seen"
MAIN = """program main
  use fmirror
  implicit none
  type :: field
    real, allocatable :: f(:)
  end type
  type(field) :: x
  x%f = [1, 2]
  call mirror_copyin(x)
  x%f(2) = 0
  call mirror_copyout(x)
  if (x%f(2) /= 2) error stop
  call mirror_copyin(x)
  deallocate (x%f)
  allocate (x%f(2))
  if (.not. mirror_is_present(x%f)) print "(a)", "frees are seen"
end program
"""


class Packaging(Case):
    def setUp(self) -> None:
        super().setUp()
        self.write("main.f90", MAIN)
        self.prefix = self.folder / "moved"

    def install(self) -> None:
        self.sh("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        (self.folder / "first").rename(self.prefix)

    def configure(self, find: str, *options: str, succeeds: bool = True) -> str:
        self.write("CMakeLists.txt", PROJECT.format(find=find))
        return self.sh("cmake", "-S", ".", "-B", "b", f"-DCMAKE_PREFIX_PATH={self.prefix}", *options, succeeds=succeeds)

    def build_and_run(self, **environment: str) -> None:
        self.sh("cmake", "--build", "b", "--target", "main", **environment)
        self.assertIn(SEEN, self.sh("b/main", **STUB))

    def copy_of_the_sources(self) -> None:
        for name in run(["git", "ls-files", "--cached", "--others", "--exclude-standard"], ROOT).stdout.splitlines():
            if (ROOT / name).exists():
                shutil.copy(ROOT / name, self.write(f"fmirror/{name}", ""))

    def test_off(self) -> None:
        self.install()
        self.copy_of_the_sources()
        self.write("main.f90", MAIN.replace("x%f(2) = 0", ""))
        subproject = "set(FMIRROR_OFF_ONLY ON)\nadd_subdirectory(fmirror)"
        for find in ["find_package(fmirror REQUIRED COMPONENTS off)", subproject]:
            self.write("CMakeLists.txt", PROJECT.format(find=find).replace("fmirror::fmirror", "fmirror::off"))
            self.sh("cmake", "-S", ".", "-B", "b", f"-DCMAKE_PREFIX_PATH={self.prefix}")
            self.assertNotIn("cargo", self.sh("cmake", "--build", "b"))
            self.assertNotIn("fmirror", self.sh("readelf", "-d", "b/main") + self.sh("b/main"))
            shutil.rmtree(self.folder / "b")

    def test_find_package_after_a_move(self) -> None:
        self.install()
        self.assertEqual([stub.parent.name for stub in self.prefix.rglob("libcuda*")], ["simulate"])
        table = self.sh(self.prefix / "bin/fmirror-selftest", FMIRROR_DEVICE="auto", FMIRROR_STUB_DEVICES="0")
        self.assertRegex(table, "(?s)frees     seen.*ok        kernels find the mirror")
        self.configure(FIND)
        self.build_and_run()
        self.assertNotIn("Warning", self.configure(FIND, "-DFMIRROR_LINK_HOOKS=OFF"))
        self.build_and_run()

    def test_the_selftest_says_whether_frees_are_seen(self) -> None:
        compile_program(self.folder, "-g", ROOT / "selftest/selftest.F90")
        self.assertIn("frees     seen", self.sh("./program", FMIRROR_DEVICE="host"))
        self.assertIn("frees     not seen", self.sh("./program", FMIRROR_DEVICE="host", FMIRROR_INTERCEPT="0"))

    def test_another_compilers_module(self) -> None:
        self.install()
        (self.prefix / "include/fmirror/fmirror.mod").write_text("from another compiler")
        self.assertRegex(" ".join(self.configure(FIND, succeeds=False).split()), "cannot read it. Configure with -DFMIRROR_BUILD_MODULE=ON")
        self.configure(FIND, "-DFMIRROR_BUILD_MODULE=ON")
        self.build_and_run()

    def test_binary_package(self) -> None:
        self.sh("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", "packed")
        self.prefix.mkdir()
        self.sh("tar", "-xf", next(self.folder.glob("packed/*.tar.gz")), "-C", self.prefix, "--strip-components=1")
        self.assertEqual(list(self.prefix.rglob("*.mod")), [])
        self.configure(FIND, f"-DCMAKE_Fortran_COMPILER={shutil.which('flang-22') or FC[0]}")
        self.build_and_run()

    def test_pkg_config(self) -> None:
        self.install()
        self.write("Makefile", "main: main.f90\n\t$(FC) $$(pkg-config --cflags fmirror) $< $$(pkg-config --libs fmirror) -o $@\n")
        self.sh("make", PKG_CONFIG_PATH=str(next(self.prefix.rglob("pkgconfig"))))
        self.assertIn(SEEN, self.sh("./main", **STUB))

    def test_crays_compiler_is_refused(self) -> None:
        script = f"include({ROOT}/cmake/fmirrorModule.cmake)\nfmirror_required_flags(flags)"
        command = ["cmake", "-DCMAKE_Fortran_COMPILER_ID=Cray", "-P", self.write("cray.cmake", script)]
        self.assertIn("does not support Cray's compiler", self.sh(*command, succeeds=False))

    def test_fpm(self) -> None:
        self.copy_of_the_sources()
        self.write("app/main.f90", MAIN)
        self.write("fpm.toml", 'name = "consumer"\n[dependencies]\nfmirror_fortran.path = "fmirror"\n')
        self.install()
        found = self.sh("pkg-config", "--libs-only-L", "--libs-only-other", "fmirror", PKG_CONFIG_PATH=str(next(self.prefix.rglob("pkgconfig"))))
        command = ["fpm", "run", "--profile", "release", "--flag", "-g", "--link-flag", found.strip()]
        self.assertIn(SEEN, self.sh(*command, FPM_FC=FC[0], **STUB))

    def test_fetch_content_with_vendored_crates_and_no_network(self) -> None:
        self.copy_of_the_sources()
        self.sh("fmirror/scripts/vendor")
        for command in ["init -q -b main", "add --force .", "-c user.name=test -c user.email=test@example.com commit -qm test"]:
            self.sh("git", "-C", "fmirror", *command.split())
        self.configure(f"""include(FetchContent)
            FetchContent_Declare(fmirror GIT_REPOSITORY file://{self.folder}/fmirror GIT_TAG main)
            FetchContent_MakeAvailable(fmirror)""")
        # An empty cargo home has no crates, and the build is offline. Optimising is not what is tested.
        self.build_and_run(CARGO_HOME=str(self.folder / "cargo"), CARGO_PROFILE_RELEASE_OPT_LEVEL="0", CARGO_PROFILE_RELEASE_LTO="off")


if __name__ == "__main__":
    unittest.main()
