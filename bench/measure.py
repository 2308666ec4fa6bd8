"""Timing whole processes, and printing tables."""

import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    processor_seconds: float
    megabytes: float


@dataclass(frozen=True)
class Bench:
    mondrian: str
    work: Path
    references: Path = Path(__file__).resolve().parent

    def script(self, name: str, *arguments: object) -> list[str]:
        return [sys.executable, str(self.references / name), *map(str, arguments)]

    def generate(self, file: str, script: str, *arguments: object) -> str:
        """Saves what a script of the peers prints, and returns the file's name."""
        with open(self.work / file, "wb") as out:
            subprocess.run(self.script(script, *arguments), stdout=out, check=True)
        return file

    def printed(self) -> str:
        """The standard output of the last run."""
        return (self.work / "stdout").read_text()

    def once(self, command: list[str]) -> Cost:
        """Runs a command with an empty folder `out`. GNU time reports the memory, because a child
        of this process would count this process's too."""
        shutil.rmtree(self.work / "out", ignore_errors=True)
        (self.work / "out").mkdir()
        with open(self.work / "stdout", "wb") as out:
            start = time.perf_counter()
            subprocess.run(["time", "-f", "%U %S %M", "-o", "usage", *command], cwd=self.work,
                           stdout=out, stderr=subprocess.PIPE, check=True)
            seconds = time.perf_counter() - start
        user, system, kilobytes = map(float, (self.work / "usage").read_text().split())
        return Cost(seconds, user + system, kilobytes / 1024)

    def best(self, rounds: int, *commands: list[str]) -> list[Cost]:
        """The fastest run of each command. They take turns, so that noise hits all alike."""
        runs = [[self.once(command) for command in commands] for _ in range(rounds)]
        return [min(costs) for costs in zip(*runs)]


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_head(*cells: str) -> None:
    print_row(*cells)
    print("|" + "---|" * len(cells))


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def times(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 20 else f"{ratio:.1f}×" if ratio >= 2 else f"{ratio:.2f}×"
