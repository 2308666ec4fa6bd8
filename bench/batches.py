"""Result sets: a second core, selecting, games and paged sheets."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from measure import Bench, Cost, duration, print_head, print_row, times

FEW = 4000
SOME = 10000
MANY = 1000000
MEMORY_DISK = "/dev/shm"


def compare(case: str, one: Cost, two: Cost) -> None:
    print_row(case, duration(one.seconds), duration(two.seconds), times(one.seconds / two.seconds),
              f"{two.megabytes:.0f} MB")


def repeat(bench: Bench, file: str, count: int) -> str:
    boards = (bench.work / file).read_bytes() + b"\n"
    with open(bench.work / f"{count}x{file}", "wb") as out:
        for _ in range(count):
            out.write(boards)
    return f"{count}x{file}"


def write_game(bench: Bench, moves: int) -> str:
    (bench.work / f"{moves}.moves").write_text(
        "board 8\n" + "add 0 0 2 3\nremove A\n" * (moves // 2))
    return f"{moves}.moves"


def halves(bench: Bench, boards: str) -> list[str]:
    """Two processes that share nothing but the machine, as the most that two jobs could gain."""
    half = f'"$0" render {boards} -j1 -o out/'
    return ["sh", "-c", f"{half}a/ & {half}b/; wait", bench.mondrian]


def with_jobs(bench: Bench, rounds: int, *words: str) -> list[Cost]:
    return bench.best(rounds, *([bench.mondrian, *words, jobs] for jobs in ("-j1", "-j2")))


def run(bench: Bench) -> None:
    half, few, some = (bench.generate(f"{count}.txt", "peers/make_boards.py", count)
                       for count in (FEW // 2, FEW, SOME))
    many = repeat(bench, some, MANY // SOME)

    print_head("case", "one job", "two jobs", "speed-up", "memory")
    compare(f"`check --unique --json`, {MANY:,} boards",
            *with_jobs(bench, 1, "check", many, "--unique", "--json"))
    compare("the same with `--best` alone", *with_jobs(bench, 1, "check", many, "--best"))
    one, two = with_jobs(bench, 7, "render", few, "-o", "out/")
    compare(f"`render`, {FEW:,} PNGs", one, two)
    compare("the same as two processes", one, *bench.best(7, halves(bench, half)))
    if os.access(MEMORY_DISK, os.W_OK):
        with tempfile.TemporaryDirectory(dir=MEMORY_DISK) as work:
            compare("the same on a disk in memory", *with_jobs(
                replace(bench, work=Path(work)), 7, "render", str(bench.work / few), "-o", "out/"))
    compare(f"`sheet`, {SOME:,} boards as PNG pages",
            *with_jobs(bench, 3, "sheet", some, "-o", "out/{page}.png"))
    compare("the same as one PDF", *with_jobs(bench, 3, "sheet", some, "-o", "out/all.pdf"))
    compare(f"`render`, {FEW:,} pages of one PDF",
            *with_jobs(bench, 5, "render", few, "-o", "out/all.pdf"))

    short, long = bench.best(3, *([bench.mondrian, "check", "--steps", write_game(bench, moves)]
                                  for moves in (80000, 800000)))
    print(f"\n`check --steps` takes {duration(short.seconds)} for 80,000 moves, and "
          f"{duration(long.seconds)} for 800,000.")
