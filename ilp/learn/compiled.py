"""Compiles a kernel once, says so, and keeps it between runs."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, cast
from zlib import crc32

from numba import njit
from numba.core.caching import FunctionCache, IndexDataCacheFile, NullCache
from numba.core.runtime.nrt import rtsys
from numba.extending import intrinsic, is_jitted

from ilp.progress import log


@cache
def _announce(when: str) -> None:
    log.info("Compiling the search kernel. This takes some seconds, and %s.", when)


class _CheckedFiles(IndexDataCacheFile):
    """Damaged machine code would crash the process, so each file has a checksum.

    Each also says what it was compiled from: after a kill, or two runs at once, the index can be wrong.
    """

    def save(self, key: Any, data: Any) -> None:
        content = self._dump((key, self._source_stamp, data))
        super().save(key, (crc32(content), content))

    def load(self, key: Any) -> Any:
        checksum, content = super().load(key) or (None, b"")
        if checksum != crc32(content):
            return None
        *origin, data = pickle.loads(content)
        return data if origin == [key, self._source_stamp] else None


class _Cache(FunctionCache):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        # numba watches only the kernel's own file, though helpers from others are compiled into it.
        stamp = sorted(crc32(Path(file).read_bytes()) for file in _source_files(function, set()))
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def load_overload(self, signature: Any, context: Any) -> Any:
        # numba's own method first imports every compiler extension, scipy's too. That takes
        # longer than most searches, and running compiled code needs only the runtime.
        try:
            rtsys.initialize(context)
            if loaded := self._load_overload(signature, context):
                return loaded
        except Exception:  # a damaged file can fail in any way
            with suppress(OSError):
                self.flush()
        _announce("only the first time")
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


class _NoCache(NullCache):
    def load_overload(self, signature: Any, context: Any) -> None:
        _announce("in every run until NUMBA_CACHE_DIR names a folder that can be written")


def _source_files(function: Callable[..., Any], found: set[str]) -> set[str]:
    if function.__code__.co_filename not in found:
        found.add(function.__code__.co_filename)
        for each in function.__globals__.values():
            if is_jitted(each):
                _source_files(each.py_func, found)
    return found


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """A compiled function that Python calls. Other threads run meanwhile."""
    dispatcher: Any = njit(nogil=True, error_model="numpy")(function)
    try:
        dispatcher._cache = _Cache(function)
    except RuntimeError:  # no folder is writable
        dispatcher._cache = _NoCache()
    return cast(Function, dispatcher)


def helper[Function: Callable[..., Any]](function: Function) -> Function:
    """A compiled function that only kernels call. It allocates nothing, so it counts no references."""
    options: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, njit(error_model="numpy", forceinline=True, **options)(function))


@intrinsic
def _popcount(typing_context: Any, word: Any) -> Any:
    from numba.core.types import int64

    return int64(word), lambda context, builder, signature, args: builder.ctpop(args[0])


popcount = cast(Callable[[Any], int], _popcount)
