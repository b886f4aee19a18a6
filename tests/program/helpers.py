"""Running the program, and scoring what it writes with none of its own code."""

import io
import json
import os
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("VITRAL_BUILD", ROOT / "build"))
VITRAL = BUILD / "vitral"
PHOTO = ROOT / "examples" / "astronaut.jpg"
QUICK = ["-r", "64", "-n", "20", "--generations", "6"]


def vitral(*arguments, status=0, program=VITRAL, **options):
    options.setdefault("stdout", subprocess.PIPE)
    done = subprocess.run(
        [program, *map(str, arguments)],
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
        timeout=300,
        **options,
    )
    assert done.returncode == status, done.stderr
    return done


def report(*arguments, **options):
    return json.loads(vitral(*arguments, "--json", **options).stdout)


def small_photo(size=(96, 80), name="photo.png"):
    Image.open(PHOTO).resize(size, Image.BOX).save(name)
    return name


def draw_svg(path, size, *options):
    command = ["rsvg-convert", "-w", str(size[0]), "-h", str(size[1]), *options, path]
    return Image.open(io.BytesIO(subprocess.check_output(command)))


def rmse(first, second, mode="RGB"):
    first, second = (np.asarray(p.convert("RGBA").convert(mode), float) for p in (first, second))
    return float(np.sqrt(((first - second) ** 2).mean()))
