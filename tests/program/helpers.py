"""Running the program, and scoring what it writes with none of its own code."""

import io
import json
import os
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("VITRAL_BUILD", ROOT / "build"))
VITRAL = BUILD / "vitral"
PHOTO = ROOT / "examples" / "astronaut.jpg"
DATA = ROOT / "tests" / "data"
QUICK = ["-r", "64", "-n", "20", "--generations", "6"]

needs_plain_build = pytest.mark.skipif(
    "-fsanitize" in (BUILD / "CMakeCache.txt").read_text(), reason="it needs a plain build"
)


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


def options_in_help(program=VITRAL):
    """Each option's name, with that of its value or with an empty one."""
    usage = vitral("--help", program=program).stdout
    return dict(re.findall(r"^ +(?:-\w, )?(--[\w-]+) (\S*)", usage, re.MULTILINE))


def decimal_commas():
    """The variables that choose a German locale, which is made in the current folder."""
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE"], check=True)
    variables = {"LOCPATH": os.getcwd(), "LC_ALL": "de_DE"}
    assert vitral("decimal_point", program="locale", env=os.environ | variables).stdout == ",\n"
    return variables


def small_photo(size=(96, 80), name="photo.png"):
    Image.open(PHOTO).resize(size, Image.BOX).save(name)
    return name


def small_logo():
    logo = Image.new("RGBA", (64, 64), (0, 255, 0, 0))
    ImageDraw.Draw(logo).rectangle((16, 20, 50, 44), fill=(200, 30, 30, 255))
    logo.save("logo.png")
    return "logo.png"


def draw_svg(path, size, *options):
    command = ["rsvg-convert", "-w", str(size[0]), "-h", str(size[1]), *options, path]
    return Image.open(io.BytesIO(subprocess.check_output(command)))


def rmse(first, second, mode="RGB"):
    first, second = (np.asarray(p.convert("RGBA").convert(mode), float) for p in (first, second))
    return float(np.sqrt(((first - second) ** 2).mean()))


def premultiplied(picture):
    return np.asarray(picture.convert("RGBA").convert("RGBa"), float)


def as_seen(path, *options, **more):
    """The picture as the search sees it."""
    quiet = ["-q", "-r", 0, "--until-rmse", 255, "-o", "-"]
    done = vitral(path, *quiet, "--save-target", "seen.png", *options, **more)
    assert done.stderr == ""
    return Image.open("seen.png").copy()


@contextmanager
def running(*arguments, until, program=VITRAL, **options):
    """The program, once `until()` holds. It is killed at the end, if it is still there."""
    command = [program, *map(str, arguments)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            wait_until(until, process)
            yield process
        finally:
            process.kill()


def wait_until(condition, process):
    deadline = time.monotonic() + 120
    while not condition():
        assert process.poll() is None, process.stderr.read()
        assert time.monotonic() < deadline
        time.sleep(0.001)


def stop(process, number):
    """Sends a signal, checks the exit status, and returns what was printed."""
    process.send_signal(number)
    printed = process.communicate(timeout=120)[1]
    assert process.returncode == 128 + number, printed
    return printed
