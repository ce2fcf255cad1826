"""Compiles and runs programs against a finished build. FC and FMIRROR_BUILD name the compiler and the build."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("FMIRROR_BUILD", ROOT / "build")).resolve()
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FC = shlex.split(os.environ.get("FC", "gfortran"))
LINK = [BUILD / "libfmirror_fortran.a", f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lfmirror"]
IS_GFORTRAN = "gfortran" in FC[0] or FC[0].endswith("f95")
IS_FLANG = "flang" in FC[0]
COMPILER = Path(shutil.which(FC[0]) or FC[0]).resolve()
# What a program adds to have its kernels run on the stub driver's memory, and the same with OpenACC's flags.
STUB_KERNELS = [f"-L{BUILD}/stub-driver", f"-Wl,-rpath,{BUILD}/stub-driver", "-lgomp-stub-kernels"]
KERNELS = ["-fopenacc", "-foffload=disable", *STUB_KERNELS]
STUB = {"FMIRROR_DEVICE": "cuda", "LD_LIBRARY_PATH": f"{BUILD}/stub-driver:{os.environ.get('LD_LIBRARY_PATH', '')}".rstrip(":")}
# What runs the programs of a build for another processor.
EMULATOR = os.environ.get("FMIRROR_EMULATOR")


def is_for_aarch64(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.read(20)
    return header[:4] == b"\x7fELF" and header[18] == 183


def run(command: list, folder: Path, succeeds: bool | None = True, **environment: str) -> subprocess.CompletedProcess:
    """Runs a command with its two streams joined, and checks how it ended unless `succeeds` is None."""
    if EMULATOR and is_for_aarch64(folder / command[0]):
        command = [EMULATOR, *command]
    done = subprocess.run(list(map(str, command)), cwd=folder, env={**os.environ, **environment}, text=True,
                          errors="replace", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=800)
    if succeeds is not None and (done.returncode == 0) != succeeds:
        raise AssertionError(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stdout[-3000:]}")
    return done


def compile_program(folder: Path, *arguments: object, output: str = "program") -> Path:
    run([*FC, f"-I{BUILD}/modules", *arguments, *LINK, "-o", output], folder)
    return folder / output


def openmp_flags(folder: Path) -> list:
    """What a program in that folder adds to have its target regions run on the CPU, on separate memory."""
    if IS_GFORTRAN:
        return ["-fopenmp", "-foffload=disable", *STUB_KERNELS]
    if IS_FLANG:
        run(["cc", "-c", "-fPIC", ROOT / "tests/support/host_plugin_entry.c"], folder)
        return ["-fopenmp", "-fopenmp-targets=x86_64-pc-linux-gnu", "-Xoffload-linker", "host_plugin_entry.o", f"-Wl,-rpath,{COMPILER.parents[1]}/lib"]
    return ["-fiopenmp", "-fopenmp-targets=x86_64", *(f"-L{path}" for path in STUB["LD_LIBRARY_PATH"].split(":"))]


def expanded(*sources: Path) -> str:
    """The sources after gfortran's preprocessor, with continued lines joined."""
    return re.sub(r"&\n *&?", "", run(["gfortran", "-E", "-P", *sources], ROOT).stdout)


class Case(unittest.TestCase):
    """A test with a folder of its own, outside the checkout."""

    def setUp(self) -> None:
        holder = tempfile.TemporaryDirectory()
        self.addCleanup(holder.cleanup)
        self.folder = Path(holder.name)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def sh(self, *command: object, succeeds: bool | None = True, **environment: str) -> str:
        return run(list(command), self.folder, succeeds, **environment).stdout
