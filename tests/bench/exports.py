"""The targets for placeholders, plain SVG and time-lapses."""

import resource
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean

from cpu import primitive_from_npm
from measure import Bench, Picture, at_least, at_most, show

BYTES = 1000
PRIMITIVE_SHAPES = 9  # What fits in as many bytes of its SVG.


def placeholders(bench: Bench, pictures: list[Picture]) -> None:
    primitive = bench.primitive or primitive_from_npm()
    command = [bench.vitral_path, "-q", "--json", "-j", 1, "--max-bytes", BYTES]
    ours = [bench.run(command, picture) for picture in pictures]
    shares = []
    for picture, result in zip(pictures, ours, strict=True):
        long_side = max(result.report["width"], result.report["height"])
        peer = bench.run([primitive, "-n", PRIMITIVE_SHAPES, "-s", long_side, "-j", 1], picture)
        shares.append(result.rmse / peer.rmse)
    at_most("placeholders: the most bytes", max(r.report["bytes"] for r in ours), BYTES)
    at_least("placeholders: the fewest triangles", min(r.report["shapes"] for r in ours), 20)
    at_most("placeholders: share of the error of primitive's 9", geometric_mean(shares), 0.75)
    show("placeholders: that share on the worst picture", max(shares))
    untruth = max(abs(r.report["rmse"] / r.rmse - 1) for r in ours)
    show("placeholders: the reported error's furthest from the judge's, %", 100 * untruth)
    show("placeholders: CPU seconds", geometric_mean(r.cpu_seconds for r in ours))


def bytes_per_triangle(bench: Bench, picture: Picture) -> float:
    command = [bench.vitral_path, picture.path, "-q", "-n", picture.shapes, "-o", "-"]
    return len(subprocess.check_output([*map(str, command)])) / picture.shapes


def timelapse(bench: Bench, picture: Picture) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run, gif = Path(folder, "a.vitral"), Path(folder, "a.gif")
        bench.vitral(replace(picture, shapes=5000), "--generations", 20, "-o", run)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([bench.vitral_path, "render", run, "-j1", "-o", gif], check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        at_most("a GIF of 5000 shapes at 1024 px: CPU seconds", seconds, 10)
        show("that GIF in MB", gif.stat().st_size / 1e6)


def exports(bench: Bench) -> None:
    small = [picture for picture in bench.pictures() if picture.group == "small"]
    placeholders(bench, small)
    at_most(
        "plain SVG: the most bytes a triangle", max(bytes_per_triangle(bench, p) for p in small), 70
    )
    timelapse(bench, max(bench.pictures(), key=lambda picture: picture.shapes))
