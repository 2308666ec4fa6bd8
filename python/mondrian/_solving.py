"""Solving the puzzles."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from . import _native
from ._options import native_options
from ._tiling import Tiling, tiling_of


class Progress(NamedTuple):
    seconds: float
    best_score: int  # or -1
    lower_bound: int  # every score below it is ruled out


@dataclass(frozen=True)
class Solution:
    tilings: list[Tiling]  # the best that was found; with all=True, each one that is as good
    proven: bool  # they are optimal or, if there is none, none exists
    lower_bound: int  # every score below it is ruled out

    @property
    def tiling(self) -> Tiling | None:
        return self.tilings[0] if self.tilings else None

    @property
    def score(self) -> int:
        """That tiling's score, or -1 without one."""
        score = self.tiling.score if self.tiling else None
        return -1 if score is None else score

    def _repr_svg_(self) -> str | None:
        return self.tiling._repr_svg_() if self.tiling else None


def solve(rows: int, columns: int | None = None, *,
          progress: Callable[[Progress], bool | None] | None = None, **options: object) -> Solution:
    """Searches for the best tiling of a board, which is square by default. `progress` is called
    several times a second, and may return False to end with the best so far."""
    def report(seconds: float, best_score: int, lower_bound: int) -> bool:
        answer = progress(Progress(seconds, best_score, lower_bound)) if progress else None
        return answer is None or bool(answer)

    handles, proven, lower_bound = _native.solve(rows, rows if columns is None else columns,
                                                 native_options(options), report)
    return Solution([tiling_of(handle, options) for handle in handles], proven, lower_bound)
