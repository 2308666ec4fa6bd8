"""The package against the command: the same job gives the same bytes, and -m is the command."""

import io
import os
import signal
import subprocess
import sys
import unittest
import warnings
from pathlib import Path

import mondrian
from mondrian import Book, Sheet, Tiling, read
from support import EXAMPLES, MONDRIAN, PackageTest, command

BOARDS = EXAMPLES / "optimal-3-25.txt"
GAME = EXAMPLES / "worked-example.moves"
WORKED = EXAMPLES / "worked-example.txt"
MODULE = [sys.executable, "-m", "mondrian"]


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class SameBytes(PackageTest):
    def setUp(self):
        super().setUp()
        self.logs = self.folder / "logs"
        for name, text in [("a/run.txt", WORKED.read_text() + "\nAAAAB\n" + "CCCCB\n" * 4),
                           ("b/run.txt", BOARDS.read_text())]:
            (self.logs / name).parent.mkdir(parents=True)
            (self.logs / name).write_text(text)

    def assertSame(self, drawable, pattern, *words, count=1):
        ours, theirs = (self.folder / f"{who} {len(os.listdir(self.folder))}" for who in "ab")
        ours.mkdir()
        theirs.mkdir()
        drawable.save(f"{ours}/{pattern}")
        command(*words, "-o", f"{theirs}/{pattern}", check=GAME not in words)
        self.assertEqual(sorted(files(ours)), sorted(files(theirs)))
        self.assertEqual(len(files(ours)), count)
        self.assertTrue(files(ours) == files(theirs), pattern)

    def test_one_board_in_every_format(self):
        for format in mondrian.formats():
            if format.name != "html":
                self.assertSame(next(read(WORKED)), f"{{name}}.{format.extension}",
                                "render", WORKED)

    def test_sorted_pages_of_the_best_boards_of_a_folder(self):
        best = list(read(self.logs, recursive=True, best=True, where="tiles<=9"))
        self.assertEqual(len({board.rows for board in best}), len(best))
        self.assertSame(Sheet(best, per_page=8, sort="size", caption="{folder}/{name} {index}"),
                        "out/{rows}-{page}.png", "sheet", "-r", self.logs, "--best", "--where",
                        "tiles<=9", "--per-page", 8, "--sort", "size", "--caption",
                        "{folder}/{name} {index}", count=(len(best) + 7) // 8)

    def test_sheets_and_galleries(self):
        for name in "a.svg", "a.pdf", "a.html", "a.gif":
            self.assertSame(Sheet(read(self.logs, recursive=True), sort="gap", unique=True), name,
                            "sheet", "-r", self.logs, "--sort", "gap", "--unique")

    def test_books(self):
        for pattern, count in ("a.pdf", 1), ("a.gif", 1), ("{index:02}.svg", 4), ("", 4):
            self.assertSame(Book(read(BOARDS, pick=[2, "5..7"]), size=200), pattern,
                            "render", BOARDS, "--pick", "2,5..7", "--size", 200, count=count)

    def test_a_refused_board_keeps_no_other_from_being_drawn(self):
        path = self.logs / "mixed.txt"
        path.write_text("AB\nAB\n\nAAB\nAAB\nCCB\n")
        with self.assertFails("congruent", "mixed: board 1"):
            Sheet(read(path)).save(self.folder / "a.svg")
        self.assertTrue((self.folder / "a.svg").read_bytes()
                        == command("sheet", path, "--format", "svg", "-o", "-", check=False))

    def test_the_rules_that_a_tiling_keeps(self):
        path = EXAMPLES / "squares.txt"
        for name in "a.png", "a.pdf":
            self.assertSame(next(read(path, rules="squares", turn=90)), name,
                            "render", path, "--rules", "squares", "--turn", 90)

    def test_games(self):
        with self.assertWarnsRegex(mondrian.Warning, "line 4: invalid rectangle"):
            list(read(GAME, steps=True))
        warnings.simplefilter("ignore", mondrian.Warning)
        self.addCleanup(warnings.filters.pop, 0)
        for name in "a.gif", "a.pdf":
            self.assertSame(Book(read(GAME, steps=True), size=300), name,
                            "render", GAME, "--steps", "--size", 300)
        self.assertSame(Book(GAME, size=300), "a.gif", "render", GAME, "--size", 300)
        self.assertSame(Sheet(read(GAME, steps=True)), "a.png", "sheet", GAME, "--steps")

    def test_paths_in_place_of_boards(self):
        self.assertSame(Sheet(self.logs, recursive=True, turn=90, limit=3), "a.svg",
                        "sheet", "-r", self.logs, "--turn", 90, "--limit", 3)

    def test_an_option_that_repeats_takes_a_list(self):
        tests = ["rows>=8", "score<=6"]
        rows = [board.rows for board in read(BOARDS, where=tests)]
        self.assertEqual(rows, [board.rows for board in read(BOARDS)
                                if board.rows >= 8 and board.score <= 6])
        self.assertTrue(rows)
        theirs = command("render", WORKED, "--note", "0,0=One, two", "--note", "9,9=Three",
                         "--format", "svg", "-o", "-")
        for notes in ["0,0=One, two", "9,9=Three"], {(0, 0): "One, two", (9, 9): "Three"}:
            self.assertTrue(Tiling(WORKED.read_text()).render("svg", note=notes) == theirs)

    def test_selecting_passes_over_a_bad_board_with_a_warning(self):
        with self.assertWarns(mondrian.Warning) as caught:
            [best] = read(io.StringIO("AB\nAB\n\nAAB\nAAB\nCCB\n"), best=True)
        self.assertEqual((best.index, caught.warning.code), (2, "congruent"))


class Module(PackageTest):
    def test_it_is_the_command(self):
        for words in ["--version"], ["solve", "7"], ["check", "-", "missing.txt"], ["nonsense"]:
            ours, theirs = (subprocess.run([*program, *words], input=b"AB\nAB\n",
                                           capture_output=True)
                            for program in (MODULE, [MONDRIAN]))
            self.assertEqual((ours.returncode, ours.stdout, ours.stderr),
                             (theirs.returncode, theirs.stdout, theirs.stderr))

    @unittest.skipUnless(Path("/proc/self/status").exists(), "needs Linux")
    def test_it_ignores_no_more_signals_than_the_command(self):
        def ignored(program):
            with subprocess.Popen([*program, "check", "--steps"], stdin=subprocess.PIPE,
                                  stdout=subprocess.PIPE) as run:
                run.stdin.write(b"board 3\nadd 0 0 1 1\n")
                run.stdin.flush()
                run.stdout.readline()
                status = Path(f"/proc/{run.pid}/status").read_text()
                run.send_signal(signal.SIGKILL)
            return [line for line in status.splitlines() if line.startswith("SigIgn")]

        self.assertEqual(ignored(MODULE), ignored([MONDRIAN]))


if __name__ == "__main__":
    unittest.main()
