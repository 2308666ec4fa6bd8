"""Making, reading and asking tilings, the playable board, and the solvers."""

import io
import json
import pickle
import subprocess
import sys
import unittest
from itertools import repeat

import mondrian
import numpy
from mondrian import Tiling
from support import EXAMPLES, SMALL, PackageTest, command, labels

SMALL_LABELS = [list("112"), list("112"), list("332")]


class Making(PackageTest):
    def test_a_small_board(self):
        board = Tiling(SMALL, title="Three")
        self.assertEqual((board.rows, board.columns, board.title), (3, 3, "Three"))
        self.assertEqual((board.score, board.coverage, board.check().valid), (2, 9, True))
        self.assertEqual([(tile.label, tile.box, tile.area) for tile in board.tiles],
                         [("1", (0, 0, 2, 2), 4), ("2", (0, 2, 3, 1), 3), ("3", (2, 0, 1, 2), 2)])
        self.assertEqual(board.tiles[-1:], [board.tile_at(2, 0)])
        self.assertEqual(board.colors(), [[0, 0, 1], [0, 0, 1], [2, 2, 1]])

    def test_rows_of_any_kind(self):
        for source in (["112", "112", "332"], "112\n112\n332\n", b"[[1,1,2],[1,1,2],[3,3,2]]",
                       [b"112", b"112", b"332"], (iter(row) for row in SMALL),
                       [numpy.array(row) for row in SMALL],
                       [[1, "1", 2.0], [numpy.int8(1), b"1", 2], [3, 3, "2"]]):
            self.assertEqual(labels(Tiling(source)), SMALL_LABELS)

    def test_arrays_of_any_type_and_order(self):
        for kind in "i1 u1 i2 u2 i4 u4 i8 u8 >i4 >u8 f4 f8 U3 >U1 S2 O".split():
            cells = numpy.array(SMALL).astype(kind)
            spread = numpy.repeat(cells[::-1], 2, axis=1)
            for view in (cells, numpy.asfortranarray(cells), spread[::-1, ::2]):
                with self.subTest(kind=kind, strides=view.strides):
                    self.assertEqual(labels(Tiling(view)), SMALL_LABELS)
        self.assertEqual(labels(Tiling(numpy.array(["112", "112", "332"]))), SMALL_LABELS)
        self.assertEqual(labels(Tiling(numpy.array([[True, False]]))), [["1", "0"]])

    def test_wide_numbers_stay_apart(self):
        for kind, numbers in (("u8", [2**64 - 1, 2**32 - 1]), ("i8", [-2**32, 0]),
                              ("u4", [2**31, 1]), ("O", [10**30, 10**30 + 1])):
            self.assertEqual(labels(Tiling(numpy.array([numbers], kind))),
                             [list(map(str, numbers))])

    def test_empty_cells(self):
        for board in (Tiling([[7, None]]), Tiling(["7_"]), Tiling([[7, -1]], empty=-1),
                      Tiling(numpy.array([[7, 0]]), empty=0),
                      Tiling("7 x", from_="grid", empty="x"),
                      Tiling(numpy.ma.masked_equal([[7, 0]], 0))):
            self.assertEqual((board.colors(), board.coverage), ([[0, -1]], 1))
        cells = board.colors(array=True)
        self.assertEqual((cells.shape, cells[0, 1], cells.flags.writeable), ((1, 2), -1, True))

    def test_numpy_is_not_needed_otherwise(self):
        subprocess.run([sys.executable, "-c", "import sys; sys.modules['numpy'] = None\n"
                        "import mondrian; board = mondrian.Tiling([[1]])\n"
                        "board.colors(), board.render()"], check=True)

    def test_rectangles(self):
        rects = [(2, 0, 1, 2), (0, 0, 2, 2), (0, 2, 3, 1)]
        self.assertEqual(labels(Tiling.from_rects(numpy.array(rects), labels=[3, 1, "2"])),
                         SMALL_LABELS)
        board = Tiling.from_rects(rects, 10**6, 10**6, title="Vast")
        self.assertEqual((board.title, board.tile_at(2, 1).label, board.tile_at(3, 3)),
                         ("Vast", "C", None))
        with self.assertFails("too-large"):
            board.colors()

    def test_pieces_and_neighbors(self):
        first = Tiling(["AAB", "ACD", "EFG"]).tiles[0]
        self.assertEqual(first.pieces, [(0, 0, 1, 2), (1, 0, 1, 1)])
        self.assertEqual([tile.label for tile in first.neighbors()], list("BCDEF"))
        self.assertEqual([tile.label for tile in first.neighbors(corners=False)], list("BCE"))

    def test_what_is_no_board_is_refused(self):
        vast = numpy.broadcast_to(1, (10**6, 10**6))
        for code, sources in {
            "no-board": [[], [[]], numpy.zeros((0, 3), int), ""],
            "ragged-row": [[[1, 2], [3]], ["A", "BC"], "AAB\nAA\nCCB\n"],
            "too-large": [vast, repeat([1]), [repeat(1)], [["x" * 201]]],
            "misuse": [None, 5, [1, 2], [[[1]]], [[1.5]], [[float("nan")]], [[object()]],
                       [["a\0b"]], [["\ud800"]], numpy.ones((2, 2, 2), int), numpy.array(3),
                       numpy.ones(3, int), numpy.ones((1, 1), complex), {(0, 0): 1},
                       [{1, 2}], ["1 1 2"], ["AB\n"], io.StringIO("AB\n")],
        }.items():
            for source in sources:
                with self.subTest(source=type(source)), self.assertFails(code):
                    Tiling(source)

    def test_faulty_rectangles_are_refused(self):
        for code, rect in (("overlap", (1, 1, 2, 2)), ("out-of-bounds", (3, 3, 2, 1)),
                           ("bad-rectangle", (2, 2, 0, 1)), ("bad-rectangle", (2, 2, 1)),
                           ("bad-rectangle", (2, 2, 1, 2**40)), ("bad-rectangle", "2211")):
            with self.assertFails(code, "rectangle 1"):
                Tiling.from_rects([(0, 0, 2, 2), rect], 4, 4)
        with self.assertFails("misuse", "one label"):
            Tiling.from_rects([(0, 0, 1, 1)], labels="AB")

    def test_tilings_and_errors_cross_between_processes(self):
        board = pickle.loads(pickle.dumps(Tiling([["a b", None]], title="One")))
        self.assertEqual((labels(board), board.title), ([["a b", None]], "One"))
        error = pickle.loads(pickle.dumps(mondrian.Error("cause", "code", 3, 4)))
        self.assertEqual((str(error), error.code, error.column), ("line 3: cause", "code", 4))


class Reading(PackageTest):
    def test_paths_and_files_read_as_the_command_reads_them(self):
        path = EXAMPLES / "optimal-3-25.txt"
        lines = command("check", "--json", path).splitlines()
        scores = [json.loads(line)["score"] for line in lines]
        with open(path) as text, open(path, "rb") as binary:
            for source in (path, str(path), text, binary, io.StringIO(path.read_text())):
                self.assertEqual([board.score for board in mondrian.read(source)], scores)

    def test_a_damaged_board_is_a_warning_and_ends_nothing(self):
        with self.assertWarns(mondrian.Warning) as caught:
            damaged, whole = mondrian.read(io.StringIO("AAB\nAA\nCCB\n\nAAB\nAAB\nCCB\n"))
        self.assertEqual((caught.warning.code, caught.filename), ("ragged-row", __file__))
        self.assertEqual((damaged.check().readable, whole.score, whole.line), (False, 2, 5))
        with self.assertFails("ragged-row"):
            damaged.render()

    def test_failures_to_read(self):
        class Broken(io.RawIOBase):
            def read(self, size):
                raise ZeroDivisionError

        with self.assertFails("io", "missing.txt"):
            list(mondrian.read(self.folder / "missing.txt"))
        with self.assertFails("misuse"):
            list(mondrian.read(None))
        with self.assertRaises(ZeroDivisionError):
            list(mondrian.read(Broken()))


class Asking(PackageTest):
    def test_a_report(self):
        report = Tiling("AB\nAB\n").check()
        self.assertFalse(report)
        self.assertEqual([fault.code for fault in report.diagnostics], ["congruent"])
        self.assertTrue(Tiling("AB\nAB\n").check(rules="rectangles"))

    def test_a_tiling_keeps_its_rules(self):
        for board in (Tiling(["AB"], rules="any"), Tiling("AB\nAB\n", rules="any"),
                      Tiling.from_rects([(0, 0, 1, 2)], rules="any"),
                      mondrian.solve(6, rules="l-cover").tiling):
            self.assertTrue(pickle.loads(pickle.dumps(board)).check())
            self.assertTrue(mondrian.Sheet([Tiling(SMALL), board]).render())
            self.assertFalse(board.check(rules="mondrian"))
        with self.assertFails("misuse", "not turn"):
            Tiling(SMALL, turn=90)

    def test_a_coloring(self):
        board = Tiling(["AB", "CD"])
        self.assertEqual(board.coloring(), mondrian.Coloring([0, 1, 2, 3], 4, True, "clique",
                                                             [0, 1, 2, 3]))
        self.assertEqual(board.coloring(touch="edge").count, 2)

    def test_selection(self):
        board = Tiling(SMALL)
        self.assertEqual([board.matches(test) for test in ("largest=4", "score<2", "colors=3")],
                         [True, False, True])
        with self.assertFails("misuse"):
            board.matches("beauty>1")
        self.assertEqual(board.fingerprint(), Tiling(numpy.rot90(SMALL)).fingerprint())
        self.assertNotEqual(board.fingerprint(), Tiling(["ABC"] * 3).fingerprint())

    def test_text(self):
        self.assertEqual(Tiling(SMALL, title="One").text(), "# One\n112\n112\n332\n")

    def test_a_game(self):
        board = mondrian.Board(3)
        self.assertEqual([board.add(0, 0, 2, 2), board.add(0, 2, 3, 1)], ["A", "B"])
        before = board.tiling()
        with self.assertFails("invalid-rectangle", "overlaps A"):
            board.add(1, 0, 1, 2)
        with self.assertFails("invalid-rectangle"):
            board.add(2**70, 0, 1, 1)
        board.add(2, 0, 1, 2)
        self.assertEqual((board.coverage, board.score, before.score), (9, 2, -1))
        board.remove("A")
        self.assertEqual((board.next_letter, board.score), ("A", -1))

    def test_solving(self):
        solution = mondrian.solve(17)
        self.assertEqual((solution.score, solution.proven, solution.lower_bound), (8, True, 8))
        self.assertTrue(solution.tiling.check(complete=True))
        self.assertEqual((mondrian.solve(2).tiling, mondrian.solve(2).score), (None, -1))
        self.assertEqual(mondrian.solve(5, 8, rules="squares").tiling.text(),
                         command("solve", 5, 8, "--rules", "squares").decode())
        for side, code in ((0, "misuse"), (10**30, "too-large")):
            with self.assertFails(code):
                mondrian.solve(side)


if __name__ == "__main__":
    unittest.main()
