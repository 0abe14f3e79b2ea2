import platform
import subprocess
import sys

import pytest

# Freeing the first block makes glibc keep later ones of that size.
# The block that stays pins the top of the heap.
SCRIPT = """
from companion.hardware import heap
def megabytes(): return int(open("/proc/self/statm").read().split()[1]) * PAGE / 1e6
from mmap import PAGESIZE as PAGE
{first}
bytearray(20_000_000)
before = megabytes()
blocks = [b"x" * 10_000_000 for _ in range(10)]
del blocks[:-1]
{last}
print(megabytes() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has these options")
@pytest.mark.parametrize(
    ("first", "last", "given_back"),
    [
        ("", "", False),
        ("", "heap.trim_heap()", True),
        ("heap.release_large_blocks_at_once()", "", True),
    ],
)
def test_freed_memory_goes_back_to_the_system(first, last, given_back):
    script = SCRIPT.format(first=first, last=last)

    kept = float(subprocess.check_output([sys.executable, "-c", script]))

    assert (kept < 30) == given_back
