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
from measure import Bench, at_least, show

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
    """With no ranks, it is plain vitral. Each rank is held to a processor of its own."""
    program = bench.vitral_path.with_name("vitral-mpi" if ranks else "vitral")
    words: list[object] = ["mpirun"] if ranks else []
    for rank in range(max(ranks, 1)):
        words += [":", "-n", 1][rank == 0 :] if ranks else []
        words += ["taskset", "-c", PROCESSORS[rank], program, *arguments, "-j", 1, "-q"]
    return list(map(str, words))


def timed(words: Sequence[str]) -> tuple[bytes, float]:
    start = time.perf_counter()
    printed = subprocess.check_output(words, stdin=subprocess.DEVNULL)
    return printed, time.perf_counter() - start


def large_run(bench: Bench, folder: Path, ranks: int, *options: object) -> Point:
    picture = max(bench.pictures(), key=lambda picture: picture.shapes)
    job = [picture.path, "-r", 0, "-n", picture.shapes, "-o", folder / "a.svg", "--json", *options]
    runs = [timed(command(bench, ranks, *job, "--seed", seed)) for seed in SEEDS]
    results = [json.loads(printed) for printed, _ in runs]
    return Point(
        geometric_mean(result["rmse"] for result in results),
        median(result["seconds"] for result in results),
        median(seconds for _, seconds in runs),
        results[0]["generations"],
    )


def two_ranks_matching(bench: Bench, folder: Path, goal: Point) -> Point:
    short, long = (
        large_run(bench, folder, 2, "--generations", round(share * goal.generations))
        for share in BUDGETS
    )
    way = log(goal.rmse / short.rmse) / log(long.rmse / short.rmse)
    return Point(
        goal.rmse,
        short.search_seconds * (long.search_seconds / short.search_seconds) ** way,
        short.whole_seconds * (long.whole_seconds / short.whole_seconds) ** way,
        round(short.generations * (long.generations / short.generations) ** way),
    )


@contextmanager
def second_processor_crowded() -> Iterator[None]:
    """Three busy loops leave a rank there a quarter of its time."""
    with ExitStack() as stack:
        for _ in range(3):
            loop = ["taskset", "-c", str(PROCESSORS[1]), "sh", "-c", "while :; do :; done"]
            stack.callback(stack.enter_context(subprocess.Popen(loop)).kill)
        yield


def compare(title: str, slow: Point, fast: Point, target: float) -> None:
    at_least(f"{title}: whole processes", slow.whole_seconds / fast.whole_seconds, target)
    at_least(f"{title}: the search", slow.search_seconds / fast.search_seconds, target)


def one_picture(bench: Bench, folder: Path) -> None:
    plain, one = (large_run(bench, folder, ranks) for ranks in (0, 1))
    show("seconds for vitral -j 1, 2000 shapes", plain.whole_seconds)
    show("seconds for one rank", one.whole_seconds)
    two = two_ranks_matching(bench, folder, one)
    show(
        "generations for two ranks to reach its error, as a share",
        two.generations / one.generations,
    )
    compare("two ranks against one", one, two, 1.6)
    compare("two ranks against vitral", plain, two, 1.6)
    with second_processor_crowded():
        uneven = two_ranks_matching(bench, folder, one)
    compare("one rank and a quarter against one", one, uneven, 1)


def batch(bench: Bench, folder: Path) -> None:
    job = [headless.folder_of_jpegs(bench, folder), "-n", 20, "--out-dir", folder / "out"]
    plain, one, two = (timed(command(bench, ranks, *job))[1] for ranks in (0, 1, 2))
    at_least("500 JPEGs, -n 20: two ranks against one", one / two, 1.8)
    at_least("500 JPEGs, -n 20: two ranks against vitral", plain / two, 1.8)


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
