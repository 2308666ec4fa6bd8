"""The shipped boards, checked by the command and again without it."""

import csv
import re
import unittest

from support import EXAMPLES, ROOT, CommandTest

BEST = EXAMPLES / "best-3-300.txt"
SHIPPED = [BEST, EXAMPLES / "record-1000.txt"]


def boards_in(path):
    """The side, and the rectangles as row, column, height and width, of each board."""
    for block in path.read_text().split("\n\n"):
        _command, title, _header, *lines = block.splitlines()
        yield (int(re.match(r"# (\d+) × \1\b", title)[1]),
               [tuple(map(int, fields[1:])) for fields in csv.reader(lines)])


def score_of(rects):
    areas = [height * width for _, _, height, width in rects]
    return max(areas) - min(areas)


class Records(CommandTest):
    def assert_solves(self, side, rects):
        self.assertGreaterEqual(len(rects), 2)
        self.assertEqual(len({frozenset(rect[2:]) for rect in rects}), len(rects))
        rows = [0] * side
        for top, left, height, width in rects:
            cells = ((1 << width) - 1) << left
            for row in range(top, top + height):
                self.assertEqual(rows[row] & cells, 0)
                rows[row] |= cells
        self.assertEqual(set(rows), {(1 << side) - 1})

    def test_each_board_keeps_the_rules(self):
        self.assertEqual([side for side, _ in boards_in(BEST)], list(range(3, 301)))
        for path in SHIPPED:
            checked = self.objects("check", "--complete", path)
            for (side, rects), report in zip(boards_in(path), checked, strict=True):
                with self.subTest(side=side):
                    self.assert_solves(side, rects)
                    self.assertEqual((report["rows"], report["score"]), (side, score_of(rects)))

    def test_the_manual_gives_their_scores(self):
        scores = {side: score_of(rects) for path in SHIPPED for side, rects in boards_in(path)}
        records = (ROOT / "docs" / "solvers.md").read_text().split("## Records")[1]
        sides, shipped = ([cell.strip().replace(",", "") for cell in row.split("|")[2:-1]]
                          for row in re.findall(r"^\| (?:side|shipped) \|.*", records, re.M))
        self.assertEqual(shipped, [str(scores.get(int(side), "")) for side in sides])


if __name__ == "__main__":
    unittest.main()
