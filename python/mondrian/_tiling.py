"""Tilings: making and reading them, and what they tell."""

import io
import os
import re
from array import array as Array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, product
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, overload

from . import _native
from ._arrays import array_of, cells_of, label_of, numbers_of_colors, numbers_of_rects
from ._drawing import Drawable
from ._errors import Diagnostic, Error, warn
from ._options import encode, native_options
from ._selection import Path, Readable, Source, bytes_of, is_path, select, source_of

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, DTypeLike, NDArray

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
    _tiling: "Tiling" = field(repr=False, hash=False)

    @property
    def pieces(self) -> list[Rect]:
        """Disjoint rectangles that make up the tile."""
        return [Rect(*box) for box in _native.pieces(self._tiling._handle, self.index)]

    def neighbors(self, corners: bool = True) -> list["Tile"]:
        """The tiles that share an edge with this one or, with `corners`, a corner."""
        return [tile_of(self._tiling, index)
                for index in _native.neighbors(self._tiling._handle, self.index, corners)]


def tile_of(tiling: "Tiling", index: int) -> Tile:
    label, box, area = _native.tile(tiling._handle, index)
    return Tile(index, label, Rect(*box), area, tiling)


def corners_of(tile: Tile) -> frozenset[tuple[int, int]]:
    """Where its outline turns, however it is cut into pieces."""
    corners: set[tuple[int, int]] = set()
    for row, column, height, width in tile.pieces:
        corners ^= set(product((row, row + height), (column, column + width)))
    return frozenset(corners)


class Tiles(Sequence[Tile]):
    """A list that makes each tile when it is asked for, since there may be a million."""

    def __init__(self, tiling: "Tiling", count: int) -> None:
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
    coverage: int  # the number of covered cells

    def __init__(self, source: "str | bytes | Iterable[Iterable[Label]] | ArrayLike", *,
                 title: str | None = None, **options: object) -> None:
        """Takes rows of labels, an array, or the text of one board in any form. `empty` names the
        label of empty cells, and `rules` stays with the tiling as its default."""
        if names_a_file(source):
            raise Error(f"{source!r:.100} looks like a path, which is for mondrian.read(); if it is"
                        " a board of one row, end it with a newline")
        if not isinstance(source, (str, bytes)):
            handle = _native.from_cells(*cells_of(source), label_of(title), array_options(options))
        elif title is None:
            handle = parse(source, options)
        else:
            raise Error("a text brings its own title: start it with a line '# The title'")
        self._take(handle, options)

    def _take(self, handle: "_native.Tiling", options: Mapping[str, object]) -> None:
        self._handle = handle
        self._rules = options.get("rules")
        self._empty = options.get("empty")
        self._source = Source(handle, rules=None if self._rules is None else encode(self._rules))
        (self.rows, self.columns, self.title, self.line, self._count,
         self.coverage) = _native.describe(handle)

    @property
    def tiles(self) -> Sequence[Tile]:
        """In the reading order of their first cells."""
        return Tiles(self, self._count)

    @staticmethod
    def from_rects(rects: Iterable[Iterable[int]], rows: int = 0, columns: int = 0, *,
                   labels: Iterable[Label] | None = None, title: str | None = None,
                   **options: object) -> "Tiling":
        """Takes a row, a column, a height and a width for each rectangle. Without a size, the board
        ends where they do. Those with one label that share an edge are one tile."""
        names = () if labels is None else tuple(map(label_of, labels))
        handle = _native.from_rects(rows, columns, numbers_of_rects(rects), names, label_of(title),
                                    array_options(options))
        return tiling_of(handle, options)

    @property
    def name(self) -> str | None:
        """That of the file that `read` found it in, without the folder and the extension."""
        return None if self._source.name is None else os.fsdecode(self._source.name)

    @property
    def index(self) -> int:
        """Its place in that file, from 1; else 0."""
        return self._source.number

    @cached_property
    def _results(self) -> tuple[int | None, int | None]:
        return _native.results(self._handle, self._options({}))

    @property
    def score(self) -> int | None:
        """The largest area minus the smallest. It is -1 while a cell is empty, and None if the
        board breaks its rules."""
        return self._results[0]

    @property
    def gap(self) -> int | None:
        """The score less the best published one, or None where there is nothing to compare."""
        return self._results[1]

    def _options(self, given: dict[str, object]) -> "_native.Options":
        return native_options({"rules": self._rules} | given)

    def tile_at(self, row: int, column: int) -> Tile | None:
        """The tile that covers a cell, or None if it is empty or not on the board."""
        index = _native.tile_at(self._handle, row, column)
        return tile_of(self, index) if index >= 0 else None

    def fingerprint(self) -> bytes:
        """Equal for tilings that differ only by turning, mirroring or labels. Don't store it."""
        return _native.fingerprint(self._handle)

    def matches(self, test: str, **options: object) -> bool:
        """Whether a test of --where holds, such as "largest<=30"."""
        for entry in select([self._source], self._options({**options, "where": test})):
            if entry.tiling is not None:
                return True
            if entry.cause:
                raise entry.alone().error(entry.cause)
        return False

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
        view = self._cells(coloring.colors)
        if not array:
            return view.tolist()
        import numpy
        return numpy.asarray(view)

    def _cells(self, number_of_each_tile: Iterable[int]) -> memoryview:
        cells = _native.fill_cells(self._handle, Array("i", number_of_each_tile).tobytes())
        return memoryview(cells).cast("i", (self.rows, self.columns))

    def __array__(self, dtype: "DTypeLike | None" = None,
                  copy: bool | None = None) -> "NDArray[Any]":
        """Each cell's label. That of an empty one is the `empty` that was given, or else "_"."""
        if copy is False:
            raise ValueError("a tiling keeps no array, so it can only give a copy")
        labels = [tile.label for tile in self.tiles]
        if self.coverage < self.rows * self.columns:
            labels.append("_" if self._empty is None else str(self._empty))  # at the index -1
        cells: NDArray[Any] = array_of(labels, self._cells(range(len(self.tiles))))
        return cells if dtype is None else cells.astype(dtype)

    def text(self, **options: object) -> str:
        """The board in a form that reads back the same: `to` is "grid", "json" or "rects"."""
        return _native.write_text(self._handle, self._options(options)).decode()

    def tile_colors(self, **options: object) -> list[str]:
        """Each tile's color in a picture, as "#RRGGBB". Drawing takes such a list as an option."""
        colors = _native.tile_colors(self._handle, self._options(options))
        return [f"#{color:06X}" for color in colors]

    def _job(self, options: dict[str, Any]) -> tuple[list[Source], "_native.Options"]:
        own = options.get("tile_colors")
        source = self._source._replace(colors=None if own is None else numbers_of_colors(own))
        return [source], native_options(options | {"tile_colors": None})

    def _repr_svg_(self) -> str | None:
        return self._preview(size=360)

    def __repr__(self) -> str:
        title = f" {self.title!r}" if self.title else ""
        return f"<Tiling{title}: {self.rows} × {self.columns}, {len(self.tiles)} tiles>"

    def __str__(self) -> str:
        """The grid, without the title. A board that no grid can hold gives its repr."""
        try:
            lines = self.text(to="grid").splitlines()
        except Error:
            return repr(self)
        return "\n".join(lines[1:] if self.title else lines)

    @cached_property
    def _key(self) -> object:
        if not self.check().readable:
            return id(self)
        return self.rows, self.columns, *((tile.label, corners_of(tile)) for tile in self.tiles)

    def __eq__(self, other: object) -> bool:
        """Whether both have the same labels in the same cells, whatever their titles."""
        if not isinstance(other, Tiling):
            return NotImplemented
        return self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __copy__(self) -> "Tiling":
        return self

    def __deepcopy__(self, memo: object) -> "Tiling":
        return self

    def __reduce__(self) -> tuple[object, ...]:
        kept = {"rules": self._rules or self.check().rules, "empty": self._empty}
        return unpickle, (self.text(to="json"), kept, self._source[1:4])


def tiling_of(handle: "_native.Tiling", options: Mapping[str, object],
              origin: tuple[bytes | None, bytes | None, int] = (None, None, 0)) -> Tiling:
    """The origin is a name, a folder and an index."""
    tiling = Tiling.__new__(Tiling)
    tiling._take(handle, options)
    tiling._source = Source(handle, *origin, tiling._source.rules)
    return tiling


def unpickle(text: str, options: dict[str, object],
             origin: tuple[bytes | None, bytes | None, int]) -> Tiling:
    return tiling_of(parse(text, {}), options, origin)


def array_options(options: dict[str, object]) -> "_native.Options":
    for name in options.keys() - {"empty", "rules"}:
        raise Error(f"cells and rectangles take only empty and rules as options, not {name}")
    return native_options(options, only_reads=True)


def names_a_file(source: object) -> bool:
    """A name such as b.txt would read as a board of one row."""
    if not isinstance(source, (str, bytes)) or b"\n" in bytes_of(source):
        return isinstance(source, os.PathLike)
    name = bytes_of(source)
    return os.path.exists(name) or bool(
        re.search(rb"[^./ ]\.[a-z][a-z0-9]{1,4}$|^[\w./~-]*[a-z]{3}/[\w./-]*$", name))


def parse(text: str | bytes, options: dict[str, object]) -> "_native.Tiling":
    entries = select([Source(io.BytesIO(bytes_of(text)).read)],
                     native_options(options, only_reads=True))

    def boards() -> Iterator["_native.Tiling"]:
        for entry in entries:
            if entry.cause and entry.cause in entry.remarks:
                raise entry.alone().error(entry.cause)
            for fault in entry.remarks:
                entry.alone().warn(fault)
            if entry.tiling is not None:
                yield entry.tiling

    found = list(islice(boards(), 2))
    if len(found) > 1:
        raise Error("the text has more than one board; mondrian.read(io.StringIO(text)) gives all")
    if not found:
        raise Error("there is no board", "no-board")
    return found[0]


def read(source: Path | Readable | Iterable[Path | Readable], *more: Path | Readable,
         **options: object) -> Iterator[Tiling]:
    """The boards of files, folders and open files, one by one, as the options select them.

    A damaged board comes with a warning, so that those after it are not lost: its `check()` lists
    the faults, and drawing refuses it. A file that cannot be read raises Error at the end."""
    many = isinstance(source, Iterable) and not is_path(source) and not hasattr(source, "read")
    first: Any = source if many else (source,)
    failure = None
    for entry in select(map(source_of, [*first, *more]), native_options(options, only_reads=True)):
        if entry.cause and not entry.number and not failure:
            failure = entry.error(entry.cause)
            continue
        for fault in entry.remarks:
            entry.warn(fault)
        if entry.tiling is not None:
            yield tiling_of(entry.tiling, options, (entry.name, entry.folder, entry.number))
    if failure:
        raise failure
