"""Many tilings in one file."""

from collections.abc import Generator, Iterable

from . import _native
from ._drawing import Drawable
from ._errors import Error
from ._options import native_options
from ._tiling import Tiling


class Collection(Drawable):
    def __init__(self, tilings: Iterable[Tiling], **options: object) -> None:
        """Options that are given when it is drawn override these."""
        self.tilings = list(tilings)
        self.options = options

    def _pictures(self, options: dict[str, object]) -> Generator["_native.Picture", None, None]:
        by_rules: dict[object, _native.Options] = {}  # so that a palette's file is read once
        for index, tiling in enumerate(self.tilings, 1):
            if not isinstance(tiling, Tiling):
                raise Error(f"board {index} is no Tiling: {tiling!r:.100}")
            if tiling._rules not in by_rules:
                by_rules[tiling._rules] = tiling._options(options)
            try:
                picture = _native.picture_new(tiling._handle, None, by_rules[tiling._rules], index)
            except Error as error:
                raise Error(f"board {index}: {error.args[0]}", error.code, error.line,
                            error.column) from None
            yield picture


class Sheet(Collection):
    """Tilings side by side: a contact sheet, a figure of panels, a poster or a gallery."""

    def _draw(self, format: bytes, path: bytes | None,
              options: dict[str, object]) -> "_native.Drawn":
        options = self.options | options
        return _native.write_sheet(self._pictures(options), native_options(options), format, path)

    def _repr_svg_(self) -> str | None:
        return self._preview(**self.options)


class Book(Collection):
    """A page of a PDF, or a frame of an animation, for each tiling."""

    def _draw(self, format: bytes, path: bytes | None,
              options: dict[str, object]) -> "_native.Drawn":
        return _native.write_book(self._pictures(self.options | options), format, path)
