"""`--scheduler`, on a Dask cluster of two worker processes on loopback."""

import os
import signal
import socket
import subprocess
import sys
from calendar import isleap
from contextlib import ExitStack
from pathlib import Path
from threading import Timer

import dask
import pytest
from distributed import Client, LocalCluster, WorkerPlugin

from ilp.errors import DualityError, InputError
from ilp.learn import workers as module
from ilp.learn.workers import run_jobs, workers

BIRDS = Path(__file__).parents[1] / "examples" / "birds.b"
LOOPBACK = {
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
}
ON_LOOPBACK = "--no-dashboard", "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"
LEAP_YEARS = """
:- modeh(1, leap(+year)).
:- modeb(*, remainder(+year, #number, #number)).
:- determination(leap/1, remainder/3).
""" + "".join(f"remainder({year}, {by}, {year % by}).\n" for year in range(2000) for by in (4, 400))

JOBS = {
    "seeds": ("learn", "rrr:dev", "--learner", "progol-max"),
    "seeds of weighted": ("learn", "rrr:dev", "--seeds", "600", "--set", "rounds=1"),
    "folds": ("evaluate", "rrr:dev", "--learner", "progol", "--folds", "4", "--json"),
    "seeds of a task": ("learn", "leap.b", "--learner", "progol-max"),
    "folds of a task": ("evaluate", BIRDS, "--folds", "4", "--json"),
}


@pytest.fixture
def client(tmp_path):
    """A new cluster for each test, whose dead workers stay dead: Dask does not always restart one."""
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 1}),
        LocalCluster(n_workers=0, silence_logs=50, **LOOPBACK) as cluster,
        Client(cluster, set_as_default=False) as client,
        ExitStack() as exits,
    ):
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        command += ["--no-nanny", "--nthreads", "1", "--local-directory", tmp_path, *ON_LOOPBACK]
        for _ in range(2):
            exits.callback(exits.enter_context(subprocess.Popen(command)).kill)
        client.wait_for_workers(2, timeout=120)
        yield client


def killer(mark):
    class Killer(WorkerPlugin):
        """Kills one worker, once, as it finishes its second task."""

        finished = 0

        def transition(self, key, start, finish, **details):
            self.finished += (start, finish) == ("executing", "memory")
            if self.finished == 2:
                try:
                    mark.touch(exist_ok=False)
                except FileExistsError:
                    return
                os.kill(os.getpid(), signal.SIGKILL)

    return Killer()


@pytest.mark.parametrize("job", JOBS)
def test_a_cluster_that_loses_a_worker_gives_what_threads_give(ilp, client, tmp_path, job):
    (tmp_path / "leap.b").write_text(LEAP_YEARS)
    for suffix, is_leap in ((".f", True), (".n", False)):
        years = (year for year in range(1, 2000) if isleap(year) == is_leap)
        (tmp_path / f"leap{suffix}").write_text("".join(f"leap({year}).\n" for year in years))
    local = ilp(*JOBS[job], "--threads", "2", cwd=tmp_path).stdout
    client.register_plugin(killer(killed := tmp_path / "killed"), name="killer")
    assert ilp(*JOBS[job], "--scheduler", client.scheduler.address, cwd=tmp_path).stdout == local
    assert killed.exists()


def test_one_thread_gives_what_several_give(ilp):
    assert ilp(*JOBS["seeds"], "--threads", "1").stdout == ilp(*JOBS["seeds"], "--threads", "3").stdout


def test_bad_input_found_on_a_worker_is_reported_as_here(ilp, client):
    arguments = "evaluate", "rrr:dev", "--folds", "2", "--learner", "none"
    remote = ilp(*arguments, "--scheduler", client.scheduler.address, status=2)
    assert remote.stderr == ilp(*arguments, status=2).stderr


def test_a_job_that_kills_every_worker_is_an_error(client):
    """The fatal job is first, since results come in order and the other may be left without a worker."""
    with workers(scheduler=client.scheduler.address), pytest.raises(DualityError, match="has died"):
        list(run_jobs(lambda shared, job: job and os._exit(1), None, [1, 0]))


def test_a_scheduler_without_workers_is_waited_for_and_its_end_is_an_error(caplog):
    caplog.set_level("INFO", "ilp")
    command = [sys.executable, "-m", "distributed.cli.dask_scheduler", "--port", "0", *ON_LOOPBACK]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as scheduler:
        try:
            address = next(line.split()[-1] for line in scheduler.stderr if "Scheduler at" in line)
            with workers(scheduler=address), pytest.raises(DualityError, match="has gone"):
                Timer(1, scheduler.kill).start()
                list(run_jobs(max, 0, [1, 2]))
        finally:
            scheduler.kill()
    assert "no workers yet" in caplog.text


def test_an_address_where_no_scheduler_listens_is_refused(monkeypatch):
    monkeypatch.setattr(module, "SECONDS_TO_CONNECT", 1)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(InputError, match="no Dask scheduler"), workers(scheduler=address):
            pass
