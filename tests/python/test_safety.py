"""Ctrl-C, threads and dropped references."""

import gc
import io
import os
import random
import signal
import subprocess
import sys
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import mondrian
from mondrian import Tiling
from support import SMALL, PackageTest

# Without Ctrl-C, these searches would outlast the test's timeout.
FOREVER = {"time_limit": 3600}


def hard_board():
    """Small rectangles packed at random, whose fewest colors take long to find."""
    rng, side, cells = random.Random(1), 300, {}
    for top, left in product(range(side), repeat=2):
        down, across = rng.choice([(0, 1), (1, 0), (0, 2)])
        for cell in product(range(top, top + down + 1), range(left, left + across + 1)):
            if cells.setdefault(cell, top * side + left) != top * side + left:
                break
    return Tiling([[cells[row, column] for column in range(side)] for row in range(side)])


class Safety(PackageTest):
    def assertStops(self, work):
        """The signal comes from another thread, which could not send it if the GIL were held."""
        signal.signal(signal.SIGINT, signal.default_int_handler)
        timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
        self.addCleanup(timer.cancel)
        with self.assertRaises(KeyboardInterrupt):
            timer.start()
            work()

    def test_ctrl_c_stops_a_solver(self):
        self.assertStops(lambda: mondrian.solve(500, jobs=2, **FOREVER))

    def test_ctrl_c_stops_a_coloring(self):
        board = hard_board()
        self.assertStops(lambda: board.coloring(**FOREVER))
        self.assertStops(lambda: board.save(self.folder / "art.png", rules="any", **FOREVER))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_ctrl_c_stops_a_wait_for_text(self):
        output, input = os.pipe()
        with open(output, "rb") as silent, open(input, "wb"):
            self.assertStops(lambda: list(mondrian.read(silent)))

    def test_ctrl_c_stops_a_wait_at_a_path(self):
        os.mkfifo(self.folder / "silent")
        with open(os.open(self.folder / "silent", os.O_RDWR), "wb"):
            self.assertStops(lambda: list(mondrian.read(self.folder / "silent")))
            self.assertStops(lambda: mondrian.Book(self.folder / "silent").render())

    def test_progress_ends_a_search(self):
        seen = []
        solution = mondrian.solve(500, progress=lambda now: seen.append(now) or len(seen) < 2,
                                  **FOREVER)
        self.assertEqual((len(seen), solution.proven), (2, False))
        with self.assertRaises(ZeroDivisionError):
            mondrian.solve(500, progress=lambda now: 1 / 0, **FOREVER)

    def test_parts_outlive_their_wholes(self):
        solved = mondrian.solve(10).tiling
        tile = Tiling(SMALL).tiles[0]
        read = next(mondrian.read(io.StringIO("board 3\nadd 0 0 2 2\n")))
        gc.collect()
        self.assertEqual((solved.check().valid, len(tile.neighbors()), read.colors()[2]),
                         (True, 2, [-1] * 3))

    def test_threads_share_a_tiling(self):
        board = mondrian.solve(17).tiling

        def ask(_):
            return board.render(labels="size"), board.tile_at(9, 9).neighbors(), board.colors()

        with ThreadPoolExecutor(4) as pool:
            answers = list(pool.map(ask, range(24)))
        self.assertEqual(answers, [ask(0)] * 24)

    def test_python_can_exit_during_a_search(self):
        script = ("import mondrian, threading, time\n"
                  "threading.Thread(target=mondrian.solve, args=[500], daemon=True).start()\n"
                  "threading.Thread(target=mondrian.solve, args=[500], daemon=True, kwargs=dict(\n"
                  "    progress=lambda *_: time.sleep(0.3))).start()\n"
                  "class Slow:\n"
                  "    def __del__(self, sleep=time.sleep): sleep(0.5)\n"
                  "exiting = Slow(); time.sleep(0.2)")
        subprocess.run([sys.executable, "-c", script], check=True)


if __name__ == "__main__":
    unittest.main()
