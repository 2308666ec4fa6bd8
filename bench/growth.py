"""What ten times the boards, cells or tiles cost."""

from coloring import EASY_KINDS
from measure import Bench, duration, print_head, print_row, times


def compare(bench: Bench, case: str, small: list[str], large: list[str]) -> None:
    before, after = bench.best(3, [bench.mondrian, *small], [bench.mondrian, *large])
    print_row(case, f"{duration(before.seconds)} → {duration(after.seconds)}",
              times(after.seconds / before.seconds),
              f"{before.megabytes:.0f} → {after.megabytes:.0f} MB")


def write_grid(bench: Bench, side: int) -> str:
    left = side // 3
    (bench.work / f"{side}.txt").write_text(("A" * left + "B" * (side - left) + "\n") * side)
    return f"{side}.txt"


def run(bench: Bench) -> None:
    print_head("case", "time", "ratio", "memory")
    render = ["render", "-j1", "-o", "out/"]
    few, many = (bench.generate(f"{count}", "peers/make_boards.py", count)
                 for count in (5000, 50000))
    compare(bench, "render 5,000 → 50,000 boards", [*render, few], [*render, many])
    compare(bench, "render 2.5 → 25 million cells", [*render, write_grid(bench, 1581)],
            [*render, write_grid(bench, 5000)])
    for kind in EASY_KINDS:
        few, many = (bench.generate(f"{count}", "peers/generate.py", kind, count, 1)
                     for count in (10000, 100000))
        options = [*render, "--rules", "any", "--cell", "4"]
        compare(bench, f"render 10,000 → 100,000 tiles, {kind}", [*options, few], [*options, many])
    some, few, many = (bench.generate(f"{count}", "peers/generate.py", "slices", count, 1)
                       for count in (3000, 10000, 100000))
    for kind in ["size", "letter"]:
        options = [*render, "--rules", "any", "--cell", "40", "--format", "svg", "--labels", kind]
        compare(bench, f"SVG of 10,000 → 100,000 tiles, `--labels {kind}`", [*options, few],
                [*options, many])
    many = bench.generate("30000", "peers/generate.py", "slices", 30000, 1)
    for format_name in ["png", "svg", "pdf"]:
        options = [*render, "--rules", "any", "--graph", "--format", format_name]
        compare(bench, f"`--graph` on 3,000 → 30,000 tiles, {format_name.upper()}",
                [*options, some], [*options, many])
    squares = ["solve", "--rules", "squares"]
    compare(bench, "solve squares, 0.1 → 1 million cells", [*squares, "316", "317"],
            [*squares, "1000", "999"])
