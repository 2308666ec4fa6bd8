"""The Python package, against the obvious Python renderers. Each time is a whole process's, by the
board. Ours takes rows of labels, checks them, colors them exactly and saves a picture."""

import sys
from pathlib import Path

from measure import Bench, duration, print_head, print_row, times

MANY = 10000
PEERS = {"pillow": 1000, "matplotlib": 100}


def draw(boards: str, format: str) -> None:
    import mondrian

    for index, board in enumerate(Path(boards).read_text().strip().split("\n\n"), 1):
        mondrian.Tiling(board.split()).save(f"out/{index}.{format}")


def run(bench: Bench) -> None:
    def boards(count: int) -> str:
        return bench.generate(f"{count}.txt", "peers/make_boards.py", count)

    package = Path(bench.mondrian).parent / "python"
    ours = ["env", f"PYTHONPATH={package}", sys.executable, "-B", __file__, boards(MANY)]
    png, svg, *peers = bench.best(3, [*ours, "png"], [*ours, "svg"], *(
        bench.script("peers/script_peer.py", boards(count), "out", 1024, peer)
        for peer, count in PEERS.items()))

    each = png.seconds / MANY
    print_head("a board, from Python", "time", "against our PNG")
    print_row("mondrian, PNG at 1,024 px", duration(each), "")
    print_row("mondrian, SVG", duration(svg.seconds / MANY), "")
    for (peer, count), cost in zip(PEERS.items(), peers):
        print_row(peer, duration(cost.seconds / count), times(cost.seconds / count / each))


if __name__ == "__main__":
    draw(*sys.argv[1:])
