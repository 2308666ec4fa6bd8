"""The exercise's class, and what Python's users expect of any object."""

import codecs
import copy
import doctest
import gzip
import io
import pickle
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import mondrian
import numpy
from mondrian import Board, Mondrian, Tiling, read
from PIL import Image
from support import EXAMPLES, ROOT, SMALL, PackageTest

TEXT = "AAB\nAAB\nCCB\n"


class Exercise(PackageTest):
    def test_its_session(self):
        failed, tried = doctest.testfile(str(Path(__file__).with_name("exercise.txt")), False,
                                         globs={"Mondrian": Mondrian})
        self.assertEqual((failed, tried), (0, 13))

    def test_the_manuals_session(self):
        self.assertEqual(tuple(doctest.testfile(str(ROOT / "docs" / "python.md"), False)), (0, 4))

    def test_cells(self):
        self.assertEqual(Mondrian(4).cells(row=1, col=2, height=2, width=1), {(1, 2), (2, 2)})

    def test_a_refusal_changes_nothing_and_has_its_cause(self):
        game = Mondrian(4).add_rectangle(0, 0, 1, 2)
        for move, cause in [((2, 0, 2, 1), "congruent"), ((0, 1, 1, 1), "overlaps"),
                            ((-1, 0, 1, 1), "outside"), ((2, 2, 0, 1), "below 1")]:
            with self.assertRaisesRegex(AssertionError, "^invalid rectangle$") as caught:
                game.add_rectangle(*move)
            self.assertIn(cause, str(caught.exception.__cause__))
        self.assertEqual(str(game), "AA__\n____\n____\n____")

    def test_a_notebook_shows_its_rectangles(self):
        svg = ElementTree.fromstring(Mondrian(4).add_rectangle(0, 0, 1, 2)._repr_svg_())
        self.assertEqual([each.get("data-label") for each in svg.iter() if each.get("data-label")],
                         ["A"])

    def test_a_copy_goes_its_own_way_with_the_same_letters(self):
        game = Mondrian(4).add_rectangle(0, 0, 1, 1).add_rectangle(1, 0, 1, 2).remove_rectangle("A")
        for clone in copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it)):
            other = clone(game)
            self.assertEqual((other, other.next_letter()), (game, "A"))
            self.assertNotEqual(other.add_rectangle(3, 3, 1, 1), game)
            self.assertEqual(game.coverage(), 2)
            board = Board(3)
            clone(board).add(0, 0, 1, 1)
            self.assertEqual(board, Board(3))


class Habits(PackageTest):
    def test_str_is_the_grid(self):
        self.assertEqual(str(Tiling(f"# A title\n{TEXT}")), TEXT.strip())
        self.assertEqual(str(Mondrian(1)), "_")
        vast = Tiling.from_rects([(0, 0, 1, 1)], 10**6, 10**6)
        self.assertEqual(str(vast), repr(vast))

    def test_equal_tilings_have_the_same_labels_in_the_same_cells(self):
        cut = Tiling.from_rects([(0, 0, 2, 1), (0, 1, 2, 1), (0, 2, 3, 1), (2, 0, 1, 2)],
                                labels="AABC", title="Cut")
        self.assertEqual({cut, Tiling(TEXT), Tiling(TEXT.split())}, {cut})
        for other in Tiling(SMALL), Tiling("AAB\nCCB\nCCB\n"), Tiling(TEXT + "___\n"), TEXT, None:
            self.assertNotEqual(cut, other)
        self.assertNotEqual(Tiling(["AA", "AB"]), Tiling(["AA", "BB"]))

    def test_copies(self):
        board = list(read(EXAMPLES / "optimal-3-25.txt"))[4]
        for other in copy.deepcopy(board), pickle.loads(pickle.dumps(board)):
            self.assertEqual((other, other.title, other.name, other.index, other.gap),
                             (board, board.title, "optimal-3-25", 5, 0))

    def test_tiles_and_input_colors_survive_a_copy(self):
        board = Tiling("label,x,y,w,h,color\nC,0,2,2,1,gold\nA,0,0,2,2,red\nB,2,0,1,3,blue\n")
        for clone in copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it)):
            self.assertEqual(clone(board).tile_colors(color_by="input"),
                             ["#FF0000", "#0000FF", "#FFD700"])
            self.assertEqual(list(clone(board.tiles)), list(board.tiles))
            self.assertEqual(clone(board.tiles[2]).neighbors(), board.tiles[2].neighbors())

    def test_an_array_holds_the_labels(self):
        for rows, options in [(SMALL, {}), ([[7, 0]], {"empty": 0}), ([["A", "_"]], {}),
                              ([["007", "7"]], {})]:
            board = Tiling(rows, **options)
            self.assertEqual(numpy.asarray(board).tolist(), rows)
            self.assertEqual(Tiling(numpy.asarray(board), **options), board)
        self.assertEqual(numpy.asarray(Tiling(SMALL), dtype=float).dtype, float)

    def test_saving_to_an_open_file(self):
        board = Tiling(SMALL)
        for file, format in [(io.BytesIO(), "png"), (io.StringIO(), "svg"),
                             (tempfile.NamedTemporaryFile("w+", suffix=".svg"), None),
                             (tempfile.NamedTemporaryFile(suffix=".PNG"), None)]:
            with file:
                board.save(file, format=format)
                file.seek(0)
                self.assertEqual(list(read(file)), [board])
        with self.assertFails("misuse", "format="):
            board.save(io.BytesIO())
        with self.assertFails("misuse", "'wb'"):
            board.save(io.StringIO(), format="png")

    def test_sizes_and_colors_as_tuples(self):
        board = Tiling(SMALL)
        png = board.render(size=(320, 200), background=(1, 2, 3))
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        self.assertEqual((picture.size, picture.getpixel((0, 0))), ((320, 200), (1, 2, 3)))
        self.assertTrue(board.render("pdf", paper=("10cm", "15cm"))
                        == board.render("pdf", paper="10cmx15cm"))
        mixed = [(255, 0, 0), (0.0, 0.5, 1.0, 1.0), "#00FF00"]
        self.assertEqual(board.tile_colors(fill=dict(zip("123", mixed))),
                         ["#FF0000", "#0080FF", "#00FF00"])
        self.assertEqual(set(board.tile_colors(palette=numpy.eye(3))),
                         {"#FF0000", "#00FF00", "#0000FF"})
        self.assertTrue(board.render(tile_colors=mixed)
                        == board.render(tile_colors=[0xFF0000, 0x0080FF, 0x00FF00]))
        for wrong in (256, 0, 0), (1, 2), (0.5, 2, 0), (0, 0, 0, 128):
            with self.assertFails("misuse", "color"):
                board.render(ink=wrong)

    def test_anything_with_read_is_a_file(self):
        class Trickle:
            text = f"# {'é' * 99}\n{TEXT}"

            def read(self, size):
                some, self.text = self.text[:min(size, 3)], self.text[min(size, 3):]
                return some

        spooled = tempfile.SpooledTemporaryFile(mode="w+")
        spooled.write(TEXT)
        spooled.seek(0)
        with spooled:
            for file in [spooled, Trickle(), codecs.getreader("utf-8")(io.BytesIO(TEXT.encode())),
                         gzip.open(io.BytesIO(gzip.compress(TEXT.encode())), "rt")]:
                self.assertEqual(list(read(file)), [Tiling(TEXT)])
        wide = Tiling([["é", "語"] * 2500] * 20, rules="any")
        self.assertEqual(list(read(io.StringIO(wide.text()), rules="any")), [wide])

    def test_folders_and_many_files(self):
        for name in "b", "a":
            (self.folder / f"{name}.txt").write_text(TEXT)
        paths = sorted(self.folder.iterdir())
        for sources in [self.folder], paths, [paths]:
            self.assertEqual([board.name for board in read(*sources)], ["a", "b"])

    def test_a_missing_file_hides_no_other(self):
        boards = read(self.folder / "missing.txt", EXAMPLES / "worked-example.txt")
        self.assertEqual(next(boards).score, 18)
        with self.assertFails("io", "missing.txt"):
            next(boards)

    def test_a_path_or_many_boards_are_for_read(self):
        for source in ("b.txt", b"runs/b.json", "logs/", "results/b", Path("b"), str(EXAMPLES),
                       f"{TEXT}\n{TEXT}"):
            with self.subTest(source), self.assertFails("misuse", r"mondrian\.read"):
                Tiling(source)
        self.assertEqual([Tiling(text).rows for text in ("|aa.bb|", "[[1, 1, 2]]")], [1, 1])

    def test_a_board_that_breaks_its_rules_has_no_score(self):
        self.assertEqual([(board.score, board.gap) for board in [
            Tiling(["AB", "AB"]), Tiling(["AB", "AB"], rules="rectangles"), Tiling(["A_", "__"]),
            next(read(EXAMPLES / "worked-example.txt")), mondrian.solve(10).tiling,
        ]], [(None, None), (0, None), (-1, None), (18, 10), (8, 0)])


if __name__ == "__main__":
    unittest.main()
