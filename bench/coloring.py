"""The whole `color` command, against the seconds that a SAT oracle takes to encode and solve."""

import json

from measure import Bench, duration, print_head, print_row, times

KINDS = ["slices", "crossings", "dominoes", "blobs", "gaps"]


def run(bench: Bench) -> None:
    print_head("kind", "tiles", "colors", "mondrian", "memory", "oracle", "speed-up")
    for kind in KINDS:
        for tiles in (1000, 10000, 100000):
            board = bench.generate("board.txt", "coloring/generate.py", kind, tiles, 1)
            [ours] = bench.best(5, [bench.mondrian, "color", "--rules", "any", "--json", board])
            answer = json.loads(bench.printed())
            bench.once(bench.script("coloring/oracle.py", "--seconds", 300, board))
            *_, colors, seconds = bench.printed().split()
            if not answer["minimal"] or colors not in ("?", str(answer["colors"])):
                raise SystemExit(f"{kind} {tiles}: unproven, or not the oracle's {colors} colors")
            oracle = float(seconds.rstrip("s"))
            print_row(kind, f"{tiles:,}", answer["colors"], duration(ours.seconds),
                      f"{ours.megabytes:.0f} MB", duration(oracle), times(oracle / ours.seconds))
