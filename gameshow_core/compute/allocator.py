"""The process's memory as the system sees it, and giving back what has been freed.

glibc keeps freed memory, in a pool for each thread. The environment could tell it not to, but a
host starts the process and our script cannot set that in time, so it is told by a call.
"""

import ctypes
import platform

import psutil

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # from malloc.h
_PROCESS = psutil.Process()


def resident() -> int:
    return int(_PROCESS.memory_info().rss)


def keep_little() -> None:
    """One pool for all threads, and large arrays outside it, so that they go back when freed."""
    if _GLIBC:
        _GLIBC.mallopt(_ARENA_MAX, 1)
        _GLIBC.mallopt(_MMAP_THRESHOLD, 4 * 2**20)
        _GLIBC.mallopt(_TRIM_THRESHOLD, 16 * 2**20)


def give_back() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
