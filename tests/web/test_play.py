"""Playing by mouse, finger and keyboard, and solving."""

import json
import re

from browser import SMALL, WORKED, PageTest, address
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
