"""Scores, and how far they are from the published ones."""

import csv
import json
import re
import unittest

from support import CONGRUENT, EXAMPLES, ROOT, SMALL, WORKED, CommandTest

WHOLE = "AAA\nAAA\nAAA\n"
UNFINISHED = "AAB\nAAB\n__B\n"


class Scores(CommandTest):
    def test_a_board_that_breaks_its_rules_has_no_score(self):
        boards = "\n".join([CONGRUENT, UNFINISHED, SMALL])
        self.assertEqual([(board["score"], board["gap"])
                          for board in self.objects("check", stdin=boards, code=1)],
                         [(None, None), (-1, None), (2, 0)])
        table = csv.DictReader(self.mondrian("check", "--csv", stdin=boards, code=1).out.split())
        self.assertEqual([(row["score"], row["gap"]) for row in table],
                         [("", ""), ("-1", ""), ("2", "0")])
        for rules, score in [([], None), (["--rules", "any"], 0)]:
            written = self.mondrian("convert", "--to", "json", *rules, stdin="AB\nAB\n").out
            self.assertEqual(json.loads(written)["score"], score)
        for test in ["score<=8", "score!=-1", "gap<1"]:
            self.assertEqual(self.mondrian("convert", "--where", test, stdin=boards).out, SMALL)

    def test_one_tile_is_valid_but_no_answer(self):
        boards = f"{WHOLE}\n{SMALL}"
        self.assertEqual([(board["valid"], board["score"], board["gap"])
                          for board in self.objects("check", stdin=boards)],
                         [(True, 0, None), (True, 2, 0)])
        for rules in [[], ["--rules", "any"]]:
            self.assertEqual(self.mondrian("convert", "--best", *rules, stdin=boards).out, SMALL)
        self.assertEqual(self.mondrian("convert", "--best", stdin=WHOLE).out, "")
        self.assertEqual(self.mondrian("convert", "--best", "--rules", "squares", stdin=WHOLE).out,
                         WHOLE)
        self.assertEqual(self.mondrian("convert", "--sort", "score", stdin=boards).out,
                         f"{SMALL}\n{WHOLE}")

    def test_the_gap_is_the_score_less_the_published_one(self):
        table = (ROOT / "data/best-known.tsv").read_text()
        rows = [line.split("\t") for line in table.splitlines()]
        published = {int(row[0]): int(row[1]) for row in rows if row[0].isdigit()}
        boards = self.objects("check", str(EXAMPLES / "best-3-300.txt"))
        self.assertEqual([board["gap"] for board in boards],
                         [board["score"] - published[board["rows"]]
                          if board["rows"] in published else None for board in boards])
        lines = self.mondrian("check", str(EXAMPLES / "best-3-300.txt")).out.splitlines()
        for board, line in zip(boards, lines, strict=True):
            self.assertEqual("a new record" in line, (board["gap"] or 0) < 0, line)
        self.assertIsNone(self.objects("check", "--rules", "mondrian-rect", stdin=SMALL)[0]["gap"])

    def test_check_says_how_good_a_board_is(self):
        done = self.mondrian("check", "--sort", "gap", stdin=f"{WORKED}\n{UNFINISHED}\n{SMALL}")
        self.assertEqual(re.findall(r"score (.*)", done.out),
                         ["2, optimal", "18, 10 above the best known", "-1"])

    def test_the_gap_is_a_field_of_names_and_captions(self):
        self.mondrian("render", "--svg-text", "--caption", "Gap {gap}", "-o", "{gap}.svg",
                      stdin=f"{WORKED}\n{UNFINISHED}")
        self.assertEqual(self.files(), ["10.svg", "none.svg"])
        self.assertIn(b">Gap 10<", self.read("10.svg"))

    def test_a_solution_has_each_member_once(self):
        for words in ["4 --to json", "4 --json", "2 --json", "2 --to json"]:
            members = json.loads(self.mondrian("solve", *words.split()).out, object_pairs_hook=list)
            self.assertEqual(len(members), len(dict(members)))
            self.assertEqual(dict(members)["rows"], int(words[0]))
            self.assertEqual(dict(members)["score"], 4 if words[0] == "4" else None)

    def test_two_named_folders_are_told_apart(self):
        for name in ["runs/a/x.txt", "runs/b/x.txt", "runs/b/late/y.txt"]:
            self.write(name, SMALL)
        self.mondrian("render", "-r", "runs/a", "runs/b/", "-o", "out/{folder}/{name}.svg")
        self.assertEqual(self.files("out"), ["a/x.svg", "b/late/y.svg", "b/x.svg"])


class Presets(CommandTest):
    def test_a_flag_beats_a_preset_that_would_undo_it(self):
        def colors(*words):
            self.mondrian("render", "--size", "300", "-o", "a.png", *words, stdin=SMALL)
            return [self.image("a.png").getpixel(at) for at in [(30, 30), (280, 30), (30, 270)]]

        for flags in ["--color-by label", "--color-by minimum", "--palette harbor"]:
            alone = colors(*flags.split())
            self.assertEqual(len(set(alone)), 3)
            self.assertEqual(colors("--preset", "journal", *flags.split()), alone)
            self.assertEqual(colors(*flags.split(), "--preset", "journal"), alone)
        self.assertEqual(colors("--preset", "dark", "--color-by", "label"),
                         colors("--palette", "nocturne", "--color-by", "label"))


if __name__ == "__main__":
    unittest.main()
