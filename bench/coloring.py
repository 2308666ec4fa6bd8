"""The whole `color` command, against the seconds that a SAT oracle takes to encode and solve."""

import json
import random
from dataclasses import dataclass
from statistics import median

import hard_boards
from measure import Bench, Cost, duration, print_head, print_row, times

EASY_KINDS = ["slices", "crossings", "dominoes", "blobs", "gaps"]
HARD_KINDS = ["bricks", "holes"]
BOARD = "board.txt"
HEAD = ["kind", "tiles", "colors", "mondrian", "memory", "oracle", "speed-up"]
SEEDS = range(1, 21)


@dataclass(frozen=True)
class Race:
    ours: Cost
    colors: int
    is_proven: bool
    oracle_seconds: float
    oracle_gave_up: bool

    @property
    def speed_up(self) -> float:
        return self.oracle_seconds / self.ours.seconds


def race(bench: Bench, rounds: int, seconds: int) -> Race:
    """Colors BOARD both ways. The oracle gets `seconds` seconds for each number of colors."""
    [ours] = bench.best(rounds, [bench.mondrian, "color", "--rules", "any", "--jobs", "1",
                                 "--json", BOARD])
    answer = json.loads(bench.printed())
    bench.once(bench.script("peers/oracle.py", "--seconds", seconds, BOARD))
    *_, colors, taken = bench.printed().split()
    if answer["minimal"] and colors not in ("?", str(answer["colors"])):
        raise SystemExit(f"{answer['colors']} colors, but the oracle proves {colors}")
    return Race(ours, answer["colors"], answer["minimal"], float(taken.rstrip("s")),
                colors == "?")


def print_race(kind: str, tiles: int, result: Race) -> None:
    over = "over " if result.oracle_gave_up else ""
    print_row(kind, f"{tiles:,}", f"{result.colors}{'' if result.is_proven else ', unproven'}",
              duration(result.ours.seconds), f"{result.ours.megabytes:.0f} MB",
              over + duration(result.oracle_seconds),
              over + times(result.speed_up) if result.is_proven else "")


def race_kinds(bench: Bench, kinds: list[str], sizes: list[int], seconds: int) -> None:
    for kind in kinds:
        for tiles in sizes:
            bench.generate(BOARD, "peers/generate.py", kind, tiles, 1)
            print_race(kind, tiles, race(bench, 5, seconds))


def run(bench: Bench) -> None:
    print_head(*HEAD)
    race_kinds(bench, EASY_KINDS, [1000, 10000], 60)
    race_kinds(bench, EASY_KINDS[:1], [100000], 60)
    race_kinds(bench, HARD_KINDS, [5000, 10000], 15)


def run_seeds(bench: Bench) -> None:
    """The largest and the hardest boards, and twenty boards of each hard kind. The oracle makes
    this take many minutes."""
    print_head(*HEAD)
    race_kinds(bench, EASY_KINDS[1:], [100000], 60)
    race_kinds(bench, HARD_KINDS, [30000, 100000], 15)
    for kind, build in hard_boards.KINDS.items():
        (bench.work / BOARD).write_text(hard_boards.text(build(10000, random.Random(1))))
        print_race(kind, 10000, race(bench, 3, 15))
    print()
    print_head("kind", "tiles", "proven", "mondrian, slowest", "oracle, fastest",
               "least speed-up", "median speed-up")
    for kind in HARD_KINDS:
        for tiles in (5000, 10000):
            races = []
            for seed in SEEDS:
                bench.generate(BOARD, "peers/generate.py", kind, tiles, seed)
                races.append(race(bench, 3, 15))
            speed_ups = [result.speed_up for result in races]
            print_row(kind, f"{tiles:,}", f"{sum(r.is_proven for r in races)} of {len(races)}",
                      duration(max(result.ours.seconds for result in races)),
                      duration(min(result.oracle_seconds for result in races)),
                      times(min(speed_ups)), times(median(speed_ups)))
