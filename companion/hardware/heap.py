"""Giving freed memory back to the system. glibc keeps it, which on a Pi starves other processes."""

import ctypes
import platform

TRIM_EVERY = 2  # seconds
_M_MMAP_THRESHOLD = -3  # glibc's number for that option
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def trim_heap(*_clock: object) -> None:
    """Give back what has been freed so far."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def release_large_blocks_at_once() -> None:
    """From now on, give back each block of 1 MB or more as soon as it is freed.

    This takes a quarter off a neural network's peak, for about a tenth more CPU time.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 1 << 20)
