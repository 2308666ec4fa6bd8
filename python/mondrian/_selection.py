"""What goes into the library's selection, and what comes out of it."""

import os
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol

from . import _native
from ._errors import Diagnostic, Error, warn
from ._options import encode

Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]


class Readable(Protocol):
    def read(self, size: int, /) -> str | bytes: ...


class Source(NamedTuple):
    """A path, a function that reads, or one board."""

    content: "bytes | Callable[[int], bytes] | _native.Tiling"
    name: bytes | None = None
    folder: bytes | None = None
    number: int = 0  # a board's index; with 0, its place among the sources
    rules: bytes | None = None
    colors: bytes | None = None


class Entry(NamedTuple):
    """One board, or one thing that happened."""

    tiling: "_native.Tiling | None"  # only a selected one
    path: bytes | None
    name: bytes | None
    folder: bytes | None
    number: int  # a board's index, or else 0
    refused: bool  # or failed
    breaks_rules: bool  # though it was read whole
    faults: "list[_native.Diagnostic]"

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [Diagnostic(*each) for each in self.faults]

    @property
    def cause(self) -> Diagnostic | None:
        """Why it was refused, if it was."""
        errors = (fault for fault in self.diagnostics if fault.severity == "error")
        return next(errors, None) if self.refused else None

    @property
    def remarks(self) -> list[Diagnostic]:
        """All but what a selected board does against the rules, which is for `check` to tell."""
        is_given = self.tiling is not None and self.breaks_rules
        return [fault for fault in self.diagnostics if not is_given or fault.severity != "error"]

    @property
    def place(self) -> str:
        """How a message about it starts."""
        name = None if self.name == b"board" else self.name
        words = [os.fsdecode(self.path or name or b""), self.number and f"board {self.number}"]
        return "".join(f"{word}: " for word in words if word)

    def warn(self, fault: Diagnostic) -> None:
        line = f"line {fault.line}: " if fault.line else ""
        warn(f"{self.place}{line}{fault.message}", fault.code)

    def error(self, fault: Diagnostic) -> Error:
        return Error(self.place + fault.message, fault.code, fault.line, fault.column)

    def alone(self) -> "Entry":
        """The same without its place, for messages about the only board."""
        return self._replace(name=None, number=0)


def is_path(value: object) -> bool:
    return isinstance(value, (str, bytes, os.PathLike))


def bytes_of(text: str | bytes) -> bytes:
    """A lone surrogate is left for the library to refuse."""
    return text.encode(errors="surrogatepass") if isinstance(text, str) else bytes(text)


def reader_of(file: Readable) -> Callable[[int], bytes]:
    """Reads no more than is there already, where the file can, so that a live log's boards come as
    they are written."""
    ways = ["readline"] if isinstance(file.read(0), str) else ["read1"]
    take = next(getattr(file, way) for way in [*ways, "read"] if hasattr(file, way))
    rest = b""

    def read_some(capacity: int) -> bytes:
        nonlocal rest
        data = rest or bytes_of(take(capacity))  # characters may be more bytes than fit
        rest = data[capacity:]
        return data[:capacity]

    return read_some


def source_of(source: Path | Readable) -> Source:
    if isinstance(source, (str, bytes, os.PathLike)):
        return Source(encode(source))
    if not hasattr(source, "read"):
        raise Error(f"{source!r:.100} is neither a path nor an open file")
    path = getattr(source, "name", None)
    name = os.path.splitext(os.path.basename(encode(path)))[0] if is_path(path) else None
    return Source(reader_of(source), name)


def select(sources: Iterable[Source], options: "_native.Options") -> Iterator[Entry]:
    """Being a generator keeps other threads out of the selection."""
    selection = _native.selection_new(tuple(sources), options)
    while entry := _native.selection_next(selection):
        yield Entry(*entry)
