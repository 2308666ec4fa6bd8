"""The gallery, used in Chromium as a visitor would use it."""

import base64
import io
import itertools
import json
import math
import os
import random
import re
import shutil
import unittest
import zlib
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageStat
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from support import CONGRUENT, EXAMPLES, SANITIZED, SMALL, WORKED, CommandTest, result_set

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         # These spare each page a new process, and the drawing of toolbars that nobody sees.
         "--disable-back-forward-cache", "--process-per-site",
         "--disable-features=RenderDocument,SpareRendererForSitePerProcess,InitialWebUI,"
         "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton"]
OPTIMAL = str(EXAMPLES / "optimal-3-25.txt")
MARKUP = "</title></script><!--<img src=x onerror=alert(1)> \"'\\ &amp; ${x} é"
RING = "AAAAB\nACCAB\nAC_AD\nAAAAD\n"


def scribbles(count):
    """Boards with tiles of any shape, empty cells, and labels and titles of all kinds."""
    rng = random.Random(5)
    for _ in range(count):
        rows, columns = rng.randint(1, 6), rng.randint(1, 6)
        labels = rng.choice(["ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij",
                             [f"{start}{n}" for start in ["", "é.", "=a,\"", "<b>_"]
                              for n in range(9)]])
        unused = iter(rng.sample(labels[:26], 26) + list(labels[26:]))
        cells = {}
        for row in range(rows):
            for column in range(columns):
                near = [cells.get((row - 1, column)), cells.get((row, column - 1))]
                if not cells or rng.random() < 0.9:
                    cells[row, column] = rng.choice([*near, *near, None]) or next(unused)
        yield {"title": rng.choice([None, "Run 7", MARKUP]), "rows": rows, "columns": columns,
               "rects": [{"label": label, "row": row, "column": column, "height": 1, "width": 1}
                         for (row, column), label in cells.items()]}


def cells_of(board):
    return board["title"], board["rows"], board["columns"], {
        (rect["row"] + row, rect["column"] + column): rect["label"] for rect in board["rects"]
        for row in range(rect["height"]) for column in range(rect["width"])}


def difference(a, b):
    return max(ImageStat.Stat(ImageChops.difference(a, b)).mean)


def unpacked(page):
    """All the text that a page carries."""
    packs = re.findall(rb'"(e[A-Za-z0-9+/=]{20,})"', page)
    return b"".join([page, *(zlib.decompress(base64.b64decode(pack)) for pack in packs)]).decode()


class Files(CommandTest):
    def test_labels_cost_nothing_for_each_board(self):
        text = result_set(10000)
        sizes = []
        for labels in "none", "area,size":
            self.mondrian("sheet", "--labels", labels, "-o", "a.html", stdin=text)
            sizes.append(len(self.read("a.html")))
        self.assertLess(sizes[0], 10000 * 60)
        self.assertLess(sizes[1] - sizes[0], 100)

    def test_every_kind_of_card_is_written(self):
        text = "\n".join(map(json.dumps, scribbles(40)))
        for options in [["--labels", "letter,size"], ["--no-embed", "--labels", "letter"],
                        ["--explain", "--axes"], ["--style", "canvas"], ["--style", "boogie"]]:
            self.mondrian("sheet", "--rules", "any", *options, "-o", "a.html", stdin=text)
            self.assertEqual(re.findall(rb"<script>gallery.add\((\d+)", self.read("a.html")),
                             [b"40"])


@unittest.skipIf(SANITIZED, "a browser finds nothing more in a build with sanitizers")
class BrowserTest(CommandTest):
    flags = []
    visits = itertools.count()

    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        for flag in FLAGS + cls.flags + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def screen(self, width, height, scheme="light"):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 500})
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})

    def open(self, *words, address="", **options):
        self.mondrian("sheet", *words, "-o", "a.html", **options)
        # The query makes it a new page, even if the last one had the same name.
        self.browser.get(f"{(self.folder / 'a.html').as_uri()}?{next(self.visits)}{address}")
        self.wait_for_boards()

    def wait_for_boards(self):
        self.wait(lambda: "board" in self.each("#count")[0])

    def reload(self):
        self.browser.refresh()
        self.wait_for_boards()

    def run_script(self, script):
        """Runs it, and lets the browser deliver the events that follow."""
        self.browser.execute_async_script(
            f"{script}; requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def wait(self, condition):
        WebDriverWait(self.browser, 30, 0.02).until(lambda _: condition())

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def each(self, selector, expression="e.textContent"):
        return self.browser.execute_script(
            f"return [...document.querySelectorAll(arguments[0])].map(e => {expression})", selector)

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def indexes(self):
        return [int(text[1:]) for text in self.each(".index")]

    def in_view(self):
        """The indexes of the cards whose art is at least half in the window, below the bar."""
        return [int(text[1:]) for text in self.each("figure", """{
            const { top, bottom } = e.querySelector('.art').getBoundingClientRect();
            const middle = (top + bottom) / 2;
            return middle > controls.getBoundingClientRect().bottom && middle < innerHeight
                && e.querySelector('.index').textContent; }""") if text]

    def focused(self):
        return self.each("figure:focus-within .index")

    def enlarged(self):
        return dict(zip(self.each("[open] dt"), self.each("[open] dd")))

    def search(self, words):
        self.find("[name=text]").send_keys(Keys.CONTROL, "a")
        self.browser.execute_cdp_cmd("Input.insertText", {"text": words})
        return self.indexes()

    def printed(self):
        self.write("a.pdf", base64.b64decode(self.browser.print_page()))
        return self.tool("pdftotext", "a.pdf", "-").out

    def offered(self, link):
        return self.browser.execute_async_script(
            "fetch(document.querySelector(arguments[0]).href).then(r => r.text())"
            ".then(arguments[1])", link)

    def saved_svg(self, *words, **options):
        self.open(*words, **options)
        self.each("figure button", "e.click()")
        return self.write("saved.svg", self.offered("#save-svg"))

    def ground(self):
        with Image.open(io.BytesIO(self.browser.get_screenshot_as_png())) as picture:
            return picture.convert("RGB").getpixel((2, 2))


class DenseScreen(BrowserTest):
    flags = ["--force-device-scale-factor=3", "--window-size=500,600"]

    def test_the_last_board_is_reached_past_the_tallest_page_that_a_browser_lays_out(self):
        self.open("--columns", "1", stdin=f"{SMALL}\n" * 25000)
        self.assertEqual(self.browser.execute_script("return devicePixelRatio"), 3)
        self.assertGreater(3 * 25000 * self.each("figure", "e.offsetHeight")[0], 2 ** 25)
        self.run_script("scrollTo(0, 1e9)")
        self.assertIn(25000, self.in_view())
        self.run_script("document.querySelector('figure button').focus()")
        for key, index in (Keys.HOME, 1), (Keys.END, 25000), (Keys.UP, 24999):
            self.press(key)
            self.assertEqual(self.focused(), [f"#{index}"])
            self.assertIn(index, self.in_view())


class Gallery(BrowserTest):
    flags = ["--kiosk"]

    def setUp(self):
        super().setUp()
        self.screen(1280, 800)

    def test_sorting(self):
        boards = self.objects("check", OPTIMAL)
        self.open(OPTIMAL, "--sort", "score")
        self.assertEqual(self.indexes(),
                         [b["index"] for b in sorted(boards, key=lambda b: b["score"])])
        for button, field in [("tiles", "tiles"), ("score", "score"), ("size", "rows"),
                              ("input", "index")]:
            for reverse in False, True:
                self.find(f"[value={button}]").click()
                expected = sorted(boards, key=lambda b, field=field: b[field], reverse=reverse)
                self.assertEqual(self.indexes(), [board["index"] for board in expected])

    def test_filters_add_up_and_stay_in_the_address(self):
        boards = self.objects("check", OPTIMAL)
        self.open(OPTIMAL)
        for name, typed, test in [("size-from", "8", lambda b: b["rows"] >= 8),
                                  ("score-to", "8", lambda b: b["score"] <= 8),
                                  ("tiles-from", "6", lambda b: b["tiles"] >= 6),
                                  ("text", "17X17", lambda b: b["rows"] == 17)]:
            self.find(f"[name={name}]").send_keys(typed)
            boards = list(filter(test, boards))
            self.assertEqual(self.indexes(), [board["index"] for board in boards])
        self.browser.refresh()
        self.assertEqual((self.indexes(), self.find("#count").text), ([15], "1 of 23 boards"))
        self.find("#clear").click()
        self.wait(lambda: len(self.indexes()) == 23)

    def test_a_card_tells_its_caption_source_and_index(self):
        self.open(self.write("first.txt", SMALL), self.write("second.txt", f"{SMALL}\n{WORKED}"),
                  "--caption", "{tiles} tiles", "--columns", "2")
        self.assertEqual(self.each("figcaption b")[:2], ["3 tiles", "3 tiles"])
        self.assertEqual(self.each("figcaption > span")[0], "3 × 3  ·  Score 4 − 2 = 2")
        self.assertEqual(self.each("figcaption small"),
                         ["first#1optimal", "second#1optimal", "second#2gap 10"])
        tops = self.each("figure", "e.offsetTop")
        self.assertTrue(tops[0] == tops[1] < tops[2])

    def test_files_of_one_name_are_told_apart_by_their_folders(self):
        for run in "ab":
            self.write(f"runs/{run}/out.txt", SMALL)
        self.open("-r", "runs")
        self.assertEqual(self.each(".source"), ["a/out", "b/out"])

    def test_a_large_set_keeps_few_cards_and_reaches_all(self):
        some = result_set(1000)
        scores = [board["score"] for board in self.objects("check", stdin=some)] * 20
        order = sorted(range(1, 20001), key=lambda index: scores[index - 1])
        text = "\n".join([some] * 20)
        # In one column, the cards are higher than a page can be.
        for columns in [], ["--columns", "1"]:
            self.open(*columns, stdin=text, address="#score")
            self.assertEqual(self.find("#count").text, "20,000 boards")
            for share in 0, 0.5, 1:
                self.browser.execute_script(f"scrollTo(0, document.body.offsetHeight * {share})")
                middle = order[round(share * 19999)]
                self.wait(lambda middle=middle: middle in self.indexes()
                          and all(self.each("figure", "!!e.querySelector('svg')")))
                shown = self.indexes()
                self.assertEqual(shown, order[order.index(shown[0]):][:len(shown)])
                self.assertLess(len(shown), 50)
            end = self.each("figure", "e.getBoundingClientRect().bottom")[-1]
            self.assertTrue(700 < end <= 800, end)
        self.browser.find_elements(By.CSS_SELECTOR, "figure button")[-1].click()
        self.wait(self.enlarged)
        self.assertEqual(self.offered("#save-text").split(),
                         text.split("\n\n")[order[-1] - 1].split())
        self.assertEqual(self.browser.execute_script(
            "return performance.getEntriesByType('resource').map(e => e.name)"), [])

    def test_the_keyboard_does_everything(self):
        self.open("--columns", "4", stdin=result_set(1200))
        self.press("/")
        self.assertEqual(self.browser.switch_to.active_element.get_attribute("name"), "text")
        self.press(Keys.TAB * 14)
        for keys, index in [(Keys.RIGHT + Keys.DOWN, 6), (Keys.END + Keys.UP, 1196)]:
            for key in keys + Keys.ENTER:
                self.press(key)
            self.wait(lambda index=index: self.enlarged().get("Index") == str(index))
            self.press(Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
            self.press(Keys.ESCAPE)
            self.wait(lambda index=index: self.each("figure:focus-within .index")
                      == [f"#{index + 1}"])
        top, bottom = self.each("figure:focus-within", "['top', 'bottom'].map("
                                "side => e.getBoundingClientRect()[side])")[0]
        self.assertTrue(0 < top < bottom <= 801)

    def test_the_svg_and_the_text_read_back(self):
        boards = list(scribbles(40))
        self.open("--rules", "any", "--labels", "letter", stdin="\n".join(map(json.dumps, boards)))
        self.find("figure button").click()
        files = self.browser.execute_async_script("""
            const [count, done] = arguments;
            const offered = link => fetch(document.querySelector(link).href).then(r => r.text());
            const index = () => [...document.querySelectorAll('[open] dt')]
                .find(e => e.textContent === 'Index')?.nextElementSibling.textContent;
            (async () => {
                const files = [];
                for (let i = 1; i <= count; i++) {
                    while (index() !== `${i}`) await new Promise(requestAnimationFrame);
                    files.push(await offered('#save-svg'), await offered('#save-text'));
                    document.querySelector('#next').click();
                }
                return files;
            })().then(done);""", len(boards))
        names = [self.write(f"{i}.{'txt' if i % 2 else 'svg'}", text)
                 for i, text in enumerate(files)]
        read = self.mondrian("convert", "--to", "json", "--strict", *names).out.splitlines()
        self.assertEqual([cells_of(json.loads(line)) for line in read],
                         [cells_of({**board, "title": title}) for board in boards
                          for title in (None, board["title"])])

    def test_a_click_saves_a_file(self):
        self.open(self.write("my set.txt", SMALL))
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior", {
            "behavior": "allow", "downloadPath": str(self.folder / "saved")})
        for target in "figure button", "#save-svg", "#save-text":
            self.find(target).click()
        self.wait(lambda: self.files("saved") == ["my-set-1.svg", "my-set-1.txt"])
        self.assertEqual(self.read("saved/my-set-1.txt").decode(), SMALL)

    def test_the_script_draws_what_the_library_draws(self):
        def tiles(name):
            return sorted((element.get("class"), element.get("data-label"), element.get("fill"))
                          for element in ElementTree.parse(self.folder / name).iter()
                          if element.get("class", "").startswith("tile "))

        for board, *options in [(WORKED,), (RING, "--rules", "any"), (WORKED, "--border", "5%"),
                                (WORKED, "--grid"), ("AA______\n" + "________\n" * 7,),
                                (WORKED.replace("B", "_"),), (WORKED, "--grid", "--border", "0.2%"),
                                (WORKED, "--palette", "nocturne", "--fill", "A=#123456")]:
            with self.subTest(options):
                self.saved_svg(*options, stdin=board)
                for name in "own.svg", "own.png":
                    self.mondrian("render", *options, "-o", name, stdin=board)
                self.assertEqual(tiles("saved.svg"), tiles("own.svg"))
                own = self.image("own.png")
                self.assertLess(difference(self.rasterized("saved.svg", own.size), own), 1)
                self.assertIn(b'class="lines"', self.read("saved.svg"))

    def assertSameLabels(self, ours, theirs):
        self.assertEqual([label[:-1] for label in ours], [label[:-1] for label in theirs])
        self.assertLess(max(math.dist(a[-1], b[-1]) for a, b in zip(ours, theirs)), 3)

    def labels(self, svg):
        """Each label's tile, words, type and turn, and where the browser puts it."""
        return self.browser.execute_script("""
            const holder = document.body.appendChild(document.createElement('div'));
            holder.innerHTML = arguments[0];
            const svg = holder.querySelector('svg');
            for (const side of ['width', 'height'])
                svg.setAttribute(side, svg.viewBox.baseVal[side]);
            const origin = svg.getBoundingClientRect();
            const labels = [...svg.querySelectorAll('.tile')].flatMap(({ dataset: { label } }) => {
                const lines = [...svg.querySelectorAll('.label')]
                    .filter(e => e.dataset.tile === label);
                const boxes = lines.map(e => e.getBoundingClientRect());
                const middle = (from, to) => (Math.min(...boxes.map(box => box[from]))
                    + Math.max(...boxes.map(box => box[to]))) / 2 - origin[from];
                return lines.length ? [[label, lines.map(e => [e.textContent.trim(),
                    ...['fontSize', 'fontWeight', 'fill'].map(key => getComputedStyle(e)[key])]),
                    lines[0].getCTM().b < -0.5,
                    [middle('left', 'right'), middle('top', 'bottom')]]] : [];
            });
            holder.remove();
            return labels;""", svg)

    def test_the_script_sets_the_labels_that_the_library_sets(self):
        named = json.dumps({"rects": [
            {"label": label, "row": row, "column": column, "height": height, "width": width}
            for label, row, column, height, width in [
                ("The great hall of the house", 0, 0, 6, 3), ("Long back stairs", 0, 3, 6, 1),
                ("Kitchen garden", 0, 4, 6, 6), ("Yard", 6, 0, 4, 10)]]})
        best = self.mondrian("convert", OPTIMAL, "--pick", "23").out
        for board, kinds, *options in [(best, "area"), (best, "size"), (best, "area,size"),
                                       (best, "letter,size,area"), (WORKED, "side"),
                                       (named, "letter"), (named, "letter,area"),
                                       (RING, "size,letter", "--rules", "any")]:
            with self.subTest(kinds):
                words = ["--labels", kinds, "--font", "DejaVu Sans", *options]
                enlarged = self.read(self.saved_svg(*words, stdin=board)).decode()
                words += ["--svg-text", "--format", "svg", "-o", "-"]
                self.assertSameLabels(self.labels(enlarged),
                                      self.labels(self.mondrian("render", *words, stdin=board).out))

                # A card has the labels of a sheet's board that is as large.
                sheet = self.mondrian("sheet", *words, "--size", "330", stdin=board).out
                card = self.browser.execute_script("""
                    const holder = document.body.appendChild(document.createElement('div'));
                    holder.innerHTML = arguments[0];
                    const { width, height } = holder.querySelector('.lines').getBBox();
                    const [board] = gallery.boards;
                    const view = { width, height, density: 1, alone: false };
                    return drawBoard(board, unpackArt(artAtHand(board)), gallery.cards.settings,
                                     view).outerHTML;""", sheet)
                self.assertEqual([label[:-1] for label in self.labels(card)],
                                 [label[:-1] for label in self.labels(sheet)])

    def test_labels_lie_in_their_tiles(self):
        self.open("--labels", "area,size", stdin=SMALL)
        self.assertEqual(self.each(".label"), ["4", "2 × 2", "3", "3 × 1", "2", "1 × 2"])
        self.open(OPTIMAL, "--labels", "letter,size")
        self.assertEqual(set(self.each(".label", """{
            const label = e.getBoundingClientRect();
            const tile = e.closest('svg').querySelector(`[data-label=${e.dataset.tile}]`)
                .getBoundingClientRect();
            return label.left >= tile.left && label.right <= tile.right
                && label.top >= tile.top && label.bottom <= tile.bottom; }""")), {True})

    def test_every_annotation_and_style_shows(self):
        plain = self.rasterized(self.saved_svg(stdin=WORKED), (200, 200))
        for options in [["--grid"], ["--axes"], ["--patterns"], ["--graph"], ["--explain"],
                        ["--highlight", "A"], ["--style", "canvas"], ["--style", "boogie"]]:
            with self.subTest(options):
                saved = self.saved_svg(*options, stdin=WORKED)
                self.assertGreater(difference(self.rasterized(saved, (200, 200)), plain), 0.3)
                self.assertLess(len(self.read(saved)), 50000)
                self.assertGreater(self.find("figure svg").size["width"], 190)
                self.assertEqual(self.mondrian("convert", saved).out,
                                 self.mondrian("convert", stdin=WORKED).out)

    def test_a_refused_board_is_explained_and_has_no_score(self):
        self.open("--explain", "--sort", "score", stdin=f"{CONGRUENT}\n{SMALL}", code=1)
        self.assertEqual(self.indexes(), [2, 1])
        self.assertIn("Refused", self.each("figcaption")[1])
        self.browser.find_elements(By.CSS_SELECTOR, "figure button")[1].click()
        self.assertIn("congruent", self.find("#detail").text)
        self.assertNotIn("Score", self.enlarged())
        self.find("#close").click()
        self.find("[name=score-from]").send_keys("0")
        self.assertEqual(self.indexes(), [2])

    def test_users_text_stays_text(self):
        board = {"title": MARKUP, "rects": [
            {"label": MARKUP, "row": 0, "column": 0, "height": 1, "width": 1}]}
        name = self.write("<img src=x>.json", json.dumps(board))
        for drawn_by_library in [], ["--patterns"]:
            self.open(name, "--labels", "letter", *drawn_by_library,
                      *(word for option in ["--title", "--intro", "--credit", "--font"]
                        for word in [option, MARKUP]))
            self.find("figure button").click()
            self.assertEqual(self.each("head title, h1, #intro, footer, figcaption b, h2"),
                             [MARKUP] * 6)
            self.assertEqual(self.each(".tile", "e.dataset.label"), [MARKUP] * 2)
            self.assertEqual(self.enlarged()["Source"], "<img src=x>")
            self.assertEqual(self.each("img"), [])

    def test_the_browser_prints_every_card(self):
        self.open("--labels", "letter", stdin=result_set(300))
        text = self.printed()
        self.assertEqual(text.count("#"), 300)
        self.assertGreater(text.split().count("A"), 250)

    def test_a_filtered_view_and_painted_cards_are_printed_whole(self):
        text = result_set(3000)
        wanted = [board["index"] for board in self.objects("check", stdin=text)
                  if board["rows"] == 9]
        self.open("--style", "canvas", stdin=text, address="#size-from=9&size-to=9")
        self.assertGreater(len(wanted), 120)
        self.wait(lambda: self.browser.execute_script("return gallery.shown.every(artAtHand)"))
        self.run_script("addEventListener('beforeprint', () => "
                        "window.drawn = document.querySelectorAll('figure svg').length)")
        text = self.printed()
        self.assertEqual(sorted(map(int, re.findall(r"#(\d+)", text))), wanted)
        self.assertEqual(self.browser.execute_script("return drawn"), len(wanted))
        self.assertNotIn("lacks", text)

    def test_a_print_says_how_many_boards_it_lacks(self):
        self.open("--columns", "8", stdin=f"{SMALL}\n" * 1234)
        self.run_script("scrollTo(0, 9000)")
        before = self.in_view()
        text = self.printed()
        self.assertEqual(text.count("#"), 1000)
        self.assertIn("lacks the last 234 boards", text)
        self.assertEqual(self.in_view(), before)

    def test_a_reload_keeps_the_place(self):
        self.open(stdin=f"{SMALL}\n" * 4000)
        self.run_script("scrollTo(0, 180000)")
        before = self.in_view()
        self.assertGreater(before[0], 2000)
        # As with a large gallery, the page has long been loaded when its boards are inflated.
        slowly = """
            const { json } = Response.prototype;
            const late = new Promise(done => addEventListener('load', () => setTimeout(done, 500)));
            Response.prototype.json = function () { return late.then(() => json.call(this)); };"""
        slowed = self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument",
                                              {"source": slowly})
        self.addCleanup(self.browser.execute_cdp_cmd, "Page.removeScriptToEvaluateOnNewDocument",
                        slowed)
        self.reload()
        self.assertEqual(self.in_view(), before)

    def test_a_resize_keeps_the_place_and_the_focus(self):
        def resize(width, height):
            self.screen(width, height)
            self.run_script("")

        self.open(stdin=f"{SMALL}\n" * 3000)
        self.run_script("scrollTo(0, 150000)")
        first = self.in_view()[0]
        for size in [(390, 800), (800, 390), (1000, 700), (1280, 800)] * 2:
            resize(*size)
            self.assertIn(first, self.in_view())
        self.run_script("document.querySelectorAll('figure button')[13].focus()")
        [focused] = self.focused()
        for size in (390, 800), (800, 390):
            resize(*size)
            self.assertEqual(self.focused(), [focused])
            self.assertIn(int(focused[1:]), self.in_view())

    def test_focus_in_the_bar_leaves_the_list_alone(self):
        self.open(stdin=result_set(600))
        self.run_script("scrollTo(0, 20000)")
        before = self.in_view()
        for key in "/", Keys.TAB, Keys.TAB:
            self.press(key)
            self.run_script("")
            self.assertEqual(self.in_view(), before)

    def test_the_address_holds_the_enlarged_board_and_back_closes_it(self):
        self.open(stdin=f"{SMALL}\n" * 2000)
        self.find("figure button").click()
        self.press(Keys.END, Keys.LEFT)
        self.assertTrue(self.browser.current_url.endswith("&board=1999"))
        for go, index in [(self.browser.back, None), (self.browser.forward, "1999"),
                          (self.reload, "1999"), (self.browser.back, None)]:
            go()
            self.wait(lambda index=index: self.enlarged().get("Index") == index)
            if not index:
                self.wait(lambda: self.focused() == ["#1999"] and 1999 in self.in_view())

    def test_closing_a_board_leaves_no_step_in_the_history(self):
        self.browser.get("about:blank")
        self.open(OPTIMAL, address="#score&board=15")
        self.assertEqual(self.enlarged()["Size"], "17 × 17")
        for _ in range(2):
            self.find("#close").click()
            self.wait(lambda: self.browser.current_url.endswith("#score") and self.focused())
            self.press(Keys.ENTER)
        self.press(Keys.ESCAPE)
        self.wait(lambda: self.browser.current_url.endswith("#score"))
        self.browser.back()
        self.assertEqual(self.browser.current_url, "about:blank")

    def test_the_keys_outlive_the_focused_button(self):
        self.open("--explain", stdin=f"{SMALL}\nAAB\nAA\nCCB\n\n" + result_set(300), code=1)
        self.find("figure button").click()
        self.run_script("copy.focus()")
        for index in "23":
            self.press(Keys.RIGHT)
            self.run_script("")
            self.assertEqual(self.enlarged()["Index"], index)
            self.assertEqual(self.find("#copy").is_displayed(), index == "3")
        self.press(Keys.ESCAPE)
        self.wait(self.focused)
        self.run_script("scrollTo(0, 10000)")
        first = self.in_view()[0]
        self.press(Keys.RIGHT)
        self.assertEqual(self.focused(), [f"#{first + 1}"])

    def test_the_arrows_scroll_the_text(self):
        wide = ("A" * 99 + "B\n") * 100
        self.open(stdin=f"{wide}\n{SMALL}")
        self.find("figure button").click()
        self.find("#text").send_keys(Keys.RIGHT)
        self.wait(lambda: self.each("#text", "e.scrollLeft > 0") == [True])
        self.assertEqual(self.enlarged()["Index"], "1")

    def test_a_refused_copy_says_so(self):
        self.open(stdin=SMALL)
        self.find("figure button").click()
        self.run_script("navigator.clipboard.writeText = () => Promise.reject(new Error())")
        self.find("#copy").click()
        self.assertIn("refused", self.find("#refusal").text)
        self.assertEqual(self.browser.execute_script("return `${getSelection()}`").split(),
                         SMALL.split())

    def test_search_matches_whole_numbers_and_the_named_field(self):
        def halves(side, left):
            return ("A" * left + "B" * (side - left) + "\n") * side

        self.open(stdin="\n".join([SMALL, WORKED, halves(9, 4), *[halves(33, 1)] * 18]))
        self.assertEqual(self.search("3x3"), [1])
        self.assertEqual(self.search("#2"), [2])
        for typed in "45 - 36", "45-36=9", "Score 45 - 36", "score 9", "9x9 score 9":
            self.assertEqual(self.search(typed), [3], typed)
        self.assertEqual(self.search("score 45"), [])
        self.assertEqual(self.search("(*"), [])

    def test_size_is_the_longer_side_in_sorting_and_filtering(self):
        sizes = [(2, 9), (5, 5), (9, 1), (3, 3)]
        self.open("--rules", "any", address="#size",
                  stdin="\n".join(json.dumps([["A"] * width] * height) for height, width in sizes))
        self.assertEqual(self.indexes(), [4, 2, 3, 1])
        self.find("[name=size-to]").send_keys("5")
        self.assertEqual(self.indexes(), [4, 2])

    def test_the_gap_is_shown_sorted_and_filtered(self):
        self.open("--explain", stdin=f"{CONGRUENT}\n{WORKED}\n{SMALL}", address="#gap", code=1)
        self.assertEqual(self.indexes(), [3, 2, 1])
        self.assertEqual(self.each("figcaption .gap"), ["optimal", "gap 10", ""])
        self.find("[name=gap-from]").send_keys("1")
        self.assertEqual(self.indexes(), [2])
        self.find("figure button").click()
        self.assertEqual(self.enlarged()["Gap"], "10 above the best known")
        self.open("--rules", "any", stdin=SMALL)
        self.assertFalse(self.find("[value=gap]").is_displayed())

    def test_a_gap_of_0_is_optimal_only_where_that_is_proven(self):
        boards = self.mondrian("convert", str(EXAMPLES / "best-3-300.txt"), "--pick", "68,74").out
        self.open("--caption", "Mine", stdin=f"{boards}\n{WORKED}")
        self.assertEqual(self.each("figcaption .gap"), ["optimal", "gap 0", "gap 10"])
        self.assertEqual(self.search("gap 0"), [1, 2])
        self.assertEqual(self.search("Optimal"), [1])
        self.find("figure button").click()
        self.assertEqual(self.enlarged()["Gap"], "0, optimal")

    def test_art_of_any_outline_stands_on_the_dark_ground(self):
        self.screen(1280, 800, "dark")
        cover = self.mondrian("solve", "--rules", "l-cover", "6").out
        for text, options, has_paper in [(WORKED, ["--shape", "lozenge"], False),
                                         (cover, ["--rules", "l-cover"], False),
                                         ("_AA\nBAA\nBCC", ["--loose", "--rules", "any"], False),
                                         (WORKED, ["--shape", "lozenge", "--axes"], True)]:
            self.open(*options, stdin=text)
            self.find("figure button").click()
            with Image.open(io.BytesIO(self.find("#stage svg").screenshot_as_png)) as art:
                self.assertEqual(art.convert("RGB").getpixel((12, 12)),
                                 (255, 255, 255) if has_paper else self.ground(), options)

    def test_titles_in_other_scripts_are_whole_and_run_their_own_way(self):
        arabic = "لوحة 17!"
        self.open("--title", arabic,
                  stdin=f"# 蒙德里安艺术拼图的最优解第十七号作品\n{SMALL}\n# {arabic}\n{SMALL}")
        self.assertEqual(self.each("figcaption b", "e.scrollHeight > e.clientHeight"), [False] * 2)
        self.browser.find_elements(By.CSS_SELECTOR, "figure button")[1].click()
        self.assertEqual(self.each("h1, figcaption b, h2", "getComputedStyle(e).direction"),
                         ["rtl", "ltr", "rtl", "rtl"])

    def test_a_range_shows_all_its_digits(self):
        self.open(stdin=("A" * 399 + "B\n") * 400)
        self.find("[name=tiles-to]").send_keys("12345")
        self.assertEqual(self.each("[name=score-to]", "e.placeholder"), ["159200"])
        self.assertEqual(set(self.each(".range input", """{
            e.value ||= e.placeholder; return e.scrollWidth > e.clientWidth; }""")), {False})

    def test_a_title_that_no_caption_shows_is_not_carried(self):
        text = f"# Secret\n{SMALL}\n" * 1200
        for options in [], ["--axes"]:
            self.mondrian("sheet", "--caption", "Public", *options, "-o", "a.html", stdin=text)
            page = unpacked(self.read("a.html"))
            self.assertEqual((page.count("Secret"), page.count("Public")), (0, 1200))
            saved = self.saved_svg(*options, stdin=f"# Secret\n{SMALL}")
            self.assertNotIn(b"Secret", self.read(saved))

    def test_no_embed_leaves_out_labels_and_file_names(self):
        board = {"rects": [{"label": "Shown", "row": 0, "column": 0, "height": 99, "width": 100},
                           {"label": "Secret", "row": 99, "column": 0, "height": 1, "width": 1}]}
        name = self.write("Secret.json", json.dumps(board))
        for options in [], ["--axes"], ["--labels", "area"], ["--labels", "letter"]:
            with self.subTest(options):
                self.open(name, "--no-embed", *options)
                page = unpacked(self.read("a.html"))
                self.assertEqual(page.count("Secret"), 0)
                self.assertEqual("Shown" in page, "letter" in options)
                self.find("figure button").click()
                self.assertEqual(len(self.each("#stage .tile")), 2)
                self.assertFalse(self.find("#save-text").is_displayed())

    def test_the_font_is_used_throughout(self):
        for drawn_by_library in [], ["--axes"]:
            self.open("--font", "DejaVu Serif", "--labels", "letter", *drawn_by_library,
                      stdin=SMALL)
            self.assertTrue(self.each("svg text"))
            families = self.each("h1, h2, p, input, button, a, figcaption, svg text",
                                 "getComputedStyle(e).fontFamily.split(',')[0]")
            self.assertEqual(set(families), {'"DejaVu Serif"'})

    def test_the_ground_follows_the_system_unless_the_paper_is_dark(self):
        self.open(stdin=SMALL)
        self.assertEqual(self.ground(), (255, 255, 255))
        self.screen(1280, 800, "dark")
        self.assertLess(max(self.ground()), 50)
        self.open("--palette", "nocturne", stdin=SMALL)
        self.assertEqual(self.ground(), (28, 34, 62))

    def test_a_phone_has_it_all_within_its_width(self):
        def overflowing():
            return [name for name in self.each(
                "body *:not(svg *)", "e.getBoundingClientRect().right > 320 && e.tagName") if name]

        self.screen(320, 740)
        self.open(OPTIMAL, "--columns", "8", "--title", "W" * 40, "--caption", "M" * 60)
        self.assertEqual(len(set(self.each("figure", "e.offsetLeft"))), 2)
        for target in "#unfold", "[value=input]", "figure button", "#next":
            self.find(target).click()
            self.assertEqual(overflowing(), [])
        self.assertEqual(self.enlarged()["Index"], "22")
        self.assertGreater(self.find("#stage svg").size["width"], 280)


if __name__ == "__main__":
    unittest.main()
