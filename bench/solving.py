"""The Mondrian solver, against the times and scores that the references list.

The search runs on a sample of the listed sides. ALL_SIDES=1 takes every one, in ten minutes."""

import json
import os

from measure import Bench, Cost, duration, print_head, print_row, times

LAST = 45
SAMPLE = {50, 57, 62, 66, 100, 200, 400, 700, 1000, 1300, 3000}


def listed_seconds(bench: Bench) -> dict[int, float]:
    lines = (bench.references / "solvers/README.md").read_text().splitlines()
    sizes, seconds = (next(line for line in lines if line.startswith(start)).split("|")[2:-1]
                      for start in ("| n |", "| s |"))
    return {int(n): float(value) for n, value in zip(sizes, seconds) if int(n) <= LAST}


def listed_scores(bench: Bench, file: str) -> dict[int, int]:
    lines = (bench.references / "solvers" / file).read_text().splitlines()[1:]
    return {int(line.split()[0]): int(line.split()[1]) for line in lines}


def run_proofs(bench: Bench) -> None:
    listed = listed_seconds(bench)
    scores = listed_scores(bench, "optimal-scores.tsv")
    solve = [bench.mondrian, "solve", "--json"]
    print_head("n", "score", "mondrian, one job", "record holder", "speed-up")
    for n, theirs in listed.items():
        [ours] = bench.best(1, [*solve, str(n), "-j1"])
        print_row(n, scores[n], duration(ours.seconds), duration(theirs),
                  times(theirs / ours.seconds))

    one, two = bench.best(2, [*solve, f"3..{LAST}", "-j1"], [*solve, f"3..{LAST}", "-j2"])
    proven = {answer["rows"]: answer["score"]
              for answer in map(json.loads, bench.printed().splitlines()) if answer["optimal"]}
    if proven != {n: scores[n] for n in range(3, LAST + 1)}:
        raise SystemExit(f"wrong or unproven scores: {proven}")
    total = sum(listed.values())
    print(f"\n`solve 3..{LAST}` takes {duration(one.processor_seconds)} of processor time against "
          f"{total:.0f} s, which is {times(total / one.processor_seconds)} as fast. Two jobs are "
          f"{times(one.seconds / two.seconds)} as fast as one.")


def search(bench: Bench, side: int, seconds: int, jobs: int) -> tuple[int, Cost]:
    cost = bench.once([bench.mondrian, "solve", str(side), "--to", "json",
                       "--time-limit", str(seconds), "--jobs", str(jobs)])
    return json.loads(bench.printed())["score"], cost


def compare_search(bench: Bench, heading: str, listed: dict[int, int]) -> None:
    chosen = {n: listed[n] for n in listed if n in SAMPLE or os.environ.get("ALL_SIDES")}
    print()
    print_head("n", heading, "mondrian, 10 s on one job", "processor time")
    total = 0
    for n, theirs in chosen.items():
        score, cost = search(bench, n, seconds=10, jobs=1)
        print_row(n, theirs, score, duration(cost.processor_seconds))
        total += score
    print(f"\nThese add up to {total / sum(chosen.values()):.3f} of the {heading} scores.")


def run_largest(bench: Bench) -> None:
    print()
    print_head("n", "time limit", "jobs", "score", "time", "memory")
    for seconds, jobs in [(1, 1), (10, 1), (10, 2), (10, 64)]:
        score, cost = search(bench, 5000, seconds, jobs)
        print_row(5000, f"{seconds} s", jobs, score, duration(cost.seconds),
                  f"{cost.megabytes:.0f} MB")


def run(bench: Bench) -> None:
    run_proofs(bench)
    optimal = listed_scores(bench, "optimal-scores.tsv")
    published = listed_scores(bench, "published-bounds.tsv")
    compare_search(bench, "optimal", {n: optimal[n] for n in optimal if n > LAST})
    compare_search(bench, "published", {n: published[n] for n in published if n >= 100})
    run_largest(bench)
