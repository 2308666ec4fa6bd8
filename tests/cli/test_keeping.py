"""No run loses a file, or leaves one that tells of something else."""

import gzip
import json
import os
import subprocess
import unittest
import zipfile

from support import CONGRUENT, MONDRIAN, SMALL, CommandTest, result_set

OTHER = "AAA\nBBB\nBBB\n"
PAPER = "\\documentclass{article}\n\\usepackage{tikz}\n"
WEB_PAGE = '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<title>Me</title>\n'


class OwnWork(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("k1.txt", SMALL)
        self.write("k2.txt", OTHER)

    def test_what_someone_else_wrote_is_not_replaced(self):
        report = self.mondrian("check", "k1.txt", "--json").out
        for name, text, line in [("k1.txt", SMALL, "render -o o/ --manifest k1.txt k2.txt"),
                                 ("m.json", report, "render k2.txt -o a.png --manifest m.json"),
                                 ("paper.tex", PAPER, "render k2.txt -o paper.tex"),
                                 ("index.html", WEB_PAGE, "sheet k2.txt -o index.html"),
                                 ("k1.txt", SMALL, "render --format svg -o k1.txt k2.txt")]:
            with self.subTest(line):
                self.write(name, text)
                before = self.files()
                self.assertIn("remove it", self.mondrian(*line.split(), code=2).err)
                self.assertEqual((self.read(name).decode(), self.files()), (text, before))

    def test_ours_is_not_replaced_once_someone_has_written_on(self):
        for command, name, more in [("render", "a.tex", "\\caption{Mine}\n"),
                                    ("sheet", "a.html", "<p>Mine\n")]:
            self.mondrian(command, "k1.txt", "-o", name)
            longer = self.read(name) + more.encode()
            self.write(name, longer)
            self.assertIn("remove it", self.mondrian(command, "k2.txt", "-o", name, code=2).err)
            self.assertEqual(self.read(name), longer)

    def test_a_pattern_spares_such_a_file_and_draws_the_rest(self):
        self.write("k1.tex", PAPER)
        self.mondrian("render", "k1.txt", "k2.txt", "-o", "{name}.tex", code=1)
        self.assertEqual(self.read("k1.tex").decode(), PAPER)
        self.assertIn(b"tikzpicture", self.read("k2.tex"))

    def test_what_is_empty_or_ours_is_replaced(self):
        for name, line in [("m", "render -o o/ --manifest m"), ("a.tex", "render -o a.tex"),
                           ("a.html", "sheet -o a.html"), ("art", "render --format png -o art")]:
            self.write(name, "")
            self.mondrian(*line.split(), "k1.txt")
            first = self.read(name)
            self.mondrian(*line.split(), "k2.txt")
            self.assertNotIn(self.read(name), [first, b""])

    def test_what_earlier_releases_wrote_is_ours(self):
        head = WEB_PAGE + "<style>\n"
        for name, text, line in [
                ("a.html", head + ":root{--paper:#FFFFFF", "sheet -o a.html"),
                ("a.html", head + "/* The script sets --paper, --ink and --font",
                 "sheet -o a.html"),
                ("a.tex", "% Needs \\usepackage{tikz}.\n\\begin{tikzpicture}[x=1bp, y=1bp, words/",
                 "render -o a.tex"),
                ("m", '{"file":"a","index":1,"line":1,"title":null,"source":"a","status":"written",'
                 '"output":"a.png"}\n', "render -o o/ --manifest m")]:
            self.write(name, text)
            self.mondrian(*line.split(), "k1.txt")
            self.assertNotEqual(self.read(name).decode(), text)


class OwnOutput(CommandTest):
    def shell(self, line, code=0):
        return self.tool("sh", "-c", f'ulimit -f 4096; M="$0"; {line}', MONDRIAN, code=code)

    def test_a_run_does_not_read_its_own_output(self):
        boards = result_set(400)
        self.write("results/a.txt", boards)
        self.assertIn("results/all.txt", self.shell('"$M" convert results > results/all.txt').err)
        self.assertEqual(self.read("results/all.txt").decode(), boards)
        for words in ["results/a.txt", "< results/a.txt"]:
            done = self.shell(f'"$M" convert {words} >> results/a.txt', code=3)
            self.assertIn("the output of this run", done.err)
            self.assertEqual(self.read("results/a.txt").decode(), boards)
        self.shell('"$M" convert results/a.txt | cat >> results/a.txt')
        self.assertEqual(self.read("results/a.txt").decode(), boards * 2)

    def test_an_earlier_table_in_the_folder_is_passed_over(self):
        self.write("results/a.txt", SMALL)
        self.shell('"$M" check results --csv > results/scores.csv')
        self.assertRegex(self.mondrian("check", "results").err, "passed over.*scores.csv")

    def test_a_manifest_and_a_picture_do_not_share_the_standard_output(self):
        for name in ["-", "/dev/stdout"]:
            done = self.mondrian("render", "--manifest", name, stdin=SMALL, code=2)
            self.assertEqual(done.out, "")

    def test_messages_never_land_in_a_file_of_the_run(self):
        self.write("a.txt", f"{SMALL}\n{CONGRUENT}")
        self.shell('"$M" render a.txt -o o/ --manifest m 2>&-', code=1)
        self.assertEqual([json.loads(line)["status"] for line in self.read("m").splitlines()],
                         ["written", "refused"])
        self.shell('"$M" check a.txt >&-', code=3)


class LostInputs(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.txt", result_set(3))
        packed = gzip.compress(result_set(40, seed=2).encode())
        self.write("b.txt.gz", packed)
        self.write("cut.txt.gz", packed[:len(packed) // 2])
        listed = self.mondrian("convert", "--to", "json", "b.txt.gz").out
        self.write("cut.jsonl", listed[:len(listed) // 2].rstrip("}\n"))
        self.write("cut.txt", f"{SMALL}\nAAAB\nAAAB\nCCC")
        with zipfile.ZipFile(self.folder / "book.xlsx", "w", zipfile.ZIP_DEFLATED) as workbook:
            workbook.writestr("xl/workbook.xml", "<workbook/>" * 50)

    def test_a_file_of_many_boards_is_not_replaced_by_a_shorter_one(self):
        for name, line in [("a.pdf", "render -o a.pdf"), ("a.gif", "render --size 64 -o a.gif"),
                           ("s.svg", "sheet -o s.svg"), ("m", "render -o o/ --manifest m"),
                           ("p1.svg", "sheet -o p{page}.svg")]:
            self.mondrian(*line.split(), "a.txt", "b.txt.gz")
            whole = self.read(name)
            for lost in ["cut.txt.gz", "cut.jsonl", "cut.txt", "book.xlsx", "mistyped.txt"]:
                with self.subTest(f"{line} {lost}"):
                    done = self.mondrian(*line.split(), "a.txt", lost, code=3)
                    self.assertIn(f"{name} is left as it was", done.err)
                    self.assertEqual(self.read(name), whole)

    def test_a_missing_input_holds_back_even_the_first_page(self):
        self.mondrian("sheet", "b.txt.gz", "--per-page", "3", "-o", "p{page}.svg")
        first = self.read("p1.svg")
        self.mondrian("sheet", "a.txt", "missing", "--per-page", "1", "-o", "p{page}.svg", code=3)
        self.assertEqual(self.read("p1.svg"), first)

    def test_the_best_board_does_not_give_way_when_its_input_is_lost(self):
        self.write("good.txt", SMALL)
        self.write("worse.txt", OTHER)
        for output, name in [("best.png", "best.png"), ("{rows}.png", "3.png")]:
            self.mondrian("render", "worse.txt", "good.txt", "--best", "-o", output)
            best = self.read(name)
            self.mondrian("render", "worse.txt", "god.txt", "--best", "-o", output, code=3)
            self.assertEqual(self.read(name), best)

    def test_a_sheet_that_is_held_back_counts_no_board_as_written(self):
        words = ["sheet", "-o", "p{page}.svg", "-"]
        self.mondrian(*words, stdin=SMALL)
        self.assertNotIn("written", self.mondrian(*words, "missing", stdin=SMALL, code=3).err)

    def test_the_good_boards_still_make_a_new_file(self):
        self.mondrian("render", "a.txt", "book.xlsx", "-o", "a.pdf", code=1)
        self.assertRegex(self.tool("pdfinfo", "a.pdf").out, r"Pages: +3\n")

    def test_one_bad_board_does_not_hold_a_book_back(self):
        self.mondrian("render", "b.txt.gz", "-o", "a.pdf")
        self.mondrian("render", "-o", "a.pdf", stdin=f"{SMALL}\nAAB\nAA\nCCB\n", code=1)
        self.assertRegex(self.tool("pdfinfo", "a.pdf").out, r"Pages: +1\n")

    def test_every_bad_file_is_named_and_has_a_row(self):
        names = [self.write(f"in/{number}.txt", "AB\nBA\n") for number in range(12)]
        self.write("in/12.txt", "")
        os.symlink("nowhere", self.folder / "in/13.txt")
        names += ["in/12.txt", "in/13.txt"]
        done = self.mondrian("check", "in", "--csv", code=3)
        self.assertEqual([row.split(",")[0] for row in done.out.splitlines()[1:]], names)
        for name in names:
            self.assertRegex(done.err, rf"(?m)^{name}:.*error")


class Resuming(CommandTest):
    def statuses(self, *words, **options):
        self.mondrian("render", *words, "--skip-existing", "--manifest", "m", **options)
        self.lines = [json.loads(line) for line in self.read("m").splitlines()]
        return [line["status"] for line in self.lines]

    def test_only_this_board_with_these_options_is_kept_in_every_format(self):
        for form in ["png", "svg", "pdf", "tikz", "gif"]:
            words = ["-o", f"{form}/", "--format", form, "--size", "90", "--no-embed"]
            self.assertEqual(self.statuses(*words, stdin=f"{SMALL}\n{SMALL}"), ["written"] * 2)
            self.assertEqual(self.statuses(*words, stdin=f"{SMALL}\n{OTHER}"),
                             ["skipped", "written"])
            self.assertEqual([line["colors"] for line in self.lines], [3, 2])
            self.assertEqual(self.statuses(*words, "--palette", "gray", stdin=SMALL), ["written"])

    def test_a_file_without_our_stamp_is_drawn_again(self):
        self.write("out/stdin-1.png", "mine")
        self.write("out/stdin-2.png", "")
        self.assertEqual(self.statuses("-o", "out", stdin=result_set(2)), ["written"] * 2)

    def test_a_file_that_was_cut_short_is_drawn_again(self):
        for name in ["a.png", "a.svg", "a.tex", "a.pdf", "a.gif"]:
            self.mondrian("render", "-o", name, stdin=SMALL)
            whole = self.read(name)
            self.write(name, whole[:len(whole) * 2 // 3])
            self.assertEqual(self.statuses("-o", name, stdin=SMALL), ["written"])
            self.assertEqual(self.read(name), whole)

    def test_what_strict_would_refuse_is_not_kept_in_silence(self):
        words = ["-o", "a.png", "--highlight", "Z"]
        self.assertEqual(self.statuses(*words, stdin=SMALL), ["written"])
        self.assertEqual(self.statuses(*words, "--strict", stdin=SMALL, code=1), ["refused"])

    def test_a_resumed_run_leaves_what_a_fresh_one_would(self):
        self.write("p.hex", "ffffff\nff0000\n00ff00\n0000ff\n")
        changes = [("a.txt", f"# One\n{SMALL}"), ("a.txt", f"# Two\n{SMALL}"),
                   ("a.txt", "# Two\nXXB\nXXB\nCCB\n"),
                   ("p.hex", "ffffff\n990000\n009900\n000099\n"),
                   ("a.txt", f"{OTHER}\n# Two\nXXB\nXXB\nCCB\n")]
        for extra in ["", "--poster", "--caption {title}{index}", "--no-embed --labels letter",
                      "--no-embed --color-by label", "--no-embed --explain", "--no-embed --graph"]:
            words = ["render", "a.txt", "--best", "--palette", "p.hex", *extra.split()]
            for name, text in changes:
                self.write(name, text)
                self.mondrian(*words, "-o", "kept.svg", "--skip-existing")
                self.assertEqual(self.read("kept.svg"), self.mondrian(*words).stdout, (extra, text))

    def test_a_book_is_kept_only_with_all_its_pages(self):
        for name in ["a.pdf", "a.gif"]:
            words = ["-o", name, "--size", "90"]
            self.assertEqual(self.statuses(*words, stdin=result_set(3)), ["written"] * 3)
            written = os.stat(self.folder / name).st_ino
            self.assertEqual(self.statuses(*words, stdin=result_set(3)), ["skipped"] * 3)
            self.assertEqual(os.stat(self.folder / name).st_ino, written)
            self.assertEqual([line["output"] for line in self.lines], [name] * 3)
            self.assertEqual(self.statuses(*words, stdin=result_set(4)), ["written"] * 4)
            self.mondrian("render", "-o", "fresh" + name, "--size", "90", stdin=result_set(4))
            self.assertEqual(self.read(name), self.read("fresh" + name))

    def test_the_manifest_of_one_file_appears_with_it(self):
        self.assertEqual(self.statuses("-o", "a.png", stdin=f"{SMALL}\n{CONGRUENT}", code=1),
                         ["refused", "written"])
        self.assertEqual(self.lines[1]["output"], "a.png")
        before = self.read("m")
        self.mondrian("render", "-o", "b.png", "--manifest", "m", stdin=result_set(2), code=2)
        self.mondrian("render", "-o", "no/b.pdf", "--manifest", "m", stdin=result_set(2), code=3)
        self.assertEqual((self.read("m"), self.files()), (before, ["a.png", "m"]))

    def test_the_pages_of_a_longer_run_are_named(self):
        for pattern, stale in [("a-{page:02}.svg", "a-03.svg, a-04.svg"),
                               ("b[1]/{rows}-{page}.svg", "b[1]/3-3.svg, b[1]/3-4.svg")]:
            words = ["sheet", "--per-page", "1", "-o", pattern]
            self.assertNotIn("earlier", self.mondrian(*words, stdin=f"{SMALL}\n" * 4).err)
            done = self.mondrian(*words, stdin=f"{SMALL}\n" * 2)
            self.assertIn(f"{stale} [stale-pages]", done.err)
            done = self.mondrian(*words, "--where", "tiles>9", stdin=SMALL)
            self.assertIn("left 4 pages", done.err)

    def test_a_killed_run_leaves_the_earlier_manifest_whole(self):
        self.mondrian("render", "-o", "o/", "--manifest", "m", stdin=result_set(5))
        before = self.read("m")
        with subprocess.Popen([MONDRIAN, "render", "-o", "o/", "--manifest", "m"], cwd=self.folder,
                              stdin=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0) as process:
            process.stdin.write(f"{SMALL}\n{CONGRUENT}\n".encode())
            process.stderr.readline()
            process.kill()
        self.assertEqual(self.read("m"), before)


if __name__ == "__main__":
    unittest.main()
