"""Pictures, sheets and books, which must be the command's."""

import io
import subprocess
import unittest
from xml.etree import ElementTree

import mondrian
import numpy
from mondrian import Book, Sheet, Tiling
from PIL import Image
from support import EXAMPLES, SMALL, PackageTest, command, labels

BOARDS = EXAMPLES / "optimal-3-25.txt"


def pixels(png):
    image = Image.open(io.BytesIO(png)).convert("RGB")
    return image.size, image.tobytes()


class Pictures(PackageTest):
    def test_keywords_are_the_commands_flags(self):
        board = Tiling(SMALL)
        ours = board.render(labels=["area", "size"], font_size="9pt", axes=numpy.True_, border=None,
                            palette=("#0f0", "#00f", "#f00"), size=300, patterns=False)
        theirs = command("render", "-o", "-", "--format", "png", "--labels", "area,size",
                         "--font-size", "9pt", "--axes", "--palette", "#0f0,#00f,#f00",
                         "--size", 300, text=board.text())
        self.assertTrue(pixels(ours) == pixels(theirs))
        self.assertIn("font-size", [option.name for option in mondrian.options()])

    def test_a_dict_and_a_preset(self):
        self.assertEqual(Tiling(SMALL).tile_colors(fill={2: "red", "*": "#fff"}),
                         ["#FFFFFF", "#FF0000", "#FFFFFF"])
        theirs = command("render", "-o", "-", "--format", "png", "--preset", "journal", "--dpi", 50,
                         text=Tiling(SMALL).text())
        self.assertTrue(pixels(Tiling(SMALL).render(dpi=50, preset="journal")) == pixels(theirs))

    def test_files_and_bytes_agree_and_read_back(self):
        board = Tiling(SMALL)
        for format in ("png", "svg"):
            path = self.folder / f"é {format}.{format.upper()}"
            board.save(path)
            self.assertEqual(path.read_bytes(), board.render(format))
            self.assertEqual(labels(Tiling(path.read_bytes())), labels(board))

    def test_every_format_is_written(self):
        self.assertLessEqual({"png", "svg", "pdf", "tikz"}, {f.name for f in mondrian.formats()})
        for format in mondrian.formats():
            path = self.folder / f"sheet.{format.extension}"
            (Sheet([Tiling(SMALL)]) if format.name == "html" else Tiling(SMALL)).save(path)
            self.assertGreater(path.stat().st_size, 100)

    def test_own_colors(self):
        board = Tiling(SMALL)
        self.assertEqual(board.tile_colors(), ["#F7F4EC", "#D7261E", "#1E4598"])
        png = board.render(tile_colors=["#010203", 0x040506, "#010203"], size=300, ink="white")
        image = Image.open(io.BytesIO(png)).convert("RGB")
        self.assertEqual([image.getpixel(at) for at in ((50, 50), (250, 50), (50, 250))],
                         [(1, 2, 3), (4, 5, 6), (1, 2, 3)])
        for wrong in ([], [1, 2], [1, 2, 3, 4], [1, 2, -1], [1, 2, "#12"]):
            with self.assertFails("misuse", "color"):
                board.render(tile_colors=wrong)

    def test_a_failure_leaves_the_old_file(self):
        path = self.folder / "art.png"
        path.write_text("old")
        for code, board, options in (("congruent", Tiling(["AB", "AB"]), {}),
                                     ("misuse", Tiling(SMALL), {"bleed": "3mm"}),
                                     ("misuse", Tiling(SMALL), {"colour": "red"}),
                                     ("misuse", Tiling(SMALL), {"title": "a\0b"}),
                                     ("misuse", Tiling(SMALL), {"format": "jpeg"}),
                                     ("misuse", Sheet([]), {}), ("misuse", Sheet([SMALL]), {}),
                                     ("misuse", Book([Tiling(SMALL)] * 2), {})):
            with self.subTest(options), self.assertFails(code):
                board.save(path, **options)
        self.assertEqual([file.read_text() for file in self.folder.iterdir()], ["old"])
        with self.assertFails("io", "No such file"):
            Tiling(SMALL).save(self.folder / "missing" / "art.png")
        with self.assertFails("io", "No space"):
            Sheet(mondrian.read(BOARDS)).save("/dev/full", format="png", size=6000)
        with self.assertFails("misuse", "format"):
            Tiling(SMALL).save(self.folder / "art")

    def test_a_warning_has_a_code(self):
        with self.assertWarns(mondrian.Warning) as caught:
            Tiling.from_rects([(0, 0, 1, 1), (1, 0, 9999, 10000)]).render(size=100)
        self.assertRegex(caught.warning.code, "^[a-z-]+$")

    def test_a_notebook_shows_what_breaks_the_rules_too(self):
        for shown in (Tiling(["AAB", "ABB"]), mondrian.Board(4), mondrian.solve(5),
                      Sheet([Tiling(["AB"])] * 2)):
            self.assertEqual(ElementTree.fromstring(shown._repr_svg_()).tag,
                             "{http://www.w3.org/2000/svg}svg")
        self.assertIsNone(Sheet([])._repr_svg_())

    def test_a_sheet_is_the_commands(self):
        sheet = Sheet(mondrian.read(BOARDS), title="Best", caption="{index}: {score}", size=10)
        theirs = command("sheet", BOARDS, "-o", "-", "--format", "png", "--title", "Best",
                         "--caption", "{index}: {score}", "--size", 900)
        self.assertTrue(pixels(sheet.render(size=900)) == pixels(theirs))
        with self.assertFails("congruent", "board 2"):
            Sheet([Tiling(SMALL), Tiling(["AB", "AB"])]).render()

    def test_an_option_in_the_wrong_call_is_refused(self):
        self.assertEqual(Tiling("AAB\nAAB\nCCB\n", turn=90).text(), "CAA\nCAA\nBBB\n")
        with self.assertFails("misuse", "turn is for reading"):
            Tiling(SMALL).render(turn=90)
        with self.assertFails("misuse", "labels has no effect"):
            Tiling("AAB\nAAB\nCCB\n", labels="size")

    def test_a_book_has_a_page_for_each_board(self):
        Book(mondrian.read(BOARDS), paper="A6").save(self.folder / "book.pdf")
        pages = subprocess.check_output(["qpdf", "--show-npages", self.folder / "book.pdf"])
        self.assertEqual(int(pages), 23)
        frames = Book(mondrian.read(BOARDS)).render("gif", size=200)
        self.assertEqual(Image.open(io.BytesIO(frames)).n_frames, 23)


if __name__ == "__main__":
    unittest.main()
