"""The board of the Mondrian art puzzle that is played move by move."""

from typing import NoReturn

from . import _native
from ._options import encode
from ._tiling import Tiling, tiling_of


class Board:
    """A refused move raises Error, and leaves the board as it was."""

    def __init__(self, side: int) -> None:
        self._handle = _native.board_new(side)
        self.side = side

    def add(self, row: int, column: int, height: int, width: int) -> str:
        """Adds a rectangle, and returns its letter."""
        return _native.board_add(self._handle, row, column, height, width)

    def remove(self, letter: str) -> None:
        _native.board_remove(self._handle, encode(letter))

    @property
    def next_letter(self) -> str:
        return _native.board_state(self._handle)[0]

    @property
    def coverage(self) -> int:
        """The number of covered cells."""
        return _native.board_state(self._handle)[1]

    @property
    def score(self) -> int:
        """The largest area minus the smallest, or -1 while a cell is empty."""
        return _native.board_state(self._handle)[2]

    def tiling(self) -> Tiling:
        """The board as it stands. Later moves don't change it."""
        return tiling_of(_native.board_tiling(self._handle))

    def __copy__(self) -> NoReturn:
        raise TypeError("a copy would share the board's moves; tiling() gives a snapshot")

    def __repr__(self) -> str:
        return f"<Board: {self.side} × {self.side}, coverage {self.coverage}>"

    def _repr_svg_(self) -> str | None:
        return self.tiling()._repr_svg_()
