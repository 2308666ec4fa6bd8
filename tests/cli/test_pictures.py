"""Pictures of one board, as other programs see them."""

import os
import pty
import re
import subprocess
import unittest
from xml.etree import ElementTree

from PIL import Image, ImageChops
from pixels import look_alike
from support import (BLUE, CONGRUENT, EXAMPLES, INK, MONDRIAN, RED, SMALL, WHITE, WORKED,
                     CommandTest)

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = '<script>&"%s %n</b><span size="9999"> ../ ( \\ ]]>'
SHAPES = "AAAB_\nACABB\nAAA_B\n"


class Pictures(CommandTest):
    def render(self, name, *options, board=WORKED, code=0):
        self.mondrian("render", "-o", name, *options, stdin=board, code=code)
        return name

    def test_the_largest_class_is_white(self):
        picture = self.image(self.render("a.png", "--cell", "10", "--border", "2", board=SMALL))
        self.assertEqual(picture.size, (32, 32))
        self.assertEqual([picture.getpixel(at) for at in [(5, 5), (25, 5), (5, 25), (21, 5)]],
                         [WHITE, RED, BLUE, INK])

    def test_plain_art_is_indexed_and_has_no_fringe(self):
        with Image.open(self.folder / self.render("a.png", "--size", "997")) as picture:
            self.assertEqual((picture.mode, picture.size), ("P", (997, 997)))
            self.assertEqual(len(picture.getcolors()), 5)

    def test_all_formats_show_the_same_picture(self):
        flat = [(WORKED, []), (SHAPES, ["--margin", "9", "--grid"])]
        smooth = [(SHAPES, ["--patterns"]), (WORKED, ["--poster"]),
                  (WORKED, ["--labels", "size", "--axes", "--title", "Τίτλος"]),
                  (WORKED, ["--explain", "--graph"]), (WORKED, ["--shape", "lozenge"]),
                  (WORKED, ["--measure", "G"])]
        for board, options in flat + smooth:
            png = self.image(self.render("a.png", "--rules", "any", *options, board=board))
            for name in ["a.svg", "a.pdf"]:
                with self.subTest(name=name, options=options):
                    self.render(name, "--rules", "any", *options, board=board)
                    shown = self.rasterized(name, png.size)
                    self.assertTrue(look_alike(png, shown))
                    if name == "a.svg" and (board, options) in flat:
                        self.assertIsNone(ImageChops.difference(png, shown).getbbox())

    def test_the_same_input_gives_the_same_bytes(self):
        for name in ["a.png", "a.svg", "a.pdf"]:
            first = self.read(self.render(name, "--poster", "--paper", "A6", "--bleed", "3mm"))
            again = self.read(self.render(name, "--poster", "--paper", "A6", "--bleed", "3mm"))
            self.assertEqual(first, again)
        self.assertIn("2000", self.tool("pdfinfo", "a.pdf").out)

    def test_a_seed_gives_another_picture(self):
        pictures = {self.read(self.render("a.png", "--seed", str(seed))) for seed in range(8)}
        self.assertGreater(len(pictures), 2)

    def test_a_small_palette_is_refused_with_both_numbers(self):
        done = self.mondrian("render", "--palette", "#fff,#d22,#249", stdin=WORKED, code=1)
        self.assertRegex(done.err, "needs 4 colors.* only 3")

    def test_an_invalid_board_is_drawn_only_to_explain_it(self):
        self.render("a.png", board=CONGRUENT, code=1)
        self.assertEqual(self.files(), [])

    def test_every_fault_with_cells_is_marked(self):
        cases = [("mondrian", CONGRUENT), ("mondrian", "AA\nAB\n"), ("mondrian", "A__\n___\n_AA\n"),
                 ("squares", "ABB\n"), ("l-cover", "0 1 1 0\n0 1 1 0\n0 0 0 0\n0 0 0 0\n"),
                 ("mondrian", "A_\n__\n"), ("mondrian", "AAAB\nAAAB\nCC\nDDDD\n"),
                 ("mondrian", "board 3\nadd 0 0 3 3\nadd 1 1 1 1\n"),
                 ("any", "row,column,height,width\n0,0,2,2\n1,1,2,2\n")]
        for rules, board in cases:
            with self.subTest(board):
                self.render("a.png", "--explain", "--complete", "--rules", rules, "--palette",
                            "gray", board=board, code=1)
                self.assertIn(RED, [color for _, color in self.image("a.png").getcolors(1 << 20)])

    def test_faults_past_the_listed_ones_are_marked_too(self):
        board = "abcdef\nghijkl\nmnopqr\nstuvwx\nABCDEF\nGHIJKL\n"
        picture = self.image(self.render("a.png", "--explain", "--labels", "none", "--palette",
                                         "gray", board=board, code=1))
        rim = ImageChops.difference(picture, Image.new("RGB", picture.size, RED)).convert("L")
        left, top, right, bottom = rim.point(lambda value: 255 * (value == 0)).getbbox()
        self.assertEqual(right - left, bottom - top)

    def test_a_highlight_fades_the_other_tiles(self):
        picture = self.image(self.render("a.png", "--cell", "10", "--highlight", "C", board=SMALL))
        self.assertEqual(picture.getpixel((5, 25)), BLUE)
        self.assertGreater(min(picture.getpixel((25, 5))), 200)

    def test_patterns_tell_equal_grays_apart(self):
        picture = self.image(self.render("a.png", "--patterns", "--palette", "#fff,#fff,#fff",
                                         "--cell", "200", board=SMALL))
        tiles = {picture.crop((x, y, x + 60, y + 60)).convert("L").getextrema()[0] < 128
                 for x, y in [(450, 100), (100, 450)]}
        self.assertEqual(tiles, {True})
        self.assertEqual(picture.crop((100, 100, 160, 160)).getcolors(), [(3600, (255, 255, 255))])

    def test_steps_are_frames(self):
        self.mondrian("render", "--steps", str(EXAMPLES / "worked-example.moves"),
                      "-o", "{index:02}.png", code=1)
        self.assertEqual(self.files(), [f"{index:02}.png" for index in range(1, 11)])
        self.assertEqual(self.mondrian("convert", "10.png").out, WORKED)

    def test_a_picture_carries_its_board_and_rules(self):
        for name in ["a.png", "a.svg"]:
            self.render(name, "--rules", "any", board="# Rings\n" + SHAPES)
            self.assertEqual(self.mondrian("convert", name).out, SHAPES)
            self.render(name, "--rules", "any", "--title", "{title}", board="# Rings\n" + SHAPES)
            self.assertEqual(self.mondrian("convert", name).out, "# Rings\n" + SHAPES)
            self.mondrian("render", name, "--palette", "gray", "-o", "new.pdf")
            self.render(name, "--no-embed")
            self.assertIn("no-board", self.mondrian("check", name, code=1).err)

    def test_an_svg_is_ready_for_the_web(self):
        ids = []
        for board in [WORKED, SMALL]:
            text = self.mondrian("render", "--labels", "letter", "--patterns", stdin=board).out
            root = ElementTree.fromstring(text)
            self.assertEqual(root.get("viewBox"), "0 0 1024 1024")
            self.assertIn("rectangles", root.find(SVG + "desc").text)
            self.assertEqual(root.findall(f".//{SVG}text"), [])
            own = [element.get("id") for element in root.iter() if element.get("id")]
            self.assertLessEqual(set(re.findall(r'(?:href="|url\()#([\w-]+)', text)), set(own))
            ids += own
        self.assertGreater(len(ids), 10)
        self.assertEqual(len(ids), len(set(ids)))

    def test_any_title_is_only_text(self):
        title = os.fsdecode(HOSTILE.encode() + b"\xff\x01")
        expected = HOSTILE + "\ufffd "
        for name in ["a.png", "a.svg", "a.pdf"]:
            self.render(name, "--title", title, "--caption", title, "--font", title)
        self.tool("pngcheck", "a.png")
        self.tool("xmllint", "--noout", "a.svg")
        self.assertEqual(ElementTree.fromstring(self.read("a.svg")).find(SVG + "title").text,
                         expected)
        self.tool("qpdf", "--check", "a.pdf")
        self.assertIn(expected, self.tool("pdfinfo", "a.pdf").out)

    def spelled_out(self, name):
        """All that a file says, with the text of a PDF in any form."""
        if not name.endswith(".pdf"):
            return self.read(name)
        source = self.tool("qpdf", "--qdf", name, "-").stdout
        strings = re.findall(rb"<((?:[\da-fA-F]{4})+)>", source)
        return source + b"".join(bytes.fromhex(text.decode())[1::2] for text in strings)

    def test_a_file_has_no_words_that_it_does_not_show(self):
        board = "# secret\nlabel,row,column,height,width\nsecretA,0,0,1,3\nsecretB,1,0,2,3\n"
        self.write("secret.csv", board)
        cut = ["--caption", "Long " * 700 + "secret", "--title", "Long " * 700 + "secret"]
        for name in ["a.png", "a.svg", "a.pdf", "a.tex", "a.gif"]:
            for options in [], ["--labels", "size", "--pieces"], ["--style", "canvas"], cut:
                with self.subTest(name=name, options=options[:1]):
                    self.mondrian("render", "secret.csv", "--no-embed", *options, "-o", name)
                    self.assertNotIn(b"secret", self.spelled_out(name))
        for name in ["a.svg", "a.pdf"]:
            self.assertNotRegex(self.spelled_out(self.render(name, board=board)), b"<title|/Title")

    def test_words_past_the_longest_text_are_cut_with_a_warning_and_not_stored(self):
        title = "a" + "\u200b" * 1400 + "secret"
        for name in ["a.svg", "a.pdf"]:
            done = self.mondrian("render", "--title", title, "-o", name, stdin=SMALL)
            self.assertIn("cut-text", done.err)
            self.assertNotIn(b"secret", self.spelled_out(name))

    def test_a_picture_too_large_for_viewers_gets_a_warning(self):
        for name in ["a.png", "a.gif"]:
            for size, warned in [("40000", True), ("30000", False)]:
                done = self.mondrian("render", "--rules", "any", "--size", size, "-o", name,
                                     stdin="A" * 400 + "\n")
                self.assertEqual("large-picture" in done.err, warned)
        self.assertIn("GIF", self.mondrian("render", "--size", "70000", "-o", "a.gif", stdin=SMALL,
                                           code=2).err)

    def test_other_scripts_have_their_glyphs(self):
        self.mondrian("render", "-o", "a.pdf", "--title", "Ångström Ελλάδα 蒙德里安",
                      "--caption", "موندريان", stdin=WORKED,
                      env=dict(os.environ, ASAN_OPTIONS="fast_unwind_on_malloc=0"))
        text = self.tool("pdftotext", "a.pdf", "-").out
        for word in ["Ångström", "Ελλάδα", "蒙德里安"]:
            self.assertIn(word, text)
        self.assertRegex(text, "[\u0600-\u06ff\ufe70-\ufeff]{4}")

    def test_the_examples_script_draws_what_the_docs_show(self):
        self.tool(str(EXAMPLES / "draw-pictures"), "out", env=dict(os.environ, MONDRIAN=MONDRIAN))
        shown = sorted(path.name for path in (EXAMPLES.parent / "docs" / "pictures").iterdir())
        self.assertEqual(self.files("out"), shown)


class Print(CommandTest):
    def poster(self, name, *options):
        self.mondrian("render", "--poster", "--paper", "A2", "-o", name, *options, stdin=WORKED)
        return name

    def box(self, name, kind):
        found = re.search(rf"{kind}: +(.*)", self.tool("pdfinfo", "-box", name).out).group(1)
        return [round(float(points) * 25.4 / 72, 1) for points in found.split()]

    def test_a_pdf_has_the_papers_size_vectors_and_its_fonts(self):
        self.assertEqual(self.box(self.poster("a.pdf"), "MediaBox"), [0, 0, 420, 594])
        self.assertRegex(self.tool("pdfinfo", "a.pdf").out, "Title: +Composition 10\n")
        fonts = self.tool("pdffonts", "a.pdf").out.splitlines()[2:]
        self.assertTrue(fonts)
        for font in fonts:
            self.assertRegex(font, "Inter.* yes +yes ")
        self.assertEqual(self.tool("pdfimages", "-list", "a.pdf").out.splitlines()[2:], [])
        self.assertEqual(self.box(self.poster("a.pdf", "--landscape"), "MediaBox"),
                         [0, 0, 594, 420])

    def test_a_bleed_has_its_boxes(self):
        self.poster("a.pdf", "--bleed", "3mm")
        self.assertEqual(self.box("a.pdf", "TrimBox"), [3, 3, 423, 597])
        self.assertEqual(self.box("a.pdf", "BleedBox"), [0, 0, 426, 600])
        self.poster("a.pdf", "--bleed", "3mm", "--crop-marks")
        self.tool("qpdf", "--check", "a.pdf")
        self.assertEqual(self.box("a.pdf", "TrimBox"), [10, 10, 430, 604])
        self.assertEqual(self.box("a.pdf", "BleedBox"), [7, 7, 433, 607])

    def test_crop_marks_stand_on_the_cut_outside_the_bleed(self):
        picture = self.image(self.poster("a.png", "--bleed", "3mm", "--crop-marks", "--dpi", "127"))
        self.assertEqual(picture.size, (2200, 3070))
        self.assertEqual(picture.crop((20, 49, 21, 51)).convert("L").getextrema()[0], 0)
        self.assertEqual(picture.crop((36, 36, 150, 150)).getcolors(),
                         [(114 * 114, (0xFB, 0xFA, 0xF6))])

    def test_a_frame_at_the_cut_runs_into_the_bleed(self):
        self.mondrian("render", "--paper", "2x2in", "--margin", "0", "--bleed", "0.1in",
                      "--dpi", "100", "-o", "a.png", stdin=SMALL)
        self.assertEqual(self.image("a.png").crop((0, 0, 220, 12)).getcolors(), [(2640, INK)])

    def test_png_and_svg_know_their_physical_size(self):
        report = self.tool("pngcheck", "-v", self.poster("a.png")).out
        for fact in ["4961 x 7016", "(300 dpi)", "sRGB"]:
            self.assertIn(fact, report)
        root = ElementTree.fromstring(self.read(self.poster("a.svg")))
        self.assertEqual((root.get("width"), root.get("height")), ("420mm", "594mm"))
        root = ElementTree.fromstring(self.mondrian("render", "--size", "10cm", stdin=SMALL).out)
        self.assertEqual(root.get("width"), "100mm")

    def test_paper_alone_centers_the_art(self):
        self.mondrian("render", "--paper", "4x6in", "--dpi", "100", "-o", "a.png", stdin=SMALL)
        picture = self.image("a.png")
        left, top, right, bottom = ImageChops.invert(picture).getbbox()
        self.assertEqual((left + right, top + bottom), (400, 600))


class Terminal(CommandTest):
    def on_terminal(self, *words, **environment):
        leader, follower = pty.openpty()
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
        process = subprocess.Popen([MONDRIAN, *words], cwd=self.folder, env=environment,
                                   stdout=follower, stderr=follower)
        os.close(follower)
        shown = b""
        try:
            while chunk := os.read(leader, 4096):
                shown += chunk
        except OSError:  # Linux ends a terminal's output so.
            pass
        os.close(leader)
        return process.wait(), shown.decode()

    def test_a_terminal_gets_a_preview_and_never_a_binary(self):
        self.write("a.txt", WORKED)
        code, shown = self.on_terminal("render", "a.txt", COLORTERM="truecolor")
        self.assertEqual(code, 0)
        self.assertIn("\x1b[48;2;215;38;30m", shown)
        code, shown = self.on_terminal("render", "a.txt", COLORTERM="")
        self.assertIn("\x1b[48;5;160m", shown)
        self.assertNotIn("8;2;", shown)
        code, shown = self.on_terminal("render", "a.txt", NO_COLOR="1")
        self.assertNotIn("\x1b", shown)
        self.assertIn("█", shown)
        code, shown = self.on_terminal("render", "a.txt", "--format", "png")
        self.assertEqual(code, 2)
        self.assertNotIn("PNG\r", shown)


if __name__ == "__main__":
    unittest.main()
