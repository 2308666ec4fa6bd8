"""Help, and wrong uses of the command, which must do nothing."""

import re
import unittest

from support import ROOT, SMALL, CommandTest

COMMANDS = ["render", "sheet", "check", "color", "convert", "solve", "palettes"]


class Usage(CommandTest):
    def test_every_command_has_help_with_examples(self):
        overview = self.mondrian("--help").out
        for command in COMMANDS:
            self.assertIn(f"\n  {command} ", overview)
            self.assertRegex(self.mondrian(command, "--help").out,
                             rf"(?s)Examples:.*mondrian {command}")

    def test_a_switch_can_be_turned_off_again(self):
        plain = self.mondrian("render", stdin=SMALL).out
        self.assertNotEqual(self.mondrian("render", "--axes=true", stdin=SMALL).out, plain)
        for words in ["--axes --no-axes", "--axes --axes=false", "--no-embed --embed"]:
            self.assertEqual(self.mondrian("render", *words.split(), stdin=SMALL).out, plain)
        self.assertIn("valid, 3", self.mondrian("check", "--json", "--no-json", stdin=SMALL).out)

    def test_help_is_short_and_the_full_help_has_every_option(self):
        def flags(text):
            return re.findall(r"(?m)^  (?:-\w, )?(--[\w-]+)", text)

        manual = (ROOT / "docs/options.md").read_text()
        listed = set()
        for command in COMMANDS:
            short = self.mondrian(command, "--help").out
            self.assertLessEqual(len(short.splitlines()), 50)
            every = flags(self.mondrian(command, "--help-all").out)
            self.assertEqual(len(every), len(set(every)))
            self.assertLessEqual(set(flags(short)), set(every))
            listed |= set(every)
        self.assertEqual(listed, set(re.findall(r"(?m)^\| `(?:-\w`, `)?(--[\w-]+)", manual)))

    def test_version(self):
        self.assertRegex(self.mondrian("--version").out, r"^mondrian \d+\.\d+\.\d+\n$")

    def test_palettes_lists_at_least_six_colors_each(self):
        lines = self.mondrian("palettes").out.splitlines()
        self.assertGreaterEqual(len(lines), 6)
        for line in lines:
            self.assertGreaterEqual(len(re.findall("#[0-9A-F]{6}", line)), 6)
        self.assertIn("#F7F4EC #D7261E #1E4598 #F6CF1F #B9BDBC #4A4F57", lines[0])

    def test_wrong_use_is_refused_before_anything_is_written(self):
        self.write("a.txt", SMALL)
        cases = [
            ("rendr a.txt", "did you mean `mondrian render`"),
            ("a.txt", "mondrian render a.txt"),
            ("render a.txt --pallete gray", "did you mean --palette"),
            ("render a.txt --pal gray", "did you mean --palette"),
            ("render a.txt --columns 3", "mondrian sheet"),
            ("render a.txt --grid=1", "takes no value"),
            ("render a.txt --size", "needs a value"),
            ("render a.txt --rules mondrain", "mondrian-rect"),
            ("render a.txt --shard 3/2", "K/N"),
            ("render a.txt -o a.jpg", "cannot tell the format"),
            ("render a.txt -o a.png --format pdf", "contradicts"),
            ("render a.txt -o a.html", "mondrian sheet"),
            ("render a.txt -o out/{nmae}.png", "{nmae}"),
            ("render a.txt -o out/ --bleed 3mm", "--paper"),
            ("render a.txt -o out/ --crop-marks", "--paper"),
            ("render a.txt -o out/ --size 100 --cell 10", "give one"),
            ("render a.txt -o out/ --paper A4 --margin 11cm", "margin"),
            ("render a.txt -o out/ --margin 50%", "margin"),
            ("render a.txt -o out/ --border 600", "border"),
            ("render a.txt -o out/ --paper A6 --size 30cm", "larger than the paper"),
            ("render a.txt a.txt -o two.png", "several boards"),
            ("render a.txt a.txt", "several boards"),
            ("sheet a.txt", "-o sheet.png"),
            ("sheet a.txt -o out/", "one file"),
            ("solve 0", "from 1 up"),
            ("solve -3", "from 1 up"),
            ("solve ten", "from 1 up"),
            ("solve 9..3", "backward"),
            ("solve 3..99999", "1 to 5000"),
            ("solve 99999999999999999999", "limit"),
            ("solve 3 4", "mondrian-rect"),
            ("solve 3 --rules any", "any"),
            ("solve", "give one size"),
        ]
        for line, cause in cases:
            with self.subTest(line):
                done = self.mondrian(*line.split(), code=2)
                self.assertIn(cause, done.err)
                self.assertEqual(done.out, "")
                self.assertEqual([path.name for path in self.folder.iterdir()], ["a.txt"])


if __name__ == "__main__":
    unittest.main()
