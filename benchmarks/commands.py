"""Times each command and its Python call at each size, and prints Markdown: python benchmarks/commands.py

Seconds are by the clock, for a process of its own. A command is *cold* with an empty kernel cache, and *warm*
(the median of some runs) with a full one. A Python call is *first* with `import ilp`, and *again* in the same
process. The large sizes, and jobs of over ten seconds, get one warm run and one call. MB is the peak memory.
"""

import os
import shlex
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path
from statistics import median_low
from tempfile import TemporaryDirectory
from threading import Timer
from typing import NamedTuple

from jobs import JOBS, ROWS, SMALL, TRAINING_ROWS, Job

HERE = Path(__file__).resolve().parent
HEADINGS = ("job", "size", "cold s", "warm s", "MB", "Python: first s", "again s", "MB")
LONG_SECONDS = 10
PROLOG_ROWS = 3000
MAXRSS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10
TIMED_CALLS = """
import time
for _ in range({times}):
    start = time.perf_counter()
    import ilp
    {call}
    print(time.perf_counter() - start)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float


class Failed(Exception):
    """A run gave an error, or passed the time limit."""


@dataclass
class Bench:
    """This process stays small, since a child's peak memory starts from its parent's."""

    folder: Path
    repeats: int
    time_limit: float
    with_calls: bool

    def python(self, *arguments: str, kernels: str = "kernels") -> Run:
        options = {"cwd": self.folder, "env": os.environ | {"NUMBA_CACHE_DIR": str(self.folder / kernels)}}
        with (self.folder / "out").open("w") as out, (self.folder / "errors").open("w") as errors:
            start = time.perf_counter()
            with subprocess.Popen(
                [sys.executable, *arguments], stdout=out, stderr=errors, **options
            ) as child:
                (limit := Timer(self.time_limit, child.terminate)).start()
                try:
                    _, status, usage = os.wait4(child.pid, 0)
                finally:
                    limit.cancel()
            seconds = time.perf_counter() - start
        if status:
            sys.stderr.write((self.folder / "errors").read_text())
            raise Failed(f"over {self.time_limit:g}" if seconds >= self.time_limit else "failed")
        return Run(seconds, usage.ru_maxrss / MAXRSS_PER_MB)

    def typical(self, *arguments: str) -> Run:
        first = self.python(*arguments)
        more = self.repeats - 1 if first.seconds < LONG_SECONDS else 0
        return median_low([first, *(self.python(*arguments) for _ in range(more))])

    def cold(self, *arguments: str) -> Run:
        """What it compiles is kept for the warm runs."""
        (fresh := self.folder / "fresh").mkdir()
        try:
            return self.python(*arguments, kernels=fresh.name)
        finally:
            shutil.copytree(fresh, self.folder / "kernels", dirs_exist_ok=True)
            shutil.rmtree(fresh)

    def data(self, rows: int, suffix: str = ".tsv") -> str:
        if (rows, suffix) == (TRAINING_ROWS, ".tsv"):
            return "rrr:train"
        if not (path := self.folder / f"{rows}{suffix}").exists():
            subprocess.run(
                [sys.executable, HERE / "large_sets.py", str(rows / TRAINING_ROWS), path], check=True
            )
        return path.name

    def command(self, job: Job, rows: int) -> list[str]:
        line = job.command.replace("EXAMPLES", shlex.quote(str(HERE.parent / "examples")))
        return [
            "-m",
            "ilp",
            *(self.data(rows, job.suffix) if each == "DATA" else each for each in shlex.split(line)),
        ]

    def calls(self, job: Job, rows: int, times: int) -> list[str]:
        call = job.call.replace("EXAMPLES", str(HERE.parent / "examples"))
        call = call.replace("DATA", repr(self.data(rows, job.suffix)))
        run = self.python("-c", TIMED_CALLS.format(times=times, call=call))
        first, again, *_ = [f"{float(each):.2f}" for each in (self.folder / "out").read_text().split()] + [""]
        return [first, again, f"{run.megabytes:.0f}"]


def time_job(
    bench: Bench, name: str, sizes: list[str], warm: dict[tuple[str, str], Run]
) -> Iterator[list[str]]:
    job = JOBS[name]
    for size in (size for size in job.sizes if size in sizes):
        cells, command = [name, size], bench.command(job, ROWS[size])
        try:
            if size in SMALL:
                cells.append(f"{bench.cold(*command).seconds:.2f}")
            else:
                cells.append("")
                if name.startswith("learn") and "embedded" not in sizes:
                    bench.python(*bench.command(job, TRAINING_ROWS))  # to fill the kernel cache
            run = warm[name, size] = (bench.typical if size in SMALL else bench.python)(*command)
            cells += [f"{run.seconds:.2f}", f"{run.megabytes:.0f}"]
            if job.call and bench.with_calls:
                cells += bench.calls(
                    job, ROWS[size], 2 if size in SMALL and run.seconds < LONG_SECONDS else 1
                )
        except Failed as failure:
            cells.append(str(failure))
        yield cells + [""] * (len(HEADINGS) - len(cells))


def growth(warm: dict[tuple[str, str], Run]) -> Iterator[list[str]]:
    for name in JOBS:
        for small, large in pairwise(list(ROWS)[1:]):
            if (before := warm.get((name, small))) and (after := warm.get((name, large))):
                time_ratio, memory_ratio = (new / old for new, old in zip(after, before, strict=True))
                yield [f"{name}, {large} to {small}: time (memory)", f"{time_ratio:.1f} ({memory_ratio:.1f})"]


def against_prolog(bench: Bench) -> Iterator[list[str]]:
    """Prolog's rate leaves out its start, and the native rate leaves out nothing."""
    native = 1_000_000 / bench.python(*bench.command(JOBS["predict"], 1_000_000)).seconds
    one, many = (bench.python(*bench.command(JOBS["predict-swipl"], rows)) for rows in (1, 1 + PROLOG_ROWS))
    prolog = PROLOG_ROWS / (many.seconds - one.seconds)
    rates = f"predict on a million rows ({native:,.0f} a second) to SWI-Prolog ({prolog:,.0f} a second)"
    yield [rates, f"{native / prolog:.0f}"]


def against_nltk(bench: Bench) -> Iterator[list[str]]:
    """WordNet is NLTK's own, or that in the folder DUALITY_CORPORA. Without one, NLTK only starts."""
    if corpora := os.environ.get("DUALITY_CORPORA"):  # copied, since NLTK refuses hard links
        shutil.copytree(
            Path(corpora, "wordnet"), bench.folder / "corpora" / "wordnet", copy_function=shutil.copyfile
        )
        os.environ["NLTK_DATA"] = str(bench.folder)
    start = "from nltk.corpus import wordnet"
    try:
        peer, nltk = "NLTK's look-up of one word", bench.typical("-c", f"{start}; wordnet.synsets('fork')")
    except Failed:
        peer, nltk = "NLTK's start alone, with no WordNet", bench.typical("-c", start)
    for name in ("predict", "tag", "explain"):
        seconds = bench.typical(*bench.command(JOBS[name], 1)).seconds
        yield [
            f"{name} of one row ({seconds:.2f} s) to {peer} ({nltk.seconds:.2f} s)",
            f"{seconds / nltk.seconds:.2f}",
        ]


def print_table(headings: Iterable[str], rows: Iterable[list[str]]) -> None:
    """Each row as soon as it is measured."""
    for number, cells in enumerate(rows):
        if not number:
            print(f"\n| {' | '.join(headings)} |\n{'|---' * len(cells)}|")
        print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    peers = {"prolog": against_prolog, "nltk": against_nltk}
    parser = ArgumentParser(description=__doc__)
    for option, choices in (("--jobs", JOBS), ("--sizes", ROWS), ("--peers", peers)):
        parser.add_argument(option, nargs="*", choices=list(choices), default=list(choices))
    parser.add_argument("--repeats", type=int, default=3, help="of a warm run")
    parser.add_argument("--time-limit", type=float, default=1800, help="in seconds, for each run")
    parser.add_argument("--no-calls", action="store_true", help="time only the commands")
    chosen = parser.parse_args()
    with TemporaryDirectory() as folder:
        bench, warm = Bench(Path(folder), chosen.repeats, chosen.time_limit, not chosen.no_calls), {}
        print_table(
            HEADINGS, (row for name in chosen.jobs for row in time_job(bench, name, chosen.sizes, warm))
        )
        ratios = chain(growth(warm), *(peers[name](bench) for name in chosen.peers))
        print_table(("comparison", "ratio"), ratios)


if __name__ == "__main__":
    main()
