"""What tilings, sheets and books share: becoming a file, bytes, or a notebook's output."""

import os
from abc import ABC, abstractmethod
from typing import NamedTuple

from . import _native
from ._errors import Diagnostic, Error, warn
from ._options import encode

Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]


class Format(NamedTuple):
    name: str
    extension: str
    help: str
    paged: bool  # a file holds many pictures


def formats() -> list[Format]:
    """All that pictures can be drawn in."""
    return [Format(*row) for row in _native.list_formats()]


class Drawable(ABC):
    @abstractmethod
    def _draw(self, format: bytes, path: bytes | None,
              options: dict[str, object]) -> "_native.Drawn":
        """Writes into a file, or else into the bytes that it returns with the warnings."""

    def _draw_and_warn(self, format: str, path: bytes | None, options: dict[str, object]) -> bytes:
        data, warnings = self._draw(encode(format), path, options)
        for warning in map(Diagnostic._make, warnings):
            warn(warning.message, warning.code)
        return data

    def save(self, path: Path, format: str | None = None, **options: object) -> None:
        """Draws into a file, which appears whole or not at all. Its extension picks the format."""
        if not isinstance(path, (str, bytes, os.PathLike)):
            raise Error(f"{path!r:.100} is no path; render() gives bytes to write elsewhere")
        format = format or _native.format_of_path(encode(path))
        if not format:
            raise Error(f"the name {os.fsdecode(path)!r} tells no format; give one with format=")
        self._draw_and_warn(format, encode(path), options)

    def render(self, format: str = "png", **options: object) -> bytes:
        """Draws into bytes."""
        return self._draw_and_warn(format, None, options)

    def _preview(self, **options: object) -> str | None:
        """A notebook shows tiles of any shape, and plain text for what cannot be drawn."""
        try:
            return self._draw(b"svg", None, {"rules": "any", **options})[0].decode()
        except Error:
            return None
