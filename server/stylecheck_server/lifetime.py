"""Ends the process when its client is gone."""

import os
import sys
from typing import NoReturn


def is_running(pid: int | None) -> bool:
    """False also where it cannot be known. The end of the input then has to tell us."""
    # On Windows, os.kill would end the process instead of probing it.
    if pid is None or pid <= 0 or os.name != "posix":
        return False
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True


def leave(status: int) -> NoReturn:
    """Exit without waiting for the threads that read the input and run a check."""
    sys.stderr.flush()
    os._exit(status)
