"""Turn tilings into art: read, check, color, draw and solve them.

    board = mondrian.Tiling([[1, 1, 2], [1, 1, 2], [3, 3, 2]])
    board.save("figure.svg", labels="size")

Keyword arguments are the command's flags, with underscores for hyphens; `options()` lists them.
"""

from ._board import Board, Mondrian
from ._drawing import Format, formats
from ._errors import Diagnostic, Error, Warning
from ._native import VERSION as __version__
from ._options import Option, options
from ._sheets import Book, Sheet
from ._solving import Progress, Solution, solve
from ._tiling import Coloring, Rect, Report, Tile, Tiling, read

__all__ = ["Board", "Book", "Coloring", "Diagnostic", "Error", "Format", "Mondrian", "Option",
           "Progress", "Rect", "Report", "Sheet", "Solution", "Tile", "Tiling", "Warning",
           "__version__", "formats", "options", "read", "solve"]
