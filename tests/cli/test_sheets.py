"""Sheets on paper."""

import re
import unittest

from support import CONGRUENT, SMALL, CommandTest, result_set


class Sheets(CommandTest):
    def captions(self, *options, stdin):
        self.mondrian("sheet", "-o", "a.pdf", *options, stdin=stdin)
        return self.tool("pdftotext", "-raw", "a.pdf", "-").out

    def test_sorting(self):
        boards = result_set(12)
        scores = re.findall(r"= (\d+)", self.captions("--sort", "score", stdin=boards))
        self.assertEqual(list(map(int, scores)),
                         sorted(board["score"] for board in self.objects("check", stdin=boards)))
        sizes = re.findall(r"(\d+) ×", self.captions("--sort", "size", stdin=boards))
        self.assertEqual(sizes, sorted(sizes, key=int))
        self.assertEqual(len(sizes), 12)

    def test_a_crowded_pdf_goes_on_to_further_pages(self):
        text = self.captions("--paper", "A4", "--caption", "No. {index}", stdin=result_set(100))
        self.assertEqual(re.findall(r"No\. (\d+)", text), [str(n) for n in range(1, 101)])
        self.assertGreater(text.count("\f"), 2)
        self.tool("qpdf", "--check", "a.pdf")

    def test_columns_set_the_shape(self):
        self.mondrian("sheet", "--columns", "2", "-o", "a.png", stdin=result_set(6))
        self.assertEqual(self.image("a.png").size, (640, 1120))

    def test_panels_line_up_in_columns(self):
        self.mondrian("sheet", "--panels", "--columns", "3", "-o", "a.svg", stdin=result_set(8))
        middles = []
        for outline in re.findall(r'class="lines[^>]* d="M([\d.]+) [\d.]+H([\d.]+)',
                                  self.read("a.svg").decode()):
            middles.append(sum(map(float, outline)) / 2)
        self.assertEqual(len(middles), 8)
        for above, below in zip(middles, middles[3:]):
            self.assertAlmostEqual(above, below, delta=1)

    def test_captions_tell_folders_apart(self):
        for name in ["runA/a.txt", "runB/a.txt"]:
            self.write(name, SMALL)
        for layout in [[], ["--poster"], ["--panels"], ["--cell", "50"]]:
            self.assertRegex(self.captions("runA", "runB", *layout, stdin=""), "(?s)runA.*runB")
        self.assertNotIn("runA", self.captions("runA", stdin=""))

    def test_a_caption_that_is_cut_short_says_so(self):
        for layout in [[], ["--poster"], ["--panels"], ["--cell", "50"]]:
            done = self.mondrian("sheet", *layout, "--caption", "many words " * 60, "-o", "a.png",
                                 stdin=result_set(6))
            self.assertIn("cut-text", done.err)

    def test_a_refused_board_leaves_the_others(self):
        self.mondrian("sheet", "-o", "a.svg", stdin=SMALL + "\n" + CONGRUENT, code=1)
        self.assertIn(b"A sheet of 1 board", self.read("a.svg"))


if __name__ == "__main__":
    unittest.main()
