"""What tilings, sheets and books share: becoming files, bytes, or a notebook's output."""

import os
from abc import ABC, abstractmethod
from typing import Any, NamedTuple, Protocol

from . import _native
from ._errors import Error
from ._options import encode
from ._selection import Entry, Path, Source, is_path


class Writable(Protocol):
    def write(self, data: Any, /) -> object: ...


class Format(NamedTuple):
    name: str
    extension: str
    help: str
    paged: bool  # a file holds many pictures


def formats() -> list[Format]:
    """All that pictures can be drawn in."""
    return [Format(*row) for row in _native.list_formats()]


def failure_of(entries: list[Entry], quiet: bool) -> Error | None:
    """The first refusal. All else becomes warnings."""
    failure = None
    for entry in entries:
        cause = entry.cause
        if cause and not failure:
            failure = entry.error(cause)
        elif not quiet:
            for fault in entry.diagnostics if cause else entry.remarks:
                entry.warn(fault)
    return failure


def format_of(file: Writable) -> str:
    name = getattr(file, "name", None)
    extension = os.path.splitext(encode(name))[1].lower() if is_path(name) else b""
    for format in formats():
        if extension == encode(f".{format.extension}"):
            return format.name
    raise Error("the file has no name that tells a format; give one with format=")


def write_to(file: Writable, data: bytes) -> None:
    try:
        file.write(b"")
    except TypeError:
        try:
            file.write(data.decode())
        except UnicodeDecodeError:
            raise Error("this format is not text; open the file with 'wb'") from None
    else:
        file.write(data)


class Drawable(ABC):
    _is_sheet = False

    @abstractmethod
    def _job(self, options: dict[str, object]) -> tuple[list[Source], "_native.Options"]:
        """What to draw, and how."""

    def _draw(self, path: bytes | None, options: dict[str, object], quiet: bool = False) -> bytes:
        """Writes to a path, or else into bytes. As with the command, a board that is refused keeps
        no other from being drawn, and the failure comes at the end."""
        sources, chosen = self._job(options)
        entries: list[Entry] = []
        selection = _native.selection_new(tuple(sources), chosen)
        try:
            data = _native.write_document(selection, path, self._is_sheet,
                                          lambda fields: entries.append(Entry(*fields)))
        except Error as error:
            raise error from failure_of(entries, quiet=True)
        is_alone = len(sources) == 1 and not isinstance(sources[0].content, bytes)
        failure = failure_of([entry.alone() for entry in entries] if is_alone else entries, quiet)
        if failure:
            raise failure
        if not sources or not (path or data):
            raise Error("there is no board to draw")
        return data

    def save(self, path: Path | Writable, format: str | None = None, **options: object) -> None:
        """Draws into an open file, or to a path as the command's -o does: a file, a folder, or a
        pattern such as "out/{rows}-{page}.png". Each file appears whole or not at all."""
        if isinstance(path, (str, bytes, os.PathLike)):
            self._draw(encode(path), {"format": format, **options} if format else options)
        elif hasattr(path, "write"):
            write_to(path, self.render(format or format_of(path), **options))
        else:
            raise Error(f"{path!r:.100} is neither a path nor an open file")

    def render(self, format: str = "png", **options: object) -> bytes:
        """Draws into bytes."""
        return self._draw(None, {"format": format, **options})

    def _preview(self, **options: object) -> str | None:
        """A notebook shows tiles of any shape, and plain text for what cannot be drawn."""
        try:
            return self._draw(None, {"rules": "any", **options, "format": "svg"}, True).decode()
        except Error:
            return None
