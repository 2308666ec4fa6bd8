"""Sheets of many pages, and what a run of many pictures warns of."""

import re
import unittest

from PIL import Image
from support import CONGRUENT, SMALL, CommandTest, result_set


class Pages(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("set.txt", CONGRUENT + "\n" + result_set(25))

    def words_of(self, name):
        return self.tool("pdftotext", "-layout", name, "-").out

    def test_pages_are_numbered_and_alike_whatever_the_jobs(self):
        for jobs in "14":
            done = self.mondrian("sheet", "set.txt", "--per-page", "6", "--size", "500", "-j", jobs,
                                 "-o", jobs + "/all-{page:02}.png", code=1)
            self.assertIn("5 pages written, for 25 boards, 1 refused", done.err)
        names = self.files("1")
        self.assertEqual(names, [f"all-0{page}.png" for page in range(1, 6)])
        self.assertEqual([self.read(f"1/{name}") for name in names],
                         [self.read(f"4/{name}") for name in names])
        self.assertEqual(len({self.image(f"1/{name}").size for name in names}), 1)

    def test_sorting_runs_through_all_pages(self):
        boards = [board for board in self.objects("check", "set.txt", code=1) if board["valid"]]
        for order, key in [("score", "score"), ("size", "rows"), ("input", "index")]:
            self.mondrian("sheet", "set.txt", "--sort", order, "--per-page", "10", "--title",
                          "Page {page}", "--caption", "No{index}", "-o", "{page}.pdf", code=1)
            words = "".join(self.words_of(f"{page}.pdf") for page in (1, 2, 3))
            self.assertEqual(re.findall(r"Page (\d)", words), ["1", "2", "3"])
            self.assertEqual([int(index) for index in re.findall(r"No(\d+)", words)],
                             [board["index"] for board in sorted(boards, key=lambda b: b[key])])

    def test_one_pdf_takes_so_many_to_a_page(self):
        self.mondrian("sheet", "set.txt", "--per-page", "4", "-o", "a.pdf", code=1)
        self.assertRegex(self.tool("pdfinfo", "a.pdf").out, r"Pages: +7\n")

    def test_a_format_of_one_page_asks_for_the_field(self):
        done = self.mondrian("sheet", "set.txt", "--per-page", "4", "-o", "a.png", code=2)
        self.assertIn("{page}", done.err)
        self.assertEqual(self.files(), ["set.txt"])

    def test_a_picture_of_thousands_of_boards_names_the_field(self):
        for count, warned in (2000, 0), (2001, 1):
            done = self.mondrian("sheet", "-o", "a.svg", stdin=f"{SMALL}\n" * count)
            self.assertEqual(len(re.findall(r"{page}.*\[large-picture\]", done.err)), warned)

    def test_the_best_of_each_size_is_one_command(self):
        self.write("logs/a/1.log", "AAA\nBBB\nBBB\n")
        self.write("logs/b/2.log", "AAAA\nBBBB\nBBBB\nBBBB\n\n" + SMALL)
        self.mondrian("sheet", "-r", "logs/", "--best", "--sort", "size", "--caption",
                      "{folder}-{name}-{index}", "-o", "best.pdf")
        self.assertEqual(re.findall(r"\w-\d-\d", self.words_of("best.pdf")), ["b-2-2", "b-2-1"])

    def test_a_label_is_unknown_only_if_no_board_has_it(self):
        boards = "AAA\nBBB\nBBB\n\n" + SMALL
        for command, output in [("render", "out/"), ("sheet", "a.svg")]:
            done = self.mondrian(command, "--highlight", "C,Q", "-o", output, stdin=boards)
            self.assertEqual(re.findall(r": (\w) \[unknown-label\]", done.err), ["Q"])

    def test_a_slip_in_the_options_is_told_once(self):
        done = self.mondrian("render", "--title", "{scroe}", "-o", "out/", stdin=result_set(5))
        self.assertEqual(done.err.count("[unknown-field]"), 1)

    def test_under_strict_a_warning_refuses_its_board(self):
        for command in ["render", "sheet"]:
            done = self.mondrian(command, "--strict", "--highlight", "Q", "-o", "a.svg",
                                 stdin=SMALL, code=1)
            self.assertEqual(done.err.count("[unknown-label]"), 1)
        self.assertEqual(self.files(), ["set.txt"])

    def test_an_animation_plays_a_game_unasked(self):
        self.mondrian("render", "-o", "a.gif", stdin="board 4\nadd 0 0 1 4\nadd 1 0 3 4\n")
        with Image.open(self.folder / "a.gif") as animation:
            self.assertEqual(animation.n_frames, 3)
        self.assertEqual(self.mondrian("render", "--strict", "-o", "b.gif", stdin=SMALL).err, "")

    def test_a_folder_of_pictures_gets_the_extension_of_its_format(self):
        self.mondrian("render", "--format", "tikz", "-o", "out/", stdin=SMALL)
        self.assertEqual(self.files("out"), ["stdin-1.tex"])


if __name__ == "__main__":
    unittest.main()
