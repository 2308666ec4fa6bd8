"""Keyword arguments as the library's options."""

import os
import re
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any, NamedTuple

from . import _native
from ._errors import Error


class Option(NamedTuple):
    name: str
    argument: str | None  # what its value is called, or None for a switch
    group: str
    help: str
    choices: list[str]


def options() -> list[Option]:
    """All that keyword arguments can set."""
    return [Option(*row) for row, _, _ in _native.list_options()]


ROWS = {row[0]: (Option(*row), uses, repeats) for row, uses, repeats in _native.list_options()}
SEPARATORS = {"size": b"x", "paper": b"x", "shard": b"/"}  # where it is no comma


def encode(value: object) -> bytes:
    """A name, a path or any other value as a C string."""
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    try:
        text = value if isinstance(value, bytes) else str(value).encode(errors="surrogateescape")
    except UnicodeEncodeError as cause:
        raise Error(f"{value!r:.100} is not Unicode text") from cause
    if b"\0" in text:
        raise Error(f"{value!r:.100} holds a null character")
    return text


def plain(value: Any) -> Any:
    """NumPy's arrays, numbers and truth values as Python's."""
    return value.tolist() if hasattr(value, "tolist") else value


def number_of_color(color: object) -> int:
    """Whole numbers in a tuple go up to 255, as in Pillow, and others to 1, as in Matplotlib."""
    color = plain(color)
    if isinstance(color, str) and re.fullmatch("#[0-9A-Fa-f]{6}", color):
        return int(color[1:], 16)
    if isinstance(color, int) and 0 <= color <= 0xFFFFFF:
        return color
    if isinstance(color, (tuple, list)) and all(isinstance(part, Real) for part in color):
        full = 255 if all(isinstance(part, Integral) for part in color) else 1
        opaque = len(color) == 3 or len(color) == 4 and color[3] == full
        if opaque and all(0 <= part <= full for part in color):
            return int.from_bytes(bytes(round(part * 255 / full) for part in color[:3]), "big")
    raise Error(f"a color must be '#RRGGBB', 0xRRGGBB or (red, green, blue), not {color!r:.100}")


def spell_color(value: object) -> bytes:
    """Names and codes are left to the library."""
    is_tuple = isinstance(plain(value), (tuple, list))
    return b"#%06X" % number_of_color(value) if is_tuple else encode(value)


def spell(value: object, option: Option) -> bytes:
    """A value as it would stand after the option's flag."""
    value = plain(value)
    if isinstance(value, bool):
        return b"true" if value else b"false"
    if option.argument == "COLOR":
        return spell_color(value)
    word = spell_color if option.argument in ("COLORS", "PALETTE") else encode
    if isinstance(value, Mapping):
        return b",".join(spell(key, option) + b"=" + word(item) for key, item in value.items())
    if isinstance(value, (list, tuple, range)):
        return SEPARATORS.get(option.name, b",").join(map(word, value))
    return encode(value)


def repetitions(value: object) -> list[object]:
    """The values for a flag that may be given many times."""
    if isinstance(value, Mapping):
        return [{key: item} for key, item in value.items()]
    return list(value) if isinstance(value, (list, tuple)) else [value]


def native_options(given: Mapping[str, object], reads: bool = False,
                   only_reads: bool = False) -> "_native.Options":
    """Fresh options for each call, so that no two threads share any. One command reads and draws,
    but here those may be two calls, and an option in the wrong one would be lost."""
    made = _native.options_new()
    for keyword, value in given.items():
        if value is None:
            continue
        name = keyword.rstrip("_").replace("_", "-")
        if name not in ROWS:
            raise Error(f"there is no option {keyword!r:.100}; options() lists them")
        option, uses, repeats = ROWS[name]
        if only_reads and not uses & _native.USES_OF_READING:
            raise Error(f"{keyword} has no effect on reading; give it to the call that uses it")
        if option.group == "Input" and not (reads or only_reads):
            raise Error(f"{keyword} is for reading; give it to Tiling() or read()")
        for each in repetitions(plain(value)) if repeats else [value]:
            _native.options_set(made, encode(name), spell(each, option))
    return made
