"""Timing whole processes, and scoring their pictures with the independent judge."""

import csv
import json
import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Picture:
    path: Path
    shapes: int
    recorded_rmse: float  # primitive's, from primitive.tsv

    @property
    def group(self) -> str:
        return self.path.parent.name


@dataclass(frozen=True)
class Result:
    cpu_seconds: float
    wall_seconds: float
    rmse: float
    report: dict[str, Any]  # vitral's --json


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    wall_seconds: float
    megabytes: float


@dataclass(frozen=True)
class Bench:
    shared: Path
    vitral_path: Path
    primitive: Path | None = None

    def pictures(self) -> list[Picture]:
        folder = self.shared / "pictures"
        with open(folder / "primitive.tsv", encoding="utf-8", newline="") as table:
            return [
                Picture(folder / row["picture"], int(row["shapes"]), float(row["rmse"]))
                for row in csv.DictReader(table, delimiter="\t")
            ]

    def run(self, command: Sequence[object], picture: Picture) -> Result:
        """Runs a program that takes -i, -o and -r as primitive does."""
        with tempfile.TemporaryDirectory() as folder:
            svg = Path(folder) / "result.svg"
            words = [
                str(word)
                for word in (command[0], "-i", picture.path, "-o", svg, "-r", 0, *command[1:])
            ]
            start = time.perf_counter()
            with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
                assert process.stdout
                printed = process.stdout.read()
                _, status, usage = os.wait4(process.pid, 0)
            wall_seconds = time.perf_counter() - start
            if status != 0:
                raise SystemExit(f"bench: {' '.join(words)} failed")
            judged = subprocess.check_output([self.shared / "tools" / "judge", picture.path, svg])
        return Result(
            usage.ru_utime + usage.ru_stime,
            wall_seconds,
            json.loads(judged)["rmse"],
            json.loads(printed or "{}"),
        )

    def vitral(self, picture: Picture, *options: object, repeats: int = 1) -> Result:
        """The run of median length. Later options override the defaults here."""
        command = [self.vitral_path, "-q", "--json", "-j", 1, "-n", picture.shapes, *options]
        results = [self.run(command, picture) for _ in range(repeats)]
        return sorted(results, key=lambda result: result.wall_seconds)[repeats // 2]

    def cost(self, *arguments: object, folder: Path | None = None) -> Cost:
        """What a run of vitral takes. GNU time keeps this process's memory out of its peak."""
        command = [str(word) for word in ("time", "-f%M", self.vitral_path, *arguments, "-q")]
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        timed = subprocess.run(command, capture_output=True, check=True, cwd=folder)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return Cost(
            after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime,
            time.perf_counter() - start,
            int(timed.stderr.split()[-1]) * 1024 / 1e6,
        )


def show(figure: str, value: float, target: str = "", met: bool = True) -> None:
    verdict = f"target {target}: {'met' if met else 'MISSED'}" if target else ""
    print(f"{figure:<66}{value:>10.{3 if value < 10 else 0}f}  {verdict}", flush=True)


def at_least(figure: str, value: float, target: float) -> None:
    show(figure, value, f">= {target:g}", value >= target)


def at_most(figure: str, value: float, target: float) -> None:
    show(figure, value, f"<= {target:g}", value <= target)
