"""check, color and convert, and the messages about bad input."""

import itertools
import os
import unittest

from support import CONGRUENT, EXAMPLES, SMALL, WORKED, CommandTest


class Check(CommandTest):
    def test_json_has_the_documented_fields(self):
        self.assertEqual(self.objects("check", self.write("a.txt", WORKED)), [{
            "file": "a.txt", "index": 1, "line": 1, "title": None, "rules": "mondrian",
            "rows": 10, "columns": 10, "valid": True, "complete": True, "tiles": 7,
            "coverage": 100, "score": 18, "gap": 10, "diagnostics": []}])

    def test_a_message_points_at_the_cells_and_names_other_rules(self):
        done = self.mondrian("check", self.write("bad.txt", CONGRUENT), code=1)
        self.assertEqual(done.out, "")
        self.assertEqual(done.err.splitlines()[:4], [
            "bad.txt:1:2: error: B (2 × 1) is congruent to A (2 × 1) [congruent]",
            "    1 | AB", "    2 | AB", "      | ~^"])
        self.assertIn("hint: --rules rectangles", done.err)

    def test_a_bad_board_costs_only_itself(self):
        text = "\n".join([SMALL, CONGRUENT, "AAB\nAA\nCCB\n", "# Last\n" + SMALL])
        boards = self.objects("check", stdin=text, code=1)
        self.assertEqual([board["valid"] for board in boards], [True, False, False, True])
        self.assertEqual(boards[2]["diagnostics"][0]["code"], "ragged-row")
        self.assertEqual((boards[3]["index"], boards[3]["title"]), (4, "Last"))

    def test_a_control_character_costs_one_board(self):
        text = "\n".join([SMALL, "A\0B\nAAB\nCCB\n", SMALL, "AAB\nA\1B\nCCB\n", SMALL])
        self.assertEqual([board["valid"] for board in self.objects("check", stdin=text, code=1)],
                         [True, False, True, False, True])

    def test_refused_moves_hide_no_broken_rule(self):
        [board] = self.objects("check", "--complete", stdin="board 3\n" + "remove A\n" * 25, code=1)
        self.assertEqual((board["diagnostics"][0]["code"], board["omitted"]), ("incomplete", 6))

    def test_complete_refuses_empty_cells(self):
        [board] = self.objects("check", stdin="A_\n__\n")
        self.assertEqual((board["complete"], board["coverage"], board["score"]), (False, 1, -1))
        self.assertIn("[incomplete]",
                      self.mondrian("check", "--complete", stdin="A_\n__\n", code=1).err)

    def test_what_is_no_board_says_why(self):
        for content, code in [(b"", "no-board"), (bytes(range(256)) * 4, "not-text")]:
            done = self.mondrian("render", self.write("in", content), "-o", "a.png", code=1)
            self.assertRegex(done.err, rf"^in:\d+:\d+: error: .*\[{code}\]")
            self.assertEqual(self.files(), ["in"])

    def test_a_missing_file_does_not_stop_the_others(self):
        done = self.mondrian("check", "gone.txt", self.write("a.txt", SMALL), code=3)
        self.assertIn("gone.txt: error: cannot read it: No such file", done.err)
        self.assertIn("a.txt:1: valid", done.out)

    def test_refused_moves_are_reported_and_the_game_goes_on(self):
        [board] = self.objects("check", str(EXAMPLES / "worked-example.moves"), code=1)
        self.assertEqual(board["score"], 18)
        self.assertEqual([fault["line"] for fault in board["diagnostics"]], [4, 5, 6, 9])

    def test_a_folder_is_read_in_natural_order(self):
        for name in ["b10.txt", "b9.txt", "b009x.txt", "a.csv", ".hidden", "old.png", "README.md"]:
            self.write(f"set/{name}", SMALL)
        self.assertEqual([board["file"] for board in self.objects("check", "set")],
                         ["set/a.csv", "set/b9.txt", "set/b009x.txt", "set/b10.txt"])

    def test_odd_names_and_titles_break_no_json_or_terminal(self):
        name = os.fsdecode(b'q"\x1b[2J\xff.txt')
        self.write(name, b'# "\\ \x1b[2J %s\n' + CONGRUENT.encode())
        [board] = self.objects("check", name, code=1)
        self.assertIn("%s", board["title"])
        self.assertNotIn("\x1b", self.mondrian("check", name, code=1).err)


class Color(CommandTest):
    def test_the_worked_example_needs_four_colors_for_an_odd_wheel(self):
        [board] = self.objects("color", stdin=WORKED)
        self.assertEqual((board["colors"], board["minimal"]), (4, True))
        self.assertEqual(board["witness"]["kind"], "odd-wheel")
        self.assertEqual(sorted(board["witness"]["tiles"]), [0, 2, 3, 4, 5, 6])
        first = dict(board["tiles"][0], color=None)
        self.assertEqual(first, {"label": "C", "row": 0, "column": 0, "height": 4, "width": 3,
                                 "area": 12, "color": None})
        color = {tile["label"]: tile["color"] for tile in board["tiles"]}
        rows = WORKED.split()
        for row, column in itertools.product(range(9), repeat=2):
            block = set(rows[row][column:column + 2] + rows[row + 1][column:column + 2])
            self.assertEqual(len({color[label] for label in block}), len(block))

    def test_corners_count_unless_told_otherwise(self):
        for touch, colors in [("corner", 4), ("edge", 2)]:
            [board] = self.objects("color", "--rules", "any", "--touch", touch, stdin="AB\nCD\n")
            self.assertEqual(board["colors"], colors)

    def test_a_refused_board_has_an_object_too(self):
        [board] = self.objects("color", stdin=CONGRUENT, code=1)
        self.assertEqual((board["colors"], board["diagnostics"][0]["code"]), (None, "congruent"))


class Convert(CommandTest):
    def test_every_form_reads_back(self):
        text = "# First\n" + WORKED + "\nAB\nA_\n"
        for form in ["grid", "json", "rects"]:
            written = self.mondrian("convert", "--to", form, stdin=text).out
            self.assertEqual(self.mondrian("convert", stdin=written).out, text)

    def test_rules_apply_only_when_named(self):
        self.assertEqual(self.mondrian("convert", stdin=CONGRUENT).out, CONGRUENT)
        self.assertEqual(
            self.mondrian("convert", "--rules", "mondrian", stdin=CONGRUENT, code=1).out, "")


if __name__ == "__main__":
    unittest.main()
