"""GIF files, as Pillow decodes them."""

import itertools
import unittest

from PIL import Image, ImageChops, ImageSequence
from support import EXAMPLES, SMALL, WORKED, CommandTest, result_set

GAME = "board 3\nadd 0 0 2 2\nadd 2 0 1 2\nremove A\nadd 0 2 3 1\nadd 0 0 2 2\n"


class Animation(CommandTest):
    def frames(self, text, *words):
        self.done = self.mondrian("render", *words, "-o", "a.gif", stdin=text)
        with Image.open(self.folder / "a.gif") as gif:
            self.assertEqual(gif.info["loop"], 0)
            shown = [(frame.convert("RGBA"), frame.info["duration"])
                     for frame in ImageSequence.Iterator(gif)]
        self.durations = [duration for _, duration in shown]
        return [frame for frame, _ in shown]

    def assert_shows(self, frame, name):
        still = self.image(name)
        self.assertEqual(frame.size, still.size)
        difference = ImageChops.difference(frame.convert("RGB"), still)
        self.assertLessEqual(max(high for _, high in difference.getextrema()), 8)

    def test_a_game_shows_its_steps_and_rests(self):
        words = "--size", "200", "--labels", "letter", "--caption", "{coverage} cells"
        frames = self.frames(GAME, *words, "--frame-time", "0.3")
        self.assertEqual(self.done.err.count("warning"), 0)
        self.assertEqual(self.durations, [300] * 5 + [2000])
        self.mondrian("render", "--steps", *words, "-o", "{index}.png", stdin=GAME)
        for index, frame in enumerate(frames, 1):
            self.assert_shows(frame, f"{index}.png")

    def test_the_last_frame_of_a_canvas_is_its_picture(self):
        words = "--size", "300", "--style", "canvas", "--seed", "2"
        frames = self.frames(WORKED, *words)
        self.mondrian("render", *words, "-o", "a.png", stdin=WORKED)
        self.assert_shows(frames[-1], "a.png")

    def test_every_frame_shows_all_pieces(self):
        frames = self.frames(WORKED, "--cell", "20", "--pieces")
        below = 0, 250, *frames[0].size
        self.assertGreater(len(frames[0].crop(below).getcolors(999)), 4)
        self.assertEqual(len({frame.crop(below).tobytes() for frame in frames}), 1)

    def test_a_board_grows_tile_by_tile_in_its_final_colors(self):
        frames = self.frames(WORKED, "--cell", "10", "--border", "2")
        self.assertEqual(self.done.err.count("warning"), 0)
        self.mondrian("render", "--cell", "10", "--border", "2", "-o", "a.png", stdin=WORKED)
        self.assert_shows(frames[-1], "a.png")
        labels = "".join(row for row in WORKED.splitlines() if not row.startswith("#"))
        order = list(dict.fromkeys(labels))
        self.assertEqual(len(frames), len(order) + 1)
        for step, frame in enumerate(frames):
            for cell, label in enumerate(labels):
                at = cell % 10 * 10 + 6, cell // 10 * 10 + 6
                self.assertEqual(frame.getpixel(at) == frames[-1].getpixel(at),
                                 label in order[:step])

    def test_the_score_runs(self):
        running = self.frames(SMALL, "--size", "200", "--caption", "{score}")
        for step, score in enumerate(["-1", "-1", "-1", "2"]):
            fixed = self.frames(SMALL, "--size", "200", f"--caption={score}")
            self.assertEqual(running[step].tobytes(), fixed[step].tobytes())

    def test_words_speak_of_the_tiles_so_far(self):
        running = self.frames(SMALL, "--size", "200", "--caption", "{tiles} in {colors}")
        for step, words in [(1, "1 in 1"), (2, "2 in 2"), (3, "3 in 3")]:
            fixed = self.frames(SMALL, "--size", "200", "--caption", words)
            self.assertEqual(running[step].tobytes(), fixed[step].tobytes())

    def test_what_is_drawn_stays_as_it_is(self):
        """Each cell looks one way while it is empty, and one way once it is covered."""
        game = (EXAMPLES / "worked-example.moves").read_text()
        game = "".join(line for line in game.splitlines(True)
                       if not any(word in line for word in ["refused", "remove", "add 6"]))
        for text in [WORKED, game]:
            for style in ["classic", "boogie"]:
                frames = self.frames(text, "--cell", "40", "--border", "6", "--style", style)
                for x, y in itertools.product(range(12, 400, 40), repeat=2):
                    looks = {frame.crop((x, y, x + 22, y + 22)).tobytes() for frame in frames}
                    self.assertEqual(len(looks), 2, (style, x, y))

    def test_one_explained_step_is_built_up_too(self):
        self.mondrian("render", "--steps", "--explain", "--pick", "3", "--size", "300",
                      "-o", "a.gif", stdin="board 3\nadd 0 0 1 1\nadd 2 2 2 2\n", code=1)
        with Image.open(self.folder / "a.gif") as gif:
            self.assertEqual(gif.n_frames, 2)

    def test_boards_of_any_size_take_turns_at_one_scale(self):
        frames = self.frames(SMALL + "\n" + WORKED + "\n" + SMALL, "--cell", "10", "--border", "2")
        self.assertEqual([frame.size for frame in frames], [(102, 102)] * 3)
        self.mondrian("render", "--cell", "10", "--border", "2", "-o", "a.png", stdin=SMALL)
        self.assert_shows(frames[2].crop((35, 35, 67, 67)), "a.png")

    def test_a_late_large_board_is_fitted_in(self):
        frames = self.frames((SMALL + "\n") * 510 + result_set(1), "--cell", "8")
        self.assertEqual(len(frames), 511)
        self.assertNotEqual(frames[-1].tobytes(), frames[0].tobytes())

    def test_transparent_frames_leave_no_trace(self):
        frames = self.frames(WORKED + "\n" + SMALL, "--cell", "10", "--border", "2",
                             "--background", "none")
        self.assertEqual([frame.getchannel("A").getbbox() for frame in frames],
                         [(0, 0, 102, 102), (35, 35, 67, 67)])

    def test_a_frame_time_that_a_gif_cannot_hold_is_refused(self):
        done = self.mondrian("render", "--frame-time", "0", "-o", "a.gif", stdin=SMALL, code=2)
        self.assertIn("0.01", done.err)
        self.assertEqual(self.files(), [])


if __name__ == "__main__":
    unittest.main()
