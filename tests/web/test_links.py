"""The address, the history, and input that is large, hard or hostile."""

import functools
import http.server
import json
import threading

from browser import FOREVER, PAGE, SMALL, WORKED, PageTest, address

MARKUP = "</title></svg></script><img src=x onerror=alert(1)> \"'&amp; a/b+c%20#é"


class Links(PageTest):
    def test_stored_links_open_for_good(self):
        for sample in json.loads((FOREVER / "links.json").read_text()):
            with self.subTest(sample["link"]):
                self.go(sample["link"])
                self.assertEqual(self.text(), sample["text"])
                self.expect("#command", sample["flags"])
                self.assertEqual(self.words("#faults") + self.words("#warnings"), "")
                self.assertEqual(self.labels(), sample["labels"])

    def test_back_undoes_and_a_reload_loses_nothing(self):
        self.load(address(SMALL))
        self.click("boogie")
        self.find("#title").send_keys("One step")
        self.assertTrue(self.browser.current_url.endswith(
            "#board=AAB/AAB/CCB&style=boogie&title=One+step"))
        self.browser.refresh()
        self.settle()
        self.assertEqual(self.find("#title").get_property("value"), "One step")
        self.browser.back()
        self.expect("#command", "--style boogie -o")
        self.click("Undo")
        self.expect("#command", "board.txt -o")
        self.click("Redo")
        self.click("Redo")
        self.expect("#command", "One step")

    def test_the_address_keeps_up_with_very_fast_changes(self):
        self.load(address(SMALL))
        self.script("for (let i = 0; i < 80; i++) document.querySelector('#compose').click();"
                    "for (let i = 0; i < 70; i++) document.querySelector('#undo').click()")
        self.wait(lambda: self.browser.current_url.endswith("&seed=10"))

    def test_users_text_stays_text_through_a_copied_link(self):
        self.load(address(SMALL, poster=True))
        board = json.dumps([[MARKUP, MARKUP, "<b>"], [MARKUP, MARKUP, "<b>"], ["&", "&", "<b>"]])
        self.find("#title").send_keys(MARKUP)
        self.script("""const box = document.querySelector('#text');
            box.value = arguments[0];
            box.dispatchEvent(new Event('input'));
            navigator.clipboard.writeText = async (link) => { window.copied = link; };""", board)
        self.click("Copy link")
        self.load(self.wait(lambda: self.script("return window.copied")).partition("#")[2])
        self.assertEqual(self.text(), board)
        self.assertEqual(self.labels(), sorted([MARKUP, "<b>", "&"]))
        self.assertEqual(self.find("#picture title").get_property("textContent"), MARKUP)
        self.go(address(SMALL) + "&%3Cimg+src%3Dx%3E=1")
        self.expect("#warnings", "no option '<img src=x>'")
        self.assertEqual(self.script("return document.querySelectorAll('img[src=x]').length"), 0)

    def test_a_wrong_option_is_named_and_can_be_removed(self):
        for options, cause in [(dict(paper="A99"), "A99"), (dict(manifest="x"), "manifest"),
                               (dict(ink="currentcolor"), "currentcolor"),
                               (dict(palette="mine.gpl"), "mine.gpl")]:
            self.go(address(SMALL, **options))
            self.expect("#warnings", cause)
            self.assertNotIn("manifest", self.words("#command"))
            self.click("Remove this option")
            self.assertEqual(self.words("#warnings"), "")

    def test_input_past_the_limits_is_refused(self):
        self.go(address("board 1000001"))
        self.expect("#faults", "limit of 1,000,000")
        self.go(address("A" * 5001 + "\n" + "A" * 5001))
        self.expect("#faults", "limit of 5,000")
        self.go(address(SMALL) + "&axes" * 1001)
        self.expect("#notice", "limit of 1,000 options")

    def test_a_board_too_detailed_for_svg_shows_as_pixels(self):
        self.go(address(SMALL, rules="l-cover"))
        (self.folder / "cover.txt").write_text(self.mondrian("solve", 250, "--rules", "l-cover"))
        self.open_file(self.folder / "cover.txt")
        self.expect("#score", "15,624 tiles")
        self.assertEqual([each.tag.split("}")[1] for each in self.picture()], ["image"])
        self.assertEqual(self.download("SVG").read_text().count("data-label"), 15624)

    def test_slow_work_can_be_cancelled(self):
        self.go(address(WORKED, size="60000"))
        self.find("#png").click()
        self.wait(self.find("#cancel").is_displayed)
        self.click("Cancel")
        self.assertFalse(self.find("#work").is_displayed())
        self.go(address(SMALL))
        self.assertIn('data-label="C"', self.download("SVG").read_text())

    def test_a_static_host_gets_one_request(self):
        asked = []

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_):
                asked.append(self.path)

        with http.server.ThreadingHTTPServer(
                ("127.0.0.1", 0), functools.partial(Handler, directory=PAGE.parent)) as server:
            threading.Thread(target=server.serve_forever).start()
            try:
                self.browser.get(f"http://127.0.0.1:{server.server_port}/{PAGE.name}")
                self.settle()
                self.assertEqual(self.labels(), list("ABCDEFG"))
                self.download("TikZ")
            finally:
                server.shutdown()
        self.assertEqual(asked, [f"/{PAGE.name}"])
        self.assertLessEqual(PAGE.stat().st_size, 1_500_000)
