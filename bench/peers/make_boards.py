#!/usr/bin/python3
"""Print seeded, valid Mondrian boards of 10 × 10 to 40 × 40. usage: make_boards.py COUNT [SEED]"""
import random
import sys
from string import ascii_uppercase


def board(rng: random.Random) -> str:
    n = rng.randint(10, 40)
    tiles = [(0, 0, n, n)]
    for _ in range(n // 2 + 4):
        r, c, h, w = largest = max(tiles, key=lambda t: t[2] * t[3] * rng.uniform(0.5, 1))
        cut = rng.randint(1, max(h, w, 2) - 1)
        parts = ([(r, c, cut, w), (r + cut, c, h - cut, w)] if h > w
                 else [(r, c, h, cut), (r, c + cut, h, w - cut)])
        trial = [t for t in tiles if t != largest] + parts
        if h * w > 1 and len({frozenset(t[2:]) for t in trial}) == len(trial):
            tiles = trial
    rows = [[""] * n for _ in range(n)]
    for letter, (r, c, h, w) in zip(ascii_uppercase, sorted(tiles)):
        for row in rows[r:r + h]:
            row[c:c + w] = letter * w
    return "".join("".join(row) + "\n" for row in rows)


if __name__ == "__main__":
    generator = random.Random(int(sys.argv[2]) if len(sys.argv) > 2 else 1)
    print("\n".join(board(generator) for _ in range(int(sys.argv[1]))), end="")
