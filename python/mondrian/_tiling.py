"""Tilings: making and reading them, and what they tell."""

import io
import os
from array import array as Array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import IO, TYPE_CHECKING, Any, Literal, NamedTuple, overload

from . import _native
from ._arrays import cells_of, label_of, numbers_of_colors, numbers_of_rects
from ._drawing import Drawable, Path
from ._errors import Diagnostic, Error, warn
from ._options import encode, native_options

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray

Label = int | str | bytes | None


class Rect(NamedTuple):
    """Rows count from the top and columns from the left, both from 0."""

    row: int
    column: int
    height: int
    width: int


@dataclass(frozen=True)
class Report:
    rules: str  # the rule set that applied
    readable: bool  # the board was read without damage
    valid: bool
    complete: bool
    diagnostics: list[Diagnostic]
    omitted: int  # further faults, found after the list was full

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Coloring:
    colors: list[int]  # of each tile; color 0 covers the largest area
    count: int
    minimal: bool  # it is proven that fewer colors are not enough
    witness_kind: str  # "clique", "odd-wheel" or "search"
    witness: list[int]  # tiles that alone need as many colors as are proven necessary


@dataclass(frozen=True)
class Tile:
    """A region of cells with one label, connected through edges."""

    index: int
    label: str
    box: Rect  # the smallest rectangle that holds it
    area: int
    _tiling: "_native.Tiling" = field(repr=False)

    @property
    def pieces(self) -> list[Rect]:
        """Disjoint rectangles that make up the tile."""
        return [Rect(*box) for box in _native.pieces(self._tiling, self.index)]

    def neighbors(self, corners: bool = True) -> list["Tile"]:
        """The tiles that share an edge with this one or, with `corners`, a corner."""
        return [tile_of(self._tiling, index)
                for index in _native.neighbors(self._tiling, self.index, corners)]


def tile_of(tiling: "_native.Tiling", index: int) -> Tile:
    label, box, area = _native.tile(tiling, index)
    return Tile(index, label, Rect(*box), area, tiling)


class Tiles(Sequence[Tile]):
    """A list that makes each tile when it is asked for, since there may be a million."""

    def __init__(self, tiling: "_native.Tiling", count: int) -> None:
        self._tiling = tiling
        self._indexes = range(count)

    def __len__(self) -> int:
        return len(self._indexes)

    @overload
    def __getitem__(self, index: int) -> Tile: ...

    @overload
    def __getitem__(self, index: slice) -> list[Tile]: ...

    def __getitem__(self, index: int | slice) -> Tile | list[Tile]:
        if isinstance(index, slice):
            return [tile_of(self._tiling, each) for each in self._indexes[index]]
        return tile_of(self._tiling, self._indexes[index])

    def __repr__(self) -> str:
        return repr(self[:])


class Tiling(Drawable):
    """A grid of cells, some or all of them covered by tiles. It never changes."""

    rows: int
    columns: int
    title: str | None
    line: int  # where the board starts in its text, from 1; else 0
    tiles: Sequence[Tile]  # in the reading order of their first cells
    coverage: int  # the number of covered cells
    score: int  # the largest area minus the smallest, or -1 while a cell is empty

    def __init__(self, source: "str | bytes | Iterable[Iterable[Label]] | ArrayLike", *,
                 title: str | None = None, **options: object) -> None:
        """Takes rows of labels, an array, or the first board of a text in any form. `empty` names
        the label of empty cells, and `rules` stays with the tiling as its default."""
        if not isinstance(source, (str, bytes)):
            handle = _native.from_cells(*cells_of(source), label_of(title), array_options(options))
        elif title is None:
            handle = parse(source, options)._handle
        else:
            raise Error("a text brings its own title: start it with a line '# The title'")
        self._take(handle, options.get("rules"))

    def _take(self, handle: "_native.Tiling", rules: object) -> None:
        self._handle = handle
        self._rules = rules
        (self.rows, self.columns, self.title, self.line, count, self.coverage,
         self.score) = _native.describe(handle)
        self.tiles = Tiles(handle, count)

    @staticmethod
    def from_rects(rects: Iterable[Iterable[int]], rows: int = 0, columns: int = 0, *,
                   labels: Iterable[Label] | None = None, title: str | None = None,
                   **options: object) -> "Tiling":
        """Takes a row, a column, a height and a width for each rectangle. Without a size, the board
        ends where they do. Those with one label that share an edge are one tile."""
        names = () if labels is None else tuple(map(label_of, labels))
        handle = _native.from_rects(rows, columns, numbers_of_rects(rects), names, label_of(title),
                                    array_options(options))
        return tiling_of(handle, options.get("rules"))

    def _options(self, given: dict[str, object]) -> "_native.Options":
        return native_options({"rules": self._rules} | given)

    def tile_at(self, row: int, column: int) -> Tile | None:
        """The tile that covers a cell, or None if it is empty or not on the board."""
        index = _native.tile_at(self._handle, row, column)
        return tile_of(self._handle, index) if index >= 0 else None

    def fingerprint(self) -> bytes:
        """Equal for tilings that differ only by turning, mirroring or labels. Don't store it."""
        return _native.fingerprint(self._handle)

    def matches(self, test: str, **options: object) -> bool:
        """Whether a test of --where holds, such as "largest<=30"."""
        colors = self.coloring(**options).count if "colors" in test else 0
        return _native.test_facts(self._handle, colors, encode(test))

    def check(self, **options: object) -> Report:
        """An invalid board is an answer, and raises nothing."""
        rules, readable, valid, complete, faults, omitted = _native.check(
            self._handle, self._options(options))
        return Report(rules, readable, valid, complete, [Diagnostic(*each) for each in faults],
                      omitted)

    def coloring(self, **options: object) -> Coloring:
        """Colors the tiles with as few colors as possible, so that those that touch differ."""
        return Coloring(*_native.color(self._handle, self._options(options)))

    @overload
    def colors(self, *, array: Literal[True], **options: object) -> "NDArray[numpy.intc]": ...

    @overload
    def colors(self, *, array: Literal[False] = False, **options: object) -> list[list[int]]: ...

    def colors(self, *, array: bool = False, **options: object) -> Any:
        """That coloring's number for each cell, or -1 if it is empty, as rows or an array."""
        coloring = self.coloring(**options)
        if not coloring.minimal:
            warn("time ran out before the coloring was proven minimal", "unproven")
        cells = _native.fill_cells(self._handle, Array("i", coloring.colors).tobytes())
        view = memoryview(cells).cast("i", (self.rows, self.columns))
        if not array:
            return view.tolist()
        import numpy
        return numpy.asarray(view)

    def text(self, **options: object) -> str:
        """The board in a form that reads back the same: `to` is "grid", "json" or "rects"."""
        return _native.write_text(self._handle, self._options(options)).decode()

    def tile_colors(self, **options: object) -> list[str]:
        """Each tile's color in a picture, as "#RRGGBB". Drawing takes such a list as an option."""
        return [f"#{color:06X}" for color in _native.picture_colors(self._picture(**options))]

    def _picture(self, tile_colors: Any = None, **options: object) -> "_native.Picture":
        colors = None if tile_colors is None else numbers_of_colors(tile_colors)
        return _native.picture_new(self._handle, colors, self._options(options), 1)

    def _draw(self, format: bytes, path: bytes | None,
              options: dict[str, object]) -> "_native.Drawn":
        return _native.write_picture(self._picture(**options), format, path)

    def _repr_svg_(self) -> str | None:
        return self._preview(size=360)

    def __repr__(self) -> str:
        title = f" {self.title!r}" if self.title else ""
        return f"<Tiling{title}: {self.rows} × {self.columns}, {len(self.tiles)} tiles>"

    def __reduce__(self) -> tuple[type["Tiling"], tuple[str], dict[str, object]]:
        return Tiling, (self.text(to="json"),), {"_rules": self._rules}


def tiling_of(handle: "_native.Tiling", rules: object = None) -> Tiling:
    tiling = Tiling.__new__(Tiling)
    tiling._take(handle, rules)
    return tiling


def array_options(options: dict[str, object]) -> "_native.Options":
    for name in options.keys() - {"empty", "rules"}:
        raise Error(f"cells and rectangles take only empty and rules as options, not {name}")
    return native_options(options, reading=True)


def warn_of(faults: Iterable[Diagnostic], name: str) -> None:
    for fault in faults:
        warn(f"{name}:{fault.line}: {fault.message}", fault.code)


def read_boards(read: Callable[[int], bytes], name: str,
                options: dict[str, object]) -> Iterator[tuple[Tiling, Report]]:
    """Each board, with the faults that reading found. Being a generator keeps other threads out."""
    reader = _native.reader_new(read, native_options(options, reading=True))
    while True:
        handle = _native.reader_next(reader)
        if handle is None:
            return
        tiling = tiling_of(handle, options.get("rules"))
        yield tiling, tiling.check(rules="any")


def bytes_of(text: str | bytes) -> bytes:
    return text.encode(errors="replace") if isinstance(text, str) else text


def parse(text: str | bytes, options: dict[str, object]) -> Tiling:
    for tiling, report in read_boards(io.BytesIO(bytes_of(text)).read, "<text>", options):
        for fault in report.diagnostics:
            if fault.severity == "error" and not report.readable:
                raise Error(fault.message, fault.code, fault.line, fault.column)
        warn_of(report.diagnostics, "<text>")
        return tiling
    raise Error("there is no board", "no-board")


def read(source: Path | IO[bytes] | IO[str], **options: object) -> Iterator[Tiling]:
    """The boards of a path or an open file, one by one. A damaged board comes with a warning, so
    that those after it are not lost: its `check()` lists the faults, and drawing refuses it."""
    if not isinstance(source, (str, bytes, os.PathLike)):
        return read_file(source, str(getattr(source, "name", "<file>")), options)
    return read_path(source, options)


def read_path(path: Path, options: dict[str, object]) -> Iterator[Tiling]:
    name = os.fsdecode(path)
    try:
        with open(encode(path), "rb") as file:
            yield from read_file(file, name, options)
    except OSError as cause:
        raise Error(f"cannot read {name}: {cause.strerror}", "io") from cause


def read_file(file: IO[Any], name: str, options: dict[str, object]) -> Iterator[Tiling]:
    def read_some(capacity: int) -> bytes:
        if isinstance(file, io.TextIOBase):
            return bytes_of(file.readline(capacity // 4))  # a character has up to four bytes
        return bytes(getattr(file, "read1", file.read)(capacity))

    if not hasattr(file, "read"):
        raise Error(f"{file!r:.100} is neither a path nor an open file")
    for tiling, report in read_boards(read_some, name, options):
        warn_of(report.diagnostics, name)
        yield tiling
