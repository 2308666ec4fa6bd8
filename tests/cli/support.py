"""Running the command in a folder of its own, and judging what it wrote."""

import json
import os
import random
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
MONDRIAN = os.environ.get("MONDRIAN", str(ROOT / "build" / "mondrian"))
SANITIZED = bool(os.environ.get("MONDRIAN_SANITIZE"))

# A shell starts background jobs with Ctrl-C ignored, and the command would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

WORKED = (EXAMPLES / "worked-example.txt").read_text()
SMALL = "AAB\nAAB\nCCB\n"
CONGRUENT = "AB\nAB\n"
INK = (0x11, 0x11, 0x11)
WHITE, RED, BLUE = (0xF7, 0xF4, 0xEC), (0xD7, 0x26, 0x1E), (0x1E, 0x45, 0x98)


def result_set(count, seed=1):
    """Valid boards of three rectangles, of many sizes."""
    rng = random.Random(seed)
    boards = []
    for _ in range(count):
        side = rng.randint(7, 30)
        left, top = rng.randint(1, side - 1), rng.randint(1, (side - 1) // 2)
        rows = ["A" * left + "BC"[row >= top] * (side - left) for row in range(side)]
        boards.append("\n".join(rows) + "\n")
    return "\n".join(boards)


class CommandTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="mondrian-test-"))
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name):
        return (self.folder / name).read_bytes()

    def files(self, name="."):
        """Every file below a folder, hidden ones too."""
        top = self.folder / name
        return sorted(str(path.relative_to(top)) for path in top.rglob("*") if not path.is_dir())

    def tool(self, *words, code=0, stdin="", **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            words, cwd=self.folder, stderr=subprocess.PIPE, timeout=300,
            input=stdin.encode() if isinstance(stdin, str) else stdin, **options)
        done.out = (done.stdout or b"").decode(errors="replace")
        done.err = done.stderr.decode(errors="replace")
        self.assertEqual(done.returncode, code, f"{words}\n{done.err}")
        return done

    def mondrian(self, *words, **options):
        return self.tool(MONDRIAN, *words, **options)

    def objects(self, *words, **options):
        lines = self.mondrian(*words, "--json", **options).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def image(self, name):
        with Image.open(self.folder / name) as picture:
            return picture.convert("RGB")

    def rasterized(self, name, size):
        """An SVG or PDF as other programs show it."""
        width, height = map(str, size)
        if name.endswith(".svg"):
            self.tool("rsvg-convert", "-w", width, "-h", height, name, "-o", "raster.png")
        else:
            self.tool("pdftoppm", "-png", "-singlefile", "-scale-to-x", width,
                      "-scale-to-y", height, name, "raster")
        return self.image("raster.png")
