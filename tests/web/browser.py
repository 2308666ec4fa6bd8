"""The page in Chromium, used as a visitor would use it, with the command as the judge."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
PAGE = Path(os.environ.get("MONDRIAN_PAGE", ROOT / "build" / "mondrian.html")).resolve()
COMMAND = Path(os.environ.get("MONDRIAN", ROOT / "build" / "mondrian")).resolve()
EXAMPLES = ROOT / "examples"
FOREVER = ROOT / "tests" / "data" / "forever"
WORKED = (EXAMPLES / "worked-example.txt").read_text().strip()
SMALL = "AAB\nAAB\nCCB"
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update"]


@functools.cache
def chromium():
    options = webdriver.ChromeOptions()
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    atexit.register(browser.quit)
    return browser


def address(board, **options):
    fields = ["board=" + quote(board.replace("\n", "/"))]
    fields += [name.replace("_", "-") + ("" if value is True else "=" + quote(value, safe=""))
               for name, value in options.items()]
    return "&".join(fields)


def flags(**options):
    return [f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
            for name, value in options.items()]


class PageTest(unittest.TestCase):
    def setUp(self):
        self.browser = chromium()
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.downloads = self.folder / "downloads"
        self.devtools("Browser.setDownloadBehavior", behavior="allow",
                      downloadPath=str(self.downloads))
        self.screen(1440, 900)

    def tearDown(self):
        # Errors, and requests that the page's own policy has refused, would be here.
        self.assertEqual(self.browser.get_log("browser"), [])

    def devtools(self, method, **parameters):
        return self.browser.execute_cdp_cmd(method, parameters)

    def screen(self, width, height, scheme="light"):
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                      deviceScaleFactor=1, mobile=width < 500)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=width < 500)
        self.devtools("Emulation.setEmulatedMedia",
                      features=[{"name": "prefers-color-scheme", "value": scheme}])

    def script(self, code, *arguments):
        return self.browser.execute_script(code, *arguments)

    def wait(self, condition):
        return WebDriverWait(self.browser, 60, 0.02).until(lambda _: condition())

    def settle(self):
        self.wait(lambda: self.find("#picture").get_attribute("aria-busy") == "false")

    def load(self, fragment=""):
        """Opens the page afresh."""
        self.browser.get("about:blank")
        self.browser.get(f"{PAGE.as_uri()}#{fragment}")
        self.settle()

    def go(self, fragment):
        """Changes the address of the page that is open, which is quicker."""
        if not self.browser.current_url.startswith(PAGE.as_uri()):
            return self.load(fragment)
        self.script("location.hash = arguments[0]", fragment)
        self.settle()

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def click(self, name):
        """Presses the button that has this name for its users."""
        self.browser.find_element(
            By.XPATH, f'//button[normalize-space()="{name}" or @aria-label="{name}"]').click()
        self.settle()

    def words(self, selector):
        return " ".join(self.find(selector).get_property("textContent").split())

    def expect(self, selector, part):
        """Waits until an element says something."""
        try:
            self.wait(lambda: part in self.words(selector))
        except TimeoutException:
            self.assertIn(part, self.words(selector))

    def text(self):
        return self.find("#text").get_property("value")

    def expect_text(self, text):
        try:
            self.wait(lambda: self.text() == text)
        except TimeoutException:
            self.assertEqual(self.text(), text)
        self.settle()

    def picture(self):
        return ElementTree.fromstring(self.script(
            "return new XMLSerializer().serializeToString(document.querySelector('#picture svg'))"))

    def labels(self):
        return sorted(each.get("data-label") for each in self.picture().iter()
                      if each.get("data-label"))

    def download(self, button):
        shutil.rmtree(self.downloads, ignore_errors=True)
        self.click(button)
        (file,) = self.wait(lambda: [each for each in self.downloads.glob("[!.]*")
                                     if each.suffix != ".crdownload" and each.stat().st_size])
        return file.rename(self.folder / f"page-{file.name}")

    def open_file(self, path):
        before = self.browser.current_url
        self.find("#file").send_keys(str(path))
        self.wait(lambda: self.browser.current_url != before)
        self.settle()

    def mondrian(self, *words, text=None):
        done = subprocess.run([COMMAND, *map(str, words)], input=text, cwd=self.folder,
                              capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout
