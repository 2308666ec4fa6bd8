"""The mondrian command. The package carries the program, and this process becomes it."""

import os
import signal
import sys
from typing import NoReturn


def main() -> NoReturn:
    for ignored_by_python in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(ignored_by_python, signal.SIG_DFL)
    program = os.path.join(os.path.dirname(__file__), "bin", "mondrian")
    os.execv(program, ["mondrian", *sys.argv[1:]])


if __name__ == "__main__":
    main()
