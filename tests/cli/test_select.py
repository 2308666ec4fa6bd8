"""Choosing from a result set, reading folders, and the facts that come out."""

import csv
import io
import itertools
import json
import os
import unittest

from support import CONGRUENT, SMALL, CommandTest, result_set

GAP = "AAB\nAAB\n__B\n"
SET = "\n".join([result_set(150), CONGRUENT, GAP, result_set(150, seed=2), SMALL, SMALL])


def best_of(boards):
    best = {}
    for board in boards:
        size = board["rows"], board["columns"]
        if board["valid"] and board["complete"] and (
                size not in best or board["score"] < best[size]["score"]):
            best[size] = board
    return sorted(best.values(), key=lambda board: board["index"])


class Selecting(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("set.txt", SET)
        self.all = self.objects("check", "set.txt", code=1)

    def test_pick_takes_places_in_the_whole_input(self):
        self.assertEqual(self.objects("check", "set.txt", "set.txt", "--pick", "306,10..12,3,11"),
                         [self.all[place - 1] for place in (3, 10, 11, 12, 2)])
        self.assertEqual(self.objects("check", "set.txt", "--pick", "1 , 3"),
                         self.objects("check", "set.txt", "--pick", "1,3"))
        self.assertIn("has 304 boards", self.mondrian("check", "set.txt", "--pick", "305").err)

    def test_every_test_must_hold(self):
        found = self.objects("check", "set.txt", "--where", "score<=40", "--where", "rows > 2")
        self.assertEqual(found, [board for board in self.all if board["valid"]
                                 and 0 <= board["score"] <= 40 and board["rows"] > 2])
        self.assertGreater(len(found), 10)

    def test_a_test_can_ask_for_colors(self):
        boards = SMALL + "\nAAA\nAAA\nBBB\n"
        self.assertEqual(self.mondrian("convert", "--where", "colors=2", stdin=boards).out,
                         "AAA\nAAA\nBBB\n")
        self.mondrian("render", "-o", "{colors}-{largest}-{smallest}.svg", stdin=boards)
        self.assertEqual(self.files(), ["2-6-3.svg", "3-4-2.svg", "set.txt"])

    def test_a_board_that_cannot_be_read_is_never_left_out_in_silence(self):
        done = self.mondrian("check", "--json", "--where", "rows=9", stdin="AAB\nAA\nCCB\n", code=1)
        self.assertEqual(done.out, "")
        self.assertIn("<stdin>:2", done.err)

    def test_best_keeps_the_first_lowest_of_each_size(self):
        self.assertEqual(self.objects("check", "set.txt", "--best", code=1), best_of(self.all))
        self.assertEqual(self.objects("check", "set.txt", "--best", "--limit", "4", code=1),
                         best_of(self.all)[:4])

    def test_the_steps_apply_in_order_whatever_the_jobs_and_shards(self):
        steps = [["--pick", "5..150,200..304"], ["--where", "rows<20"], ["--unique"], ["--best"],
                 ["--limit", "9"]]
        for chosen in itertools.chain(itertools.combinations(steps, 3), [steps]):
            words = sum(chosen, [] if "--pick" in chosen[0] else ["--pick", "1..150"])
            whole = self.objects("check", "set.txt", "-j1", *words)
            self.assertTrue(whole)
            parts = [self.objects("check", "set.txt", "-j3", "--shard", f"{k}/3", *words)
                     for k in (1, 2, 3)]
            self.assertEqual(parts, [[board for board in whole if board["index"] % 3 == k % 3]
                                     for k in (1, 2, 3)], words)

    def test_only_selected_boards_are_drawn(self):
        done = self.mondrian("render", "set.txt", "--where", "rows=3", "--best", "-o", "out/")
        self.assertEqual(self.files("out"), ["set-303.png"])
        self.assertEqual(done.err, "1 picture written, 303 left out\n")
        self.assertIn("leaves no board", self.mondrian("check", "set.txt", "--where", "rows=1").err)

    def test_a_program_draws_the_same_sheet_as_the_command(self):
        self.assertIn("congruent", self.tool(os.environ["EXAMPLE_BEST"], "set.txt").err)
        self.mondrian("sheet", "set.txt", "--best", "--sort", "size", "-o", "a.pdf", code=1)
        self.assertEqual(self.read("best.pdf"), self.read("a.pdf"))

    def test_wrong_criteria_are_usage_errors(self):
        for words, cause in [("--where scor<3", "smallest and colors"), ("--limit 0", "1 up"),
                             ("--pick 3..1", "10..20"), ("--pick 1,", "10..20"),
                             ("--pick 1.5", "10..20"), ("--csv --json", "give one")]:
            done = self.mondrian("check", "set.txt", *words.split(), code=2)
            self.assertIn(cause, done.err)
            self.assertEqual(done.out, "")

    def test_the_table_agrees_with_json(self):
        table = self.mondrian("check", "set.txt", "--csv", code=1).out
        rows = list(csv.DictReader(io.StringIO(table)))
        for key in ["index", "rows", "columns", "valid", "tiles", "score", "gap"]:
            self.assertEqual([json.loads(row[key] or "null") for row in rows],
                             [board[key] for board in self.all])
        self.assertEqual([rows[-1]["largest"], rows[-1]["smallest"], rows[150]["error"]],
                         ["4", "2", "congruent"])


class Facts(CommandTest):
    def test_a_title_stays_text_in_a_spreadsheet(self):
        table = self.mondrian("color", "--csv", stdin='# =SUM(1,"2")\n' + SMALL).out
        [row] = csv.DictReader(io.StringIO(table))
        self.assertEqual((row["title"], row["colors"]), ("'=SUM(1,\"2\")", "3"))

    def test_json_escapes_what_would_steer_a_terminal(self):
        name = self.write("é\x7f\x9b.txt", SMALL)
        out = self.mondrian("check", "--json", name).out
        self.assertIn("é\\u007F\\u009B.txt", out)
        self.assertEqual(json.loads(out)["file"], name)

    def test_the_same_error_is_explained_a_few_times_and_then_only_named(self):
        done = self.mondrian("check", stdin=(CONGRUENT + "\n") * 500 + "AAB\nAA\nCCB\n", code=1)
        self.assertEqual(done.err.count(": error: "), 501)
        self.assertEqual(done.err.count("hint: --rules"), 10)
        self.assertIn("[congruent] came 490 more times", done.err)


class Folders(CommandTest):
    def setUp(self):
        super().setUp()
        for name in ["x.txt", "a/x.txt", "a/b/y.txt", ".git/z.txt", "README", "old.png"]:
            self.write(f"in/{name}", SMALL)

    def test_what_is_passed_over_is_named(self):
        done = self.mondrian("check", "in")
        self.assertIn("2 files of other kinds: in/README, in/old.png", done.err)
        self.assertIn("2 subfolders: in/.git, in/a; -r ", done.err)
        self.assertEqual(self.mondrian("check", "in", "-q").err, "")

    def test_subfolders_can_be_mirrored(self):
        (self.folder / "in/a/b/up").symlink_to("../..")
        self.mondrian("render", "-r", "in/", "-o", "{folder}/{name}.svg")
        self.assertEqual([name for name in self.files() if name.endswith(".svg")],
                         ["a/b/y.svg", "a/x.svg", "x.svg"])
        self.mondrian("render", "-r", "in", "-o", "flat/")
        self.assertEqual(self.files("flat"), ["x-1.png", "x_3-1.png", "y-1.png"])


if __name__ == "__main__":
    unittest.main()
