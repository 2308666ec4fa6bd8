"""The Mondrian solver, against the times and scores that the references list."""

import json
from dataclasses import dataclass

from measure import Bench, Cost, duration, print_head, print_row, times

LAST = 45
PROVABLE = [47, 49, 50, 51, 52, 53, 59, 62, 63, 65]


@dataclass(frozen=True)
class Answer:
    score: int
    optimal: bool
    cost: Cost


def listed_seconds(bench: Bench) -> dict[int, float]:
    lines = (bench.references / "solvers/README.md").read_text().splitlines()
    sizes, seconds = (next(line for line in lines if line.startswith(start)).split("|")[2:-1]
                      for start in ("| n |", "| s |"))
    return {int(n): float(value) for n, value in zip(sizes, seconds) if int(n) <= LAST}


def listed_scores(bench: Bench, file: str) -> dict[int, int]:
    lines = (bench.references / "solvers" / file).read_text().splitlines()[1:]
    return {int(line.split()[0]): int(line.split()[1]) for line in lines}


def run(bench: Bench) -> None:
    """The proofs for the sides that the record holder has times for."""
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


def solve_within(bench: Bench, side: int, seconds: int, jobs: int = 1) -> Answer:
    cost = bench.once([bench.mondrian, "solve", str(side), "--to", "json",
                       "--time-limit", str(seconds), "--jobs", str(jobs)])
    printed = json.loads(bench.printed())
    return Answer(printed["score"], printed["optimal"], cost)


def compare_search(bench: Bench, heading: str, listed: dict[int, int]) -> None:
    print_head("n", heading, "mondrian, 10 s on one job", "processor time")
    scores = {}
    for n, theirs in listed.items():
        answer = solve_within(bench, n, seconds=10)
        scores[n] = answer.score
        print_row(n, theirs, answer.score, duration(answer.cost.processor_seconds))
    excess = [scores[n] - listed[n] for n in listed]
    print(f"\nOf {len(listed)} scores, {sum(more < 0 for more in excess)} are below the {heading} "
          f"ones and {excess.count(0)} are equal. The worst difference is {max(excess):+}, and the "
          f"sums are {sum(scores.values()):,} and {sum(listed.values()):,}.\n")


def run_records(bench: Bench) -> None:
    """The search: ten seconds for each listed side, and then the largest board."""
    optimal = listed_scores(bench, "optimal-scores.tsv")
    published = listed_scores(bench, "published-bounds.tsv")
    compare_search(bench, "optimal", {n: optimal[n] for n in optimal if n > LAST})
    compare_search(bench, "published", {n: published[n] for n in published if n < 100})
    compare_search(bench, "published", {n: published[n] for n in published if n >= 100})
    print_head("n", "time limit", "jobs", "score", "time", "memory")
    for seconds, jobs in [(1, 1), (10, 1), (10, 64)]:
        answer = solve_within(bench, 5000, seconds, jobs)
        print_row(5000, f"{seconds} s", jobs, answer.score, duration(answer.cost.seconds),
                  f"{answer.cost.megabytes:.0f} MB")


def run_long_proofs(bench: Bench) -> None:
    """The larger sides that one job proves within five minutes."""
    optimal = listed_scores(bench, "optimal-scores.tsv")
    print_head("n", "score", "proven", "processor time")
    for n in PROVABLE:
        answer = solve_within(bench, n, seconds=300)
        if answer.optimal and answer.score != optimal[n]:
            raise SystemExit(f"side {n} is proven with the wrong score {answer.score}")
        print_row(n, answer.score, "yes" if answer.optimal else "no",
                  duration(answer.cost.processor_seconds))
