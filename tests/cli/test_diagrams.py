"""Diagrams that explain the puzzle: measures, notes, loose tiles, refused moves and labels."""

import re
import unittest

from PIL import Image, ImageSequence
from support import EXAMPLES, INK, SMALL, WORKED
from test_figures import SVG, FigureTest, box, texts

PAPER = (255, 255, 255)
FAULT = "#d7261e"
ONE_TILE = "board 10\nadd 3 2 3 5\n"
GAME = (EXAMPLES / "worked-example.moves").read_text()


def words(elements):
    return [element.text for element in elements if element.tag == SVG + "text"]


def accumulating_game(moves):
    """No two rectangles alike, in rows of a hundred."""
    lines = ["board 20000"]
    for move in range(moves):
        height, place = move // 100 + 1, move % 100
        column = place * height + place * (place - 1) // 2
        lines.append(f"add {height * (height - 1) // 2} {column} {height} {height + place}")
    return "\n".join(lines) + "\n"


class Marks(FigureTest):
    def test_a_measure_tells_height_and_width_in_any_words(self):
        for more, said in [([], ["3", "5"]),
                           (["--measure-words", "h = {height},w = {width}"], ["h = 3", "w = 5"]),
                           (["--measure-words", ",{height} × {width}"], ["3 × 5"])]:
            found = self.drawn("render", "--measure", "A", *more, board=ONE_TILE)
            self.assertEqual(words(found["measure"]), said)

    def test_dimension_lines_span_their_tile(self):
        self.mondrian("render", "--measure", "A", "--measure-words", ",", "--cell", "60", "--loose",
                      "--border", "2", "--fill", "gold", "-o", "a.png", stdin=ONE_TILE)
        dark = self.image("a.png").convert("L").point(lambda level: 255 * (level < 240))
        left, top, right, bottom = dark.getbbox()
        beside = dark.crop((left + 305, 0, right, dark.height)).getbbox()
        below = dark.crop((0, top + 185, dark.width, bottom)).getbbox()
        self.assertAlmostEqual(beside[3] - beside[1], 180, delta=5)
        self.assertAlmostEqual(below[2] - below[0], 300, delta=5)

    def test_notes_repeat_and_point_at_their_cells(self):
        options = ["--note", "3,2=(r, c) = (3, 2)", "--note", " 9, 9 = <last>", "--cell", "60",
                   "--border", "2"]
        found = self.drawn("render", *options, board=ONE_TILE)
        self.assertEqual(words(found["note"]), ["(r, c) = (3, 2)", "<last>"])
        left, top, *_ = box(found["tile"][0])
        self.mondrian("render", *options, "-o", "a.png", stdin=ONE_TILE)
        for at in [(left + 30, top + 30), (left + 7 * 60 + 30, top + 6 * 60 + 30)]:
            self.assertEqual(self.image("a.png").getpixel(at), INK)

    def test_mistakes_are_named(self):
        for options, code, message in [
                (["--note", "3=a"], 2, "ROW,COLUMN=TEXT.*'3=a'"),
                (["--note", "-1,0=a"], 2, "ROW,COLUMN=TEXT"),
                (["--note", "1,1=a"] * 51, 2, "at most 50"),
                (["--measure", "A", "--measure-words", "h"], 2, "one comma"),
                (["--note", "10,0=a"], 0, "row 10, column 0.*unknown-cell"),
                (["--measure", "Q"], 0, "Q.*unknown-label")]:
            done = self.mondrian("render", *options, stdin=WORKED, code=code)
            self.assertRegex(done.err, message)


class Outlines(FigureTest):
    def test_loose_tiles_have_only_paper_between_them(self):
        for style in ["classic", "canvas", "boogie"]:
            self.mondrian("render", "--loose", "--rules", "any", "--cell", "50", "--style", style,
                          "-o", "a.png", stdin="A___\n____\n___B\n")
            picture = self.image("a.png")
            for part in [(70, 0, picture.width, 90), (0, 70, 140, picture.height)]:
                self.assertEqual([color for _, color in picture.crop(part).getcolors()], [PAPER])

    def test_an_l_cover_has_no_corners_even_while_it_is_built(self):
        self.mondrian("render", "--rules", "l-cover", "--cell", "50", "--border", "4",
                      "-o", "a.gif", stdin=(EXAMPLES / "l-cover-6.txt").read_text())
        with Image.open(self.folder / "a.gif") as gif:
            for frame in ImageSequence.Iterator(gif):
                frame = frame.convert("RGB")
                for x, y in [(0, 0), (254, 0), (0, 254), (254, 254)]:
                    corner = frame.crop((x, y, x + 50, y + 50))
                    self.assertEqual(corner.getcolors(), [(2500, PAPER)])
                self.assertEqual([frame.getpixel(at) for at in [(51, 25), (25, 51), (150, 1)]],
                                 [INK] * 3)


class Games(FigureTest):
    def steps(self, *options, game=GAME):
        self.mondrian("render", "--steps", "--explain", "--svg-text", *options, "-o",
                      "{index:02}.svg", stdin=game, code=1)
        return [self.parsed(name) for name in self.files()]

    def test_a_refused_move_is_a_step_with_its_caption(self):
        self.assertEqual(
            [step["caption"][0].text for step in self.steps()][:11],
            ["Empty board", "Add A, 5 × 2", "Add B, 3 × 7", "Refused: 3 × 3 sticks out",
             "Refused: 2 × 5 repeats A", "Refused: 3 × 3 overlaps B", "Add C, 3 × 3",
             "Add D, 1 × 10", "Refused move", "Remove C", "Add C, 4 × 3"])

    def test_a_sheet_tells_why_a_move_without_a_rectangle_is_refused(self):
        game = "board 4\nremove X\nadd 0 0 0 2\njump\n"
        for more in [[], ["--panels"]]:
            self.mondrian("sheet", "--steps", "--explain", "--svg-text", *more, "-o", "a.svg",
                          stdin=game, code=1)
            said = " ".join(words(self.parsed("a.svg")["caption"]))
            for reason in ["No rectangle has the letter X", "0 × 2 has a side below 1",
                           '"jump" is not a move']:
                self.assertIn(reason, said)

    def test_tiles_keep_their_colors_and_places(self):
        steps = self.steps("--axes", "--fill", "largest=gold")
        for label in "AB":
            self.assertEqual(len({(tile.get("fill"), *box(tile)) for step in steps[2:]
                                  for tile in step["tile"] if tile.get("data-label") == label}), 1)

    def test_a_refused_move_is_drawn_whole_and_marks_its_obstacle(self):
        def red_bounds(step):
            outlines = [each.get("d") for each in step["fault"] if each.get("fill") == FAULT]
            corners = [[(float(x), float(y)) for x, y in re.findall(r"M([\d.]+) ([\d.]+)", path)]
                       for path in outlines]
            return [[round(pick(at[axis] for at in each) / 50) for pick in [min, max]
                     for axis in [0, 1]] for each in corners]

        def in_cells(step, found):
            left, top, *_ = box(step["empty"][0])
            shift = [round(left / 50), round(top / 50)] * 2
            return [[at - by for at, by in zip(each, shift)] for each in found]

        steps = self.steps("--cell", "50", "--border", "2", "--margin", "25")
        self.assertEqual([in_cells(step, red_bounds(step)) for step in steps[3:6]],
                         [[[8, 8, 11, 11]], [[0, 4, 2, 9], [4, 5, 9, 7]],
                          [[3, 1, 10, 4], [1, 2, 4, 5]]])

    def test_any_refused_rectangle_stays_on_the_page(self):
        game = "board 4\nadd -2 -1 3 9\nadd 2147483647 0 2147483647 1\nadd 0 0 2000000000 1\n"
        grounds = [box(each) for step in self.steps("--turn", "90", game=game)
                   for each in step.get("fault", []) if each.tag == SVG + "rect"]
        width, height = map(float, self.root.get("viewBox").split()[2:])
        self.assertEqual(len(grounds), 2)
        for left, top, wide, high in grounds:
            self.assertTrue(0 < left < left + wide < width and 0 < top < top + high < height)

    def test_steps_are_counted_as_they_would_be_listed(self):
        for game, code in [(GAME, 1), (accumulating_game(150), 0)]:
            counted, listed = (
                [[step[key] for key in ["title", "tiles", "coverage", "score", "valid"]]
                 for step in self.objects("check", "--steps", *more, stdin=game, code=code)]
                for more in [["--turn", "90"], ["--rules", "rectangles"]])
            self.assertEqual(counted, listed)

    def test_a_gif_takes_more_moves_in_a_frame_as_tiles_accumulate(self):
        for moves, frames in [(100, 101), (200, 151), (201, 152)]:
            self.mondrian("render", "--size", "200", "-o", "a.gif", stdin=accumulating_game(moves))
            with Image.open(self.folder / "a.gif") as gif:
                self.assertEqual(gif.n_frames, frames)


class Words(FigureTest):
    def test_a_picture_has_at_most_two_sizes_of_label(self):
        for command, name, kinds in [("render", "record-1000.txt", "size"),
                                     ("render", "optimal-17.txt", "area,size"),
                                     ("sheet", "optimal-3-25.txt", "letter,area")]:
            found = self.drawn(command, "--labels", kinds, board=(EXAMPLES / name).read_text())
            self.assertLessEqual(len({label.get("font-size") for label in found["label"]}), 2)
            self.assertGreater(len(found["label"]), 0.85 * len(found["tile"]))

    def test_a_long_label_wraps_and_turns_only_in_a_tall_tile(self):
        names = ["Northern harbor warehouse district", "Thin strip by the canal lock"]
        board = f"label,x,y,w,h\n{names[0]},0,0,9,10\n{names[1]},9,0,1,10\n"
        labels = self.drawn("render", "--labels", "letter", board=board)["label"]
        self.assertEqual([(label.text, "transform" in label.attrib) for label in labels],
                         [(names[0], False), (names[1], True)])
        board = f"label,x,y,w,h\n{names[0]},0,0,4,4\n{names[1]},4,0,4,3\n"
        labels = self.drawn("render", "--labels", "letter", "--from", "rects", "--rules", "any",
                            "--size", "400", board=board)["label"]
        self.assertGreater(len(labels), 3)
        self.assertEqual(" ".join(texts(labels)), " ".join(names))
        self.assertFalse(any("transform" in label.attrib for label in labels))

    def test_text_that_gives_way_says_so(self):
        for command in ["render", "sheet"]:
            done = self.mondrian(command, "--caption", "many words " * 200, "-o", "a.png",
                                 stdin=SMALL)
            self.assertRegex(done.err, "warning: .*cut short.*cut-text")
        done = self.mondrian("render", "--poster", "--font-size", "90", "--size", "400",
                             "--caption", "Words", stdin=SMALL)
        self.assertRegex(done.err, "warning: .*--font-size.*small-type")

    def test_a_witness_has_room_for_its_letters_at_a_fixed_size(self):
        found = self.drawn("render", "--explain", "--font-size", "8pt", "--border", "2pt",
                           "--size", "7cm")
        self.assertEqual(sorted(texts(found["label"])), list("ABCDEFG"))

    def test_a_title_that_is_not_shown_is_not_in_the_file(self):
        for options in [[], ["--title", "Public"], ["--no-embed"], ["--explain"]]:
            self.assertNotIn("secret", self.mondrian("render", *options,
                                                     stdin="# secret run\n" + SMALL).out)

    def test_a_thousand_pieces_find_room(self):
        cover = self.mondrian("solve", "--rules", "l-cover", "66").out
        for size, captions in [("1024", 0), ("4000", 1088)]:
            found = self.drawn("render", "--rules", "l-cover", "--pieces", "--size", size,
                               board=cover)
            self.assertEqual([len(found["piece"]), len(found.get("caption", []))], [1088, captions])


if __name__ == "__main__":
    unittest.main()
