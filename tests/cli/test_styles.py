"""The painted styles, as other programs see them."""

import unittest
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageFilter
from support import BLUE, EXAMPLES, INK, RED, WHITE, WORKED, CommandTest, result_set

STYLES = ["canvas", "boogie"]
YELLOW = (0xF6, 0xCF, 0x1F)
BEST_17 = (EXAMPLES / "optimal-17.txt").read_text()
SHAPES = "AAAB_\nACABB\nAAA_B\n"


class Styles(CommandTest):
    def render(self, name, style, *options, board=BEST_17):
        self.mondrian("render", "--rules", "any", "--style", style, "-o", name, *options,
                      stdin=board)
        return name

    def elements(self, name, role):
        return [element for element in ElementTree.fromstring(self.read(name))
                if element.get("class", "").split()[:1] == [role]]

    def fills(self, name, role):
        return [tuple(bytes.fromhex(each.get("fill")[1:])) for each in self.elements(name, role)]

    def colors(self, picture):
        return {color for _, color in picture.getcolors(1 << 16)}

    def test_canvas_has_several_whites_and_three_primaries(self):
        fills = self.fills(self.render("a.svg", "canvas"), "tile")
        self.assertCountEqual([fill for fill in fills if min(fill) < 220], [RED, BLUE, YELLOW])
        self.assertGreaterEqual(len({fill for fill in fills if min(fill) >= 220}), 3)

    def test_canvas_lines_run_off_the_edge(self):
        picture = self.image(self.render("a.png", "canvas", "--size", "500", board=WORKED))
        for edge, lines in [((0, 0, 500, 1), 1), ((0, 0, 1, 500), 2), ((0, 499, 500, 500), 0)]:
            marks = "".join(" x"[color == INK] for color in picture.crop(edge).getdata())
            self.assertEqual(len(marks.split()), lines)
            self.assertLess(marks.count("x"), 40)

    def test_boogie_has_beads_on_yellow_lines_and_blocks_between_them(self):
        picture = self.image(self.render("a.png", "boogie", "--cell", "50", "--border", "20"))
        beads = self.colors(picture.crop((0, 0, picture.width, 20)))
        (gray,) = beads - {YELLOW, RED, BLUE}
        self.assertEqual(len(beads), 4)
        self.assertLess(max(gray) - min(gray), 8)
        self.assertEqual(self.colors(picture), beads | {WHITE})
        # Shrinking the colored parts by more than a line leaves only the blocks.
        paint = ImageChops.difference(picture, Image.new("RGB", picture.size, WHITE))
        paint = paint.convert("L").point(lambda value: 255 * (value > 0)).reduce(5)
        self.assertIsNotNone(paint.filter(ImageFilter.MinFilter(9)).getbbox())

    def test_a_seed_gives_the_same_bytes_and_other_seeds_other_pictures(self):
        for style in STYLES:
            for name in ["a.png", "a.svg", "a.pdf", "a.tex"]:
                first, again, other = (self.read(self.render(name, style, "--seed", seed))
                                       for seed in "778")
                self.assertEqual(first, again)
                self.assertNotEqual(first, other)

    def test_seeds_move_the_primaries_even_on_a_small_board(self):
        places = set()
        for seed in range(12):
            self.render("a.svg", "canvas", "--seed", str(seed), board=WORKED)
            places.add(tuple(min(fill) < 220 for fill in self.fills("a.svg", "tile")))
        self.assertGreaterEqual(len(places), 3)

    def test_vector_formats_show_the_same_picture_without_images(self):
        for style, board in [(style, board) for style in STYLES for board in [BEST_17, SHAPES]]:
            png = self.image(self.render("a.png", style, "--size", "500", board=board))
            for name in ["a.svg", "a.pdf"]:
                with self.subTest(style=style, name=name):
                    self.render(name, style, "--size", "500", board=board)
                    difference = ImageChops.difference(png, self.rasterized(name, png.size))
                    blocks = difference.convert("L").filter(ImageFilter.MinFilter(3))
                    self.assertLess(blocks.getextrema()[1], 16)
            self.assertNotRegex(self.read("a.svg"), rb"<image|opacity|filter")
            self.assertEqual(len(self.tool("pdfimages", "-list", "a.pdf").out.splitlines()), 2)

    def test_a_larger_picture_is_the_same_composition(self):
        for style in STYLES:
            small = self.image(self.render("a.png", style, "--size", "500"))
            large = self.image(self.render("b.png", style, "--size", "2000")).reduce(4)
            difference = ImageChops.difference(small, large).convert("L")
            self.assertLess(difference.filter(ImageFilter.MinFilter(5)).getextrema()[1], 16)

    def test_brush_marks_name_their_tile_for_css(self):
        self.render("a.svg", "canvas", board=WORKED)
        self.assertEqual({marks.get("data-tile") for marks in self.elements("a.svg", "texture")},
                         set("ABCDEFG"))

    def test_pngs_stay_indexed(self):
        for style in STYLES:
            with Image.open(self.folder / self.render("a.png", style, "--poster")) as picture:
                self.assertEqual(picture.mode, "P")

    def test_chosen_colors_win_over_the_style(self):
        for style in STYLES:
            self.render("a.svg", style, "--ink", "#102030", "--fill", "A=#e66f51")
            self.assertEqual(self.fills("a.svg", "lines")[-1], (0x10, 0x20, 0x30))
            self.assertEqual(self.fills("a.svg", "tile")[0], (0xE6, 0x6F, 0x51))

    def test_boogie_lines_show_in_any_palette(self):
        for palette in ["gray", "nocturne", "#fff", "#fff,#fffff0", "#fff,#d22", "#ff0,#fff,#00f"]:
            self.render("a.svg", "boogie", "--palette", palette)
            (ground,), (lines,) = set(self.fills("a.svg", "tile")), self.fills("a.svg", "lines")
            self.assertGreater(max(abs(a - b) for a, b in zip(ground, lines)), 60, palette)
            self.assertGreaterEqual(len(set(self.fills("a.svg", "ornament")) - {ground, lines}), 3)

    def test_without_lines_the_colors_tell_the_tiles_apart(self):
        def classes(style):
            self.render("a.svg", style, "--border", "0")
            return [tile.get("class") for tile in self.elements("a.svg", "tile")]

        for style in STYLES:
            self.assertEqual(classes(style), classes("classic"))

    def test_200_boards_make_a_small_poster_and_a_small_gallery(self):
        for style in STYLES:
            for options, most in [(["--poster", "--paper", "A0", "-o", "a.svg"], 1_500_000),
                                  (["-o", "a.html"], 6_000_000)]:
                self.mondrian("sheet", "--rules", "any", "--style", style, *options,
                              stdin=result_set(200))
                self.assertLess(len(self.read(options[-1])), most)


if __name__ == "__main__":
    unittest.main()
