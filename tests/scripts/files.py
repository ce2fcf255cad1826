"""Saved files: other readers open them, other builds load them, and no failure loses the old one."""

import random
import resource
import signal
import struct
import subprocess
import time
import unittest
import zlib

import h5py
import numpy

from harness import BUILD, IS_FLANG, ROOT, Case, compile_program, run

STORED = BUILD / "bin/stored"
HOST = {"FMIRROR_DEVICE": "host"}

MODULES = """
module state
  type :: leaf
    real(8), allocatable :: f(:)
  end type
  type(leaf) :: b(2)
  integer, allocatable :: counts(:)
  real(8) :: t = 0
end module
program main
  use fmirror
  use state
  integer(1), allocatable :: bytes(:)
  integer :: n
  allocate (b(2)%f(3), source=1d0)
  allocate (counts(0:2), source=4)
  t = 2
  call mirror_save(module="state", file="m.h5")
  call mirror_pack(module="state", bytes=bytes, skip="t")
  deallocate (counts, b(2)%f)
  t = 3
  call mirror_unpack(module="state", bytes=bytes)
  if (lbound(counts, 1) /= 0 .or. t /= 3 .or. size(b(2)%f) /= 3) error stop 'unpack'
  b(2)%f(2) = 5
  call mirror_check(module="state", differences=n, file="m.h5")
  call mirror_load(module="state", file="m.h5")
  if (n /= 2 .or. t /= 2 .or. any(b(2)%f /= 1)) error stop 'load'
end program
"""

DIFFERENCES = """
module types
  type :: leaf
    integer :: k = 0
    real(8), allocatable :: f(:, :), g(:)
  end type
  type :: tree
    type(leaf), allocatable :: b(:)
  end type
end module
program main
  use fmirror
  use types
  use ieee_arithmetic
  type(tree) :: x
  integer :: i, n
  allocate (x%b(0:2))
  do i = 0, 2
    allocate (x%b(i)%f(-1:1, 2), source=10d0**i)
  end do
  call mirror_save(x, "d.h5")
  x%b(0)%f(1, 1) = 1.5d0
  x%b(1)%f(-1, 2) = ieee_value(1d0, ieee_quiet_nan)
  x%b(2)%f(0, 2) = 104
  x%b(1)%k = 3
  allocate (x%b(2)%g(4))
  call mirror_check(x, n, rtol=1d-3, file="d.h5")
  print '(i0)', n
end program
"""

CHANGED = """
module types
  type :: tree
    {}
  end type
end module
program main
  use fmirror
  use types
  type(tree) :: x
  {}
end program
"""

LARGE = """
program main
  use fmirror
  real(8), allocatable :: a(:)
  character(20) :: word
  integer :: round
  call get_command_argument(1, word)
  allocate (a(2000000), source=1d0)
  if (word == 'load') call mirror_load(a, 'large.h5')
  if (word == 'load') print '(f4.1)', minval(a)
  if (word == 'load') stop
  do round = 1, merge(100000, 1, word == 'forever')
    a = len_trim(word)
    call mirror_save(a, 'large.h5')
  end do
end program
"""

UNPACK = """
program main
  use fmirror
  use specimens
  type(specimen), allocatable, target :: x
  integer(1), allocatable :: bytes(:)
  integer :: i, n, stat, outcomes(0:18)
  character(20) :: name
  allocate (x)
  call fill_specimen(x, 4)
  if (command_argument_count() == 0) then
    call mirror_pack(x, bytes)
    open (10, file='good', access='stream')
    write (10) bytes
    stop
  end if
  outcomes = 0
  do i = 0, 1499
    write (name, '(a, i0)') 'bad', i
    open (10, file=name, access='stream')
    inquire (10, size=n)
    if (allocated(bytes)) deallocate (bytes)
    allocate (bytes(n))
    read (10) bytes
    close (10)
    call mirror_unpack(x, bytes, stat=stat)
    outcomes(stat) = outcomes(stat) + 1
  end do
  print '(*(i0, 1x))', outcomes
end program
"""


class Files(Case):
    def build(self, text: str, *sources: object, output: str = "program") -> None:
        compile_program(self.folder, "-g", *sources, self.write(f"{output}.f90", text), output=output)

    def test_the_first_version_loads(self) -> None:
        """gfortran wrote it, so under another compiler this also crosses compilers."""
        self.sh(STORED, "load", ROOT / "tests/fixtures/version1.h5", **HOST)

    def test_other_readers(self) -> None:
        self.sh(STORED, "save", "s.h5", **HOST)
        with h5py.File(self.folder / "s.h5") as file, h5py.File(ROOT / "tests/fixtures/version1.h5") as first:
            x = file["x"]
            self.assertEqual(x["grid"][:].tolist(), numpy.arange(1, 16).reshape(5, 3).tolist())
            self.assertEqual(x["grid.bounds"][0, 3:].tolist(), [-1, 3, 1, 5])
            self.assertEqual(x["cells/tag"][:].tolist(), [10, 20, 30, 40, 50])
            self.assertEqual(x["cells/f"][:4].tolist(), [6, 8, 8, 8])
            self.assertEqual((x["phase"][0], bytes(x["title"][:]), x["flags"][:].tolist()), (1 + 5j, b"ttttt", [1, 0]))
            self.assertEqual(x["closure(cubic)/slope"][0], 5)
            names = [[], []]
            file.visit(names[0].append), first.visit(names[1].append)
            self.assertEqual(*names)
        self.assertRegex(self.sh("h5dump", "-d", "x/cells/tag", "s.h5"), "10, 20, 30, 40, 50")
        self.sh("h5dump", "s.h5")

    def test_the_examples_checkpoint(self) -> None:
        self.sh(BUILD / "bin/amr", "amr.h5", **HOST, ACC_DEVICE_TYPE="host")
        with h5py.File(self.folder / "amr.h5") as file:
            patches = file["checkpoint/patches/it"]
            self.assertEqual((sorted(file), patches["density"].shape), (["checkpoint", "cpu", "end"], (7, 16)))
            self.assertAlmostEqual(16 * patches["dx"][:].sum(), 1)

    def test_damaged_files(self) -> None:
        self.sh(STORED, "save", "s.h5", **HOST)
        good, chance = (self.folder / "s.h5").read_bytes(), random.Random(1)
        refused = 0
        for trial in range(150):
            at = chance.randrange(len(good))
            bad = good[:at] if trial % 5 == 0 else good[:at] + bytes([good[at] ^ 1 << chance.randrange(8)]) + good[at + 1:]
            (self.folder / "bad.h5").write_bytes(bad)
            # Some bytes are unused. The program checks every value that it has loaded.
            done = run([STORED, "load", "bad.h5"], self.folder, succeeds=None, **HOST)
            if done.returncode:
                refused += 1
                self.assertIn("mirror_load: the file 'bad.h5' ", done.stdout)
        self.assertGreater(refused, 75)

    def test_buffers_with_a_right_checksum(self) -> None:
        self.build(UNPACK, ROOT / "tests/support/checks.F90", ROOT / "tests/suite/specimens.F90", self.probes())
        self.sh("./program", **HOST)
        good, chance = (self.folder / "good").read_bytes(), random.Random(2)
        index_end = 32 + struct.unpack_from("<Q", good, 24)[0]
        # ifx's lines are addresses in the program, which only the checksum guards.
        tables_end = good.find(b"\nifx\t") if b"\nifx\t" in good else index_end
        for trial in range(1500):
            bad = bytearray(good)
            if trial % 3 == 0:
                bad[chance.choice([at for at in range(32, tables_end) if chr(good[at]).isdigit()])] = ord(str(chance.randrange(10)))
            else:
                at = chance.choice([at for at in range(index_end, len(good) - 8) if good[at] and not any(good[at + 1:at + 8])])
                struct.pack_into("<q", bad, at, chance.choice([-2, -1, 0, 1, 2, 9, 1 << 40, (1 << 63) - 1, -(1 << 63)]))
            struct.pack_into("<Q", bad, 8, zlib.crc32(bad[16:]))
            (self.folder / f"bad{trial}").write_bytes(bad)
        outcomes = list(map(int, self.sh("./program", "bad", **HOST).split()))
        self.assertEqual((sum(outcomes), outcomes[10], outcomes[15]), (1500, 0, 0))
        self.assertGreater(outcomes[18], 300)

    def probes(self) -> str:
        self.sh("cc", "-c", ROOT / "tests/support/probes.c")
        return "probes.o"

    def test_a_foreign_file_is_left_alone(self) -> None:
        with h5py.File(self.folder / "own.h5", "w") as file:
            file["notes"] = [1, 2]
        for path in [self.folder / "own.h5", self.write("text.h5", "precious")]:
            before = path.read_bytes()
            self.assertIn("remove it to save there", self.sh(STORED, "save", path, succeeds=False, **HOST))
            self.sh(STORED, "load", path, succeeds=False, **HOST)
            self.assertEqual(path.read_bytes(), before)

    def test_a_full_disk_or_a_kill_leaves_the_old_file(self) -> None:
        self.build(LARGE)
        self.sh("./program", "one", **HOST)

        def limit() -> None:
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGXFSZ])
            resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))

        done = subprocess.run(["./program", "full"], cwd=self.folder, preexec_fn=limit, capture_output=True, text=True)
        self.assertIn("the file 'large.h5' cannot be written", done.stderr)
        self.assertEqual((self.sh("./program", "load").split()[0], list(self.folder.glob(".fmirror*"))), ("3.0", []))
        saver = subprocess.Popen(["./program", "forever"], cwd=self.folder)
        while saver.poll() is None and not list(self.folder.glob(".fmirror*")):
            time.sleep(0.001)
        saver.kill()
        self.assertEqual(saver.wait(), -signal.SIGKILL)
        self.assertIn(self.sh("./program", "load").split()[0], ["3.0", "7.0"])

    def test_a_type_that_has_changed(self) -> None:
        old = "real(8) :: a(2, 3) = 1\n real(8), allocatable :: f(:)\n character(3), allocatable :: s(:)"
        self.build(CHANGED.format(old, "allocate (x%f(2), source=1d0)\n x%s = ['abc']\n call mirror_save(x, 't.h5')"))
        self.sh("./program", **HOST)
        for declaration, message in [
            ("real(8) :: a(3, 2)", "%a: the file 't.h5' has it as real(8)(2,3), and the program as real(8)(3,2)"),
            ("real(4), allocatable :: f(:)", "%f: the file 't.h5' has it as real(8), and the program as real(4)"),
            ("real(8), allocatable :: f(:, :)", "%f: the file 't.h5' has it as one of rank 1"),
            ("character(4), allocatable :: s(:)", "%s: the file 't.h5' has it as strings of 3 bytes"),
            ("integer :: added", "%added: the file 't.h5' lacks it; name it in skip"),
        ]:
            self.build(CHANGED.format(declaration, "call mirror_load(x, 't.h5')"))
            self.assertIn(message, self.sh("./program", succeeds=False, **HOST))

    def test_what_a_check_prints(self) -> None:
        self.build(DIFFERENCES)
        self.assertEqual(self.sh("./program", **HOST).splitlines()[:4], [
            "x%b(1)%k: here 3, stored 0 (1 of 3 differ); largest absolute error 3.000e0 at x%b(1)%k; largest relative error inf at x%b(1)%k",
            "x%b(2)%g: here real(8) (1:4), stored not allocated (1 of 3 differ)",
            "x%b(0)%f(1,1): here 1.5, stored 1.0 (3 of 18 differ); largest absolute error 4.000e0 at x%b(2)%f(0,2); "
            "largest relative error 5.000e-1 at x%b(0)%f(1,1); 1 NaN, the first at x%b(1)%f(-1,2)",
            "3",
        ])

    @unittest.skipIf(IS_FLANG, "flang does not describe modules")
    def test_modules(self) -> None:
        self.build(MODULES)
        self.assertRegex(self.sh("./program", **HOST), r"(?m)^b\(2\)%f\(2\): here 5.0, stored 1.0")


if __name__ == "__main__":
    unittest.main()
