"""Boards that are typed, pasted, opened and dropped."""

import gzip
import json

from browser import EXAMPLES, FOREVER, SMALL, WORKED, PageTest, address
from selenium.webdriver import Keys

SQUARES = "AAB\nAAC\nDEF"


class Text(PageTest):
    def type(self, text):
        self.find("#text").send_keys(Keys.CONTROL, "a", Keys.NULL, text)
        self.settle()

    def hand_over(self, kind, text, as_file=False):
        self.script("""
            const [kind, text, asFile] = arguments;
            const data = new DataTransfer();
            if (asFile) data.items.add(new File([text], "dropped.txt"));
            else data.setData("text/plain", text);
            const details = {clipboardData: data, dataTransfer: data, bubbles: true};
            const Event = kind === "paste" ? ClipboardEvent : DragEvent;
            document.body.dispatchEvent(new Event(kind, details));
            """, kind, text, as_file)

    def test_a_fault_shows_at_its_line_and_the_last_picture_stays(self):
        self.go(address(WORKED))
        self.type(SMALL)
        self.assertEqual(self.labels(), ["A", "B", "C"])
        self.go(address("# mine\nAAB\nAAB\n__A"))
        self.expect("#faults", "Line 4, column 3: A is in two places")
        self.assertEqual(self.labels(), ["A", "B", "C"])
        self.click("boogie")
        self.assertEqual(self.words("#underlay mark"), "A")
        self.assertEqual(self.script("return document.querySelectorAll('#cells .mark').length"), 2)
        self.assertEqual(self.find("#png").get_attribute("aria-disabled"), "true")
        self.click("Line 4, column 3")
        self.assertEqual([self.find("#text").get_property(f"selection{end}")
                          for end in ("Start", "End")], [17, 18])

    def test_the_hints_rule_set_is_one_click_away(self):
        self.go(address(SQUARES))
        self.click("Use the rules squares")
        self.assertEqual(self.words("#faults"), "")
        self.assertEqual(self.labels(), list("ABCDEF"))
        self.find("#rules").send_keys("mondrian")
        self.expect("#faults", "congruent")

    def test_every_stored_form_opens_as_in_the_command(self):
        (self.folder / "utf16.txt").write_text(f"# Café\r\n{WORKED}", "utf-16")
        (self.folder / "packed.gz").write_bytes(gzip.compress(WORKED.encode()))
        (self.folder / "wide.txt").write_text("éé漢\néé漢\n🎉🎉漢")
        for path in [*(self.folder / name for name in ["utf16.txt", "packed.gz", "wide.txt"]),
                     *sorted(FOREVER.glob("board.*")), *sorted(FOREVER.glob("labeled.*"))]:
            with self.subTest(path.name):
                self.go("board=")
                self.open_file(path)
                self.wait(self.text)
                self.settle()
                self.assertEqual(self.mondrian("convert", self.download("Text"), "--to", "json"),
                                 self.mondrian("convert", path, "--to", "json"))

    def test_a_picture_brings_its_rule_set(self):
        self.go(address(SMALL, rules="squares"))
        self.open_file(FOREVER / "cover.png")
        self.expect("#command", "board.txt --rules l-cover")
        self.expect_text(self.mondrian("convert", FOREVER / "cover.png").strip())

    def test_a_file_without_a_board_is_refused_by_name(self):
        self.go(address(SMALL))
        png = (FOREVER / "board.png").read_bytes()
        for name, contents, cause in [("cut.png", png[:100], "PNG picture that is damaged"),
                                      ("a.pdf", b"%PDF-1.4\n\0", "a PDF file"),
                                      ("a.svg", b"<svg><g/></svg>", "an SVG picture")]:
            (self.folder / name).write_bytes(contents)
            self.open_file(self.folder / name)
            self.expect("#faults", cause)
            self.assertEqual(self.labels(), ["A", "B", "C"])

    def test_pasting_and_dropping_work_anywhere(self):
        self.go(address(WORKED))
        self.hand_over("paste", "[[1, 1, 2], [1, 1, 2], [3, 3, 2]]")
        self.wait(lambda: self.labels() == ["1", "2", "3"])
        self.hand_over("drop", SMALL.replace("\n", "\r\n"), as_file=True)
        self.expect_text(SMALL)
        self.hand_over("paste", (FOREVER / "board.svg").read_text())
        self.expect_text(self.mondrian("convert", FOREVER / "board.svg").strip())

    def test_the_form_can_be_changed(self):
        self.go(address(SMALL))
        self.find("#form").send_keys("json")
        self.wait(lambda: self.text().startswith("{"))
        self.assertEqual(len(json.loads(self.text())["rects"]), 3)

    def test_a_damaged_board_does_not_hide_the_others(self):
        self.go(address(f"{SMALL}\n\nAAAB\nAAAB\nAAB\nCCCB\n\n{WORKED}"))
        self.expect("#steps", "of 3")
        self.click("Next board")
        self.expect("#faults", "Line 7")
        self.click("Next board")
        self.expect("#score", "Score 18")

    def test_a_long_file_is_stepped_through_and_outlasts_a_reload(self):
        self.go(address(SMALL))
        self.open_file(EXAMPLES / "best-3-300.txt")
        self.expect("#steps", "of 298")
        self.find("#pick").send_keys(Keys.CONTROL, "a", Keys.NULL, "8", Keys.ENTER)
        self.expect("#command", "best-3-300.txt --pick 8")
        self.browser.refresh()
        self.expect("#score", "Score 8")
        self.wait(self.text)
        self.assertEqual(self.text(), self.mondrian(
            "convert", EXAMPLES / "best-3-300.txt", "--pick", 8).strip())
