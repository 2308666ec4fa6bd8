"""A gallery of 100,000 boards: writing it, opening it in Chromium, and using it."""

import os
import shutil
from pathlib import Path

from measure import Bench, duration, print_head, print_row
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

BOARDS = 100000
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--window-size=1440,900"]

# Runs before the page does, and notes the first frame in which each stage is reached.
WATCH = """window.reached = {};
(function watch() {
  const note = name => setTimeout(() => reached[name] ??= performance.now());
  if (document.querySelector('figure svg')) note('first');
  if (document.querySelector('#count')?.textContent.includes('boards')) note('all');
  else requestAnimationFrame(watch);
})();"""

# Scrolls 60 pixels a frame through boards in order of score, which come from all over the file.
USE = """const report = arguments[0];
const frame = () => new Promise(requestAnimationFrame);
const timed = async action => {
  const start = performance.now();
  action();
  await frame();
  return performance.now() - start;
};
(async () => {
  while (!reached.all) await frame();
  const sort = await timed(() => document.querySelector('[value=score]').click());
  const frames = [];
  for (let i = 0; i < 300; i++) frames.push(await timed(() => scrollBy(0, 60)));
  const search = await timed(() => {
    document.forms[0].text.value = '17x17';
    document.forms[0].dispatchEvent(new Event('input'));
  });
  report([reached.first, reached.all, sort, search, frames.sort((a, b) => a - b)[285]]);
})();"""


def browse(page: Path) -> list[float]:
    """Seconds to the first screen, to all boards, to sort, to search, and for a slow frame."""
    options = webdriver.ChromeOptions()
    options.arguments.extend(FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []))
    driver = Service(shutil.which("chromedriver") or "chromedriver")
    with webdriver.Chrome(service=driver, options=options) as browser:
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
        browser.set_script_timeout(120)
        browser.get(page.resolve().as_uri())
        return [milliseconds / 1000 for milliseconds in browser.execute_async_script(USE)]


def run(bench: Bench) -> None:
    boards = bench.generate("gallery.txt", "peers/make_boards.py", BOARDS)
    page = bench.work / "out" / "gallery.html"
    print_head(f"{BOARDS:,} boards", "file", "writing", "its memory", "first screen",
               "all loaded", "sorting", "first search", "95% of frames within")
    for options in "", "--labels area,size --sort score", "--style canvas":
        cost = bench.once([bench.mondrian, "sheet", boards, "-o", str(page), *options.split()])
        print_row(f"`{options}`" if options else "plain",
                  f"{page.stat().st_size / 1e6:.1f} MB", duration(cost.seconds),
                  f"{cost.megabytes:.0f} MB", *map(duration, browse(page)))
