"""Many tilings in one file."""

import os
import re
from collections.abc import Generator, Iterable

from . import _native
from ._drawing import Drawable, Path
from ._errors import Error
from ._options import encode, native_options
from ._tiling import Tiling

USUAL_PER_PAGE = 48


class Collection(Drawable):
    def __init__(self, tilings: Iterable[Tiling], **options: object) -> None:
        """Options that are given when it is drawn override these."""
        self.tilings = list(tilings)
        self.options = options
        self._before = 0  # the boards on earlier pages

    def _pictures(self, options: dict[str, object]) -> Generator["_native.Picture", None, None]:
        by_rules: dict[object, _native.Options] = {}  # so that a palette's file is read once
        for index, tiling in enumerate(self.tilings, self._before + 1):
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

    _page = 1

    def save(self, path: Path, format: str | None = None, **options: object) -> None:
        """With {page} or {page:03} in the path, each `per_page` boards get a file."""
        if not isinstance(path, (str, bytes, os.PathLike)) or b"{page" not in encode(path):
            return super().save(path, format, **options)
        options = self.options | options
        if options.get("sort") not in (None, "input"):
            raise Error("numbered pages keep the order of their boards; give them sorted()")
        options["per_page"] = options.get("per_page") or USUAL_PER_PAGE
        native_options(options)  # refuses what is no count
        count = int(str(options["per_page"]))
        for page, before in enumerate(range(0, len(self.tilings) or 1, count), 1):
            sheet = Sheet(self.tilings[before:before + count], **options)
            sheet._page, sheet._before = page, before
            name = re.sub(r"\{page(:\d+)?\}", lambda field: field[0].format(page=page),
                          os.fsdecode(path))
            Drawable.save(sheet, name, format)

    def _draw(self, format: bytes, path: bytes | None,
              options: dict[str, object]) -> "_native.Drawn":
        options = self.options | options
        return _native.write_sheet(self._pictures(options), native_options(options), self._page,
                                   format, path)

    def _repr_svg_(self) -> str | None:
        return self._preview(**self.options)


class Book(Collection):
    """A page of a PDF, or a frame of an animation, for each tiling."""

    def render(self, format: str = "pdf", **options: object) -> bytes:
        return super().render(format, **options)

    def _draw(self, format: bytes, path: bytes | None,
              options: dict[str, object]) -> "_native.Drawn":
        return _native.write_book(self._pictures(self.options | options), format, path)
