"""What users stored with a release opens in every later one. These files never change."""

import json
import unittest

from support import ROOT, CommandTest

STORED = ROOT / "tests" / "data" / "forever"


class Forever(CommandTest):
    def test_a_board_in_each_written_form(self):
        for extension in ["txt", "json", "csv", "png", "svg"]:
            self.assertEqual(self.mondrian("convert", STORED / f"board.{extension}").out,
                             "# Forever × 1\nAAB\nAAB\nC__\n")

    def test_boards_of_one_row_or_column_and_with_each_kind_of_label(self):
        """1.0.0 wrote the same grids as 1.1.0."""
        def boards(name):
            return self.mondrian("convert", "--to", "json", STORED / name).out.splitlines()

        self.assertEqual(len(boards("labels-1.1.json")), 10)
        for name in ["labels-1.1.txt", "labels-1.1.csv", "labels-2.0.txt"]:
            self.assertEqual(boards(name), boards("labels-1.1.json"), name)

    def test_boards_whose_rows_look_like_titles_or_code(self):
        def boards(name):
            return self.mondrian("convert", "--to", "json", STORED / name).out.splitlines()

        self.assertEqual(len(boards("mixed-1.1.json")), 8)
        self.assertEqual(boards("mixed-1.1.txt"), boards("mixed-1.1.json"))

    def test_grids_that_a_comment_keeps_apart(self):
        stored = STORED / "halves-2.0.txt"
        sizes = [(board["rows"], board["columns"])
                 for board in self.objects("check", "--rules", "any", stored)]
        self.assertEqual(sizes, [(2, 4), (2, 4), (1, 4), (1, 3), (1, 3)])
        listed = self.mondrian("convert", "--to", "json", stored).out
        self.assertEqual(self.mondrian("convert", stdin=listed).out, stored.read_text())

    def test_quoted_labels(self):
        board = json.loads(self.mondrian("convert", "--to", "json", STORED / "quoted-2.0.txt").out)
        self.assertEqual([rect["label"] for rect in board["rects"]],
                         ["a", "a ", "x|y", "3.0", "3", '"'])

    def test_guarded_labels_and_a_score(self):
        for name in ["formulas.csv", "formulas.json"]:
            self.assertEqual(self.mondrian("convert", STORED / name).out, "|=1 =1 @x|\n")

    def test_a_compressed_board_with_its_rules(self):
        self.assertEqual(self.mondrian("convert", STORED / "cover.png").out,
                         (STORED / "cover.txt").read_text())
        [board] = self.objects("check", "--complete", STORED / "cover.png")
        self.assertEqual(board["rules"], "l-cover")

    def test_a_move_list(self):
        frames = self.objects("check", "--steps", STORED / "game.moves", code=1)
        self.assertEqual([frame["coverage"] for frame in frames],
                         [0, 10, 31, 40, 50, 41, 53, 60, 75, 100])

    def test_pictures_with_classes_and_with_indexed_colors(self):
        for name in ["labeled.svg", "labeled.png"]:
            self.assertEqual(self.mondrian("convert", STORED / name).out,
                             "# Forever × 1\nAAB\nAAB\nC__\n")

    def test_a_preset_with_its_palette_beside_it(self):
        self.mondrian("render", STORED / "board.txt", "--preset", STORED / "figure.preset",
                      "-o", "a.png")
        self.mondrian("render", STORED / "board.txt", "--palette", STORED / "palette.gpl",
                      "--size", "3cm", "--font-size", "7pt", "--labels", "area,size", "--axes",
                      "--fill", "largest=#F6CF1F", "--caption", "{tiles} tiles", "-o", "b.png")
        self.assertEqual(self.read("a.png"), self.read("b.png"))

    def test_a_palette(self):
        self.mondrian("render", STORED / "board.txt", "--palette", STORED / "palette.gpl",
                      "--color-by", "label", "--margin", "5", "-o", "a.png")
        self.assertEqual({color for _, color in self.image("a.png").getcolors()},
                         {(250, 245, 235), (8, 90, 100), (230, 111, 81), (20, 33, 43), (1, 2, 3),
                          (200, 200, 200)})


if __name__ == "__main__":
    unittest.main()
