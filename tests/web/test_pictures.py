"""What the page makes is what the command makes."""

import base64
import json
import os
import re
import subprocess
from xml.etree import ElementTree

from browser import COMMAND, EXAMPLES, SMALL, WORKED, PageTest, address, flags
from PIL import Image, ImageChops, ImageStat

PROSE = ("The quick brown fox — a well-known one (really!) – jumps over 3-4 lazy dogs/cats. "
         "Is it 3x3 at 12:30? AVATAR, To We; „Zürich“ Ελληνικά Привет -> done… ")
NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)")
ID_PREFIX = re.compile(r"m[0-9a-f]{8}-")


def difference(a, b):
    return max(ImageStat.Stat(ImageChops.difference(a.convert("RGBA"), b.convert("RGBA"))).mean)


class Pictures(PageTest):
    def render(self, name, board, **options):
        self.mondrian("render", "-", "-o", name, *flags(**options), text=board)
        return self.folder / name

    def assert_same_drawing(self, ours, theirs):
        """Every word is equal, and every number to a hundredth of a pixel."""
        ours, theirs = (NUMBER.split(ID_PREFIX.sub("", each.read_text()))
                        for each in (ours, theirs))
        for i, (a, b) in enumerate(zip(ours, theirs, strict=True)):
            if a != b if i % 2 == 0 else abs(float(a) - float(b)) > 0.01:
                self.assertEqual("".join(ours[max(i - 20, 0):i + 5]),
                                 "".join(theirs[max(i - 20, 0):i + 5]))

    def test_svg_equals_the_commands(self):
        record = (EXAMPLES / "record-1000.txt").read_text()
        for board, options in [
            (WORKED, {}),
            (WORKED, dict(poster=True, paper="A2", style="canvas", seed="7")),
            (WORKED, dict(style="boogie", shape="lozenge", palette="harbor")),
            (WORKED, dict(preset="journal", axes=True, pieces=True, measure="A", note="1,1=Here")),
            (WORKED, dict(poster=True, intro=PROSE * 9, credit="By (ME)", title=PROSE[:60])),
            (WORKED, dict(title="WAV" * 99, caption=PROSE * 9, font_size="30", labels="area")),
            (WORKED, dict(graph=True, patterns=True, fill="A=teal,B=RebeccaPurple,C=#abc")),
            (record, dict(labels="size", svg_text=True)),
            (self.mondrian("solve", 26, "--rules", "l-cover"), dict(rules="l-cover")),
        ]:
            with self.subTest(options):
                self.go(address(board, **options))
                self.assert_same_drawing(self.download("SVG"),
                                         self.render("a.svg", board, **options))

    def test_the_picture_on_the_page_is_the_download(self):
        self.go("board=AAB/AAB/CCB&style=canvas")
        shown = self.picture()
        expected = ElementTree.parse(self.render("a.svg", SMALL, style="canvas")).getroot()
        self.assertEqual(shown.get("viewBox"), expected.get("viewBox"))
        self.assertEqual(*([(each.tag, each.attrib) for each in svg] for svg in (shown, expected)))

    def test_tikz_equals_the_commands(self):
        options = dict(preset="journal", title="50% of Ελλάς")
        self.go(address(WORKED, **options))
        self.assert_same_drawing(self.download("TikZ"), self.render("a.tex", WORKED, **options))

    def test_png_has_the_commands_pixels_resolution_and_board(self):
        for options in [dict(poster=True, paper="A5", style="canvas", shape="lozenge"),
                        dict(size="9000x500", dpi="200", background="none", patterns=True)]:
            with self.subTest(options):
                self.go(address(WORKED, **options))
                file = self.download("PNG")
                theirs = self.render("a.png", WORKED, **options)
                with Image.open(file) as ours, Image.open(theirs) as theirs:
                    self.assertEqual((ours.size, ours.info["dpi"]),
                                     (theirs.size, theirs.info["dpi"]))
                    self.assertLess(difference(ours, theirs), 0.3)
                self.assertEqual(self.mondrian("convert", file).strip(), WORKED)

    def test_the_shown_command_makes_the_same_picture(self):
        self.go(address(f"{SMALL}\n\n{WORKED}", title="-it's $(touch x) `a` \"b\"", no_axes=True)
                + "&pick=2")
        self.download("Text").rename(self.folder / "board.txt")
        for button, name in [("SVG", "art.svg"), ("PNG", "art.png")]:
            ours = self.download(button)
            subprocess.run(self.find("#command").get_property("textContent"), shell=True,
                           cwd=self.folder, check=True,
                           env=os.environ | {"PATH": f"{COMMAND.parent}:{os.environ['PATH']}"})
            if button == "SVG":
                self.assert_same_drawing(ours, self.folder / name)
        self.assertFalse((self.folder / "x").exists())
        with Image.open(ours) as ours, Image.open(self.folder / name) as theirs:
            self.assertEqual((max(ours.size), round(ours.info["dpi"][0])), (3000, 300))
            self.assertLess(difference(ours, theirs), 0.3)

    def test_print_gives_one_vector_page_of_the_papers_size(self):
        self.screen(1440, 900, "dark")
        for options, millimeters in [(dict(paper="A2"), (420, 594)),
                                     (dict(paper="letter", landscape=True), (279.4, 215.9))]:
            self.go(address(WORKED, poster=True, **options))
            printed = self.devtools("Page.printToPDF", preferCSSPageSize=True)
            file = self.folder / "a.pdf"
            file.write_bytes(base64.b64decode(printed["data"]))
            info = subprocess.check_output(["pdfinfo", file], text=True)
            self.assertRegex(info, r"Pages: +1\n")
            size = re.search(r"Page size: +([\d.]+) x ([\d.]+)", info).groups()
            for points, wanted in zip(size, millimeters):
                self.assertAlmostEqual(float(points) / 72 * 25.4, wanted, delta=0.3)
            self.assertNotIn(b"/Subtype /Image", file.read_bytes())
            for pdf in file, self.render("b.pdf", WORKED, poster=True, **options):
                subprocess.run(["pdftoppm", "-png", "-singlefile", "-scale-to-x", "400",
                                "-scale-to-y", "400", pdf, pdf.with_suffix("")], check=True)
            with Image.open(self.folder / "a.png") as a, Image.open(self.folder / "b.png") as b:
                self.assertLess(difference(a, b), 2)

    def test_other_scripts_are_drawn_as_outlines_where_the_command_has_them(self):
        options = dict(title="构图 שלום مرحبا 🎉", size="600", font_size="30")
        self.go(address(SMALL, **options))
        file = self.download("SVG")
        self.assertNotIn("<text", file.read_text())
        self.assertEqual(file.read_text().count("<image"), 1)
        subprocess.run(["rsvg-convert", file, "-o", self.folder / "traced.png"], check=True)
        with Image.open(self.folder / "traced.png") as a, Image.open(self.download("PNG")) as b:
            title = (0, 0, a.width, 70)
            blank = Image.new("RGB", a.size, "white").crop(title)
            self.assertLess(difference(a.crop(title), b.crop(title)),
                            difference(blank, b.crop(title)) / 4)

    def test_the_controls_set_the_commands_options(self):
        self.load(address(SMALL))
        for name in ["Poster", "boogie", "Another composition", "harbor", "Landscape"]:
            self.click(name)
        self.find("#title").send_keys("My board")
        self.find("#paper").send_keys("A4")
        self.find("#more summary").click()
        self.find("[name=credit]").send_keys("Me")
        self.find("[name=crop-marks]").click()
        self.expect("#command", "mondrian render board.txt --poster --style boogie --seed 1 "
                    "--palette harbor --landscape --title 'My board' --paper A4 --credit Me "
                    "--crop-marks -o poster.png")
        self.click("Figure")
        self.expect("#command", "--preset journal")
        self.assertNotIn("--poster", self.words("#command"))

    def test_another_kind_of_picture_gives_back_the_options_that_it_took(self):
        def options():
            return sorted(self.browser.current_url.split("&")[1:])

        self.load(address(SMALL, poster=True, style="canvas", paper="A4", landscape=True,
                          preset="dark"))
        poster = options()
        for detour in ["Figure"], ["Art"], ["Figure", "Art"], ["Art", "Figure"]:
            for kind in detour:
                self.click(kind)
            self.browser.refresh()
            self.settle()
            self.click("Poster")
            self.assertEqual(options(), poster, detour)
        for name in "Figure", "boogie", "Art":
            self.click(name)
        self.assertEqual(options(), ["preset=dark", "style=boogie"])

    def test_another_composition_is_offered_only_where_there_is_one(self):
        for options, varies in [({"preset": "journal"}, False), ({}, True),
                                ({"color_by": "label", "shape": "lozenge"}, False),
                                ({"preset": "journal", "style": "boogie"}, True),
                                ({"fill": "*=#fff", "poster": True}, False)]:
            self.go(address(WORKED, **options))
            self.wait(lambda varies=varies: self.find("#compose").get_attribute("aria-disabled")
                      == json.dumps(not varies))
            before = self.browser.current_url
            self.click("Another composition")
            self.assertEqual(self.browser.current_url != before, varies, options)

    def test_more_options_leave_the_downloads_in_place(self):
        self.screen(390, 844)
        self.load(address(SMALL))
        before = self.find("#png").location
        self.find("#more summary").click()
        self.assertTrue(self.find("[name=credit]").is_displayed())
        self.assertEqual(self.find("#png").location, before)

    def test_the_samples_of_the_styles_show_the_board_in_its_palette(self):
        self.go(address(SMALL, palette="#123456,#234567,#345678"))
        sample = self.find("#styles img")
        self.wait(lambda: "%23345678" in (sample.get_attribute("src") or ""))
        self.assertEqual(sample.get_attribute("src").count("%22tile%20"), 3)

    def test_every_option_for_one_picture_has_a_control(self):
        self.go(address(SMALL))
        offered = set(self.script(
            "return [...document.querySelectorAll('#more [name]')].map((each) => each.name)"))
        at_hand = {"style", "title", "poster", "landscape", "rules"}
        for_files = {"output", "format", "manifest", "skip-existing", "recursive", "jobs", "live",
                     "cmyk", "frame-time", "pick", "where", "unique", "best", "limit", "shard",
                     "sort", "quiet", "help", "help-all"}
        usage = self.mondrian("render", "--help-all")
        listed = set(re.findall(r"^ +(?:-\w, )?--([\w-]+)", usage, re.M))
        self.assertEqual(offered, listed - at_hand - for_files)
