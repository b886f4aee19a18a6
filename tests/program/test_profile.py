"""What `vitral profile` reports. How fast anything is belongs to the benchmark."""

import csv
import json
import os
import shlex
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest
from helpers import PHOTO, report, vitral
from test_engines import NO_GPU, emulated, needs_harness

TINY = ["-r", "32", "-n", "6", "--population", "5", "--generations", "3"]
STAGES = {"mutate", "rasterize", "copy", "map", "score", "select", "transfer"}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(Path(path).read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def test_every_format_tells_of_the_same_profile():
    name = "<script>a&b's %n.jpg"
    shutil.copy(PHOTO, name)
    outputs = ["-o", "a.html", "-o", "a.csv", "-o", "a.json"]
    shown = vitral("profile", name, *TINY, "--engine", "gl,cpu", *outputs).stdout
    found = json.loads(Path("a.json").read_text())
    gl, cpu = found["engines"]
    assert (gl["engine"], cpu["engine"]) == ("gl", "cpu") and found["overdraw"] > 0.3
    assert set(gl["stages_ms"]) == STAGES and gl["stages_ms"]["rasterize"] > 0
    assert gl["bytes_over_bus"] == 6 * (6 + 3 * 6) * 12 + 6 * 8 and cpu["bytes_over_bus"] == 0
    assert [curve["mutation"] for curve in found["curves"]] == ["guided", "random"] * 2
    assert shlex.split(found["command"])[1:3] == ["profile", name]

    assert gl["verdict"] in shown and "-bound: " in shown
    assert ("gl (software)" in shown) == gl["software"]
    page = Page("a.html")
    assert name in page.text and gl["driver"] in page.text and gl["verdict"] in page.text
    assert "polyline" in page.tags and "script" not in page.tags
    assert not page.attributes & {"src", "href"}
    with open("a.csv", newline="") as table:
        rows = {
            (r["engine"], r["group"], r["figure"]): float(r["value"]) for r in csv.DictReader(table)
        }
    assert rows["gl", "stages_ms", "score"] == pytest.approx(gl["stages_ms"]["score"], rel=1e-4)


@needs_harness
def test_hybrid_comes_first_and_is_run_by_three_routes():
    found = json.loads(
        emulated("profile", PHOTO, *TINY, "--engine", "cuda,hybrid", "--json", FREE_MB=512).stdout
    )
    names = [engine["engine"] for engine in found["engines"]]
    assert names == ["hybrid", "hybrid-via-host", "hybrid-texture", "cuda"]
    assert [engine["bytes_over_bus"] for engine in found["engines"]] == [
        0,
        2 * 6 * 32 * 32 * 4,
        0,
        0,
    ]
    assert [engine["stages_ms"]["copy"] > 0 for engine in found["engines"]] == [
        True,
        False,
        False,
        False,
    ]


def test_missing_engines_are_listed_unless_named():
    found = report("profile", PHOTO, *TINY, env=NO_GPU)
    assert [engine["engine"] for engine in found["unavailable"]] == ["hybrid", "cuda", "gl"]
    assert (
        "gl engine" in vitral("profile", PHOTO, "--engine", "cpu,gl", status=1, env=NO_GPU).stderr
    )


@pytest.mark.parametrize(
    "words, status, named",
    [
        ("-o a.svg", 2, "a.svg"),
        ("-o no/a.html", 1, "no/a.html"),
        ("--engine cpu,abacus", 2, "abacus"),
        ("b.jpg", 2, "one picture"),
    ],
)
def test_a_mistake_is_refused_before_measuring(words, status, named):
    assert named in vitral("profile", PHOTO, "--time", "1h", *words.split(), status=status).stderr
    assert os.listdir() == []
