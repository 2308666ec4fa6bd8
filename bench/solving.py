"""The Mondrian solver, against the record holder's times as the references list them."""

import json

from measure import Bench, duration, print_head, print_row, times

LAST = 45


def listed_seconds(bench: Bench) -> dict[int, float]:
    lines = (bench.references / "solvers/README.md").read_text().splitlines()
    sizes, seconds = (next(line for line in lines if line.startswith(start)).split("|")[2:-1]
                      for start in ("| n |", "| s |"))
    return {int(n): float(value) for n, value in zip(sizes, seconds) if int(n) <= LAST}


def known_scores(bench: Bench) -> dict[int, int]:
    lines = (bench.references / "solvers/optimal-scores.tsv").read_text().splitlines()[1:]
    return {int(line.split()[0]): int(line.split()[1]) for line in lines}


def run(bench: Bench) -> None:
    listed = listed_seconds(bench)
    scores = known_scores(bench)
    solve = [bench.mondrian, "solve", "--json"]
    print_head("n", "score", "mondrian, one job", "record holder", "speed-up")
    for n, theirs in listed.items():
        [ours] = bench.best(2, [*solve, str(n), "-j1"])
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
