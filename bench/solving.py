"""The Mondrian solver, against the times and scores that others have published."""

import json
from dataclasses import dataclass
from pathlib import Path

from measure import Bench, Cost, duration, print_head, print_row, times

LAST = 45
PROVABLE = [47, 49, 51, 52, 53, 62, 63]
BEST_KNOWN = Path(__file__).resolve().parents[1] / "data" / "best-known.tsv"
# HoustonWeHaveABug/MondrianPuzzle proves the sides 30 to 45 in this time, on one core of the
# machine of docs/performance.md. It is not run here.
RECORD_HOLDER_SECONDS = 75
# From the table of PhoenixSmaug/mondrian-heuristic, by Mia Muessig and Thomas Garrison.
LARGE_SCORES = {150: 37, 200: 42, 300: 58, 500: 87, 1000: 144, 3000: 300}


@dataclass(frozen=True)
class Answer:
    score: int
    optimal: bool
    cost: Cost


def best_known() -> dict[int, int]:
    rows = (line.split() for line in BEST_KNOWN.read_text().splitlines() if line[:1].isdigit())
    return {int(side): int(score) for side, score, _ in rows}


def run(bench: Bench) -> None:
    """The proofs of the small sides, and the search on the large ones."""
    scores = best_known()
    solve = [bench.mondrian, "solve", "--json"]
    one, two = bench.best(1, [*solve, f"3..{LAST}", "-j1"], [*solve, f"3..{LAST}", "-j2"])
    proven = {answer["rows"]: answer["score"]
              for answer in map(json.loads, bench.printed().splitlines()) if answer["optimal"]}
    if proven != {n: scores[n] for n in range(3, LAST + 1)}:
        raise SystemExit(f"wrong or unproven scores: {proven}")
    total = RECORD_HOLDER_SECONDS
    print(f"`solve 3..{LAST}` takes {duration(one.processor_seconds)} of processor time against "
          f"the record holder's {total} s, which is {times(total / one.processor_seconds)} as "
          f"fast. Two jobs are {times(one.seconds / two.seconds)} as fast as one.\n")
    compare_search(bench, LARGE_SCORES)


def solve_within(bench: Bench, side: int, seconds: int, jobs: int = 1) -> Answer:
    cost = bench.once([bench.mondrian, "solve", str(side), "--to", "json",
                       "--time-limit", str(seconds), "--jobs", str(jobs)])
    printed = json.loads(bench.printed())
    return Answer(printed["score"], printed["optimal"], cost)


def compare_search(bench: Bench, listed: dict[int, int]) -> None:
    print_head("n", "published", "mondrian, 10 s on one job", "processor time")
    scores = {}
    for n, theirs in listed.items():
        answer = solve_within(bench, n, seconds=10)
        scores[n] = answer.score
        print_row(n, theirs, answer.score, duration(answer.cost.processor_seconds))
    excess = [scores[n] - listed[n] for n in listed]
    print(f"\nOf {len(listed)} scores, {sum(more < 0 for more in excess)} are below the published "
          f"ones and {excess.count(0)} are equal. The worst difference is {max(excess):+}, and the "
          f"sums are {sum(scores.values()):,} and {sum(listed.values()):,}.\n")


def run_records(bench: Bench) -> None:
    """The search: ten seconds for each side that has a best known score, and the largest board."""
    compare_search(bench, {n: score for n, score in best_known().items() if n > LAST})
    print_head("n", "time limit", "jobs", "score", "time", "memory")
    for seconds, jobs in [(1, 1), (10, 1), (10, 64)]:
        answer = solve_within(bench, 5000, seconds, jobs)
        print_row(5000, f"{seconds} s", jobs, answer.score, duration(answer.cost.seconds),
                  f"{answer.cost.megabytes:.0f} MB")


def run_long_proofs(bench: Bench) -> None:
    """Some larger sides that one job proves within a minute or so."""
    optimal = best_known()
    print_head("n", "score", "proven", "processor time")
    for n in PROVABLE:
        answer = solve_within(bench, n, seconds=3600)
        if answer.optimal and answer.score != optimal[n]:
            raise SystemExit(f"side {n} is proven with the wrong score {answer.score}")
        print_row(n, answer.score, "yes" if answer.optimal else "no",
                  duration(answer.cost.processor_seconds))
