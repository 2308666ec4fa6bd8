"""What the command makes of packed, turned, doubtful and re-saved input."""

import csv
import gzip
import io
import re
import unittest
from xml.etree import ElementTree

from support import SMALL, CommandTest

HALF_SIZE = "+-------+-------+\n" + "|       |       |\n" * 3 + "+-------+-------+\n"
UNREAD = SMALL + "\n(0,0)-(2,2) A\n(0,2)-(3,3) B\n"


class Reading(CommandTest):
    def converted(self, *words, **options):
        return self.mondrian("convert", *words, **options).out

    def test_gzip_reads_as_its_content(self):
        packed = gzip.compress(SMALL.encode())
        self.write("set/one.txt.gz", packed)
        self.assertEqual(self.converted("set/one.txt.gz"), SMALL)
        self.assertEqual(self.converted(stdin=packed + gzip.compress(b"\nAB\n")), SMALL + "\nAB\n")
        self.mondrian("render", "set", "-o", "{name}.svg")
        self.assertIn("one.svg", self.files())
        self.assertIn("bad-gzip", self.mondrian("check", stdin=packed[:-6], code=1).err)

    def test_limits_apply_to_what_is_unpacked(self):
        bomb = gzip.compress(b"A" * 20_000_000)
        self.assertIn("too-large", self.mondrian("check", stdin=bomb, code=1).err)

    def test_a_board_is_turned_and_then_mirrored(self):
        for words, expected in [("--turn 90", "CA\nCA\nBB\n"), ("--turn 180", "BCC\nBAA\n"),
                                ("--turn 270", "BB\nAC\nAC\n"), ("--flip vertical", "CCB\nAAB\n"),
                                ("--flip horizontal", "BAA\nBCC\n"),
                                ("--flip horizontal --turn 90", "AC\nAC\nBB\n")]:
            self.assertEqual(self.converted(*words.split(), stdin="AAB\nCCB\n"), expected)
        game = "board 2\nadd 0 0 1 2\n"
        for steps in [[], ["--steps"]]:
            self.assertTrue(self.converted("--turn", "90", *steps, stdin=game).endswith("_A\n_A\n"))

    def test_a_list_of_fields_says_what_numbers_mean(self):
        self.assertEqual(self.converted("--from", "_,H,lx,y,x", stdin="9 1 2 0 0\n9 1 1 1 1\n"),
                         "AA\n_B\n")
        self.assertIn("depth", self.mondrian("check", "--from", "w,h,x,depth", code=2).err)

    def test_a_mark_or_an_option_names_the_encoding(self):
        text = "# Größe\néé€\nññ€\n"
        for encoding in ["utf-8-sig", "utf-16", "utf-32"]:
            self.assertEqual(self.converted("--encoding", "cp1250", stdin=text.encode(encoding)),
                             text)
        for encoding in ["utf-16be", "cp1252"]:
            stored = text.encode(encoding)
            self.assertEqual(self.converted("--encoding", encoding, stdin=stored), text)
            self.assertRegex(self.mondrian("convert", stdin=stored, code=1).err,
                             r"<stdin>:1:1: .*\[not-text\](?s:.*)--encoding")
        self.mondrian("convert", "--encoding", "runes", stdin=text, code=2)

    def test_a_doubt_is_refused_with_its_way_out(self):
        self.assertIn("size 2 x 4", self.mondrian("convert", stdin=HALF_SIZE, code=1).err)
        self.assertTrue(self.converted(stdin="size 2 x 4\n" + HALF_SIZE).endswith("AABB\nAABB\n"))
        self.assertIn("--from rects",
                      self.mondrian("check", stdin="0 0 1 2\n7 9 5 1\n", code=1).err)

    def test_unread_text_loses_no_board(self):
        done = self.mondrian("convert", stdin=UNREAD, code=1)
        self.assertEqual(done.out, SMALL)
        self.assertEqual(len(re.findall(r"<stdin>:5:1: .*\[unread-text\]", done.err)), 1)

    def test_a_picture_keeps_its_board_through_other_tools(self):
        for name in ["a.png", "a.svg"]:
            self.mondrian("render", "-o", name, "--rules", "any", stdin="ABCDEFGH\nIJKLMNOP\n")
        board = self.converted("a.png")
        self.tool("convert", "a.png", "-resize", "50%", "b.png")
        self.assertIn(b"zTXtmondrian", self.read("b.png"))
        ElementTree.parse(self.folder / "a.svg").write(self.folder / "b.svg")
        self.assertIn(b"<ns0:svg", self.read("b.svg"))
        self.assertEqual([self.converted(name) for name in ["b.png", "b.svg"]], [board, board])

        self.tool("convert", "a.png", "-strip", "c.png")
        self.assertIn("strip", self.mondrian("check", "c.png", code=1).err)
        self.write("d.png", self.read("a.png").replace(b" rects ", b" rectz "))
        self.assertIn("bad-picture", self.mondrian("check", "d.png", code=1).err)

    def test_json_strings_may_hold_what_a_terminal_may_not(self):
        text = '{"title":"a\x7fb\uffffc","grid":["AB"]}\n'
        self.assertRegex(self.converted(stdin=text), "^# a.b.c\nAB\n$")

    def test_a_formula_stays_text_and_reads_back(self):
        text = '[["=1+1","@x"],["-2","\'+"]]'
        listed = self.converted("--to", "rects", stdin=text)
        for row in csv.reader(io.StringIO(listed)):
            self.assertNotIn(row[0][0], "=+-@")
        self.assertEqual(self.converted("--to", "json", stdin=listed),
                         self.converted("--to", "json", stdin=text))


if __name__ == "__main__":
    unittest.main()
