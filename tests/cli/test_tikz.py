"""TikZ pictures, as pdflatex sets them."""

import re
import shutil
import unittest

from pixels import look_alike
from support import EXAMPLES, MONDRIAN, SMALL, WORKED, CommandTest

SHAPES = "AAAB_\nACABB\nAAA_B\n"
# Each figure becomes a page of its own size.
DOCUMENT = r"""\documentclass{article}\usepackage{tikz}%s
\hoffset=-1in \voffset=-1in
\newcommand\page[1]{\setbox0\hbox{\input{#1}}\pdfpagewidth\wd0 \pdfpageheight\ht0 \shipout\box0 }
\begin{document}%s\end{document}
"""


class Tikz(CommandTest):
    def compile(self, name):
        self.tool("pdflatex", "-interaction=nonstopmode", "-halt-on-error", name)
        log = self.read(name.replace(".tex", ".log")).decode(errors="replace")
        self.assertNotRegex(log, "Missing character|Overfull|multiple pdfs|Font Warning")

    def typeset(self, *names, preamble=""):
        self.write("doc.tex", DOCUMENT % (preamble, "".join(rf"\page{{{n}}}" for n in names)))
        self.compile("doc.tex")

    def test_the_shapes_are_those_of_the_png(self):
        cases = [(WORKED, []), (SHAPES, ["--grid", "--margin", "30"]), (SHAPES, ["--patterns"]),
                 (SHAPES, ["--border", "0"]), (WORKED, ["--shape", "lozenge"]),
                 (WORKED, ["--graph", "--labels", "none", "--highlight", "B"])]
        for index, (board, options) in enumerate(cases):
            for name in [f"f{index}.png", f"f{index}.tex"]:
                self.mondrian("render", "--rules", "any", "-o", name, *options, stdin=board)
        self.typeset(*(f"f{index}" for index in range(len(cases))))
        self.tool("pdfseparate", "doc.pdf", "page%d.pdf")
        for index, (_, options) in enumerate(cases):
            png = self.image(f"f{index}.png")
            self.assertTrue(look_alike(png, self.rasterized(f"page{index + 1}.pdf", png.size)),
                            options)

    def test_words_stay_words_in_the_documents_font(self):
        title = r'50% $x_1 & \input{f} #1 ^^5c ~"a"--b'
        self.mondrian("render", "-o", "a.tex", "--title", title, "--font-size", "7pt",
                      "--labels", "letter",
                      stdin='label,row,column,height,width\n\\x^^M%,0,0,2,2\n')
        for preamble in ["", r"\usepackage[T1]{fontenc}\usepackage{lmodern}"]:
            self.typeset("a", preamble=preamble)
            self.assertEqual("".join(self.tool("pdftotext", "doc.pdf", "-").out.split()),
                             "".join(title.split()) + r"\x^^M%")
            self.assertNotIn("Inter", self.tool("pdffonts", "doc.pdf").out)

    def test_whatever_a_figure_shows_compiles(self):
        words = "Ångström þ Ελλάδα 蒙德里安 موندريان ✅ € ° ½\n≤ “quoted” …"
        self.write("two.txt", WORKED + "\n" + SMALL)
        commands = [["render", "--title", words, "--caption", words * 2, "--axes"],
                    ["render", "--explain", "--graph", "--pieces", "--labels", "area,size"],
                    ["render", "--poster", "--paper", "A0", "--bleed", "3mm", "--crop-marks",
                     "--patterns", "--intro", words],
                    ["sheet", "two.txt", "--panels", "--preset", "journal"],
                    ["sheet", "two.txt", "--poster", "--preset", "dark"]]
        for index, command in enumerate(commands):
            self.mondrian(*command, "-o", f"f{index}.tex", stdin=WORKED)
        self.typeset(*(f"f{index}" for index in range(len(commands))))
        self.assertRegex(self.tool("pdfinfo", "doc.pdf").out, f"Pages: +{len(commands)}\n")

    def test_a_color_has_one_name_to_edit(self):
        text = self.mondrian("render", "--format", "tikz", stdin=WORKED).out
        self.assertEqual(text.count("D7261E"), 1)
        self.assertIn(r"\definecolor{mondrian-color-1}{HTML}{D7261E}", text)
        self.assertEqual(text.count(r"\fill[mondrian-color-1]"), 2)

    def places(self, *names):
        """Where TikZ finds some coordinates of a.tex, in bp from its lower left corner."""
        ask = "".join(rf"\path({at});\pgfgetlastxy\x\y\typeout{{AT \x\space\y}}" for at in names)
        self.typeset("a", preamble=r"\tikzset{mondrian/.style={execute at end picture={%s}}}" % ask)
        found = re.findall(r"AT (\S+)pt (\S+)pt", self.read("doc.log").decode(errors="replace"))
        return [tuple(round(float(side) * 72 / 72.27) for side in place) for place in found]

    def test_an_author_can_point_at_tiles_and_cells(self):
        plain = ["--cell", "20", "--dpi", "72", "--border", "0", "--rules", "any", "-o", "a.tex"]
        self.mondrian("render", *plain, stdin=SMALL)
        self.assertEqual(
            self.places("tile-A", "tile-B.north east", "tile-C.west", "cell cs:0,0", "cell cs:2,1",
                        "cell cs:-0.5,2.5"),
            [(20, 40), (60, 60), (0, 10), (10, 50), (30, 10), (60, 60)])
        self.mondrian("render", *plain,
                      stdin='label,row,column,height,width\n"a.b \\é",0,0,1,1\nx_1,0,1,1,2\n')
        self.assertEqual(self.places("tile-a+2Eb+20+5C+C3+A9", "tile-x_1"), [(10, 10), (40, 10)])

    def test_each_board_of_a_sheet_has_its_own_names(self):
        self.mondrian("sheet", "--panels", "-o", "a.tex", stdin=f"{SMALL}\n{SMALL}")
        tile, cell, other_tile, other_cell = self.places(
            *(f"board-{n}-{name}" for n in (1, 2) for name in ["tile-B", "cell cs:1,2"]))
        for a, b in zip(tile + other_tile, cell + other_cell):
            self.assertAlmostEqual(a, b, delta=1)
        self.assertLess(tile[0], other_tile[0])

    def test_a_picture_at_the_limit_of_tex_compiles(self):
        commands = [["--size", "350cm", "--patterns"],
                    ["--size", "507cm", "--patterns", "--graph", "--axes", "--title", "Wide " * 9],
                    ["--paper", "507x100cm", "--poster", "--patterns", "--labels", "size"]]
        for index, options in enumerate(commands):
            self.mondrian("render", *options, "-o", f"f{index}.tex", stdin=WORKED)
        self.typeset("f0", "f1", "f2")

    def test_a_picture_past_the_limit_of_tex_is_refused(self):
        done = self.mondrian("render", "--size", "600cm", "-o", "a.tex", stdin=SMALL, code=1)
        self.assertIn("TeX's limit", done.err)
        self.assertEqual(self.files(), [])

    def test_what_pdflatex_cannot_hold_gets_a_warning(self):
        # TeX Live's memory ends at about 17,000 tiles, or 6,500 with labels.
        for side, labels, warned in [(55, "size", False), (80, "size", True), (130, "none", True)]:
            board = "".join(f"{x}x{y};1x1\n" for x in range(side) for y in range(side))
            done = self.mondrian("render", "--rules", "any", "--labels", labels, "--size", "5000",
                                 "-o", "a.tex", stdin=board)
            self.assertEqual("large-picture" in done.err, warned)

    def test_the_example_article_compiles(self):
        shutil.copytree(EXAMPLES, self.folder, dirs_exist_ok=True)
        self.tool("make", "-C", "article", f"MONDRIAN={MONDRIAN}")
        log = self.read("article/article.log").decode(errors="replace")
        self.assertNotRegex(log, "Overfull|multiple pdfs|undefined")
        text = self.tool("pdftotext", "article/article.pdf", "-").out
        self.assertIn("score 20 − 12 = 8", text)


if __name__ == "__main__":
    unittest.main()
