"""Figures for write-ups: type, marks, layout and presets."""

import re
import unittest
from xml.etree import ElementTree

from PIL import Image, ImageChops
from support import EXAMPLES, INK, RED, SMALL, WHITE, WORKED, CommandTest

SVG = "{http://www.w3.org/2000/svg}"


class FigureTest(CommandTest):
    def drawn(self, *words, board=WORKED):
        self.mondrian(*words, "--svg-text", "-o", "a.svg", stdin=board)
        return self.parsed("a.svg")

    def parsed(self, name):
        """The elements of an SVG, by their first class."""
        self.root = ElementTree.fromstring(self.read(name))
        found = {}
        for element in self.root.iter():
            found.setdefault(element.get("class", "-").split()[0], []).append(element)
        return found

    def points(self, pixels):
        millimeters = float(self.root.get("width").removesuffix("mm"))
        return float(pixels) * millimeters / float(self.root.get("viewBox").split()[2]) * 72 / 25.4


def box(element):
    return [float(element.get(name)) for name in ["x", "y", "width", "height"]]


def texts(elements):
    return [element.text for element in elements]


def line_weight(lines):
    left, top, right, bottom = map(float, re.split("[ HV]", lines.get("d")[1:])[:4])
    return round(min(right - left, bottom - top), 2)


class Type(FigureTest):
    def test_a_font_size_holds_at_any_size_and_resolution(self):
        for more in [["--size", "5cm"], ["--size", "15cm"], ["--dpi", "600"], ["--cell", "4mm"]]:
            found = self.drawn("render", "--font-size", "9pt", "--labels", "area,size", "--axes",
                               "--caption", "word " * 12, *more)
            for element in found["label"] + found["axis"] + found["caption"]:
                self.assertAlmostEqual(self.points(element.get("font-size")), 9, delta=0.02)
            self.assertEqual(" ".join(texts(found["caption"])).split(), ["word"] * 12)

    def test_a_label_takes_shorter_forms(self):
        board = "AAAAAAB\nCCCCCCB\nCCCCCCB\nCCCCCCB\nCCCCCCB\nCCCCCCB\nCCCCCCB\n"
        labels = self.drawn("render", "--cell", "40", "--font-size", "20", "--labels", "area,size",
                            board=board)["label"]
        self.assertEqual([(label.text, label.get("font-weight")) for label in labels],
                         [("1 × 6 = 6", "500"), ("7 × 1 = 7", "500"), ("36", "700"),
                          ("6 × 6", "400")])
        labels = self.drawn("render", "--cell", "30", "--font-size", "20", "--labels", "area,size",
                            "--rules", "any", board="AB\nCD\n")["label"]
        self.assertEqual([(label.text, label.get("font-weight")) for label in labels],
                         [("1", "700")] * 4)

    def test_a_square_has_a_side(self):
        labels = self.drawn("render", "--labels", "side", board=SMALL)["label"]
        self.assertEqual(texts(labels), ["2", "3 × 1", "1 × 2"])

    def test_fields_and_line_breaks(self):
        found = self.drawn("render", "--title", "{largest} − {smallest}\nin {colors} colors")
        self.assertEqual(texts(found["title"]), ["25 − 7", "in 4 colors"])

    def test_no_slip_is_silent(self):
        for options, message in [(["--font", "Nonesuch", "--title", "a"], "Nonesuch.*unknown-font"),
                                 (["--title", "\u0378"], r"U\+0378.*missing-glyph"),
                                 (["--caption", "{scroe}"], "{scroe}.*{score}.*unknown-field"),
                                 (["--highlight", "A,Q"], "Q.*unknown-label"),
                                 (["--steps"], "no-moves"), (["--credit", "a"], "unused-option"),
                                 (["--labels", "size", "--font-size", "90", "--size", "900"],
                                  "omitted-labels")]:
            for command in ["render", "sheet"]:
                with self.subTest(command=command, options=options):
                    done = self.mondrian(command, "-o", "a.png", *options, stdin=WORKED)
                    self.assertRegex(done.err, "warning: .*" + message)
        self.mondrian("render", "-o", "b.png", "--title", "{x}", "--strict", stdin=WORKED, code=1)
        self.assertEqual(self.files(), ["a.png"])
        done = self.mondrian("render", "--font", "serif", "--title", "{{x}} { }", stdin=WORKED)
        self.assertEqual(done.err, "")


class Marks(FigureTest):
    def test_a_white_tile_stands_out_when_highlighted(self):
        self.mondrian("render", "-o", "a.png", "--cell", "100", "--highlight", "largest",
                      stdin=SMALL)
        picture = self.image("a.png")
        self.assertEqual([picture.getpixel(at) for at in [(100, 100), (2, 100), (203, 100)]],
                         [WHITE, INK, INK])
        self.assertEqual(picture.getpixel((250, 100)),
                         tuple(round(255 - (255 - level) / 5) for level in RED))
        self.assertGreater(min(picture.getpixel((303, 100))), 128)

    def test_empty_cells_look_like_no_tile(self):
        self.mondrian("render", "-o", "a.png", "--rules", "any", "--cell", "100", stdin="A_\n")
        picture = self.image("a.png")
        self.assertEqual([len(picture.crop((x, 10, x + 80, 90)).getcolors()) for x in [10, 110]],
                         [1, 2])

    def test_lines_do_not_drown_an_l_cover(self):
        cover = self.mondrian("solve", "--rules", "l-cover", "38").out
        self.mondrian("render", "-o", "a.png", "--rules", "l-cover", stdin=cover)
        areas = {color: count for count, color in self.image("a.png").getcolors()}
        self.assertLess(areas[INK], 0.2 * 1024 * 1024)

    def test_a_dense_graph_has_colored_nodes_on_faded_tiles(self):
        found = self.drawn("render", "--rules", "l-cover", "--graph",
                           board=(EXAMPLES / "l-cover.txt").read_text())
        self.assertNotIn("label", found)
        self.assertEqual([node.get("class").split()[1] for node in found["graph"][2:]],
                         sorted({tile.get("class").split()[1] for tile in found["tile"]}))
        self.assertNotIn("#d7261e", [tile.get("fill") for tile in found["tile"]])


class Layout(FigureTest):
    def test_pieces_lie_below_the_board_at_its_scale_largest_first(self):
        found = self.drawn("render", "--pieces")
        tiles = {tile.get("data-label"): box(tile) for tile in found["tile"]}
        self.assertEqual("".join(piece.get("data-tile") for piece in found["piece"]), "GBFCADE")
        for piece in found["piece"]:
            _, top, *sides = box(piece)
            self.assertGreater(top, tiles["D"][1] + tiles["D"][3])
            for loose, placed in zip(sorted(sides), sorted(tiles[piece.get("data-tile")][2:])):
                self.assertAlmostEqual(loose, placed, delta=1)

    def test_panels_share_a_cell_a_baseline_and_a_line(self):
        for size in [[], ["--cell", "30"], ["--size", "12cm"]]:
            found = self.drawn("sheet", "--panels", *size, board=SMALL + "\n" + WORKED)
            small, worked = box(found["tile"][2]), box(found["tile"][-1])
            self.assertAlmostEqual(small[2] / 2, worked[2] / 10, delta=0.5)
            self.assertEqual(small[1] + small[3], worked[1] + worked[3])
            self.assertEqual(len(set(map(line_weight, found["lines"]))), 1)
            self.assertEqual(" ".join(texts(found["caption"])),
                             "(a)  3 × 3, score 4 − 2 = 2 (b)  10 × 10, score 25 − 7 = 18")
        self.assertEqual(self.root.get("width"), "120mm")

    def test_a_straight_piece_among_bent_ones_goes_by_its_label(self):
        found = self.drawn("render", "--pieces", "--rules", "any", board="LL\nLO\nII\n")
        self.assertEqual(texts(found["caption"]), ["L", "I", "O"])

    def test_a_narrow_panel_breaks_its_caption_before_the_score(self):
        found = self.drawn("sheet", "--panels", "--preset", "journal", "--cell", "4mm")
        self.assertEqual(texts(found["caption"]), ["(a)  10 × 10, score 25 − 7 = 18"])
        found = self.drawn("sheet", "--panels", "--preset", "journal", "--cell", "2mm")
        self.assertEqual(texts(found["caption"]), ["(a)  10 × 10,", "score 25 − 7 = 18"])

    def test_panels_fit_a_small_page(self):
        for more in [["--dpi", "50"], ["--preset", "journal"]]:
            found = self.drawn("sheet", "--panels", "--paper", "A6", *more,
                               board="\n".join([WORKED] * 4))
            self.assertEqual(len(found["lines"]), 4)
        self.assertAlmostEqual(self.points(found["caption"][0].get("font-size")), 8, delta=0.02)

    def test_a_sheet_can_have_one_cell(self):
        found = self.drawn("sheet", "--cell", "20", board=SMALL + "\n" + WORKED)
        self.assertEqual([box(found["tile"][i])[2] for i in [0, -1]], [40, 200])

    def test_a_caption_can_replace_the_facts(self):
        for caption, lines in [("a", ["a", "3 × 3  ·  Score 4 − 2 = 2"]), ("a\nb", ["a", "b"]),
                               ("a\n", ["a"]), ("", [])]:
            found = self.drawn("sheet", "--caption", caption, board=SMALL)
            self.assertEqual(texts(found.get("caption", [])), lines)

    def test_a_page_of_an_exact_size_has_the_picture_in_its_middle(self):
        for command in [["render"], ["render", "--cell", "50"], ["sheet", "--panels"]]:
            self.mondrian(*command, "--size", "1920x1080", "--caption", "", "-o", "a.png",
                          stdin=SMALL)
            left, _, right, _ = ImageChops.invert(self.image("a.png")).getbbox()
            self.assertEqual(self.image("a.png").size, (1920, 1080))
            self.assertAlmostEqual(left + right, 1920, delta=1)

    def test_a_transparent_background_keeps_smooth_words(self):
        self.mondrian("render", "--background", "none", "--title", "Hi", "-o", "a.png", stdin=SMALL)
        with Image.open(self.folder / "a.png") as picture:
            colors = {color for _, color in picture.convert("RGBA").getcolors(1 << 16)}
        self.assertLessEqual({(0, 0, 0, 0), (*RED, 255)}, colors)
        self.assertGreater(len({alpha for *_, alpha in colors}), 30)


class Presets(FigureTest):
    def test_a_file_as_people_write_it_equals_the_flags(self):
        flags = self.mondrian("render", "--size", "6cm", "--axes", "--title", "A # 1",
                              "--font-size", "7pt", "--palette", "#fff,#d22,#249,#fc2",
                              stdin=WORKED).out
        self.write("style/four.hex", "ffffff\ndd2222\n224499\nffcc22\n")
        clean = "size = 6cm\naxes = true\ntitle = 'A # 1'\nfont-size = 7pt\npalette = four.hex\n"
        typed = ("# mine\r\n\r\n--Size=6cm  # a column\r\naxes\r\ntitle: \"A # 1\"\r\n"
                 "font_size 7pt\r\ngrid = No\r\npalette = #fff,#d22,#249,#fc2")
        for text in [clean, typed, typed.encode("utf-16"), "\ufeff" + clean]:
            name = self.write("style/mine.preset", text)
            self.assertEqual(self.mondrian("render", "--preset", name, stdin=WORKED).out, flags)

    def test_a_flag_wins_in_either_order(self):
        preset = ["--preset", self.write("a.preset", "size = 900\naxes = on\nborder = 9\n")]
        flags = ["--cell", "10", "--no-axes", "--border", "2"]
        expected = self.mondrian("render", "--cell", "10", "--border", "2", stdin=SMALL).out
        for options in [preset + flags, flags + preset]:
            self.assertEqual(self.mondrian("render", *options, stdin=SMALL).out, expected)

    def test_an_error_has_its_file_and_line(self):
        for line, cause in [("sise = 3", "no option 'sise'"), ("size = big", "--size takes"),
                            ("size", "needs a value"), ("preset = dark", "cannot name another")]:
            self.write("a.preset", f"# mine\naxes\n{line}\n")
            done = self.mondrian("render", "--size", "9", "--preset", "a.preset", code=2)
            self.assertRegex(done.err, f"a.preset:3: .*{cause}")
        self.assertIn("journal", self.mondrian("render", "--preset", "jornal", code=2).err)

    def test_journal_figures_have_equal_type_and_lines(self):
        seen = set()
        for command in [["render"], ["render", "--size", "5cm", "--pieces"], ["sheet", "--panels"]]:
            found = self.drawn(*command, "--preset", "journal")
            seen |= {("type", round(self.points(each.get("font-size")))) for each in found["label"]}
            seen |= {("line", round(self.points(line_weight(each)), 1)) for each in found["lines"]}
            self.assertEqual([tile.get("fill") for tile in found["tile"]],
                             ["#ffffff", "#bdd1f2", "#ffffff", "#ffffff", "#f6cf1f", "#ffffff",
                              "#ffffff"])
        self.assertEqual(seen, {("type", 8), ("line", 0.7)})


if __name__ == "__main__":
    unittest.main()
