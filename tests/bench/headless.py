"""Batches, large photos, focus, and what a long run gains and costs."""

import io
import json
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean

import numpy as np
from measure import ROOT, Bench, at_least, at_most, show
from PIL import Image

# The astronaut's face, as --focus takes it.
FACE = (0.44, 0.24, 0.13)
FLOWER = "pictures/large/flower-2268.jpg"


def flower(bench: Bench) -> Image.Image:
    return Image.open(bench.shared / FLOWER)


def folder_of_jpegs(bench: Bench, folder: Path) -> Path:
    photo = flower(bench).convert("RGB")
    (folder / "in").mkdir()
    for index in range(500):
        left, top = index % 25 * 40, index // 25 * 30
        photo.crop((left, top, left + 1224, top + 817)).save(folder / f"in/{index}.jpg", quality=90)
    return folder / "in"


def batch(bench: Bench, folder: Path) -> None:
    pictures = folder_of_jpegs(bench, folder)
    cost = bench.cost(pictures, "-n", 20, "-j", 2, "--out-dir", folder / "out")
    at_most("seconds for 500 one-megapixel JPEGs, -n 20, two threads", cost.wall_seconds, 30)
    show("CPU seconds for that", cost.cpu_seconds)


def phone_photo(bench: Bench, folder: Path) -> None:
    # Tiles keep the detail, and so the file's size, that enlarging would lose.
    pixels = np.tile(np.asarray(flower(bench).convert("RGB")), (4, 4, 1))[:6048, :8064]
    profile = Image.open(ROOT / "tests" / "data" / "jpeg_p3.jpg").info["icc_profile"]
    exif = Image.Exif()
    exif[0x112] = 6
    Image.fromarray(pixels).save(folder / "phone.jpg", quality=92, icc_profile=profile, exif=exif)
    command = [folder / "phone.jpg", "--until-rmse", 255, "-o", "-"]
    cost = sorted((bench.cost(*command) for _ in range(5)), key=lambda c: c.wall_seconds)[2]
    at_most("seconds to load a 48-megapixel JPEG with a profile and a turn", cost.wall_seconds, 0.6)
    at_most("peak memory in MB for that", cost.megabytes, 400)


def focus(bench: Bench) -> None:
    path = bench.shared / "pictures" / "small" / "astronaut.png"
    target = Image.open(path).convert("RGB")
    y, x = (np.indices(target.size) + 0.5) / target.width
    face = np.hypot(x - FACE[0], y - FACE[1]) <= FACE[2]

    def error_in_face(*options: str) -> float:
        svg = subprocess.check_output([bench.vitral_path, path, "-q", "-o", "-", *options])
        png = subprocess.check_output(["rsvg-convert", "-w", str(target.width)], input=svg)
        drawn = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), float)
        return float(np.sqrt(((drawn - np.asarray(target))[face] ** 2).mean()))

    share = error_in_face("--focus", ",".join(map(str, FACE))) / error_in_face()
    at_most("error in the astronaut's face with a focus, as a share", share, 0.75)


def interruption(bench: Bench, folder: Path) -> None:
    run = folder / "stopped.vitral"
    outputs = ["-o", run, "-o", folder / "stopped.svg", "-o", folder / "stopped.png"]
    command = [bench.vitral_path, bench.shared / FLOWER, "-q", "-n20000", "--time=1h", *outputs]
    with subprocess.Popen(list(map(str, command))) as process:
        time.sleep(5)
        start = time.perf_counter()
        process.send_signal(signal.SIGINT)
    at_most("seconds to save 20,000 shapes and exit on Ctrl-C", time.perf_counter() - start, 1)
    at_least("shapes in that file", len(json.loads(run.read_text())["best"]["shapes"]), 20000)
    cost = bench.cost("render", run, "-s", 16384, "-o", folder / "wall.png")
    show("seconds to render them at 16384 px", cost.wall_seconds)
    show("peak memory in MB for that", cost.megabytes)


def patience(bench: Bench, folder: Path) -> None:
    small = [picture for picture in bench.pictures() if picture.group == "small"]
    command = [small[0].path, "--save-every", "200ms", "-o", folder / "long.vitral"]
    short, long = (bench.cost(*command, "--time", length).megabytes for length in ("2s", "20s"))
    at_most("peak memory after 20 s, as a share of that after 2 s", long / short, 1.1)
    share = geometric_mean(
        bench.vitral(picture, "--time", "15s").rmse / bench.vitral(picture).rmse
        for picture in small
    )
    at_most("error after --time 15s on one thread, as a share of the default's", share, 0.96)


def headless(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for part in (batch, phone_photo, interruption, patience):
            part(bench, Path(folder))
    focus(bench)
