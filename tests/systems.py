"""Marks for the tests that cannot apply on Windows."""

import sys

import pytest

WINDOWS = sys.platform == "win32"


needs_signals = pytest.mark.skipif(WINDOWS, reason="Windows has no POSIX signals")
needs_sh = pytest.mark.skipif(WINDOWS, reason="Windows has no POSIX shell")
