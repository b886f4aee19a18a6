"""vitral-mpi on two processors of this machine, with one thread to a rank."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from math import log
from pathlib import Path
from statistics import geometric_mean, median

import headless
from measure import Bench, at_least

# A tenth of a percent in the error is worth several percent in time, so one seed tells little.
SEEDS = range(1, 11)
# Budgets, as shares of one rank's, between which the time to its error is interpolated.
BUDGETS = (0.85, 1.25)
PROCESSORS = sorted(os.sched_getaffinity(0))


@dataclass(frozen=True)
class Point:
    rmse: float
    search_seconds: float
    whole_seconds: float  # With MPI's start, loading and saving.
    generations: int


def command(bench: Bench, ranks: int, *arguments: object) -> list[str]:
    """Each rank is held to a processor of its own."""
    words: list[object] = []
    for rank in range(ranks):
        words += [":" if rank else "mpirun", "-n", 1, "taskset", "-c", PROCESSORS[rank]]
        words += [f"{bench.vitral_path}-mpi", *arguments, "-j", 1]
    return list(map(str, words))


def timed(words: Sequence[str]) -> tuple[bytes, float]:
    start = time.perf_counter()
    printed = subprocess.check_output(words, stdin=subprocess.DEVNULL)
    return printed, time.perf_counter() - start


def large_run(bench: Bench, folder: Path, ranks: int, *options: object) -> Point:
    picture = max(bench.pictures(), key=lambda picture: picture.shapes)
    job = [picture.path, "-r", 0, "-n", picture.shapes, "-o", folder / "a.svg", "-q", "--json"]
    printed, seconds = timed(command(bench, ranks, *job, *options))
    result = json.loads(printed)
    return Point(result["rmse"], result["seconds"], seconds, result["generations"])


def summary(points: Sequence[Point]) -> Point:
    return Point(
        geometric_mean(point.rmse for point in points),
        median(point.search_seconds for point in points),
        median(point.whole_seconds for point in points),
        points[0].generations,
    )


def race(bench: Bench, folder: Path, title: str, target: float) -> None:
    """One rank and two take turns, so that the machine's drift falls on both."""
    rows = []
    for seed in SEEDS:
        row = [large_run(bench, folder, 1, "--seed", seed)]
        for share in BUDGETS:
            generations = round(share * row[0].generations)
            row.append(large_run(bench, folder, 2, "--seed", seed, "--generations", generations))
        rows.append(row)
    one, short, long = map(summary, zip(*rows, strict=True))
    way = log(one.rmse / short.rmse) / log(long.rmse / short.rmse)
    search = short.search_seconds * (long.search_seconds / short.search_seconds) ** way
    whole = short.whole_seconds * (long.whole_seconds / short.whole_seconds) ** way
    at_least(f"{title}: whole processes", one.whole_seconds / whole, target)
    at_least(f"{title}: the search", one.search_seconds / search, target)


@contextmanager
def second_processor_crowded() -> Iterator[None]:
    """Three busy loops leave a rank there a quarter of its time."""
    with ExitStack() as stack:
        for _ in range(3):
            loop = ["taskset", "-c", str(PROCESSORS[1]), "sh", "-c", "while :; do :; done"]
            stack.callback(stack.enter_context(subprocess.Popen(loop)).kill)
        yield


def one_picture(bench: Bench, folder: Path) -> None:
    race(bench, folder, "two ranks against one", 1.6)
    with second_processor_crowded():
        race(bench, folder, "one rank and a quarter against one", 1)


def batch(bench: Bench, folder: Path) -> None:
    job = [headless.folder_of_jpegs(bench, folder), "-q", "-n", 20, "--out-dir", folder / "out"]
    before, one, after = (timed(command(bench, ranks, *job))[1] for ranks in (2, 1, 2))
    at_least("500 JPEGs, -n 20: two ranks against one", 2 * one / (before + after), 1.8)


def projection(bench: Bench) -> None:
    for shapes in (2000, 20000):
        job = ["profile", bench.shared / headless.FLOWER, "-n", shapes]
        print(timed(command(bench, 2, *job))[0].decode(), flush=True)


def cluster(bench: Bench) -> None:
    if len(PROCESSORS) < 2:
        raise SystemExit("bench: the cluster part needs two processors")
    with tempfile.TemporaryDirectory() as folder:
        one_picture(bench, Path(folder))
        batch(bench, Path(folder))
    projection(bench)
