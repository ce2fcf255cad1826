"""The manual against the product: its commands, excerpts, messages, links and words."""

import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from harness import BUILD, PAGES, ROOT, Case

# The architecture's glossary. `link` is also what a linker does, and `leaves` a verb.
PRIVATE_WORDS = r"\b(records?|blocks?|holders?|roots?|publish\w*(?<!published)|foreign|retired|orphans?|slabs?|leaf|vacant|links|(a|its|the) link(?! line))\b"
END_OF_OUTPUT = "-- end of output --"


def prose(page: Path) -> str:
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def fenced(page: Path, languages: str) -> list[str]:
    return re.findall(rf"(?s)```(?:{languages})\n(.*?)```", page.read_text())


def joined(*folders: str) -> str:
    """The text of all files, with Rust's continued strings on one line."""
    files = (path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file() and path.suffix != ".pyc")
    return re.sub(r"\\\n *", "", "".join(path.read_text(errors="replace") for path in files))


class Manual(Case):
    def test_commands_print_what_is_shown(self) -> None:
        self.sh("cmake", "--install", BUILD, "--prefix", "prefix")
        settings = {"PATH": f"{self.folder}/prefix/bin:{Path(sys.executable).parent}:{os.environ['PATH']}", "LD_LIBRARY_PATH": "",
                    "PKG_CONFIG_PATH": f"{self.folder}/prefix/lib/pkgconfig:{self.folder}/prefix/lib64/pkgconfig", "FMIRROR_DEVICE": "auto"}
        for page in PAGES:
            steps = re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", "".join(fenced(page, "console")))
            with self.subTest(page.name):
                folder = shutil.copytree(ROOT / "examples", self.folder / page.stem)
                script = "".join(f"{command}\necho '{END_OF_OUTPUT}'\n" for command, _ in steps)
                done = subprocess.run(["bash", "-e", "-c", script], cwd=folder, env={**os.environ, **settings}, text=True,
                                      stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
                self.assertEqual(done.returncode, 0, done.stdout)
                for (_, shown), output in zip(steps, done.stdout.split(END_OF_OUTPUT)):
                    for line in shown.splitlines():
                        self.assertIn(line, output)

    def test_excerpts_are_the_examples(self) -> None:
        examples = joined("examples")
        excerpts = [excerpt for page in PAGES for excerpt in fenced(page, "f90|cpp|python")]
        self.assertTrue(excerpts)
        self.assertEqual([excerpt for excerpt in excerpts if excerpt not in examples], [])

    def test_each_message_exists_and_is_tested_or_marked(self) -> None:
        source, tests = joined("src", "fortran"), joined("tests") + (ROOT / "src/host/probe.rs").read_text().split("#[cfg(test)]")[1]
        cells = re.findall(r"(?m)^\| (?:[\d, ]+\| )?(?!`stat`|the warning says)(.*?) \|", prose(ROOT / "docs/troubleshooting.md"))
        phrases = [phrase for cell in cells for phrase in cell.split("; ")]
        self.assertGreater(len(phrases), 50)
        self.assertEqual([phrase for phrase in phrases if phrase.removesuffix(" †") not in source], [])
        self.assertEqual([phrase for phrase in phrases if not phrase.endswith("†") and phrase not in tests], [])

    def test_each_variable_is_tested(self) -> None:
        tests = joined("tests", "scripts", "cmake", "examples")
        named = set(re.findall(r"FMIRROR_[A-Z_]+", "".join(page.read_text() for page in PAGES)))
        self.assertEqual([name for name in named if name not in tests], [])

    def test_links(self) -> None:
        def anchors(page: Path) -> list[str]:
            return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose(page))]

        broken = []
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page)):
                target = page.parent / path if path else page
                if not target.exists() or (anchor and anchor not in anchors(target)):
                    broken.append(f"{page.name}: {path}#{anchor}")
        self.assertEqual(broken, [])

    def test_a_users_page_needs_no_word_of_the_glossary(self) -> None:
        found = [f"{page.name}: {word[0]}" for page in PAGES if page.name != "architecture.md"
                 for word in re.finditer(PRIVATE_WORDS, re.sub(r"`.*?`", "", prose(page)), re.I)]
        self.assertEqual(found, [])


if __name__ == "__main__":
    unittest.main()
