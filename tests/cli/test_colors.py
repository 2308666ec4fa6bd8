"""Which colors tiles, lines and paper get, judged by pixels."""

import unittest

from PIL import Image
from support import BLUE, INK, RED, ROOT, SMALL, WHITE, CommandTest

PALETTES = ROOT / "tests" / "data" / "palettes"
GOLD, TEAL, PLAIN = (255, 215, 0), (0, 128, 128), (255, 255, 255)


def contrast(a, b):
    def luminance(color):
        return sum(weight * ((value / 255 + 0.055) / 1.055) ** 2.4
                   for weight, value in zip((0.2126, 0.7152, 0.0722), color))
    low, high = sorted((luminance(a), luminance(b)))
    return (high + 0.05) / (low + 0.05)


class Colors(CommandTest):
    def draw(self, text, *words, **options):
        self.done = self.mondrian("render", "--rules", "any", "--cell", "20", "--border", "2", "-o",
                                  "a.png", *words, stdin=text, **options)

    def cells(self, text, *words, name="a.png"):
        """The color in each cell, near its corner, where no dot or label is."""
        if text:
            self.draw(text, *words)
        picture = self.image(name)
        return [[picture.getpixel((x, y)) for x in range(3, picture.width, 20)]
                for y in range(3, picture.height, 20)]

    def tiles(self, *words):
        """The colors of A, B and C, whose areas are 4, 3 and 2."""
        rows = self.cells(SMALL, *words)
        return rows[0][0], rows[0][2], rows[2][0]

    def test_a_label_wins_over_an_area_and_that_over_the_rest(self):
        self.assertEqual(self.tiles("--fill", "A=teal, largest=red, smallest=gold, *=#fff"),
                         (TEAL, PLAIN, GOLD))
        self.assertEqual(self.tiles("--fill", "B,C=rgb(0, 128, 128)"), (WHITE, TEAL, TEAL))
        self.assertEqual(self.tiles("--fill", "largest=gold"), (GOLD, RED, BLUE))
        self.assertEqual(self.tiles("--fill", "gold", "--palette", "red,blue"), (GOLD,) * 3)

    def test_a_wrong_fill_is_refused_and_a_missing_label_is_named(self):
        for fill, cause in [("A=glod", "'glod'"), ("A", "a list such as"), ("=red", "a list"),
                            ("A=red,B", "a list such as"), ("A=#ff000080", "opaque")]:
            self.draw(SMALL, "--fill", fill, code=2)
            self.assertIn(cause, self.done.err)
        self.draw(SMALL, "--fill", "Q=red")
        self.assertRegex(self.done.err, r"--fill .*Q.*unknown-label")

    def test_one_color_gives_plain_outlines(self):
        for mode in "minimum", "label", "painting":
            self.assertEqual(self.tiles("--palette", "white", "--color-by", mode), (PLAIN,) * 3)

    def test_a_list_gives_its_tiles_their_colors(self):
        rows = "label,row,col,height,width,color\nA,0,0,2,2,gold\nB,0,2,3,1,#008080\nC,2,0,1,2,%s\n"
        by_input = ["--color-by", "input"]
        self.assertEqual(self.cells(rows % "white", *by_input),
                         [[GOLD, GOLD, TEAL], [GOLD, GOLD, TEAL], [PLAIN, PLAIN, TEAL]])
        self.assertEqual(self.cells(rows % "white", *by_input, "--fill", "A=teal")[0][0], TEAL)
        self.assertEqual(self.cells(rows % "", *by_input)[2][0], WHITE)
        self.assertRegex(self.done.err, "tile C .*no-color")
        self.draw(rows % "tael", *by_input, code=1)
        self.assertRegex(self.done.err, "tile C in line 4 .*'tael'")
        self.assertEqual(self.tiles(*by_input), (WHITE, RED, BLUE))
        self.assertIn("no-color", self.done.err)

    def test_a_label_keeps_its_color_in_every_shard(self):
        boards = ["filnptuvwxyz", "zyxwvutpnlif", "xxxxxxxxxxxf"]
        self.write("all.txt", "\n".join(f"{row}\n{row}\n" for row in boards))
        for shard in "1/2", "2/2":
            self.mondrian("render", "all.txt", "--rules", "any", "--color-by", "label", "--cell",
                          "20", "--border", "2", "--shard", shard, "-o", "{index}.png")
        pairs = {pair for index, row in enumerate(boards, 1)
                 for pair in zip(row, self.cells(None, name=f"{index}.png")[0])}
        self.assertEqual(len(pairs), 12)
        self.assertEqual(len({color for _, color in pairs}), 12)

    def test_an_entry_named_as_a_label_is_that_labels_alone(self):
        self.assertEqual(self.tiles("--color-by", "label", "--palette", "C=gold,teal,white"),
                         (TEAL, PLAIN, GOLD))

    def test_labels_that_share_a_color_are_named(self):
        self.draw("AC\nAC\n", "--color-by", "label", "--palette", "red,blue")
        self.assertRegex(self.done.err, "A and C .*shared-color")

    def test_no_tile_vanishes_into_the_lines(self):
        self.assertEqual(self.tiles("--palette", PALETTES / "starts-with-black.hex"),
                         self.tiles("--palette", PALETTES / "palette.hex"))
        for words, lines in [(["--palette", "black,white,red"], INK), (["--ink", "white"], PLAIN)]:
            for color in self.tiles(*words):
                self.assertGreater(contrast(color, lines), 1.3)
        self.assertEqual(self.tiles("--palette", "black,white,red", "--border", "0")[0], (0, 0, 0))

    def test_a_chosen_color_stays_and_the_lines_give_way_or_warn(self):
        self.assertEqual(self.tiles("--fill", "A=black")[0], (0, 0, 0))
        self.assertRegex(self.done.err, "tile A .*faint-lines")
        self.assertEqual(self.tiles("--fill", "*=black"), ((0, 0, 0),) * 3)
        self.assertEqual(self.image("a.png").getpixel((0, 0)), PLAIN)

    def test_empty_cells_look_like_no_tile(self):
        (tile, empty), _ = self.cells("A_\nA_\n", "--palette", "#E6E8EB")
        self.assertGreaterEqual(max(abs(a - b) for a, b in zip(tile, empty)), 16)

    def test_words_can_be_read_on_any_background(self):
        for words, page in [(["--background", "#123"], (0x11, 0x22, 0x33)),
                            (["--background", "none"], PLAIN),
                            (["--background", "none", "--ink", "#eee"], (0, 0, 0))]:
            self.draw(SMALL, "--caption", "MM", "--font-size", "30", *words)
            with Image.open(self.folder / "a.png") as saved:
                picture = saved.convert("RGBA")
            self.assertEqual(picture.getpixel((0, 0))[3], 0 if "none" in words else 255)
            shown = Image.alpha_composite(Image.new("RGBA", picture.size, page), picture)
            self.assertEqual(shown.getpixel((0, 0))[:3], page)
            foot = shown.crop((0, shown.height - 40, shown.width, shown.height))
            self.assertGreater(max(contrast(color, page) for _, color in foot.getcolors(9999)), 7)


if __name__ == "__main__":
    unittest.main()
