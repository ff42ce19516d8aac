"""Marks for the tests that cannot apply on Windows."""

import sys

import pytest

WINDOWS = sys.platform == "win32"


def not_on_windows(reason):
    return pytest.mark.skipif(WINDOWS, reason=f"Windows {reason}")


needs_signals = not_on_windows("has no POSIX signals")
needs_sh = not_on_windows("has no POSIX shell")
