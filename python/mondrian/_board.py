"""The board of the Mondrian art puzzle that is played move by move."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy

from . import _native
from ._errors import Error
from ._options import encode
from ._tiling import Tiling, tiling_of

Move = tuple[int, int, int, int] | str  # a rectangle to add, or the letter of one to remove


class Board:
    """A refused move raises Error, and leaves the board as it was."""

    def __init__(self, side: int) -> None:
        self._handle = _native.board_new(side)
        self._moves: list[Move] = []
        self.side = side

    def add(self, row: int, column: int, height: int, width: int) -> str:
        """Adds a rectangle, and returns its letter."""
        letter = _native.board_add(self._handle, row, column, height, width)
        self._moves.append((row, column, height, width))
        return letter

    def remove(self, letter: str) -> None:
        _native.board_remove(self._handle, encode(letter))
        self._moves.append(letter)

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
        return tiling_of(_native.board_tiling(self._handle), {})

    def __getstate__(self) -> tuple[int, list[Move]]:
        """A copy plays the same moves, and so gives out the same letters."""
        return self.side, list(self._moves)

    def __setstate__(self, state: tuple[int, list[Move]]) -> None:
        side, moves = state
        Board.__init__(self, side)
        for move in moves:
            if isinstance(move, tuple):
                self.add(*move)
            else:
                self.remove(move)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self.tiling() == other.tiling()

    def __str__(self) -> str:
        return str(self.tiling())

    def __repr__(self) -> str:
        return f"<Board: {self.side} × {self.side}, coverage {self.coverage}>"

    def _repr_svg_(self) -> str | None:
        return self.tiling()._preview(size=360, labels="letter", grid=True)


@contextmanager
def refusing() -> Iterator[None]:
    """The exercise fixes the exception and its message. Its `__cause__` tells the reason."""
    try:
        yield
    except Error as cause:
        if cause.code != "invalid-rectangle":
            raise
        raise AssertionError("invalid rectangle") from cause


class Mondrian:
    """The class of the programming exercise that the puzzle comes from: an n × n board."""

    def __init__(self, n: int) -> None:
        self._board = Board(n)

    def next_letter(self) -> str:
        """The first capital that no rectangle has. After Z come AA, AB and so on."""
        return self._board.next_letter

    def cells(self, row: int, col: int, height: int, width: int) -> set[tuple[int, int]]:
        """The cells that a rectangle would cover. It must lie wholly inside the board."""
        with refusing():
            return set(_native.board_cells(self._board._handle, row, col, height, width))

    def add_rectangle(self, row: int, col: int, height: int, width: int) -> "Mondrian":
        """It must lie inside, and neither overlap another nor be congruent to one."""
        with refusing():
            self._board.add(row, col, height, width)
        return self

    def remove_rectangle(self, letter: str) -> "Mondrian":
        with refusing():
            self._board.remove(letter)
        return self

    def coverage(self) -> int:
        """The number of covered cells."""
        return self._board.coverage

    def score(self) -> int:
        """The largest area minus the smallest, or -1 while a cell is empty."""
        return self._board.score

    def tiling(self) -> Tiling:
        """The board as it stands, to draw or to check."""
        return self._board.tiling()

    def __copy__(self) -> "Mondrian":
        """A shallow copy would share the moves."""
        return deepcopy(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mondrian):
            return NotImplemented
        return self._board == other._board

    def __str__(self) -> str:
        return str(self._board)

    def __repr__(self) -> str:
        return f"<Mondrian: {self._board.side} × {self._board.side}, coverage {self.coverage()}>"

    def _repr_svg_(self) -> str | None:
        return self._board._repr_svg_()
