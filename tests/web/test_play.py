"""Playing by mouse, finger and keyboard, and solving."""

import io
import json
import re

from browser import SMALL, WORKED, PageTest, address
from PIL import Image
from selenium.webdriver import ActionChains, Keys

EMPTY = "____\n____\n____\n____"


class Play(PageTest):
    def point(self, row, column):
        """The middle of a cell, by where the board is drawn."""
        side = len(self.text().split("\n"))
        box = self.script("return document.querySelector('#tiles svg').getBoundingClientRect()")
        return {"x": box["x"] + box["width"] * (column + 0.5) / side,
                "y": box["y"] + box["height"] * (row + 0.5) / side}

    def mouse(self, kind, *cell):
        self.devtools("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                      **self.point(*cell))

    def drag(self, start, end, release=True):
        self.mouse("mousePressed", *start)
        self.mouse("mouseMoved", *end)
        if release:
            self.mouse("mouseReleased", *end)

    def checked(self):
        return json.loads(self.mondrian("check", "-", "--json", text=self.text()))

    def keys(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def box(self, selector):
        return self.script("return document.querySelector(arguments[0]).getBoundingClientRect()",
                           selector)

    def screenshot(self):
        with Image.open(io.BytesIO(self.browser.get_screenshot_as_png())) as picture:
            return picture.convert("RGB")

    def patch(self, screen, row, column, reach):
        """The pixels round a cell's middle, or round a place between cells."""
        x, y = map(round, self.point(row, column).values())
        return screen.crop((x - reach, y - reach, x + reach, y + reach))

    def fills(self):
        """The color of each tile on the board, by its label in the text."""
        rows = self.text().split("\n")
        cells = {label: (row, column) for row, line in enumerate(rows)
                 for column, label in enumerate(line) if label != "_"}
        return self.script("""
            const [cells, side] = arguments;
            const tiles = [...document.querySelectorAll('#tiles .tile')];
            return Object.fromEntries(Object.entries(cells).map(([label, [row, column]]) => {
                const point = new DOMPoint((column + 0.5) * 1000 / side, (row + 0.5) * 1000 / side);
                return [label, getComputedStyle(tiles.find(e => e.isPointInFill(point))).fill];
            }));""", cells, len(rows))

    def changing_text(self, act, *arguments):
        before = self.text()
        act(*arguments)
        self.wait(lambda: self.text() != before)
        self.settle()

    def test_standing_tiles_and_empty_cells_keep_their_look(self):
        self.go(address("\n".join(["_" * 10] * 10)))
        drags = [((4, 0), (8, 1)), ((1, 3), (3, 9)), ((9, 0), (9, 9)), ((0, 0), (3, 2)),
                 ((0, 3), (0, 9)), ((4, 7), (8, 9)), ((4, 2), (8, 6)), ((1, 1), (1, 1))]
        moves = [(self.drag, *ends) for ends in drags]
        moves += [(self.click, name) for name in ["Undo", "Undo", "Undo", "Redo"]]
        before, looks = {}, set()
        for move in moves:
            self.changing_text(*move)
            after = self.fills()
            if "_" not in self.text():
                self.assertEqual(len(set(after.values())), 4)
                continue
            self.assertEqual(after, after | {k: v for k, v in before.items() if k in after})
            self.assertEqual(len(set(after.values())), len(after))
            before = after
            if self.text().split("\n")[6][4] == "_":
                looks.add(self.patch(self.screenshot(), 6, 4, 30).tobytes())
        self.assertEqual(len(looks), 1)

    def test_tiles_keep_their_colors_when_the_letters_run_out(self):
        def fills():
            return self.script("""return [...document.querySelectorAll('#tiles .tile')]
                .map(e => e.getAttribute('fill'))""")

        self.go(address("ABCDEF\nGHIJKL\nMNOPQR\nSTUVWX\nYZ____\n______", rules="squares"))
        before = fills()
        for column in 2, 3:
            self.changing_text(self.drag, (4, column), (4, column))
        self.assertEqual(fills()[:-2], before)

    def test_a_board_with_more_labels_than_colors_is_played(self):
        self.go(address(json.dumps([list(range(n, n + 20)) for n in range(1, 400, 20)]),
                        rules="squares"))
        self.assertEqual(self.script("return document.querySelectorAll('#tiles .tile').length"),
                         400)

    def test_a_cover_of_pieces_is_typed_or_solved(self):
        self.go(address(SMALL))
        self.go(address("\n".join(["0 0 0 0 0 0"] * 6), rules="l-cover"))
        self.expect("#move", "type the pieces in the text, or press Solve")
        self.expect("#score", "Covered 0 cells")
        self.click("Solve")
        self.expect("#move", "Solved. The pieces cover the board.")
        self.expect("#score", "All covered 8 tiles")
        screen = self.screenshot()
        for corner in (0, 0), (0, 5), (5, 0), (5, 5):
            self.assertEqual(self.patch(screen, *corner, 20).getcolors(), [(1600, (255,) * 3)])
        cover = self.text()
        self.drag((2, 2), (2, 2))
        self.drag((0, 0), (1, 1))
        self.find("#board").send_keys(Keys.ESCAPE)
        self.expect("#move", "Arrow keys move. Under these rules")
        self.keys(Keys.DOWN, Keys.DELETE, Keys.ENTER, Keys.RIGHT)
        self.expect("#move", "Row 1, column 1")
        self.assertEqual(self.text(), cover)
        self.go(address(SMALL))
        self.expect("#move", "Enter starts a rectangle")

    def test_the_labels_in_a_refusal_are_on_the_board(self):
        self.go(address("B___\n____\n___A\n___A"))
        self.drag((1, 0), (1, 1))
        self.expect("#move", "A (2 × 1) is congruent to C (1 × 2)")
        self.assertEqual([self.words(".refused .badge"), self.words(".name")], ["C (1 × 2)", "A"])
        self.assertAlmostEqual(self.box(".draft")["top"], self.point(0.5, 0)["y"], delta=3)
        self.assertAlmostEqual(self.box(".name")["top"], self.point(1.5, 3)["y"], delta=3)
        self.click("boogie")
        self.assertEqual(self.words("#cells"), "")

    def test_a_faulty_shape_has_one_rim(self):
        self.load(address("AAB\nABB\nCCB"))
        self.assertEqual(self.words("#cells"), "AB")
        screen = self.screenshot()

        def is_striped(*place):
            return (255, 255, 255) in [color for _, color in
                                       self.patch(screen, *place, 8).getcolors()]

        for within in (0.5, 0), (0, 0.5), (0.5, 2), (1.5, 2), (1, 1.5):
            self.assertFalse(is_striped(*within), within)
        for between in (0.5, 1), (1, 0.5), (0, 1.5), (1.5, 0), (2, 1.5):
            self.assertTrue(is_striped(*between), between)

    def test_the_size_stands_beside_a_small_rectangle(self):
        self.go(address("\n".join(["_" * 40] * 40)))
        board = self.box("#board")
        for start, end, size in [((0, 0), (0, 1), "1 × 2"), ((39, 39), (37, 38), "3 × 2"),
                                 ((20, 39), (21, 36), "2 × 4"), ((0, 0), (39, 0), "40 × 1")]:
            self.drag(start, end, release=False)
            self.expect(".draft", size)
            draft, badge = self.box(".draft"), self.box(".draft .badge")
            gap = max(draft["left"] - badge["right"], badge["left"] - draft["right"],
                      draft["top"] - badge["bottom"], badge["top"] - draft["bottom"])
            self.assertTrue(0 < gap < 8, (size, gap))
            for low, high in ("left", "right"), ("top", "bottom"):
                self.assertTrue(board[low] <= badge[low] < badge[high] <= board[high], size)
            self.changing_text(self.mouse, "mouseReleased", *end)
            self.click("Undo")

    def test_a_game_with_undo_and_redo(self):
        self.load()
        self.find("#rows").clear()
        self.find("#rows").send_keys("3", Keys.ENTER)
        self.expect_text("___\n___\n___")
        self.drag((1, 1), (0, 0), release=False)
        self.expect("#cells .draft", "2 × 2")
        self.mouse("mouseReleased", 0, 0)
        self.expect_text("AA_\nAA_\n___")
        self.expect("#score", "Covered 4 of 9 Best possible 2")
        self.drag((0, 2), (2, 2))
        self.expect_text("AAB\nAAB\n__B")
        self.drag((2, 0), (2, 1))
        self.expect_text(SMALL)
        self.expect("#score", "Score 2")
        self.assertEqual(self.labels(), ["A", "B", "C"])
        self.drag((1, 2), (1, 2))
        self.expect_text("AA_\nAA_\nCC_")
        self.click("Undo")
        self.click("Undo")
        self.expect_text("AAB\nAAB\n__B")
        self.click("Redo")
        self.expect_text(SMALL)

    def test_a_refused_move_says_why_and_marks_the_tile_in_its_way(self):
        board = "____\n____\n___A\n___A"
        self.go(address(board))
        for end, cause in [((0, 1), "congruent"), ((2, 3), "overlaps A")]:
            self.drag((0, 0), end, release=False)
            self.expect("#move", cause)
            self.mouse("mouseReleased", *end)
            self.expect("#move", cause)
            mark = self.script("return document.querySelector('.mark').getBoundingClientRect()")
            self.assertAlmostEqual(mark["x"] + mark["width"] / 2, self.point(2, 3)["x"], delta=3)
            self.assertAlmostEqual(mark["y"] + mark["height"] / 4, self.point(2, 3)["y"], delta=3)
            self.assertEqual(self.text(), board)

    def test_a_score_that_is_not_proven_is_only_the_best_published(self):
        self.go(address("board 140"))
        self.expect("#score", "Covered 0 of 19,600 Best published 35")

    def test_moves_follow_the_chosen_rules(self):
        self.go(address("AA__\nAA__\n____\n____", rules="squares"))
        self.drag((2, 0), (2, 2))
        self.expect("#move", "not a square")
        self.drag((0, 2), (1, 3))
        self.expect_text("AABB\nAABB\n____\n____")

    def test_a_turned_board_is_played_as_it_shows(self):
        self.go(address(SMALL, turn="180"))
        self.drag((0, 0), (0, 0))
        self.expect_text("_CC\n_AA\n_AA")
        self.assertNotIn("turn", self.browser.current_url)

    def test_the_keyboard_alone_plays(self):
        self.load(address(EMPTY))
        for _ in range(10):
            self.keys(Keys.TAB)
            if self.browser.switch_to.active_element == self.find("#board"):
                break
        self.keys(Keys.ENTER, Keys.RIGHT, Keys.DOWN, Keys.ENTER, Keys.RIGHT, Keys.SPACE, Keys.END,
                  Keys.SPACE, Keys.LEFT, Keys.LEFT)
        self.expect_text("AA__\nAABB\n____\n____")
        self.expect("#move", "Row 1, column 1: A, 2 × 2")
        self.keys(Keys.DELETE)
        self.expect_text("____\n__BB\n____\n____")
        self.find("#board").send_keys(Keys.CONTROL, "z")
        self.expect_text("AA__\nAABB\n____\n____")

    def test_a_finger_plays_on_a_narrow_phone(self):
        self.screen(320, 640)
        self.load(address(EMPTY, poster=True))
        for kind, cells in [("touchStart", [(0, 0)]), ("touchMove", [(1, 1)]),
                            ("touchMove", [(2, 1)]), ("touchEnd", [])]:
            self.devtools("Input.dispatchTouchEvent", type=kind,
                          touchPoints=[self.point(*cell) for cell in cells])
        self.expect_text("AA__\nAA__\nAA__\n____")
        self.script("document.querySelector('#more').open = true")
        self.assertEqual(self.script("return [document.documentElement.scrollWidth, innerWidth]"),
                         [320, 320])

    def test_every_control_has_a_name_for_screen_readers(self):
        self.go(address(f"{SMALL}\n\n{WORKED}"))
        self.script("document.querySelector('#more').open = true")
        roles = {"button", "textbox", "combobox", "checkbox", "spinbutton", "application", "image"}
        controls = [node for node in self.devtools("Accessibility.getFullAXTree")["nodes"]
                    if node.get("role", {}).get("value") in roles and not node["ignored"]]
        self.assertGreater(len(controls), 60)
        self.assertEqual([node for node in controls if not node["name"]["value"].strip()], [])

    def test_dark_mode_changes_the_page_but_not_the_picture(self):
        self.go(address(SMALL))
        seen = []
        for scheme in "light", "dark":
            self.screen(1440, 900, scheme)
            seen.append(self.script("""return [getComputedStyle(document.body).backgroundColor,
                getComputedStyle(document.querySelector('#picture .tile')).fill]"""))
        self.assertEqual([seen[0][0], seen[1][0]], ["rgb(255, 255, 255)", "rgb(23, 24, 27)"])
        self.assertEqual(seen[0][1], seen[1][1])

    def test_solve_finds_the_best_board_in_one_step(self):
        self.go(address(WORKED))
        self.click("Solve")
        self.expect("#move", "Solved")
        self.expect("#score", "Score 8")
        self.assertEqual(self.checked()["score"], 8)
        self.click("Undo")
        self.expect_text(WORKED)

    def test_a_long_search_shows_its_best_and_stops(self):
        self.go(address("board 150"))
        self.find("#solve").click()
        self.expect("#score", "Score")
        self.click("Stop")
        self.expect("#move", "stopped")
        report = self.checked()
        self.assertEqual(report["rows"], 150)
        self.expect("#score", f"Score {report['score']:,}")

    def test_the_best_boards_can_be_browsed(self):
        self.go(address(SMALL, rules="squares"))
        self.click("Best boards")
        self.expect("#samples", "300 × 300")
        self.assertEqual(len(re.findall("×", self.words("#samples"))), 298)
        self.click("17 × 17 score 8")
        self.expect("#score", "Score 8, all covered Best possible 8")
