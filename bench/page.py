"""The web page in Chromium: its first picture, and how soon a board of side 40 follows an edit."""

import os
import shutil
import statistics
import subprocess
from pathlib import Path
from urllib.parse import quote

from gallery import FLAGS
from measure import Bench, duration, print_head, print_row, times
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = Path(__file__).resolve().parents[1]
EDITS = 20

# Runs before the page does. A timer that is set in a frame's callback runs after that is painted.
WATCH = """
window.painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
window.firstPicture = new Promise(done => new MutationObserver((_, observer) => {
  if (!document.querySelector('#picture svg')) return;
  observer.disconnect();
  painted().then(() => done(performance.now()));
}).observe(document, {childList: true, subtree: true}));"""

# Removes a tile by keyboard and undoes that, in turn. The board and the picture each have a worker.
EDIT = """const [count, report] = arguments;
const delay = async (selector, start) => {
  const part = document.querySelector(selector);
  await new Promise(done => new MutationObserver(done).observe(part, {childList: true}));
  await painted();
  return performance.now() - start;
};
(async () => {
  const delays = [];
  for (let i = 0; i < count; i++) {
    await new Promise(done => setTimeout(done, 400));
    const start = performance.now();
    const key = new KeyboardEvent('keydown', {key: 'Delete'});
    if (i % 2) document.querySelector('#undo').click();
    else document.querySelector('#board').dispatchEvent(key);
    delays.push(await Promise.all([delay('#tiles', start), delay('#picture', start)]));
  }
  report(delays);
})();"""


def browse(address: str) -> list[float]:
    """Seconds to the first picture in a new browser, and the medians from an edit to the painted
    board and to the painted picture."""
    options = webdriver.ChromeOptions()
    options.arguments.extend(FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []))
    driver = Service(shutil.which("chromedriver") or "chromedriver")
    with webdriver.Chrome(service=driver, options=options) as browser:
        browser.set_script_timeout(120)
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
        browser.get(address)
        first = browser.execute_async_script("firstPicture.then(arguments[0])")
        edits = browser.execute_async_script(EDIT, EDITS)
    return [each / 1000 for each in [first, *map(statistics.median, zip(*edits))]]


def run(bench: Bench) -> None:
    build = Path(bench.mondrian).parent
    subprocess.run([ROOT / "scripts" / "page"], env=os.environ | {"MONDRIAN_BUILD_DIR": str(build)},
                   stdout=subprocess.DEVNULL, check=True)
    page = build / "mondrian.html"
    bench.once([bench.mondrian, "convert", str(ROOT / "examples" / "best-3-300.txt"),
                "--where", "rows=40"])
    board = bench.printed()
    (bench.work / "board.txt").write_text(board)
    print(f"The page has {page.stat().st_size / 1e6:.2f} MB.\n")
    print_head("side 40", "first picture", "edit to board", "edit to picture", "the command",
               "picture ÷ command")
    for fields in "", "&poster&paper=A2", "&poster&paper=A2&style=canvas":
        flags = fields.replace("&", " --").split()
        (cost,) = bench.best(5, [bench.mondrian, "render", "board.txt", *flags, "-o", "out/a.svg"])
        delays = browse(f"{page.as_uri()}#board={quote(board)}{fields}")
        print_row(f"`{' '.join(flags)}`" if flags else "plain", *map(duration, delays),
                  duration(cost.seconds), times(delays[-1] / cost.seconds))
