"""The painted styles, as other programs see them."""

import itertools
import math
import re
import unittest
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageSequence
from support import BLUE, EXAMPLES, INK, RED, WHITE, WORKED, CommandTest, result_set

STYLES = ["canvas", "boogie"]
YELLOW = (0xF6, 0xCF, 0x1F)
PRIMARIES = {RED, BLUE, YELLOW}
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
        self.assertEqual({fill for fill in fills if max(fill) - min(fill) > 40}, PRIMARIES)
        self.assertGreaterEqual(len({fill for fill in fills if min(fill) >= 220}), 3)

    def colored_areas(self, *options, board):
        """The share of the picture that each primary fills."""
        picture = self.image(self.render("a.png", "canvas", "--size", "200", *options, board=board))
        counts = picture.getcolors(1 << 16)
        return {primary: sum(count for count, color in counts if math.dist(color, primary) < 20)
                / picture.width / picture.height for primary in PRIMARIES}

    def test_canvas_composes_by_area(self):
        for name in ["record-1000.txt", "squares.txt", "optimal-17.txt"]:
            board = (EXAMPLES / name).read_text()
            shares = [self.colored_areas("--seed", str(seed), board=board) for seed in range(6)]
            for each in shares:
                self.assertGreater(min(each.values()), 0)
                self.assertGreater(sum(each.values()), 0.19, name)
            self.assertTrue(any(max(each.values()) > sum(each.values()) / 2 for each in shares))

    def test_canvas_colors_the_middle_too(self):
        middles = {self.image(self.render("a.png", "canvas", "--size", "100", "--seed", str(seed)))
                   .getpixel((40, 40)) for seed in range(12)}
        self.assertTrue(any(max(color) - min(color) > 100 for color in middles))

    def test_lines_run_off_the_edge(self):
        for style, is_line in [("canvas", INK.__eq__), ("boogie", YELLOW.__eq__)]:
            picture = self.image(self.render("a.png", style, "--size", "500", "--labels", "letter",
                                             board=WORKED))
            for edge, lines in [((0, 0, 500, 1), 1), ((0, 0, 1, 500), 2), ((0, 499, 500, 500), 0)]:
                marks = "".join(" x"[is_line(color)] for color in picture.crop(edge).getdata())
                self.assertEqual(len(marks.split()), lines)
                self.assertLess(marks.count("x"), 40)

    def test_boogie_has_beads_on_yellow_lines_and_blocks_between_them(self):
        picture = self.image(self.render("a.png", "boogie", "--cell", "100", "--border", "20",
                                         board=WORKED))
        line = list(picture.crop((0, 410, picture.width, 411)).getdata())
        (gray,) = set(line) - PRIMARIES
        self.assertEqual(set(line), PRIMARIES | {gray})
        self.assertLess(max(gray) - min(gray), 8)
        lengths = {len(list(run)) for color, run in itertools.groupby(line) if color != YELLOW}
        self.assertGreaterEqual(len(lengths), 3)
        # Shrinking the colored parts by more than a line leaves only the blocks.
        paint = ImageChops.difference(picture, Image.new("RGB", picture.size, WHITE))
        paint = paint.convert("L").point(lambda value: 255 * (value > 15)).reduce(5)
        self.assertIsNotNone(paint.filter(ImageFilter.MinFilter(9)).getbbox())

    def test_boogie_spreads_its_red_and_blue_blocks_over_a_large_board(self):
        board = (EXAMPLES / "record-1000.txt").read_text()
        for seed in "012":
            picture = self.image(self.render("a.png", "boogie", "--size", "600", "--seed", seed,
                                             board=board))
            # Averaging 6 × 6 pixels leaves a pure color only in the blocks.
            small = picture.reduce(6)
            for top in 0, 33, 66:
                band = {color for _, color in small.crop((0, top, 100, top + 34)).getcolors(9999)}
                self.assertLessEqual({RED, BLUE}, band, (seed, top))

    def test_what_a_tile_shows_stays_from_frame_to_frame(self):
        """Each frame's tiles, within their lines, look as they do in the last one."""
        moves = "board 10\nadd 0 0 4 3\nadd 1 3 3 7\nadd 4 2 5 5\nadd 4 0 5 2\nadd 9 0 1 10\n"
        for style, (board, more) in itertools.product(STYLES, [(WORKED, []), (moves, ["--steps"])]):
            self.render("a.gif", style, "--cell", "40", *more, board=board)
            with Image.open(self.folder / "a.gif") as film:
                frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(film)]
            self.assertGreaterEqual(len(frames), 6)
            for inside in [(0, 0, 112, 152), (138, 58, 400, 152), (98, 178, 272, 352)]:
                looks = [frame.crop(inside) for frame in frames]
                changes = sum(ImageChops.difference(*pair).convert("L").getextrema()[1] > 8
                              for pair in zip(looks, looks[1:]))
                self.assertEqual(changes, 1, (style, more, inside))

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


class Shapes(CommandTest):
    def render(self, name, style, shape, *options, board=BEST_17):
        self.mondrian("render", "--rules", "any", "--style", style, "--shape", shape, "-o", name,
                      "--background", "#0f0", *options, stdin=board)
        return self.image(name) if name.endswith(".png") else name

    def paper(self, picture):
        """A mask of the green paper."""
        red, green, _ = picture.split()
        return ImageChops.subtract(green, red).point(lambda value: 255 * (value > 127))

    def test_a_lozenge_is_a_square_on_its_point_in_every_format(self):
        expected = Image.new("L", (400, 400), 255)
        ImageDraw.Draw(expected).polygon([(200, 0), (400, 200), (200, 400), (0, 200)], 0)
        for style, board in itertools.product(["classic", *STYLES], [BEST_17, SHAPES]):
            pictures = [self.render("a.png", style, "lozenge", "--size", "400", board=board)]
            for name in ["a.svg", "a.pdf"]:
                self.render(name, style, "lozenge", "--size", "400", board=board)
                pictures.append(self.rasterized(name, (400, 400)))
            for picture in pictures:
                wrong = ImageChops.difference(self.paper(picture), expected)
                self.assertIsNone(wrong.filter(ImageFilter.MinFilter(3)).getbbox(), style)

    def test_a_classic_lozenge_has_a_frame_and_whole_labels(self):
        picture = self.render("a.png", "classic", "lozenge", "--size", "400")
        self.assertEqual({picture.getpixel((x, 205 - x)) for x in range(10, 190)}, {INK})
        self.render("a.svg", "classic", "lozenge", "--labels", "letter", "--svg-text",
                    board="ABC\nDEF\nGHI\n")
        self.assertEqual(re.findall(rb'class="label[^>]*>(.)<', self.read("a.svg")),
                         [b"B", b"D", b"E", b"F", b"H"])

    def test_a_page_leaves_no_band(self):
        pages = [["--size", "1001x333"], ["--size", "77x500"], ["--paper", "A6", "--dpi", "97"],
                 ["--paper", "A6", "--dpi", "71", "--landscape", "--bleed", "3mm"]]
        for style, page in itertools.product(["classic", *STYLES], pages):
            self.assertIsNone(self.paper(self.render("a.png", style, "page", *page)).getbbox())
        self.render("a.pdf", "canvas", "page", "--paper", "A5", "--bleed", "3mm")
        self.assertIsNone(self.paper(self.rasterized("a.pdf", (500, 700))).getbbox())

    def test_a_page_keeps_the_weight_of_its_lines(self):
        picture = self.render("a.png", "classic", "page", "--size", "1500x500", board=WORKED)
        for cut in [(0, 100, 1500, 101), (700, 0, 701, 500)]:
            runs = itertools.groupby(picture.crop(cut).getdata())
            self.assertEqual({len(list(run)) for color, run in runs if color == INK}, {16})


if __name__ == "__main__":
    unittest.main()
