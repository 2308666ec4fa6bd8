"""SVG as something to edit and to embed, judged by librsvg and Chromium."""

import os
import re
import unittest
from xml.etree import ElementTree

from PIL import ImageChops, ImageFilter
from pixels import look_alike
from support import EXAMPLES, RED, SANITIZED, SMALL, WORKED, CommandTest

SVG = "{http://www.w3.org/2000/svg}"
XLINK = "{http://www.w3.org/1999/xlink}"
RINGS = "AAAAB\nACCAB\nAAAAB\nDDBBB\n"


def of_class(root, name):
    return [element for element in root.iter() if name in element.get("class", "").split()]


class Svg(CommandTest):
    def svg(self, *options, board=WORKED):
        return self.mondrian("render", "--rules", "any", *options, stdin=board).out

    def in_chromium(self, body, size):
        if SANITIZED:
            self.skipTest("a browser finds nothing more in a build with sanitizers")
        self.write("page.html", "<!DOCTYPE html><meta charset=utf-8>"
                                f"<body style='margin:0;background:#0f0'>{body}")
        self.tool("chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                  "--disable-background-networking", "--disable-component-update",
                  "--disable-sync", f"--user-data-dir={self.folder}/profile", "--hide-scrollbars",
                  *(["--no-sandbox"] if os.geteuid() == 0 else []),
                  f"--window-size={max(size[0], 600)},{size[1] + 200}", "--screenshot=shot.png",
                  (self.folder / "page.html").as_uri())
        return self.image("shot.png").crop((0, 0, *size))

    def test_each_tile_is_one_element_with_its_label_and_color(self):
        for board in [WORKED, RINGS]:
            tiles = of_class(ElementTree.fromstring(self.svg(board=board)), "tile")
            colored = self.objects("color", "--rules", "any", stdin=board)[0]["tiles"]
            self.assertEqual([(tile.get("data-label"), tile.get("class")) for tile in tiles],
                             [(tile["label"], f"tile color-{tile['color']}") for tile in colored])

    def test_a_polyomino_is_its_contour_alone(self):
        root = ElementTree.fromstring(self.svg("--cell", "10", "--border", "0", board=RINGS))
        rings = [set(re.findall(r"\d+ \d+", ring))
                 for ring in of_class(root, "tile")[0].get("d").split("Z")[:-1]]
        self.assertEqual(rings, [{"0 0", "40 0", "40 30", "0 30"},
                                 {"10 10", "30 10", "30 20", "10 20"}])

    def test_a_glyph_is_defined_once(self):
        root = ElementTree.fromstring(self.svg("--labels", "size", "--title", "10 × 10"))
        outlines = [path.get("d") for path in root.find(SVG + "defs")]
        used = {use.get(XLINK + "href") for use in root.iter(SVG + "use")}
        self.assertEqual(len(of_class(root, "label")), 7)
        self.assertEqual((len(set(outlines)), len(used)), (len(outlines), len(outlines)))

    def test_words_can_stay_text(self):
        root = ElementTree.fromstring(self.svg(
            "--svg-text", "--labels", "letter", "--title", "a < b\n& c", "--font", "x';}<"))
        self.assertEqual([text.text for text in root.iter(SVG + "text")],
                         ["a < b", "& c", *"CEBAGFD"])
        self.assertEqual(list(root.iter(SVG + "use")), [])

    def test_words_that_run_right_to_left_stand_as_in_the_png(self):
        for more in [], ["--poster"]:
            options = ["--size", "600", "--font", "DejaVu Sans", *more,
                       "--title", "שלום עולם abc 17!"]
            self.mondrian("render", "--rules", "any", "-o", "a.png", *options, stdin=WORKED)
            png = self.image("a.png")
            shot = self.in_chromium(self.svg("--svg-text", *options), png.size)
            blurred = [each.convert("L").filter(ImageFilter.BoxBlur(3)) for each in (png, shot)]
            self.assertLess(ImageChops.difference(*blurred).getextrema()[1], 64)

    def test_more_letters_than_viewers_take_get_a_warning(self):
        for side, warned in [(100, False), (420, True)]:
            board = "".join(f"{x}x{y};1x1\n" for x in range(side) for y in range(side))
            with open(os.devnull, "wb") as nowhere:
                done = self.mondrian("render", "--rules", "any", "--labels", "size", "--cell", "60",
                                     stdin=board, stdout=nowhere)
            self.assertEqual("large-picture" in done.err, warned)

    def test_nothing_lies_outside_the_view_box(self):
        root = ElementTree.fromstring(self.svg("--paper", "A6"))
        paper, = of_class(root, "background")
        for side, limit in zip(["width", "height"], root.get("viewBox").split()[2:]):
            self.assertAlmostEqual(float(paper.get(side)), float(limit), places=2)

    def test_chromium_shows_two_inlined_copies_as_the_png_and_restyles_a_tile(self):
        options = ["--size", "400", "--labels", "letter", "--patterns", "--title", "Twice"]
        self.mondrian("render", "-o", "a.png", *options, stdin=SMALL)
        png = self.image("a.png")
        text = self.svg(*options, board=SMALL)
        shot = self.in_chromium(
            "<style>svg{display:block} #x .tile[data-label=A]{fill:#0ff}</style>"
            f"{text}{text}<div id=x>{text}</div>", (png.width, 3 * png.height))
        copies = [shot.crop((0, i * png.height, png.width, (i + 1) * png.height)) for i in range(3)]
        for copy in copies[:2]:
            self.assertTrue(look_alike(png, copy))
        self.assertEqual([copy.getpixel((60, 120)) for copy in copies[1:]],
                         [png.getpixel((60, 120)), (0, 255, 255)])

    def test_tiles_without_lines_show_no_seams(self):
        board = (EXAMPLES / "l-cover.txt").read_text()
        options = ["--rules", "any", "--border", "0", "--palette", ",".join(["#D7261E"] * 6)]
        for name in ["a.svg", "a.pdf"]:
            self.mondrian("render", "-o", name, *options, stdin=board)
        pictures = [self.rasterized(name, (side, side))
                    for name in ["a.svg", "a.pdf"] for side in [333, 1500]]
        pictures.append(self.in_chromium("<img src=a.svg width=333>", (333, 333)))
        for picture in pictures:
            inside = picture.crop((2, 2, picture.width - 2, picture.height - 2))
            for extremes, wanted in zip(inside.getextrema(), RED):
                self.assertLessEqual(max(abs(value - wanted) for value in extremes), 4)

    def test_emoji_have_their_colors_in_every_format(self):
        for name in ["a.png", "a.gif", "a.svg", "a.pdf"]:
            self.mondrian("render", "-o", name, "--title", "✅", "--palette", "gray", stdin=SMALL,
                          env=dict(os.environ, ASAN_OPTIONS="fast_unwind_on_malloc=0"))
            picture = (self.image(name) if name in ["a.png", "a.gif"]
                       else self.rasterized(name, (900, 1024)))
            green = sum(count for count, (red, green, blue) in picture.getcolors(1 << 20)
                        if green > red + 30 and green > blue + 30)
            self.assertGreater(green, 500, name)


if __name__ == "__main__":
    unittest.main()
