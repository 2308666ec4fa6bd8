"""Reading and checking, against the release before, which is built from the repository."""

import subprocess

from measure import Bench, duration, print_head, print_row, times

RELEASE = "1.1.0"
RELEASE_COMMIT = "125145caf5e19b2e666712b57b3f573012629815"
RELEASE_PACKAGES = "libicu-dev and libjansson-dev"
BOARDS = 10000
COPIES = 20


def build_release(bench: Bench) -> str:
    script = f"""mkdir release && git -C "$0/.." archive {RELEASE_COMMIT} | tar -x -C release &&
        cmake -S release -B release/build -DMONDRIAN_TESTS=OFF &&
        cmake --build release/build --target mondrian_cli --parallel 2"""
    built = subprocess.run(["sh", "-c", script, bench.references], cwd=bench.work,
                           stdout=subprocess.DEVNULL)
    if built.returncode != 0:
        raise SystemExit(f"{RELEASE} does not build; it also needs {RELEASE_PACKAGES}")
    return str(bench.work / "release/build/mondrian")


def run(bench: Bench) -> None:
    release = build_release(bench)
    boards = bench.work / bench.generate("boards.txt", "peers/make_boards.py", BOARDS)
    boards.write_bytes((boards.read_bytes() + b"\n") * COPIES)
    old, one, two = bench.best(7, *([command, "check", boards.name, jobs] for command, jobs in [
        (release, "-j1"), (bench.mondrian, "-j1"), (bench.mondrian, "-j2")]))
    print_head(f"`check`, {BOARDS * COPIES:,} boards", "time", "memory", "against", "speed-up")
    print_row("one job", duration(one.seconds), f"{one.megabytes:.0f} MB",
              f"{RELEASE}, {duration(old.seconds)}", times(old.seconds / one.seconds))
    print_row("two jobs", duration(two.seconds), f"{two.megabytes:.0f} MB", "one job",
              times(one.seconds / two.seconds))
