"""Independent jobs, run on this machine's threads or on a Dask cluster, with results in order."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any
from warnings import catch_warnings

from ilp.deadline import OutOfTime, time_left
from ilp.errors import DualityError, InputError
from ilp.progress import log

SECONDS_TO_CONNECT = 10

_threads: ContextVar[int] = ContextVar("threads", default=0)
_cluster: ContextVar[Any] = ContextVar("cluster", default=None)


@contextmanager
def workers(threads: int | None = None, scheduler: str | None = None) -> Iterator[None]:
    """Within this block, jobs run on so many threads (None: every core), or at the Dask `scheduler`."""
    client = _connect(scheduler) if scheduler else None
    tokens = _threads.set(threads or _threads.get()), _cluster.set(client or _cluster.get())
    try:
        yield
    finally:
        _threads.reset(tokens[0])
        _cluster.reset(tokens[1])
        if client:
            client.close()


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("a scheduler needs Dask", remedy="Install Duality's `cluster` extra.") from None
    try:
        client = Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except OSError, ValueError:
        raise InputError("no Dask scheduler answers there", address, remedy="Check the address.") from None
    if not client.nthreads():
        log.info("The cluster at %s has no workers yet. Its jobs wait for one.", address)
    return client


def run_jobs[Result](
    function: Callable[[Any, Any], Result], shared: Any, jobs: Sequence[Any], *, threaded: bool = True
) -> Iterator[Result]:
    """`function(shared, job)` for each job. Jobs that are not `threaded` run here one at a time."""
    if len(jobs) > 1 and (client := _cluster.get()):
        yield from _on_cluster(client, function, shared, jobs)
    elif len(jobs) > 1 and threaded:
        with ThreadPoolExecutor(_threads.get() or os.process_cpu_count()) as pool:
            yield from _results([pool.submit(function, shared, job) for job in jobs])
    else:
        for job in jobs:
            time_left()
            yield function(shared, job)


def _on_cluster[Result](
    client: Any, function: Callable[[Any, Any], Result], shared: Any, jobs: Sequence[Any]
) -> Iterator[Result]:
    from distributed import KilledWorker

    try:
        # Made by a task, not scattered, so that the cluster can make it again when a worker dies.
        with catch_warnings(action="ignore"):  # Dask's advice to scatter
            remote = client.submit(_Parcel(shared), pure=False)
        yield from _results([client.submit(function, remote, job, pure=False) for job in jobs])
    except KilledWorker:
        remedy = "Read the workers' logs: they may be short of memory."
        raise DualityError("every worker that tried one of the jobs has died", remedy=remedy) from None
    except Exception as error:
        if client.status == "running" and not isinstance(error, CancelledError):
            raise
        raise DualityError("the Dask scheduler has gone", remedy="Start it, and run this again.") from None


class _Parcel:
    """Hides its content from Dask, which would take nested tuples apart to look for tasks."""

    def __init__(self, content: Any) -> None:
        self.content = content

    def __call__(self) -> Any:
        return self.content


def _results(futures: list[Any]) -> Iterator[Any]:
    try:
        for future in futures:
            yield future.result(time_left())
    except TimeoutError:
        raise OutOfTime from None
    finally:
        for future in futures:
            future.cancel()
