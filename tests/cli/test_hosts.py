"""Text drawn inside a program that forks, or that unloads the library."""

import os
import sys
import unittest
from pathlib import Path

from support import MONDRIAN, SANITIZED, CommandTest

LIBRARY = os.environ.get("MONDRIAN_LIBRARY", str(Path(MONDRIAN).parent / "src" / "libmondrian.so"))
HOST = """
import ctypes, _ctypes, multiprocessing, sys, threading
lib = ctypes.CDLL(sys.argv[1])
lib.mondrian_tiling_parse.restype = lib.mondrian_options_new.restype = ctypes.c_void_p
lib.mondrian_options_set.restype = lib.mondrian_render_file.restype = ctypes.c_bool

def draw(title, font, path):
    tiling = ctypes.c_void_p(lib.mondrian_tiling_parse(b"AAB\\nAAB\\nCCB\\n", None))
    options = ctypes.c_void_p(lib.mondrian_options_new())
    assert lib.mondrian_options_set(options, b"title", title.encode(), None)
    assert lib.mondrian_options_set(options, b"font", font.encode(), None)
    assert lib.mondrian_render_file(tiling, options, path.encode(), None)
"""


@unittest.skipIf(SANITIZED or not Path(LIBRARY).exists(), "Python must be able to load the library")
class Hosts(CommandTest):
    def test_a_forked_child_draws_text_in_fonts_that_are_new_to_it(self):
        # Only Pango 1.52 and later have the thread that a child lacks.
        self.tool(sys.executable, "-c", HOST + """
draw("First", "Inter", "first.png")
with multiprocessing.get_context("fork").Pool(2) as pool:
    jobs = [("Then Ελλάδα", "serif", f"{n}.png") for n in range(4)]
    pool.starmap_async(draw, jobs).get(timeout=20)
draw("Then Ελλάδα", "serif", "parent.png")
""", LIBRARY)
        self.assertEqual({self.read(f"{n}.png") for n in range(4)}, {self.read("parent.png")})

    def test_a_thread_may_unload_the_library_and_then_end(self):
        self.tool(sys.executable, "-c", HOST + """
import os, time
thread = threading.Thread(target=lambda: (draw("Words", "Inter", "a.png"),
                                          _ctypes.dlclose(lib._handle)))
thread.start()
thread.join()
while os.path.exists(f"/proc/self/task/{thread.native_id}"):
    time.sleep(0.01)
""", LIBRARY)
        self.assertEqual(self.files(), ["a.png"])


if __name__ == "__main__":
    unittest.main()
