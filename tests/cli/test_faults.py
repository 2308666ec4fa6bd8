"""When the disk, the pipe or the process fails, nothing is lost and nothing is half there."""

import os
import resource
import shutil
import signal
import subprocess
import time
import unittest

from support import CONGRUENT, MONDRIAN, SANITIZED, SMALL, WORKED, CommandTest, result_set

NOBODY = 65534


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


class Faults(CommandTest):
    def test_a_full_disk_keeps_the_old_file(self):
        for name in ["a.png", "a.svg", "a.pdf"]:
            self.write(name, "old")
            done = self.mondrian("render", "--poster", "-o", name, stdin=WORKED, code=3,
                                 preexec_fn=limit_file_size)
            self.assertIn("File too large", done.err)
            self.assertEqual(self.read(name), b"old")
        self.assertEqual(self.files(), ["a.pdf", "a.png", "a.svg"])

    @unittest.skipIf(SANITIZED, "the sanitizers reserve terabytes")
    def test_little_memory_means_fewer_threads_or_a_message(self):
        def limit_memory():
            resource.setrlimit(resource.RLIMIT_AS, (60 << 20, 60 << 20))

        self.mondrian("render", "-j", "64", "-o", "out/", stdin=result_set(100),
                      preexec_fn=limit_memory)
        self.assertEqual(len(self.files("out")), 100)
        tiles = "".join(f"{n // 1000} {n % 1000} 1 1\n" for n in range(1000000))
        done = self.mondrian("color", "--rules", "any", "--from", "rects", stdin=tiles, code=3,
                             preexec_fn=limit_memory)
        self.assertIn("out of memory", done.err)

    def test_a_full_standard_output_is_an_error(self):
        for words in [["render"], ["render", "--format", "pdf"], ["check"], ["convert"],
                      ["solve", "5"], ["--help"]]:
            with open("/dev/full", "wb") as full:
                done = self.mondrian(*words, stdin=WORKED, stdout=full, code=3)
            self.assertEqual(done.err.count("No space left on device"), 1, words)

    def test_a_closed_pipe_ends_the_run_quietly(self):
        reading, writing = os.pipe()
        os.close(reading)
        done = self.mondrian("convert", stdin=result_set(300), stdout=writing, code=3)
        os.close(writing)
        self.assertEqual(done.err, "")

    def test_a_refused_board_keeps_the_old_file(self):
        for name in ["a.png", "a.pdf"]:
            self.mondrian("render", "-o", self.write(name, "old"), stdin=CONGRUENT, code=1)
            self.assertEqual(self.read(name), b"old")

    def test_a_missing_input_keeps_the_old_book_or_sheet(self):
        self.write("a.txt", SMALL)
        for command in ["render", "sheet"]:
            self.mondrian(command, "a.txt", "gone.txt", "-o", self.write("a.pdf", "old"), code=3)
            self.assertEqual(self.read("a.pdf"), b"old")
            self.mondrian(command, "a.txt", "gone.txt", "-o", f"{command}.pdf", code=3)
            self.tool("qpdf", "--check", f"{command}.pdf")

    def test_the_manifest_and_the_pictures_keep_apart(self):
        self.write("in/a.txt", SMALL)
        self.mondrian("render", "in", "-o", "a.png", "--manifest", "./a.png", code=2)
        self.mondrian("render", "in", "-o", "o/{index}.png", "--manifest", "./o/1.png", code=1)
        for summary in ["1 picture written", "1 skipped"]:
            done = self.mondrian("render", "in", "-o", "in/", "--manifest", "in/m.jsonl",
                                 "--skip-existing")
            self.assertIn(summary, done.err)

    def test_a_folder_that_cannot_be_written(self):
        self.assertIn("cannot write no/a.png: No such file",
                      self.mondrian("render", "-o", "no/a.png", stdin=SMALL, code=3).err)
        # Root may write anywhere, so it becomes someone who may not.
        shutil.copy(MONDRIAN, self.folder / "mondrian")
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o755)
        for output in ["a.png", "out/"]:
            done = self.tool("./mondrian", "render", "-o", output, stdin=SMALL, code=3,
                             user=NOBODY if os.geteuid() == 0 else None,
                             env=dict(os.environ, LSAN_OPTIONS="detect_leaks=0"))
            self.assertIn("Permission denied", done.err)

    def test_an_output_never_overwrites_an_input(self):
        self.mondrian("render", "-o", "a-1.png", stdin=SMALL)
        before = self.read("a-1.png")
        os.link(self.folder / "a-1.png", self.folder / "same.png")
        self.write("a.txt", WORKED)
        self.mondrian("render", "a-1.png", "-o", "./same.png", code=2)
        self.mondrian("sheet", "a-1.png", "-o", "a-1.png", code=2)
        self.mondrian("render", "a.txt", "-o", "out/", "--manifest", "a.txt", code=2)
        self.mondrian("render", "a.txt", "a-1.png", "-o", "./", code=1)
        self.assertEqual((self.read("a-1.png"), self.read("a.txt")), (before, WORKED.encode()))

    def test_streams_and_links_work_as_with_other_tools(self):
        expected = self.mondrian("render", "--format", "png", stdin=SMALL).stdout
        self.assertEqual(
            self.mondrian("render", "--format", "png", "-o", "/dev/stdout", stdin=SMALL).stdout,
            expected)
        with open(self.folder / self.write("log", "before"), "ab") as log:
            self.mondrian("render", "--format", "png", "-o", "/dev/stdout", stdin=SMALL, stdout=log)
        self.assertEqual(self.read("log"), b"before" + expected)

        os.mkfifo(self.folder / "fifo.png")
        with subprocess.Popen(["cat", self.folder / "fifo.png"], stdout=subprocess.PIPE) as cat:
            self.mondrian("render", "-o", "fifo.png", stdin=SMALL)
            self.assertEqual(cat.stdout.read(), expected)

        self.write("far/old.png", "old")
        (self.folder / "far/old.png").chmod(0o640)
        for target in ["far/old.png", "far/new.png"]:
            link = self.folder / "link.png"
            link.symlink_to(target)
            self.mondrian("render", "-o", "link.png", stdin=SMALL)
            self.assertTrue(link.is_symlink())
            self.assertEqual(self.read(target), expected)
            link.unlink()
        self.assertEqual((self.folder / "far/old.png").stat().st_mode & 0o777, 0o640)

    def interrupted_batch(self, number):
        """Feeds boards without end, so that the signal surely comes in mid-run."""
        out = self.folder / "out"
        boards = (result_set(50) + "\n").encode()
        with subprocess.Popen([MONDRIAN, "render", "-o", f"{out}/", "--jobs", "3"], bufsize=0,
                              stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            while not out.exists() or len(os.listdir(out)) < 100:
                process.stdin.write(boards)
                time.sleep(0.001)
            process.send_signal(number)
            self.assertEqual(process.wait(60), -number)
            self.assertEqual(process.stderr.read(), b"")
        self.tool("pngcheck", "-q", *map(str, out.glob("[!.]*")))
        return [name for name in self.files("out") if name.startswith(".")]

    def test_ctrl_c_leaves_only_whole_pictures(self):
        self.assertEqual(self.interrupted_batch(signal.SIGINT), [])

    def test_a_kill_leaves_no_partial_picture_and_the_run_resumes(self):
        self.interrupted_batch(signal.SIGKILL)
        count = 50 * (len(self.files("out")) // 50 + 2)
        self.mondrian("render", "-o", "out/", "--skip-existing",
                      stdin=(result_set(50) + "\n") * (count // 50))
        self.tool("pngcheck", "-q", *[f"out/stdin-{n}.png" for n in range(1, count + 1)])


if __name__ == "__main__":
    unittest.main()
