"""The example learns, reloads what it saved, and reads text as people save it.

Usage: char_lm.py PROGRAM
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop()).resolve()
TEXT = "naïve café, 日本語 🙂\n" * 60


class CharLm(unittest.TestCase):
    def setUp(self) -> None:
        os.chdir(self.enterContext(tempfile.TemporaryDirectory()))

    def run_on(self, text: bytes | None, *options: str) -> subprocess.CompletedProcess[str]:
        if text is not None:
            Path("text").write_bytes(text)
        command = [str(PROGRAM), "--dynet-seed", "1", "--seconds", "1e6", *options, *([] if text is None else ["text"])]
        return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | {"LC_ALL": "C"})

    def test_learns_and_reloads(self) -> None:
        done = self.run_on(TEXT.encode(), "--epochs", "40")
        before, after, loaded = map(float, re.findall(r"Held-out perplexity.*: (\S+)", done.stdout))
        self.assertGreater(before, 10)
        self.assertLess(after, 1.5)
        self.assertEqual(loaded, after)
        self.assertIn(f"{len(TEXT)} characters, {len(set(TEXT))} different", done.stdout)
        self.assertIn("café, 日本語 🙂", done.stdout.partition("Sample:")[2])
        self.assertEqual(re.findall(r"(\d+)\d%", done.stderr), [str(tenth) for tenth in range(1, 11)])

    def test_reads_the_documentation_by_default(self) -> None:
        self.assertEqual(self.run_on(None, "--epochs", "0.01").returncode, 0)

    def test_line_ends_and_marks_change_nothing(self) -> None:
        models = set()
        for text in (TEXT, TEXT.replace("\n", "\r\n"), TEXT.replace("\n", "\r"), "\ufeff" + TEXT, TEXT[:-1]):
            self.assertEqual(self.run_on(text.encode(), "--epochs", "1").returncode, 0)
            models.add(Path("char_lm.model").read_bytes())
        self.assertEqual(len(models), 1)

    def test_trains_on_the_shortest_text(self) -> None:
        self.assertIn("Sample:", self.run_on(b"a" * 64 + b"\n").stdout)

    def test_names_the_cause_of_an_error(self) -> None:
        cases: list[tuple[bytes | None, list[str], str]] = [
            (b"", [], "has 0 characters"),
            (b"a" * 63 + b"\n", [], "at least 65"),
            ("one\ncafé au lait\n".encode("latin-1"), [], "line 2: this is not UTF-8"),
            (TEXT.encode("utf-16"), [], "not UTF-8"),
            (TEXT.encode("utf-16-le"), [], "not UTF-8"),
            ("".join(map(chr, range(0x4E00, 0x9FFF))).encode(), [], "more than 16384 different"),
            (None, ["absent"], "absent: No such file"),
            (None, ["."], "Is a directory"),
            (None, ["--epochs", "many"], "--epochs takes a positive number"),
            (None, ["--unknown"], "see --help"),
            (None, ["--model", "absent/model"], "absent/model"),
        ]
        for text, options, cause in cases:
            with self.subTest(cause):
                done = self.run_on(text, *options)
                self.assertGreater(done.returncode, 0)
                self.assertIn(cause, done.stderr)
                self.assertFalse(Path("char_lm.model").exists())

    def test_help(self) -> None:
        self.assertIn("Usage: char_lm", self.run_on(None, "--help").stdout)


unittest.main()
