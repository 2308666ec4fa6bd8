"""A game as a GIF and as a PDF, at ten times the moves, beside Pillow drawing the same frames."""

import random
import sys

from measure import Bench, duration, print_head, print_row, times

SIDE = 32

PILLOW = """
import sys
from PIL import Image, ImageDraw
def frames():
    board = Image.new("P", (1024, 1024))
    board.putpalette([230, 232, 235, 17, 17, 17, 215, 38, 30, 30, 69, 152, 246, 207, 31])
    boxes = {}
    for number, line in enumerate(open(sys.argv[1])):
        verb, *rest = line.replace("#", "").split()
        if verb == "add":
            row, column, height, width = (32 * int(word) for word in rest[:4])
            boxes[rest[4]] = column, row, column + width, row + height
            ImageDraw.Draw(board).rectangle(boxes[rest[4]], 2 + number % 3, 1, 5)
        elif verb == "remove":
            ImageDraw.Draw(board).rectangle(boxes[rest[0]], 0)
        yield board.copy()
played = frames()
next(played).save("out/a.gif", save_all=True, append_images=played, duration=500, loop=0)
"""


def write_game(bench: Bench, moves: int) -> str:
    """Legal moves at random, with up to 26 rectangles on the board."""
    rng = random.Random(1)
    standing: dict[str, tuple[int, int, int, int]] = {}
    lines = [f"board {SIDE}"]
    while len(lines) <= moves:
        height, width = rng.randint(1, 9), rng.randint(1, 9)
        row, column = rng.randint(0, SIDE - height), rng.randint(0, SIDE - width)
        if len(standing) == 26 or (standing and rng.random() < 0.05):
            letter = rng.choice(sorted(standing))
            del standing[letter]
            lines.append(f"remove {letter}")
        elif not any({h, w} == {height, width}
                     or (-height < row - r < h and -width < column - c < w)
                     for r, c, h, w in standing.values()):
            letter = min(set("ABCDEFGHIJKLMNOPQRSTUVWXYZ") - set(standing))
            standing[letter] = row, column, height, width
            lines.append(f"add {row} {column} {height} {width} # {letter}")
    (bench.work / f"{moves}.moves").write_text("\n".join(lines) + "\n")
    return f"{moves}.moves"


def write_accumulating_game(bench: Bench, moves: int) -> str:
    """Only additions, in rows of a hundred rectangles."""
    lines = ["board 20000"]
    for move in range(moves):
        height, place = move // 100 + 1, move % 100
        column = place * height + place * (place - 1) // 2
        lines.append(f"add {height * (height - 1) // 2} {column} {height} {height + place}")
    (bench.work / f"{moves}-added.moves").write_text("\n".join(lines) + "\n")
    return f"{moves}-added.moves"


def compare(bench: Bench, cases: dict[str, list[str]], short: list[str], long: list[str]) -> None:
    for case, command in cases.items():
        before, after = bench.best(3, command + short, command + long)
        few, many = before.processor_seconds, after.processor_seconds
        print_row(case, f"{duration(few)} → {duration(many)}", times(many / few),
                  f"{before.megabytes:.0f} → {after.megabytes:.0f} MB")


def run(bench: Bench) -> None:
    short, long = write_game(bench, 200), write_game(bench, 2000)
    render = [bench.mondrian, "render", "-j1"]
    cases = {
        "GIF": [*render, "-o", "out/a.gif"],
        "GIF with a caption": [*render, "--caption", "Score {score}", "-o", "out/a.gif"],
        "PDF": [*render, "--steps", "-o", "out/a.pdf"],
        "Pillow, a plainer GIF": [sys.executable, "-c", PILLOW],
    }
    print_head("case", "200 → 2,000 moves", "ratio", "memory")
    compare(bench, cases, [short], [long])
    print()
    print_head("tiles accumulate", "1,000 → 10,000 moves", "ratio", "memory")
    short, long = write_accumulating_game(bench, 1000), write_accumulating_game(bench, 10000)
    compare(bench, {"GIF": cases["GIF"]}, [short], [long])
    # Processor time comes in hundredths of a second, so the short run needs many games.
    compare(bench, {"`check --steps`, 200 games": [bench.mondrian, "check", "-j1", "--steps"]},
            [short] * 200, [long] * 200)
