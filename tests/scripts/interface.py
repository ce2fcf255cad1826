"""The Fortran bindings agree with the header, and nothing that was released has gone.

`interface.py --record` adds what is new to released.txt.
"""

import re
import sys
import unittest

from harness import BUILD, FC, ROOT, Case, expanded, run

RELEASED = ROOT / "tests/scripts/released.txt"
LIBRARY = BUILD / "lib/libfmirror.so.1"


def c_declarations(text: str) -> dict[str, list[str]]:
    """Each function as its result and arguments, and each struct as its fields: sizes, and pointers."""
    def kind(declaration: str) -> str:
        if "*" in declaration:
            return "pointer"
        width = "8" if re.search(r"\b(long|double|size_t|u?int64_t|ptrdiff_t)\b", declaration) else "4"
        return width + "".join(re.findall(r"\[\d+\]", declaration))

    text = re.sub(r"//.*|/\*.*?\*/", "", text)
    found = {name: [kind(result)] + [kind(part) for part in arguments.split(",") if part.strip() not in ("", "void")]
             for result, name, arguments in re.findall(r"^(\w+) (fmirror_\w+) ?\(([^)]*)\);", text, re.M)}
    for fields, name in re.findall(r"typedef struct [\w ]*\{([^}]*)\} (\w+);", text):
        name = name.lower().replace("_", "").replace("mirrortotals", "fmirrorstatistics")
        found[name] = [re.findall(r"\w+", field.split("[")[0])[-1] + ":" + kind(field) for field in fields.split(";")[:-1]]
    return found


def interface() -> set[str]:
    header = (ROOT / "include/fmirror.h").read_text()
    items = {f"c {name} {' '.join(parts)}" for name, parts in c_declarations(header).items()}
    items |= {f"c {name} {value}" for name, value in re.findall(r"(FMIRROR_\w+)(?: =)? (-?\d+)", header)}
    items |= {f"symbol {name}" for name in re.findall(r" T (fmirror_\w+)", run(["nm", "-D", LIBRARY], ROOT).stdout)}
    facade = re.findall(r"public :: (.*)", (ROOT / "fortran/fmirror.f90").read_text())
    items |= {f"fortran {name}" for line in facade for name in line.split(", ")}
    sources = expanded(*(ROOT / "fortran").glob("*.F90"))
    procedures = re.findall(r"(?:subroutine|function) (?:fmirror_v[23]_|mirror_|v2_)([a-z_]+?)(?:_[a-z]+_\w+_)?[\d_]*\(([^)]*)\)", sources)
    procedures = [(name, arguments) for name, arguments in procedures if not name.startswith("modules_")]
    # Every prefix is listed, so that optional arguments can be added at the end and nowhere else.
    for name, arguments in procedures:
        arguments = re.findall(r"\w+", arguments)
        items |= {f"fortran {name}({','.join(arguments[:count + 1])}" for count in range(len(arguments))}
    return items | {f"variable {name}" for name in re.findall(r'"(FMIRROR_\w+)"', (ROOT / "src/config.rs").read_text())}


class Interface(Case):
    def test_bindings_match_the_header(self) -> None:
        bound = c_declarations(self.sh(*FC, "-fsyntax-only", "-fc-prototypes", ROOT / "fortran/fmirror_c.f90"))
        declared = c_declarations((ROOT / "include/fmirror.h").read_text())
        self.assertGreater(len(bound), 20)
        self.assertEqual(bound, {name: declared.get(name) for name in bound})

    def test_nothing_released_has_gone(self) -> None:
        now = interface()
        released = set(RELEASED.read_text().splitlines())
        self.assertEqual(released - now, set())
        self.assertEqual(now - released, set(), "run tests/scripts/interface.py --record")

    def test_the_header_defines_only_its_own_names(self) -> None:
        self.assertEqual(re.findall(r"#define (?!FMIRROR_)\w+", (ROOT / "include/fmirror.h").read_text()), [])

    def test_the_library_needs_no_runtime(self) -> None:
        dynamic = self.sh("readelf", "-d", LIBRARY)
        self.assertIn("soname: [libfmirror.so.1]", dynamic)
        self.assertNotRegex(dynamic, "cuda|omp|fortran|acc")


if __name__ == "__main__":
    if sys.argv[1:] == ["--record"]:
        RELEASED.write_text("".join(f"{item}\n" for item in sorted(interface() | set(RELEASED.read_text().splitlines()))))
    else:
        unittest.main()
