#!/usr/bin/python3
"""The obvious Python renderers, with greedy colors and no validation.

usage: script_peer.py BOARDS OUTDIR SIZE pillow|labels|matplotlib
The boards are clean letter grids of rectangles.
"""
import functools
import subprocess
import sys
from pathlib import Path
from typing import Any

PALETTE = ["#F7F4EC", "#D7261E", "#1E4598", "#F6CF1F", "#B9BDBC", "#4A4F57", "#111111"]
Tile = tuple[int, int, int, int, int]  # top, left, bottom, right, color


def colored_tiles(rows: list[str]) -> list[Tile]:
    flat, n = "".join(rows), len(rows)
    tiles: list[Tile] = []
    for label in dict.fromkeys(flat):
        (top, left), (bottom, right) = divmod(flat.index(label), n), divmod(flat.rindex(label), n)
        used = {color for y0, x0, y1, x1, color in tiles
                if y0 <= bottom + 1 and top <= y1 and x0 <= right + 1 and left <= x1}
        tiles.append((top, left, bottom + 1, right + 1, min(set(range(20)) - used) % 6))
    return tiles


def inside(box: list[int], n: int, size: int) -> tuple[int, int, int, int]:
    """A tile's pixels within its lines: left, top, right and bottom."""
    border = size // 100 + 1
    top, left, bottom, right = (line * (size - border) // n for line in box)
    left, top = left + border, top + border
    return left, top, max(right - 1, left), max(bottom - 1, top)


def pillow(tiles: list[Tile], n: int, size: int, path: str) -> None:
    from PIL import Image, ImageDraw  # type: ignore[import]
    image = Image.new("P", (size, size), 6)
    image.putpalette(b"".join(bytes.fromhex(color[1:]) for color in PALETTE))
    draw = ImageDraw.Draw(image)
    for *box, color in tiles:
        draw.rectangle(inside(box, n, size), color)
    image.save(path)


@functools.cache
def font() -> Any:
    from PIL import ImageFont
    found = subprocess.run(["fc-match", "-f", "%{file}", "Inter"], capture_output=True, text=True)
    return ImageFont.truetype(found.stdout, 24)


def labels(tiles: list[Tile], n: int, size: int, path: str) -> None:
    """Pillow with each tile's size in smooth letters, which needs an RGB image."""
    from PIL import Image, ImageDraw
    image = Image.new("RGB", (size, size), PALETTE[6])
    draw = ImageDraw.Draw(image)
    for *box, color in tiles:
        left, top, right, bottom = inside(box, n, size)
        draw.rectangle((left, top, right, bottom), PALETTE[color])
        draw.text(((left + right + 1) / 2, (top + bottom + 1) / 2),
                  f"{box[2] - box[0]} × {box[3] - box[1]}", PALETTE[6], font(), "mm")
    image.save(path)


def matplotlib(tiles: list[Tile], n: int, size: int, path: str) -> None:
    from matplotlib.figure import Figure  # type: ignore[import]
    from matplotlib.patches import Rectangle  # type: ignore[import]
    figure = Figure(figsize=(size / 100, size / 100), dpi=100)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, n), ylim=(n, 0))
    axes.set_axis_off()
    for top, left, bottom, right, color in tiles:
        axes.add_patch(Rectangle((left, top), right - left, bottom - top,
                                 fc=PALETTE[color], ec=PALETTE[6], lw=size / 140))
    figure.savefig(path)


if __name__ == "__main__":
    boards, folder, pixels, peer = sys.argv[1:]
    for index, board in enumerate(Path(boards).read_text().strip().split("\n\n"), 1):
        lines = board.split()
        render = {"pillow": pillow, "labels": labels, "matplotlib": matplotlib}[peer]
        render(colored_tiles(lines), len(lines), int(pixels), f"{folder}/{index}.png")
