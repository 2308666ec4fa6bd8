"""Posters of one board and of many."""

import itertools
import unittest
from xml.etree import ElementTree

from support import EXAMPLES, INK, SMALL, WORKED
from test_figures import FigureTest, box, line_weight, texts

BEST_17 = (EXAMPLES / "optimal-17.txt").read_text()


class Posters(FigureTest):
    def art_and_rule(self, *options):
        found = self.drawn("render", "--poster", *options)
        left, _, width, _ = box(found["tile"][-1])
        half = line_weight(found["lines"][0]) / 2
        return (left - half, width + 2 * half), box(found["rule"][0])[::2]

    def test_the_art_is_centered_and_as_wide_as_the_rule(self):
        for options in [[], ["--paper", "50x50cm"], ["--title", "A title of many words " * 4],
                        ["--intro", "Many words. " * 40, "--credit", "Thanks"]]:
            art, rule = self.art_and_rule(*options)
            self.assertAlmostEqual(art[0], rule[0], delta=1.5)
            self.assertAlmostEqual(art[1], rule[1], delta=1.5)
            self.assertAlmostEqual(2 * art[0] + art[1], float(self.root.get("viewBox").split()[2]),
                                   delta=3)

    def test_without_a_margin_the_frame_bleeds_and_the_words_keep_clear(self):
        options = ["--poster", "--paper", "A4", "--margin", "0", "--bleed", "5mm", "--dpi", "127"]
        self.mondrian("render", *options, "-o", "a.png", stdin=WORKED)
        picture = self.image("a.png")
        for strip in [(0, 0, picture.width, 30), (0, 0, 30, 1000)]:
            self.assertEqual([color for _, color in picture.crop(strip).getcolors()], [INK])
        self.assertGreater(float(self.drawn("render", *options)["title"][0].get("x")), 25 + 40)

    def test_an_empty_title_is_none(self):
        self.assertNotIn("title", self.drawn("render", "--poster", "--title", ""))

    def test_squares_go_by_their_sides(self):
        facts = self.drawn("render", "--poster", "--rules", "squares", board="AAB\nAAC\nDEF\n")
        self.assertEqual(texts(facts["fact"])[2:6], ["2", "LARGEST SIDE", "1", "SMALLEST SIDE"])

    def test_a_font_size_that_would_swamp_a_poster_gives_way(self):
        for command in ["render", "sheet"]:
            found = self.drawn(command, "--poster", "--preset", "journal", "--size", "300",
                               board="\n".join([WORKED] * (1 if command == "render" else 12)))
            self.assertLess(max(float(words.get("font-size")) for words in found["caption"]),
                            float(found["title"][0].get("font-size")))

    def test_a_collection_of_tall_boards_fills_its_page_too(self):
        found = self.drawn("sheet", "--poster", "--rules", "any",
                           board="\n".join(["AAB\n" * 6] * 60))
        width, height = map(float, self.root.get("viewBox").split()[2:])
        covered = sum(box(tile)[2] * box(tile)[3] for tile in found["tile"])
        self.assertGreater(covered, 0.33 * width * height)

    def test_a_collection_fills_its_page_with_one_line_weight(self):
        boards = (EXAMPLES / "optimal-3-25.txt").read_text().strip().split("\n\n") * 9
        for count in [2, 3, 7, 20, 200]:
            for paper in [["A1"], ["A3", "--landscape"], ["50x50cm"]]:
                with self.subTest(count=count, paper=paper):
                    found = self.drawn("sheet", "--poster", "--paper", *paper, "--title", "All",
                                       "--credit", "Thanks", board="\n\n".join(boards[:count]))
                    width, height = map(float, self.root.get("viewBox").split()[2:])
                    covered = sum(box(tile)[2] * box(tile)[3] for tile in found["tile"])
                    self.assertGreater(covered, 0.24 * width * height)
                    self.assertEqual(len(found["lines"]), count)
                    self.assertEqual(len(set(map(line_weight, found["lines"]))), 1)
                    self.assertGreater(float(found["title"][0].get("font-size")),
                                       min(width, height) / 20)
                    self.assertIn("Thanks", texts(found["caption"]))

    def words(self, *options, board=WORKED):
        found = self.drawn("render", "--poster", *options, board=board)
        return " ".join(texts(found["title"] + found["caption"] + found.get("fact", [])))

    def test_only_a_minimum_coloring_is_spoken_of(self):
        self.assertIn("in 4 colors", self.words())
        for options in [["--style", "canvas"], ["--style", "boogie"], ["--fill", "A=teal"],
                        ["--color-by", "label"]]:
            for board in [WORKED, "AB\nCD\n"]:
                self.assertNotRegex(self.words("--rules", "any", *options, board=board),
                                    "(?i)color")
            self.assertIn("Needs 4", self.words(*options, "--caption", "Needs {colors}"))
            self.assertIn("4 Needs", self.words(*options, "--facts", "Needs={colors}"))

    def test_a_proven_optimum_says_so(self):
        self.assertIn("8 OPTIMAL SCORE", self.words(board=BEST_17))
        self.assertNotIn("OPTIMAL", self.words())

    def test_a_solvers_remark_is_no_headline(self):
        self.assertRegex(self.words(board="# 3 × 3, unproven\n" + SMALL), "^Composition 3 3 rect")
        self.assertRegex(self.words(board="# Run 7\n" + SMALL), "^Run 7 3 rect")
        found = self.drawn("sheet", "--poster", board="# 3 × 3, unproven\n" + SMALL)
        self.assertIn("3 × 3", texts(found["caption"]))

    def test_a_title_that_is_not_shown_is_not_in_the_file(self):
        for command, options in [("render", ["--title", "Public"]), ("render", ["--title", ""]),
                                 ("sheet", ["--caption", "{rows}"])]:
            self.drawn(command, "--poster", *options, board="# Secret\n" + SMALL)
            self.assertNotIn(b"Secret", self.read("a.svg"))

    def test_facts_are_chosen_and_worded(self):
        found = self.drawn("render", "--poster", "--facts",
                           "Side={rows}, Place = Paris, France,Sum={largest}-{smallest}={score},")
        self.assertEqual(texts(found["fact"]),
                         ["10", "Side", "Paris, France", "Place", "25-7=18", "Sum"])
        self.assertFalse({"fact", "rule"} & set(self.drawn("render", "--poster", "--facts", "")))
        for wrong in ["score", "a=1," * 13]:
            done = self.mondrian("render", "--poster", "--facts", wrong, "-o", "a.png",
                                 stdin=WORKED, code=2)
            self.assertIn("--facts takes", done.err)

    def test_facts_never_collide(self):
        facts = "A rather long name for a fact=1,B=1234567890123456,C=3,D=four or five words,E=5"
        for page in [["--paper", "A4"], ["--size", "1200x630"], ["--paper", "A4", "--landscape"]]:
            self.mondrian("render", "--poster", "--facts", facts, *page, "-o", "a.pdf",
                          stdin=WORKED)
            listing = ElementTree.fromstring(self.tool("pdftotext", "-bbox", "a.pdf", "-").out)
            words = [[float(word.get(edge)) for edge in ["xMin", "xMax", "yMin", "yMax"]]
                     for word in listing.iter("{http://www.w3.org/1999/xhtml}word")]
            self.assertGreater(len(words), 20)
            for a, b in itertools.combinations(words, 2):
                self.assertTrue(min(a[1], b[1]) <= max(a[0], b[0])
                                or min(a[3], b[3]) <= max(a[2], b[2]) + 1)

    def test_a_card_uses_its_room(self):
        found = self.drawn("render", "--poster", "--size", "1200x630")
        sizes = [float(words.get("font-size")) for words in found["fact"] + found["caption"]]
        self.assertGreater(min(sizes), 15)

    def test_a_collection_can_be_to_scale(self):
        boards = "\n".join([SMALL, WORKED, BEST_17] * 4)
        for options in [["--cell", "40"], ["--cell", "40", "--paper", "A4"]]:
            found = self.drawn("sheet", "--poster", *options, board=boards)
            self.assertEqual([box(found["tile"][i])[2] for i in [0, 9]], [80, 400])
            self.assertEqual(len(found["lines"]), 12)
        done = self.mondrian("sheet", "--poster", "--cell", "2cm", "--paper", "A4", "-o", "a.pdf",
                             stdin=boards, code=1)
        self.assertRegex(done.err, r"\d+% of it would do")


if __name__ == "__main__":
    unittest.main()
