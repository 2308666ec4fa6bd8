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

    def test_a_refused_board_leaves_the_others(self):
        self.mondrian("sheet", "-o", "a.svg", stdin=SMALL + "\n" + CONGRUENT, code=1)
        self.assertIn(b"A sheet of 1 board", self.read("a.svg"))


if __name__ == "__main__":
    unittest.main()
