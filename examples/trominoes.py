"""Covers all of a 16 × 16 board but one cell with L-shaped trominoes, and draws its own array into
trominoes.png."""

from itertools import count, product

import mondrian

SIDE = 16
cells = [[0] * SIDE for _ in range(SIDE)]  # each tromino's number, or 0
numbers = count(1)


def cover(top: int, left: int, side: int, gap: tuple[int, int]) -> None:
    """A tromino in the middle of a square leaves each quarter one covered cell, as `gap` does."""
    if side == 1:
        return
    half, tromino = side // 2, next(numbers)
    for down, right in product((0, 1), repeat=2):
        row, column = gap
        if ((row - top) // half, (column - left) // half) != (down, right):
            row, column = top + half - 1 + down, left + half - 1 + right
            cells[row][column] = tromino
        cover(top + down * half, left + right * half, half, (row, column))


cover(0, 0, SIDE, (5, 10))
board = mondrian.Tiling(cells, empty=0, rules="any", title="Trominoes")
board.save("trominoes.png")
print(len(board.tiles), "trominoes")
