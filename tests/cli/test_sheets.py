"""Sheets on paper, and the gallery in a browser."""

import json
import os
import re
import unittest

from support import CONGRUENT, SMALL, CommandTest, result_set

# Appended to a gallery: presses each button, and reports what the page then shows.
PROBE = """<script>
const seen = {};
for (const button of document.querySelectorAll('button')) {
  button.click();
  seen[button.textContent] = [...document.querySelectorAll('figcaption')].map(c => c.textContent);
}
const ids = [...document.querySelectorAll('[id]')].map(element => element.id);
const box = document.querySelector('svg').getBoundingClientRect();
document.body.textContent = 'REPORT' + JSON.stringify({
  seen, title: document.title, ids: ids.length, distinct: new Set(ids).size, width: box.width,
  requests: performance.getEntriesByType('resource').length, scripts: document.scripts.length});
</script>"""


class Sheets(CommandTest):
    def captions(self, *options, stdin):
        self.mondrian("sheet", "-o", "a.pdf", *options, stdin=stdin)
        return self.tool("pdftotext", "-raw", "a.pdf", "-").out

    def test_sorting(self):
        boards = result_set(12)
        scores = re.findall(r"= (\d+)", self.captions("--sort", "score", stdin=boards))
        self.assertEqual(list(map(int, scores)),
                         sorted(board["score"] for board in self.objects("check", stdin=boards)))
        sizes = re.findall(r"(\d+) ×", self.captions("--sort", "size", stdin=boards))
        self.assertEqual(sizes, sorted(sizes, key=int))
        self.assertEqual(len(sizes), 12)

    def test_a_crowded_pdf_goes_on_to_further_pages(self):
        text = self.captions("--paper", "A4", "--caption", "No. {index}", stdin=result_set(100))
        self.assertEqual(re.findall(r"No\. (\d+)", text), [str(n) for n in range(1, 101)])
        self.assertGreater(text.count("\f"), 2)
        self.tool("qpdf", "--check", "a.pdf")

    def test_columns_set_the_shape(self):
        self.mondrian("sheet", "--columns", "2", "-o", "a.png", stdin=result_set(6))
        self.assertEqual(self.image("a.png").size, (640, 1120))

    def test_a_refused_board_leaves_the_others(self):
        self.mondrian("sheet", "-o", "a.svg", stdin=SMALL + "\n" + CONGRUENT, code=1)
        self.assertIn(b"A sheet of 1 board", self.read("a.svg"))

    def test_a_gallery_of_a_thousand_sorts_offline(self):
        title = "</title><script>document.title = 'run'</script> & co"
        boards = f"# {title}\n" + result_set(1000)
        self.mondrian("sheet", "--title", title, "--labels", "letter", "-o", "a.html", stdin=boards)
        self.write("probe.html", self.read("a.html") + PROBE.encode())
        page = self.tool(
            "chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
            "--disable-background-networking", "--disable-component-update", "--disable-sync",
            f"--user-data-dir={self.folder}/profile",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            "--dump-dom", (self.folder / "probe.html").as_uri()).out
        report = json.loads(re.search("REPORT(.*)</body>", page, re.S).group(1))

        self.assertEqual(report["title"],
                         title.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))
        self.assertEqual((report["requests"], report["scripts"]), (0, 2))
        self.assertEqual(report["ids"], report["distinct"])
        self.assertGreater(report["width"], 150)
        checked = self.objects("check", stdin=boards)
        for button, pattern, expected in [
                ("Input", r"= (\d+)$", [board["score"] for board in checked]),
                ("Score", r"= (\d+)$", sorted(board["score"] for board in checked)),
                ("Size", r"(\d+) ×", sorted(board["rows"] for board in checked))]:
            shown = [int(re.search(pattern, text).group(1)) for text in report["seen"][button]]
            self.assertEqual(shown, expected)


if __name__ == "__main__":
    unittest.main()
