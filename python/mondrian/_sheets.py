"""Many tilings in one document."""

import os
from collections.abc import Iterable

from . import _native
from ._drawing import Drawable
from ._errors import Error
from ._options import native_options
from ._selection import Path, Source, source_of
from ._tiling import Tiling


class Collection(Drawable):
    def __init__(self, tilings: Iterable[Tiling | Path] | Path, **options: object) -> None:
        """Takes tilings, or the paths of files and folders, which are read each time that it is
        drawn. Options that are given then override these."""
        self.tilings = list([tilings] if isinstance(tilings, (str, bytes, os.PathLike))
                            else tilings)
        self.options = options

    def _job(self, options: dict[str, object]) -> tuple[list[Source], "_native.Options"]:
        sources = [source_of_item(item, place) for place, item in enumerate(self.tilings, 1)]
        reads = not all(isinstance(item, Tiling) for item in self.tilings)
        return sources, native_options(self.options | options, reads=reads)


def source_of_item(item: object, place: int) -> Source:
    if isinstance(item, Tiling):
        return item._source
    if isinstance(item, (str, bytes, os.PathLike)):
        return source_of(item)
    raise Error(f"board {place} is neither a Tiling nor a path: {item!r:.100}")


class Sheet(Collection):
    """Tilings side by side, as `mondrian sheet` draws them: a contact sheet, a figure of panels, a
    poster or a gallery."""

    _is_sheet = True

    def _repr_svg_(self) -> str | None:
        return self._preview(**self.options)


class Book(Collection):
    """Tilings one by one, as `mondrian render` draws them: the pages of a PDF, the frames of an
    animation, or a file for each."""

    def render(self, format: str = "pdf", **options: object) -> bytes:
        return super().render(format, **options)
