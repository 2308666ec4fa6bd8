"""Completes command lines in bash, zsh and fish. The argument is the folder of the completions."""

import os
import pty
import select
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

FOLDER = Path(sys.argv.pop(1)).resolve()
FILES = ["board.txt", "my colors.gpl"]

# What is typed before the Tab key, and the last word after it.
CASES = {
    "ren": "render",
    "--ver": "--version",
    "help conv": "convert",
    "render --crop": "--crop-marks",
    "render bo": "board.txt",
    "render board.txt --touch e": "edge",
    "render --touch=e": "--touch=edge",
    "render --format pd": "pdf",
    "render --patterns bo": "board.txt",
    "render -o bo": "board.txt",
    "render --manifest=bo": "--manifest=board.txt",
    "render --palette harb": "harbor",
    "render --palette my": "my colors.gpl",
    "solve --rules squ": "squares",
    # Nothing fits these.
    "solve --crop": "--crop",
    "solve bo": "bo",
    "render --seed bo": "bo",
    "render --touch my": "my",
}

# This stands in for the command, and prints its last argument between two marks.
STAND_IN = "mondrian() { printf '\\002%s\\003' \"${@: -1}\"; }"


class Completions(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.work = self.home / "work"
        self.work.mkdir()
        for name in FILES:
            (self.work / name).touch()
        self.environment = {"HOME": str(self.home), "PATH": os.environ["PATH"], "TERM": "xterm",
                            "LANG": "C.UTF-8"}

    def start(self, shell, setup):
        """Starts a shell on a terminal, and returns a function that completes a line in it."""
        (self.home / "setup").write_text(f"{setup}\n{STAND_IN}\n")
        child, terminal = pty.fork()
        if child == 0:
            os.chdir(self.work)
            os.execvpe(shell[0], shell, self.environment)
        self.addCleanup(os.waitpid, child, 0)
        self.addCleanup(os.close, terminal)

        def enter(line):
            os.write(terminal, f"{line}\n".encode())
            screen = b""
            while b"\003" not in screen:
                self.assertTrue(select.select([terminal], [], [], 30)[0], screen)
                screen += os.read(terminal, 4096)
            return screen.partition(b"\003")[0].rpartition(b"\002")[2].decode()

        enter("source ~/setup; mondrian ready")
        return lambda typed: enter(f"mondrian {typed}\t")

    def complete_in_fish(self, typed):
        script = "source $argv[1]; complete -C $argv[2]"
        done = subprocess.run(
            ["fish", "--no-config", "-c", script, FOLDER / "mondrian.fish", f"mondrian {typed}"],
            cwd=self.work, env=self.environment, capture_output=True, text=True, check=True)
        self.assertEqual(done.stderr, "")
        word = typed.split()[-1]
        offers = [line.partition("\t")[0] for line in done.stdout.splitlines()]
        # Fish also lists what only resembles the word.
        return " or ".join(offer for offer in offers if offer.startswith(word)) or word

    def check(self, complete):
        for typed, expected in CASES.items():
            with self.subTest(typed):
                self.assertEqual(complete(typed), expected)

    def test_bash(self):
        self.check(self.start(["bash", "--norc"], f"source '{FOLDER}/mondrian'"))

    def test_zsh(self):
        setup = f"fpath=('{FOLDER}' $fpath); autoload compinit; compinit -uD"
        self.check(self.start(["zsh", "-f"], setup))

    def test_fish(self):
        self.check(self.complete_in_fish)


if __name__ == "__main__":
    unittest.main()
