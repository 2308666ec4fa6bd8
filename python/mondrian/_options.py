"""Keyword arguments as the library's options."""

import os
from collections.abc import Mapping
from typing import NamedTuple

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
    return [Option(*row) for row in _native.list_options()]


GROUPS = {option.name: option.group for option in options()}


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


def spell(value: object) -> bytes:
    """A value as it would stand after a flag."""
    if hasattr(value, "tolist"):  # NumPy's arrays, numbers and truth values
        value = value.tolist()
    if isinstance(value, bool):
        return b"true" if value else b"false"
    if isinstance(value, Mapping):
        return b",".join(encode(key) + b"=" + encode(item) for key, item in value.items())
    if isinstance(value, (list, tuple)):
        return b",".join(map(encode, value))
    return encode(value)


def native_options(given: Mapping[str, object], reading: bool = False) -> "_native.Options":
    """Fresh options for each call, so that no two threads share any. One command reads and draws,
    but here those are two calls, and an option in the wrong one would be lost."""
    made = _native.options_new()
    for keyword, value in given.items():
        if value is None:
            continue
        name = keyword.rstrip("_").replace("_", "-")
        _native.options_set(made, encode(name), spell(value))
        if GROUPS[name] != "Rules" and (GROUPS[name] == "Input") != reading:
            raise Error(f"{keyword} has no effect on reading; give it to the call that uses it"
                        if reading else f"{keyword} is for reading; give it to Tiling() or read()")
    return made
