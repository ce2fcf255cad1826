"""Compiles and runs programs against a finished build. FC and FMIRROR_BUILD name the compiler and the build."""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("FMIRROR_BUILD", ROOT / "build")).resolve()
FC = shlex.split(os.environ.get("FC", "gfortran"))
LINK = [BUILD / "libfmirror_fortran.a", f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lfmirror"]
# What a program adds to have its frees and directives seen.
WRAP_FLAGS = re.findall(r"--wrap=\w+", (ROOT / "cmake/fmirrorModule.cmake").read_text())
WRAPPERS = [f"-L{BUILD}", "-lfmirror_wrappers", "-Wl," + ",".join(WRAP_FLAGS)]
IS_GFORTRAN = "gfortran" in FC[0] or FC[0].endswith("f95")
# What a program adds to have its OpenACC kernels run on the stub driver's memory.
KERNELS = ["-fopenacc", "-foffload=disable", ROOT / "tests/stub/kernels.c", ROOT / "tests/support/probes.c"]
STUB = {"FMIRROR_DEVICE": "cuda", "LD_LIBRARY_PATH": f"{BUILD}/stub-driver:{os.environ.get('LD_LIBRARY_PATH', '')}".rstrip(":")}


def run(command: list, folder: Path, succeeds: bool | None = True, **environment: str) -> subprocess.CompletedProcess:
    """Runs a command with its two streams joined, and checks how it ended unless `succeeds` is None."""
    done = subprocess.run(list(map(str, command)), cwd=folder, env={**os.environ, **environment}, text=True,
                          errors="replace", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=800)
    if succeeds is not None and (done.returncode == 0) != succeeds:
        raise AssertionError(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stdout[-3000:]}")
    return done


def compile_program(folder: Path, *arguments: object, output: str = "program") -> Path:
    run([*FC, f"-I{BUILD}/modules", *arguments, *LINK, "-o", output], folder)
    return folder / output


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
