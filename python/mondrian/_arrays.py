"""Python's rows and NumPy's arrays as the C ints that the library takes."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from itertools import count, islice
from numbers import Real
from typing import Any, NamedTuple

from ._errors import Error
from ._native import MAX_GRID_SIDE
from ._options import encode, number_of_color


class Cells(NamedTuple):
    rows: int
    columns: int
    numbers: bytes = b""
    labels: tuple[bytes | None, ...] = ()  # without any, the numbers are the labels


def label_of(value: Any) -> bytes | None:
    if value is None or isinstance(value, (str, bytes)):
        return None if value is None else encode(value)
    if hasattr(value, "__index__") or isinstance(value, Real) and value % 1 == 0:
        return encode(int(value))
    raise Error(f"a label must be a whole number, a string or None, not {value!r:.100}")


def labels_of_row(row: Any) -> Any:
    row = row.tolist() if hasattr(row, "tolist") else row
    row = row.decode(errors="replace") if isinstance(row, bytes) else row
    if isinstance(row, str) and re.search(r"[\s,;|]", row):
        raise Error(f"the row {row!r:.100} has separators: split it, or give all rows as one text")
    if isinstance(row, (Mapping, Set)):
        raise TypeError(f"a {type(row).__name__} is no row")
    return row


def cells_of_rows(rows: Iterable[Any]) -> Cells:
    indexes: defaultdict[object, int] = defaultdict(count().__next__)
    numbers = array("i")
    height = width = 0
    for height, row in enumerate(rows, 1):
        numbers.extend(map(indexes.__getitem__, islice(labels_of_row(row), MAX_GRID_SIDE + 1)))
        found = len(numbers) - (height - 1) * width
        if max(height, found) > MAX_GRID_SIDE:
            return Cells(height, found)  # for the library to refuse
        if height > 1 and found != width:
            raise Error(f"row {height - 1} has {found} cells, but row 0 has {width}", "ragged-row")
        width = found
    return Cells(height, width, numbers.tobytes(), tuple(map(label_of, indexes)))


def cells_of_array(source: object) -> Cells:
    import numpy

    # A masked cell is empty, and only the rows' lists tell which those are.
    masked = hasattr(source, "mask") and isinstance(source, numpy.ndarray)
    cells = numpy.asanyarray(source) if masked else numpy.asarray(source)
    if cells.ndim != 2:
        return cells_of_rows(cells)
    rows, columns = cells.shape
    if cells.size == 0 or max(rows, columns) > MAX_GRID_SIDE:
        return Cells(rows, columns)
    ints = numpy.iinfo(numpy.intc)
    if masked or cells.dtype.kind not in "iub" or cells.min() < ints.min or cells.max() > ints.max:
        return cells_of_rows(cells)
    return Cells(rows, columns, cells.astype(numpy.intc, copy=False).tobytes(order="C"))


def cells_of(source: Any) -> Cells:
    try:
        if isinstance(source, (Mapping, Set)):
            raise TypeError(f"a {type(source).__name__} has no rows")
        source = source.tolist() if isinstance(source, memoryview) else source
        return cells_of_array(source) if hasattr(source, "__array__") else cells_of_rows(source)
    except TypeError as cause:
        raise Error(f"a tiling is a text, or rows of labels: {cause}") from cause


def array_of(labels: list[str], indexes: Any) -> Any:
    """The label at each index: numbers if all are numbers, and else strings."""
    import numpy

    numeric = all(re.fullmatch("0|-?[1-9][0-9]{0,17}", label) for label in labels)
    return numpy.array(list(map(int, labels)) if numeric else labels)[numpy.asarray(indexes)]


def numbers_of_rects(rects: Iterable[Iterable[int]]) -> bytes:
    numbers = array("i")
    try:
        for row, column, height, width in rects:
            numbers.extend((row, column, height, width))
    except (TypeError, ValueError, OverflowError) as cause:
        raise Error(f"rectangle {len(numbers) // 4} is not a row, a column, a height and a width: "
                    f"{cause}", "bad-rectangle") from cause
    return numbers.tobytes()


def numbers_of_colors(colors: Iterable[object]) -> bytes:
    return array("i", map(number_of_color, colors)).tobytes()
