"""Compiles a kernel once, says so, and keeps it between runs."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache
from numba.core.runtime.nrt import rtsys
from numba.extending import intrinsic

from ilp.progress import log

Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def _announce() -> None:
    log.info("Compiling the search kernel. This takes some seconds, and only the first time.")


class _Cache(FunctionCache):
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
        _announce()
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def kernel(function: Function) -> Function:
    """A compiled function that Python calls. Other threads run meanwhile."""
    dispatcher: Any = njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # no folder is writable, so it is compiled in each run
        dispatcher._cache = _Cache(function)
    return cast(Function, dispatcher)


def helper(function: Function) -> Function:
    """A compiled function that only kernels call. It allocates nothing, so it counts no references."""
    options: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, njit(error_model="numpy", forceinline=True, **options)(function))


@intrinsic
def _popcount(typing_context: Any, word: Any) -> Any:
    from numba.core.types import int64

    return int64(word), lambda context, builder, signature, args: builder.ctpop(args[0])


popcount = cast(Callable[[Any], int], _popcount)
