"""Each limit is refused under a memory cap of 1 GB, and just below it the job is done."""

import resource
import struct
import subprocess
import unittest

from support import MONDRIAN, SANITIZED, SMALL, CommandTest


def cap_memory():
    # The sanitizers reserve terabytes of address space.
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


class Limits(CommandTest):
    def capped(self, *words, **options):
        return self.mondrian(*words, preexec_fn=cap_memory, **options)

    def test_endless_input_ends(self):
        for start, piece in [(b"", b"A"), (b"", b"AB\n"), (b"", b"["), (b'{"a":', b'{"a":'),
                             (b"", b"1,")]:
            with self.subTest(piece), subprocess.Popen(
                    [MONDRIAN, "check"], stdin=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0,
                    preexec_fn=cap_memory) as process:
                with self.assertRaises(BrokenPipeError):
                    process.stdin.write(start)
                    for _ in range(1 << 14):
                        process.stdin.write(piece * (1 << 16))
                self.assertIn(b"[too-large]", process.stderr.read())
                self.assertEqual(process.wait(), 1)

    def test_a_board_past_a_limit_ends_only_its_file(self):
        self.write("a.txt", "board 2000000000\nadd 0 0 1 1\n\n" + SMALL)
        done = self.capped("check", "a.txt", self.write("b.txt", SMALL), code=1)
        self.assertRegex(done.err, r"1,000,000.*\[too-large\]")
        self.assertEqual([line[:5] for line in done.out.splitlines()], ["b.txt"])

    def test_a_png_ends_at_65535_pixels(self):
        for options, code in [("--size 9999999", 2), ("--size 65536", 2), ("--cell 30000", 1),
                              ("--paper A0 --dpi 2400", 2)]:
            done = self.capped("render", "-o", "a.png", *options.split(), stdin=SMALL, code=code)
            self.assertRegex(done.err, r"65,535.*\[too-large\]")
        self.assertEqual(self.files(), [])
        self.capped("render", "-o", "a.png", "--size", "65535", stdin=SMALL)
        self.assertEqual(struct.unpack(">II", self.read("a.png")[16:24]), (65535, 65535))

    def test_the_largest_boards_are_drawn(self):
        boards = {
            "grid": ("A" * 1000 + "B" * 4000 + "\n") * 5000,
            "side": "board 1000000\nadd 0 0 1000000 400000\nadd 0 400000 1000000 600000\n",
            "tiles": ("AB" * 500 + "\n" + "CD" * 500 + "\n") * 500,
        }
        for name, board in boards.items():
            with self.subTest(name):
                self.capped("render", "--rules", "any", "--size", "3001", "-o", "a.png",
                            stdin=board)
                self.assertEqual(len(self.image("a.png").getcolors()), 5 if name == "tiles" else 3)
                self.assertIn("valid", self.capped("check", "a.png").out)

    def test_tiles_too_small_to_show_are_warned_of(self):
        done = self.capped("render", "--rules", "any", "--size", "50", "-o", "a.png",
                           stdin="AB" * 50 + "\n")
        self.assertIn("warning: some tiles are too small", done.err)
        boards = ("AB" * 200 + "\n\n") * 30
        for command, output, warnings in [("render", "out/", 10), ("sheet", "a.png", 1)]:
            done = self.capped(command, "--rules", "any", "--size", "300", "-o", output,
                               stdin=boards)
            self.assertEqual(done.err.count("too small"), warnings)


if __name__ == "__main__":
    unittest.main()
