"""Compilation with Numba, cached on disk wherever there is a place for it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numba

from rlconf.sources import digest_of


def jit(function: Callable[..., Any] | None = None, **numba_options: Any) -> Any:
    """`numba.njit`, with a cache if Numba can keep one.

    It cannot in a read-only install with no writable home, nor for a function that has no source
    file. Each process then compiles the function again. The library's own functions are cached
    under a digest of all that their module imports, so an edit to a callee is noticed.

    Parameters
    ----------
    function
        What to compile. Leave it out to get a decorator with the options.
    **numba_options
        Any option of `numba.njit` but `cache`.

    Returns
    -------
    The compiled function, or a decorator that makes one.

    Example
    -------
    >>> @jit(error_model="numpy")
    ... def ratio(a, b):
    ...     return a / b
    >>> ratio(1.0, 0.0)
    inf
    """
    if function is None:
        return partial(jit, **numba_options)
    if function.__module__.startswith("rlconf."):
        # Numba names its cache files after the function, and would miss an edit to what it calls.
        function.__qualname__ += f"_{digest_of(function.__module__)}"
    return cached_if_possible(numba.njit, function, **numba_options)


def cached_if_possible(compiler: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
    """Call `numba.njit` or the like with a cache, and without one if there is no place for it."""
    try:
        return compiler(*arguments, cache=True, **options)
    except RuntimeError:
        return compiler(*arguments, **options)
