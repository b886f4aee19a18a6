"""The engines' targets that need no GPU."""

import json
import subprocess
import time
from dataclasses import replace
from typing import Any

from measure import ROOT, Bench, Picture, at_least, at_most, show

HARNESS = ROOT / "build" / "tests" / "vitral-harness"


def mona_lisa(bench: Bench) -> Picture:
    return next(picture for picture in bench.pictures() if picture.path.stem == "monalisa")


def agreement(bench: Bench) -> None:
    """Each engine's error as a share of cpu's. CUDA runs under the kernel harness."""
    if not HARNESS.exists():
        print("skipped: the kernel harness is not built; it needs nvcc and ./dev test")
        return
    emulated, picture = replace(bench, vitral_path=HARNESS), mona_lisa(bench)
    searches = {
        "guided, 200 shapes, 30 visits": "--generations 30",
        "random, 50 shapes": "--mutation random -n 50 -r 96 --population 15 --generations 3000",
    }
    for title, search in searches.items():
        errors = {
            engine: emulated.vitral(picture, "--engine", engine, *search.split()).report["rmse"]
            for engine in ("cpu", "hybrid", "cuda", "gl")
        }
        for engine in ("hybrid", "cuda", "gl"):
            at_most(f"{title}: {engine}'s error over cpu's", errors[engine] / errors["cpu"], 1.05)


def profile(bench: Bench, *options: str) -> tuple[dict[str, Any], float]:
    start = time.perf_counter()
    command = [str(bench.vitral_path), "profile", str(mona_lisa(bench).path), "--json", *options]
    return json.loads(subprocess.check_output(command)), time.perf_counter() - start


def profiling(bench: Bench) -> None:
    found, _ = profile(bench, "-n", "50", "-j", "1", "--engine", "cpu", "--time", "2s")
    random = next(curve for curve in found["curves"] if curve["mutation"] == "random")
    at_least(
        "cpu, one thread: whole genomes a second", found["engines"][0]["genomes_per_second"], 20_000
    )
    at_least(
        "cpu, one thread: children a second in a run", random["evaluations_per_second"], 100_000
    )
    found, _ = profile(bench, "-n", "50")
    for engine in found["engines"]:
        show(
            f"{engine['engine']} ({engine['device']}): genomes a second",
            engine["genomes_per_second"],
        )
        stages = sum(engine["stages_ms"].values())
        at_most(
            "  the stages' sum, off the generation by",
            abs(stages / engine["generation_ms"] - 1),
            0.1,
        )
    at_most("seconds for a profile", profile(bench)[1], 20)
    at_most("seconds for a profile with --sweep", profile(bench, "--sweep")[1], 120)
