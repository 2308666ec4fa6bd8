"""Kinds of board that are hard to color, beyond those of peers/generate.py."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from functools import partial

Cells = list[list[int]]  # 0 is an empty cell
Kind = Callable[[int, random.Random], Cells]


def lay(cells: Cells, path: Iterable[tuple[int, int]], widths: Sequence[int],
        rng: random.Random) -> None:
    """Lays bricks along a path of cells. Each is named after its first cell."""
    left = tile = 0
    for row, column in path:
        if left == 0:
            left, tile = rng.choice(widths), row * len(cells[0]) + column + 1
        cells[row][column] = tile
        left -= 1


def wall(tiles: int, rng: random.Random, widths: Sequence[int] = (2, 3, 4)) -> Cells:
    courses = round(math.sqrt(tiles))
    length = courses * sum(widths) // len(widths)
    cells = [[0] * length for _ in range(courses)]
    for row in range(courses):
        lay(cells, ((row, column) for column in range(length)), widths, rng)
    return cells


def upright(tiles: int, rng: random.Random) -> Cells:
    return [list(column) for column in zip(*wall(tiles, rng))]


def sheared(tiles: int, rng: random.Random) -> Cells:
    """A wall whose courses go down a step at every twentieth column."""
    cells = [row for row in wall(tiles, rng) for _ in range(2)]
    drop = len(cells[0]) // 20
    columns = [[0] * (at // 20) + list(column) + [0] * (drop - at // 20)
               for at, column in enumerate(zip(*cells))]
    return [list(row) for row in zip(*columns)]


def rings(tiles: int, rng: random.Random) -> Cells:
    """Courses around the center, each with a gap in one corner."""
    side = 2 * round(math.sqrt(tiles * 3) / 2)
    cells = [[0] * side for _ in range(side)]
    for low in range(side // 2):
        high = side - 1 - low
        path = [(low, at) for at in range(low, high)] + [(at, high) for at in range(low, high)]
        path += [(side - 1 - row, side - 1 - column) for row, column in path]
        lay(cells, path[1:], (2, 3, 4), rng)
    return cells


def packed(tiles: int, rng: random.Random, shapes: Sequence[tuple[int, int]]) -> Cells:
    """Puts a rectangle of a random height and width, cut to fit, on each free cell."""
    side = round(math.sqrt(tiles * sum(h * w for h, w in shapes) / len(shapes)))
    cells = [[0] * side for _ in range(side)]
    for at in range(side * side):
        top, left = divmod(at, side)
        height, width = rng.choice(shapes)
        for column in range(left, min(left + width, side)):
            if cells[top][column]:
                break
            for row in range(top, min(top + height, side)):
                cells[row][column] = at + 1
    return cells


def pierced(tiles: int, rng: random.Random, kind: Kind, share: float) -> Cells:
    """Another kind, with a share of its tiles left out."""
    cells = kind(round(tiles / (1 - share)), rng)
    gone = {tile for tile in sorted({t for row in cells for t in row}) if rng.random() < share}
    return [[0 if tile in gone else tile for tile in row] for row in cells]


def text(cells: Cells) -> str:
    return "".join(" ".join(str(tile or "_") for tile in row) + "\n" for row in cells)


BRICKS = [(1, 2), (1, 3), (1, 4)]
KINDS: dict[str, Kind] = {
    "bricks 1 to 3 wide": partial(wall, widths=(1, 2, 3)),
    "bricks 3 to 5 wide": partial(wall, widths=(3, 4, 5)),
    "bricks on their side": upright,
    "bricks, 3% missing": partial(pierced, kind=wall, share=0.03),
    "bricks, 1% two high": partial(packed, shapes=30 * BRICKS + [(2, 2)]),
    "bricks in steps": sheared,
    "bricks in rings": rings,
    "cells, 10% missing": partial(pierced, kind=partial(packed, shapes=[(1, 1)]), share=0.1),
    "dominoes, 5% missing": partial(pierced, kind=partial(packed, shapes=[(1, 2), (2, 1)]),
                                    share=0.05),
}
