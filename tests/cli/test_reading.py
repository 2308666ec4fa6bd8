"""What the command makes of packed, turned, doubtful and re-saved input."""

import csv
import gzip
import io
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

    def test_encodings_that_editors_save(self):
        text = "# Größe\néé€\nññ€\n"
        for encoding in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]:
            with self.subTest(encoding):
                self.assertEqual(self.converted(stdin=text.encode(encoding)), text)

    def test_a_guess_is_said_and_strict_refuses_it(self):
        self.assertIn("[guessed]", self.mondrian("convert", stdin=HALF_SIZE).err)
        self.assertEqual(self.converted("--strict", stdin=HALF_SIZE, code=1), "")
        told = self.mondrian("convert", "--strict", stdin="size 2 x 4\n" + HALF_SIZE)
        self.assertTrue(told.out.endswith("AABB\nAABB\n"))

    def test_a_refused_guess_says_how_it_was_read(self):
        said = self.mondrian("check", stdin="0 0 1 2\n7 9 5 1\n", code=1).err
        self.assertIn("read as row,column,height,width", said)
        self.assertIn("--from", said)
        self.assertNotIn("--rules", said)

    def test_unread_text_loses_no_board(self):
        for words, code in [([], 0), (["--strict"], 1)]:
            done = self.mondrian("convert", *words, stdin=UNREAD, code=code)
            self.assertEqual(done.out, SMALL)
            self.assertRegex(done.err, r"<stdin>:5:1: .*\[unread-text\]")

    def test_a_picture_keeps_its_board_through_other_tools(self):
        for name in ["a.png", "a.svg"]:
            self.mondrian("render", "-o", name, stdin="# " + "A long title. " * 30 + "\n" + SMALL)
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
