"""Absurd values and the stated limits, for every option that --help lists."""

import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import VITRAL, options_in_help, small_photo

ABSURD = ["", "0", "-1", "1e-320", "1e308", "nan", "inf", "9" * 30, "%n%s", ",", "x" * 5000]
# Whichever of the two budgets is under test, the other ends the run.
SMALL = ["-n", "3", "-s", "16", "--generations", "2", "--time", "1s", "--engine", "cpu"]
# What an option needs beside it to have any effect.
COMPANY = {
    "--population": ["--mutation", "random"],
    "--format": ["--out-dir", "art"],
    "--duration": ["-o", "a.svg", "-o", "a.gif"],
    "--stroke-width": ["-m", "line,curve"],
    "--fps": ["-o", "a.svg", "-o", "a.gif"],
}
# Values with a form of their own, which those above would not get past.
OWN_FORM = {
    "X,Y,RADIUS": ["0,0,1e-320", "1,1,1", "nan,0,1", "1,1,1,1"],
    "TIME": ["1e308d", "1e300d", "1e-320ms"],
    "MIN:MAX": ["1e-320:1e308", "0:0", "1:1", "9:1", "nan:nan", "1:256"],
    "COLOURS": ["000", "000,000", ",".join(["fff"] * 5000)],
}
OPTIONS = {name: value for name, value in options_in_help().items() if value}


def attempt(name, value):
    """The program must draw, or else say what is wrong. Returns what it said."""
    command = [VITRAL, "-q", "photo.png", *SMALL, *COMPANY.get(name, []), name, value]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode in (0, 1, 2), (value, done.stderr)
    assert all(line.startswith(("vitral: ", "Try ")) for line in done.stderr.splitlines()), value
    drawings = list(Path().rglob("*.svg"))
    if done.returncode == 0:
        assert drawings or name == "--format", value
    else:
        assert re.match("vitral: .*--" if done.returncode == 2 else "vitral: .", done.stderr), value
    for drawing in drawings:
        assert ElementTree.parse(drawing).getroot().tag.endswith("svg")
        os.remove(drawing)
    return done.stderr


@pytest.mark.parametrize("name", OPTIONS)
def test_any_value_gives_a_drawing_or_a_message(name):
    small_photo((12, 10))
    said = "".join(attempt(name, value) for value in ABSURD + OWN_FORM.get(OPTIONS[name], []))
    for limits in set(re.findall(r" from (\S+) to (\S+), not ", said)):
        for limit in limits:
            assert f"from {limits[0]} to" not in attempt(name, limit)
    assert not list(Path().rglob("*.part"))
