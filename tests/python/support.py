"""What the tests of the Python package share. The command is their judge."""

import os
import subprocess
import tempfile
import unittest
from contextlib import contextmanager
from pathlib import Path

import mondrian

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
MONDRIAN = os.environ.get("MONDRIAN", str(ROOT / "build" / "mondrian"))
SMALL = [[1, 1, 2], [1, 1, 2], [3, 3, 2]]


def command(*arguments, text="", check=True):
    return subprocess.run([MONDRIAN, *map(str, arguments)], input=text.encode(), check=check,
                          capture_output=True).stdout


def labels(tiling):
    return [[getattr(tiling.tile_at(row, column), "label", None)
             for column in range(tiling.columns)] for row in range(tiling.rows)]


class PackageTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="mondrian-test-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    @contextmanager
    def assertFails(self, code, words=""):
        with self.assertRaisesRegex(mondrian.Error, words) as caught:
            yield caught
        self.assertEqual(caught.exception.code, code)
