"""Result sets: names, jobs, shards, resuming and the recipes for many machines."""

import json
import os
import unittest

from support import CONGRUENT, EXAMPLES, MONDRIAN, SMALL, CommandTest, result_set

MIXED = "\n".join([result_set(20), CONGRUENT, result_set(20, seed=2), "AAB\nAA\nCCB\n", SMALL])


class Batches(CommandTest):
    def contents(self, folder):
        return {name: self.read(f"{folder}/{name}") for name in self.files(folder)}

    def manifest(self, name):
        return [json.loads(line) for line in self.read(name).splitlines()]

    def pictures(self, folder):
        return [name for name in self.files(folder) if name.endswith(".png")]

    def test_nothing_depends_on_the_number_of_jobs(self):
        self.write("set.txt", MIXED)
        for form in ["png", "svg", "pdf"]:
            runs = []
            for jobs in ["1", "5"]:
                done = self.mondrian("render", "set.txt", "gone.txt", "set.txt", "-o", f"{form}/",
                                     "--format", form, "--jobs", jobs, "--manifest", "-", code=3)
                runs.append((done.out, done.err, self.contents(form)))
            self.assertEqual(runs[0], runs[1])
            self.assertEqual(len(runs[0][2]), 82)
            self.assertTrue(done.err.endswith("82 pictures written, 4 refused, 1 failed\n"))
        self.assertEqual(self.mondrian("color", "set.txt", "-j1", code=1).out,
                         self.mondrian("color", "set.txt", "-j5", code=1).out)

    def test_text_is_the_same_on_every_thread(self):
        for form in ["png", "svg", "pdf"]:
            for jobs in ["1", "4"]:
                self.mondrian("render", "--poster", "--size", "300", "--format", form,
                              "-o", f"{jobs}/", "--jobs", jobs, stdin=result_set(12))
        self.assertEqual(self.contents("1"), self.contents("4"))

    def test_the_manifest_has_a_line_for_each_board(self):
        self.write("set.txt", SMALL + "\n" + CONGRUENT)
        self.mondrian("render", "set.txt", "-o", "out/{name}-{index:04}.png",
                      "--manifest", "out/m.jsonl", code=1)
        good, bad = self.manifest("out/m.jsonl")
        self.assertEqual([good[key] for key in ["source", "index", "output", "score", "colors"]],
                         ["set.txt", 1, "out/set-0001.png", 2, 3])
        self.assertEqual((bad["status"], bad["output"], bad["line"]), ("refused", None, 5))
        self.assertIn("congruent", bad["error"])

    def test_a_long_manifest_is_whole(self):
        self.mondrian("render", "-o", "out/", "--manifest", "m", stdin=(CONGRUENT + "\n") * 4000,
                      code=1)
        self.assertGreater(len(self.read("m")), 1 << 20)
        self.assertEqual([line["index"] for line in self.manifest("m")], list(range(1, 4001)))

    def test_many_boards_make_the_pages_of_one_pdf(self):
        self.mondrian("render", "-o", "a.pdf", "--paper", "A6", "--bleed", "2mm",
                      stdin=MIXED, code=1)
        report = self.tool("pdfinfo", "-box", "-f", "41", "-l", "41", "a.pdf").out
        self.assertRegex(report, r"(?s)Pages: +41\n.*41 TrimBox: +5\.67")

    def test_two_boards_never_share_a_name_unnoticed(self):
        done = self.mondrian("render", "-o", "out/{rows}.png", stdin=SMALL + "\n" + SMALL, code=1)
        self.assertIn("an earlier board has the name out/3.png", done.err)
        self.write("a/x.txt", SMALL)
        self.write("b/x.txt", SMALL)
        self.mondrian("render", "a", "b", "-o", "n/{index}.png", code=1)
        self.mondrian("render", "a", "b", "-o", "both/")
        self.assertEqual(self.files("both"), ["x-1.png", "x_2-1.png"])

    def test_fields_can_name_folders(self):
        self.mondrian("render", "-o", "out/{rows}/{title}.svg", stdin="# ../up\n" + SMALL)
        self.assertEqual(self.files(), ["out/3/___up.svg"])

    def test_unique_drops_turned_mirrored_and_relabeled_boards(self):
        boards = [SMALL, "xyy\nxyy\nxzz\n", "BBB\nCAA\nCAA\n", "AAA\nAAA\nBBB\n"]
        done = self.mondrian("render", "--unique", "-o", "{index}.png", stdin="\n".join(boards))
        self.assertEqual(self.files(), ["1.png", "4.png"])
        self.assertIn("2 duplicates dropped", done.err)

    def test_shards_split_a_run_without_overlap_or_gap(self):
        self.write("in/a.txt", result_set(7))
        self.write("in/b.txt", result_set(9))
        for extra in [[], ["--unique"]]:
            whole = self.objects("check", "in", *extra)
            parts = [self.objects("check", "in", "--shard", f"{k}/3", *extra) for k in (1, 2, 3)]
            merged = sorted(sum(parts, []), key=lambda board: (board["file"], board["index"]))
            self.assertEqual(merged, whole)
        self.assertEqual(self.objects("check", "in", "--shard", "2/3"),
                         self.objects("check", "in")[1::3])

    def test_the_parallel_recipe_resumes(self):
        self.write("my set.txt", result_set(10))
        environment = dict(os.environ, MONDRIAN=MONDRIAN, PARALLEL_HOME=str(self.folder))
        recipe = [str(EXAMPLES / "render-parallel"), "my set.txt", "out", "3"]
        (self.folder / "out" / "my set-2.png").mkdir(parents=True)
        self.tool(*recipe, env=environment, code=1)
        self.assertEqual(len(self.pictures("out")), 9)
        (self.folder / "out" / "my set-2.png").rmdir()
        done = self.tool(*recipe, env=environment)
        self.assertEqual(done.err, "1 picture written, 2 skipped as already there\n")
        self.assertEqual(len(self.pictures("out")), 10)

    def test_the_slurm_script_covers_the_set(self):
        self.write("set.txt", result_set(10))
        for task in "1234":
            self.tool(str(EXAMPLES / "render.sbatch"), "set.txt", "out", env=dict(
                os.environ, MONDRIAN=MONDRIAN, SLURM_ARRAY_TASK_ID=task, SLURM_ARRAY_TASK_MAX="4"))
        self.assertEqual(len(self.pictures("out")), 10)


if __name__ == "__main__":
    unittest.main()
