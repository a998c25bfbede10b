"""What the system gives a process only so much of: open files, memory, and room in the temporary folder."""

import ctypes
import errno
import gc
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile

from service.api.server.exchange import MOST_JSON_BYTES
from service.problems import ServiceError

if sys.platform != "win32":
    import resource

_OWN_FILES = 128  # for the database's connections, temporary files, webhooks and what is read on first use
_M_ARENA_MAX = -8  # from malloc.h
_NO_FILES = (errno.EMFILE, errno.ENFILE)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)


def allow_many_connections() -> None:
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 65536 if hard < 0 else hard), hard))


def share_one_heap() -> None:
    """glibc gives each thread a heap that stays as large as it ever was, which adds a third in `make bench`."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def collect_seldom() -> None:
    """Once all is loaded. By default the collector walks every module and cached session whenever a log is read."""
    gc.freeze()
    gc.set_threshold(20_000)


def most_connections() -> int:
    """Asked each time, since `prlimit` can change it."""
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0] % sys.maxsize  # no limit is -1
    return max(files - _OWN_FILES, files // 2)


@contextmanager
def spool() -> Iterator[SpooledTemporaryFile[bytes]]:
    """A file that is in memory while it is small."""
    file = SpooledTemporaryFile(MOST_JSON_BYTES)  # noqa: SIM115
    try:
        yield file
    finally:
        with suppress(OSError):  # closing tries once more to write what did not fit
            file.close()


def shortage(error: Exception) -> ServiceError | None:
    """What the process has run out of, if that is behind the error. Drivers and loaders do not say, so it tries."""
    if isinstance(error, OSError) and error.errno in _NO_ROOM:
        return ServiceError.no_temporary_space
    try:
        os.close(os.open(os.devnull, os.O_RDONLY))
    except OSError as now:
        error = now
    return ServiceError.too_many_connections if isinstance(error, OSError) and error.errno in _NO_FILES else None
