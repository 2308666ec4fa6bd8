"""Drawing, against plain cairo and Pillow. Our times include checking and exact coloring."""

import subprocess

from measure import Bench, duration, print_head, print_row, times

MANY = 10000
FEW = 200  # for the slow peers; times are compared by the board


def compare(case: str, ours: float, peer_name: str, peer: float, memory: float) -> None:
    print_row(case, duration(ours), f"{memory:.0f} MB", peer_name, duration(peer),
              times(peer / ours))


def mean_file_size(bench: Bench, command: list[str]) -> float:
    bench.once(command)
    sizes = [path.stat().st_size for path in (bench.work / "out").iterdir()]
    return sum(sizes) / len(sizes)


def run(bench: Bench) -> None:
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "cairo"], text=True)
    subprocess.run(["cc", "-O2", bench.references / "peers/plain_cairo.c", "-o", "plain",
                    *flags.split()], cwd=bench.work, check=True)
    one, few, some, many = (bench.generate(f"{count}.txt", "peers/make_boards.py", count)
                            for count in (1, FEW, 10 * FEW, MANY))

    def ours(boards: str, *options: str) -> list[str]:
        return [bench.mondrian, "render", boards, "-o", "out/", *options]

    def pillow(boards: str, size: int, mode: str = "pillow") -> list[str]:
        return bench.script("peers/script_peer.py", boards, "out", size, mode)

    print_head("case", "mondrian", "memory", "peer", "its time", "speed-up")
    single, double, plain, script = bench.best(
        3, ours(many, "-j1"), ours(many, "-j2"), ["./plain", few, "out", "1024"],
        pillow(some, 1024))
    each = single.seconds / MANY
    case = "PNG at 1,024 px, a board"
    compare(case, each, "plain cairo", plain.seconds / FEW, single.megabytes)
    compare(case, each, "Pillow", script.seconds / (10 * FEW), single.megabytes)
    compare("the same with two jobs", double.seconds / MANY, "one job", each, double.megabytes)

    labeled, script = bench.best(3, ours(some, "-j1", "--labels", "size"),
                                 pillow(few, 1024, "labels"))
    compare("PNG with `--labels size`, a board", labeled.seconds / (10 * FEW),
            "Pillow with labels", script.seconds / FEW, labeled.megabytes)

    svg, plain = bench.best(3, ours(many, "-j1", "--format", "svg"),
                            ["./plain", many, "out", "1024", "svg"])
    compare("SVG, a board", svg.seconds / MANY, "plain cairo", plain.seconds / MANY, svg.megabytes)

    small, plain = bench.best(20, ours(one), ["./plain", one, "out", "1024"])
    compare("one board, whole process", small.seconds, "plain cairo", plain.seconds,
            small.megabytes)

    a0 = ["--poster", "--paper", "A0"]
    cases = {"one board at 9,933 px": ["--size", "9933"], "A0 poster at 300 dpi": a0,
             "the same, `--style canvas`": [*a0, "--style", "canvas"],
             "the same, `--style boogie`": [*a0, "--style", "boogie"]}
    script, *costs = bench.best(5, pillow(one, 9933), *(ours(one, *how) for how in cases.values()))
    for case, cost in zip(cases, costs):
        compare(case, cost.seconds, "Pillow, plain 9,933 px", script.seconds, cost.megabytes)

    plain_size, labeled_size, peers_plain, peers_labeled = (
        mean_file_size(bench, command) for command in
        [ours(few), ours(few, "--labels", "size"), pillow(few, 1024), pillow(few, 1024, "labels")])
    print(f"\nA PNG at 1,024 px has {plain_size:,.0f} bytes with its board embedded, and "
          f"{labeled_size:,.0f} with labels; Pillow's have {peers_plain:,.0f} and "
          f"{peers_labeled:,.0f}.")
