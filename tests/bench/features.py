"""Every feature's time and memory, on the usual job and on ones ten times as large."""

import tempfile
from pathlib import Path

from headless import FLOWER, flower
from measure import Bench, Cost, at_most, show
from PIL import Image, ImageDraw

# The long side and the shapes: the usual job, ten times its pixels, and ten times its shapes.
JOBS = ((400, 200), (1265, 200), (400, 2000))
KINDS = "polygon rectangle rotated-rectangle circle ellipse rotated-ellipse line curve mixed"
RAINBOW = ",".join(f"{37 * shade % 4096:03x}" for shade in range(256))

# In these, {side}, {shapes} and {bytes} follow the job.
SEARCHES = {
    "triangle": "in{side}.png",
    **{kind: f"in{{side}}.png -m {kind}" for kind in KINDS.split()},
    "--inside": "in{side}.png --inside",
    "--focus": "in{side}.png --focus 0.5,0.5,0.2",
    "--weights": "in{side}.png --weights cut{side}.png",
    "256 colours": f"in{{side}}.png --palette {RAINBOW}",
    "a poster": "in{side}.png --palette black,white,c33,36c -a 255",
    "transparency": "cut{side}.png",
    "--max-bytes": "in{side}.png --max-bytes {bytes}",
    "--frames": "in{side}.png --frames film --force -s {side}",
    "random, 5000 generations": "in{side}.png --mutation random --generations 5000",
    "gl, 4 generations": "in{side}.png --engine gl --generations 4",
    "profile": "profile in{side}.png --engine cpu",
    "batch of 5": "album{side} --out-dir art --generations 20",
}
INPUTS = ("jpg", "png", "webp", "tif", "gif", "bmp", "ppm")
OUTPUTS = ("svg", "png", "jpg", "gif", "json", "vitral")
FILES = {
    **{f"read {name}": f"in{{side}}.{name} -r 0 --until-rmse 255" for name in INPUTS},
    **{
        f"render {name}": f"render run{{side}}-{{shapes}}.vitral -s {{side}} -o out.{name}"
        for name in OUTPUTS
    },
    "resume for 20 generations": "resume run{side}-{shapes}.vitral --generations 20 -o on.vitral",
}


def prepare(bench: Bench, folder: Path) -> None:
    for side, shapes in JOBS:
        photo = flower(bench).convert("RGB")
        photo.thumbnail((side, side))
        for name in INPUTS:
            photo.save(folder / f"in{side}.{name}")
        (folder / f"album{side}").mkdir(exist_ok=True)
        for turns in range(5):
            photo.rotate(72 * turns).save(folder / f"album{side}/{turns}.jpg")
        disc = Image.new("L", photo.size)
        ImageDraw.Draw(disc).ellipse((0, 0, *photo.size), fill=255)
        photo.putalpha(disc)
        photo.save(folder / f"cut{side}.png")
        run = f"run{side}-{shapes}.vitral"
        bench.cost(f"in{side}.png", "-r", 0, "-n", shapes, "-o", run, folder=folder)


def growth(bench: Bench, folder: Path, name: str, command: str) -> tuple[float, float]:
    """Prints a row, and returns the larger growth of the time and of the memory."""
    costs: list[Cost] = []
    for side, shapes in JOBS:
        words = command.format(side=side, shapes=shapes, bytes=5 * shapes).split()
        costs.append(bench.cost(*words, "-j", 1, folder=folder))
    cells = (f"{cost.cpu_seconds:7.2f} s {cost.megabytes:4.0f} MB" for cost in costs)
    print(f"{name:<28}", *cells, flush=True)
    usual, *larger = costs
    return (
        max(cost.cpu_seconds for cost in larger) / usual.cpu_seconds,
        max(cost.megabytes for cost in larger) / usual.megabytes,
    )


def features(bench: Bench) -> None:
    commands = {name: f"{words} -r 0 -n {{shapes}}" for name, words in SEARCHES.items()} | FILES
    print(f"{'':<28}{'usual':>18}{'10 x pixels':>18}{'10 x shapes':>18}")
    with tempfile.TemporaryDirectory() as name:
        prepare(bench, Path(name))
        rows = [growth(bench, Path(name), *feature) for feature in commands.items()]
    at_most("the most that ten times the job multiplies the time", max(r[0] for r in rows), 10)
    at_most("the most that it multiplies the memory", max(r[1] for r in rows), 10)


def poster(bench: Bench) -> None:
    cost = bench.cost(bench.shared / FLOWER, "-n", 20000, "-r", 0, "-j", 2, "-o", "-")
    at_most("seconds for 20,000 triangles at 2268 px, two threads", cost.wall_seconds, 60)
    show("CPU seconds for that", cost.cpu_seconds)
    at_most("peak memory in MB for that", cost.megabytes, 1000)
