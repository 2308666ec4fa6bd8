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

    def pillow(boards: str, size: int) -> list[str]:
        return bench.script("peers/script_peer.py", boards, "out", size, "pillow")

    print_head("case", "mondrian", "memory", "peer", "its time", "speed-up")
    single, double, plain, script = bench.best(
        3, ours(many, "-j1"), ours(many, "-j2"), ["./plain", few, "out", "1024"],
        pillow(some, 1024))
    each = single.seconds / MANY
    case = "PNG at 1,024 px, a board"
    compare(case, each, "plain cairo", plain.seconds / FEW, single.megabytes)
    compare(case, each, "Pillow", script.seconds / (10 * FEW), single.megabytes)
    compare("the same with two jobs", double.seconds / MANY, "one job", each, double.megabytes)

    svg, plain = bench.best(3, ours(many, "-j1", "--format", "svg"),
                            ["./plain", many, "out", "1024", "svg"])
    compare("SVG, a board", svg.seconds / MANY, "plain cairo", plain.seconds / MANY, svg.megabytes)

    small, plain = bench.best(20, ours(one), ["./plain", one, "out", "1024"])
    compare("one board, whole process", small.seconds, "plain cairo", plain.seconds,
            small.megabytes)

    large, poster, script = bench.best(
        5, ours(one, "--size", "9933"), ours(one, "--poster", "--paper", "A0"), pillow(one, 9933))
    compare("one board at 9,933 px", large.seconds, "Pillow", script.seconds, large.megabytes)
    compare("A0 poster with text, 300 dpi", poster.seconds, "Pillow, plain 9,933 px",
            script.seconds, poster.megabytes)

    print(f"\nA PNG at 1,024 px has {mean_file_size(bench, ours(few)):,.0f} bytes, with its board "
          f"embedded; Pillow's has {mean_file_size(bench, pillow(few, 1024)):,.0f}.")
