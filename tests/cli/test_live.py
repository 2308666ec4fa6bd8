"""Slow producers, terminals and signals."""

import itertools
import json
import os
import pty
import random
import select
import signal
import subprocess
import unittest

from support import CONGRUENT, MONDRIAN, SMALL, CommandTest, result_set

TIMEOUT = 60  # seconds; only a failing test waits that long


def read_until(descriptor, part):
    text = b""
    while part.encode() not in text:
        ready, _, _ = select.select([descriptor], [], [], TIMEOUT)
        more = os.read(descriptor, 4096) if ready else b""
        if not more:
            raise AssertionError(f"{part!r} never came, after {text!r}")
        text += more
    return text.decode()


def hard_board(side):
    """Small rectangles packed at random, whose fewest colors take long to find."""
    rng = random.Random(1)
    cells = {}
    for first in range(side * side):
        top, left = divmod(first, side)
        down, across = rng.choice([(0, 1), (1, 0), (0, 2)])
        for cell in itertools.product(range(top, top + down + 1), range(left, left + across + 1)):
            if cells.setdefault(cell, first + 1) != first + 1:
                break
    return "".join(" ".join(str(cells[row, column]) for column in range(side)) + "\n"
                   for row in range(side))


class Live(CommandTest):
    def start(self, *words, **streams):
        streams = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) | streams
        process = self.enterContext(subprocess.Popen(
            [MONDRIAN, *words], cwd=self.folder, env=dict(os.environ, TERM="xterm"), **streams))
        self.addCleanup(process.kill)
        return process

    def terminal(self):
        ends = pty.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        return ends

    def test_each_result_comes_as_soon_as_its_board(self):
        for words, answer in [("check --json", "}\n"), ("check --csv", "4,2,0,\n"),
                              ("color", "witness"), ("convert", "CCB\n")]:
            process = self.start(*words.split(), "-j2")
            for _ in range(3):
                process.stdin.write(f"{SMALL}\n".encode())
                read_until(process.stdout.fileno(), answer)

    def test_reading_stops_after_the_last_board_that_is_wanted(self):
        for words in ["--limit 2", "--pick 2", "--where rows=3 --limit 2"]:
            process = self.start("check", "-j2", *words.split())
            process.stdin.write(f"{SMALL}\n{SMALL}\n".encode())
            self.assertEqual(process.wait(TIMEOUT), 0)

    def test_a_killed_run_leaves_its_manifest(self):
        process = self.start("render", "-o", "out/", "--manifest", "m", stderr=subprocess.PIPE)
        process.stdin.write(f"{SMALL}\n{SMALL}\n{CONGRUENT}\n".encode())
        read_until(process.stderr.fileno(), "congruent")
        process.kill()
        self.assertEqual([json.loads(line)["status"] for line in self.read("m").splitlines()],
                         ["written", "written", "refused"])

    def test_a_count_of_colors_that_is_not_proven_is_not_stated(self):
        self.write("hard.txt", hard_board(300))
        self.mondrian("render", "hard.txt", "--rules", "any", "--time-limit", "0.001",
                      "--cell", "2", "-o", "c-{colors}.png", "--manifest", "m")
        entry = json.loads(self.read("m"))
        self.assertEqual((entry["output"], entry["colors"]), ("c-none.png", None))

    def test_ctrl_c_settles_for_the_best_coloring_and_still_draws_it(self):
        self.write("hard.txt", hard_board(300))
        keyboard, screen = self.terminal()
        process = self.start("render", "hard.txt", "--rules", "any", "--time-limit", "1000",
                             "--cell", "4", "-o", "a.png", stderr=screen)
        self.assertRegex(read_until(keyboard, "Ctrl-C"), r"\d colors so far, at least \d")
        process.send_signal(signal.SIGINT)
        read_until(keyboard, "warning")
        self.assertEqual(process.wait(TIMEOUT), 0)
        self.tool("pngcheck", "-q", "a.png")
        # A resumed run searches again.
        self.start(*process.args[1:], "--skip-existing", stderr=screen)
        read_until(keyboard, "Ctrl-C")

    def test_a_long_animation_shows_progress_while_it_is_drawn(self):
        keyboard, screen = self.terminal()
        self.start("render", self.write("a.txt", result_set(400)), "--size", "6000", "-o", "a.gif",
                   stderr=screen)
        read_until(keyboard, "MB so far")

    def test_a_sheet_warns_of_its_size_before_it_is_drawn(self):
        process = self.start("sheet", "-o", "a.png", stderr=subprocess.PIPE)
        process.stdin.write(f"{SMALL}\n".encode() * 2001)
        read_until(process.stderr.fileno(), "{page}")

    def test_typed_moves_are_answered_one_by_one(self):
        keyboard, screen = self.terminal()
        self.start("check", stdin=screen, stdout=screen, stderr=screen)
        for move, answer in [("board 4\nadd 0 0 1 4", "coverage 4"), ("add 0 0 2 2", "overlap"),
                             ("add 1 0 3 4", "score 8")]:
            os.write(keyboard, f"{move}\n".encode())
            read_until(keyboard, answer)

    def test_check_ends_with_a_summary_on_a_terminal(self):
        keyboard, screen = self.terminal()
        self.start("check", self.write("a.txt", f"{SMALL}\n{CONGRUENT}"), stderr=screen)
        read_until(keyboard, "1 valid, 1 refused; best score 2")


if __name__ == "__main__":
    unittest.main()
