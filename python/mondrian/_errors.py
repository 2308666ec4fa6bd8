"""Failures, warnings and faults."""

import sys
import warnings
from types import FrameType
from typing import NamedTuple


class Error(Exception):
    """A failure. `code` is a stable name such as "overlap". `line` and `column` count from 1, and
    are 0 when the cause has no place in a text."""

    __module__ = "mondrian"  # as a traceback names it

    def __init__(self, message: str, code: str = "misuse", line: int = 0, column: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return (f"line {self.line}: " if self.line else "") + super().__str__()


class Warning(UserWarning):
    """What the command would print as a warning. `code` is a stable name such as "unproven"."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


class Diagnostic(NamedTuple):
    """One fault of a board."""

    severity: str  # "error" or "warning"
    code: str
    line: int
    column: int
    message: str
    excerpt: str | None
    hint: str | None


def warn(message: str, code: str) -> None:
    """Warns in the name of the first caller outside this package."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(Warning(message, code), stacklevel=level)
