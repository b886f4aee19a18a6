"""SVG that fits a number of bytes."""

import base64
import json
import os
import re
from pathlib import Path

import numpy as np
import pytest
from helpers import draw_svg, report, rmse, small_logo, small_photo, vitral
from PIL import Image

UNTURNED = ["triangle", "polygon", "rectangle", "circle", "ellipse"]
KINDS = [*UNTURNED, "rotated-rectangle", "rotated-ellipse", "line", "curve", "mixed"]
BRIEF = ["--generations", 6]


def placeholder(picture, limit, *options):
    """The report and the SVG, which must fit and must have the error that was reported."""
    result = report(picture, *BRIEF, "--max-bytes", limit, "-o", "a.svg", *options)
    svg, target = Path("a.svg").read_text(), Image.open(picture)
    assert len(svg) == result["bytes"] <= limit
    drawn = rmse(draw_svg("a.svg", target.size), target, "RGBa" if "A" in target.mode else "RGB")
    # librsvg's blur is up to a tenth wider or narrower than asked.
    assert result["rmse"] == pytest.approx(
        drawn, rel=0.05 if "--blur" in options else 0.02, abs=0.3
    )
    return result, svg


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_fills_its_bytes_and_is_drawn_as_scored(kind):
    result, svg = placeholder(small_photo(), 1000, "-m", kind, "-o", "a.png", "-s", 480)
    assert result["bytes"] > 900
    assert result["shapes"] == len(re.findall("<path|<circle|<ellipse", svg)) >= 9
    assert rmse(Image.open("a.png"), draw_svg("a.svg", (480, 400))) < 2


def test_more_bytes_buy_less_error():
    results = [placeholder(small_photo(), limit)[0] for limit in (115, 170, 333, 1000, 1500)]
    errors = [result["rmse"] for result in results]
    assert errors == sorted(set(errors), reverse=True)
    assert results[0]["shapes"] == 0 and results[3]["shapes"] >= 20


def test_a_ceiling_on_shapes_leaves_the_bytes_to_precision():
    result, _ = placeholder(small_photo(), 5000, "-n", 12)
    assert result["shapes"] == 12
    assert result["rmse"] < 1.005 * report("photo.png", *BRIEF, "-n", 12)["rmse"]


@pytest.mark.parametrize("options", [[], ["--blur"]])
def test_when_nothing_fits_it_says_what_would(options):
    words = [small_photo(), "--time", "1h", "--max-bytes", 100, *options]
    least = int(re.search(r"nothing fits .* takes (\d+)", vitral(*words, status=1).stderr)[1])
    assert os.listdir() == ["photo.png"]
    assert placeholder("photo.png", least, *options)[0]["bytes"] == least


@pytest.mark.parametrize("size", [(1, 1), (300, 1), (7, 199)])
def test_odd_proportions_are_kept(size):
    _, svg = placeholder(small_photo(size), 500, "-r", 0)
    width, height = map(int, re.search(r'viewBox="0 0 (\d+) (\d+)"', svg).groups())
    assert width / height == pytest.approx(size[0] / size[1], rel=0.005)


@pytest.mark.parametrize("picture", [small_photo, small_logo])
def test_the_error_includes_the_blur(picture):
    sharp, _ = placeholder(picture(), 800)
    blurred, svg = placeholder(picture(), 800, "--blur")
    assert "feGaussianBlur" in svg and blurred["rmse"] > sharp["rmse"]
    corner = draw_svg("a.svg", (200, 200)).convert("RGBA").getpixel((0, 0))
    assert corner[3] == (255 if picture is small_photo else 0)


@pytest.mark.parametrize("alpha, opacities", [(255, []), (100, [".392", ".392"])])
def test_the_palette_and_the_opacity_outlast_the_rounding(alpha, opacities):
    palette = ["123456", "fff", "e07b39"]
    _, svg = placeholder(
        small_photo(), 900, "-m", "mixed", "--palette", ",".join(palette), "-a", alpha
    )
    assert set(re.findall(r'="#(\w+)"', svg)) == set(palette)
    assert re.findall(r'opacity="(.*?)"', svg) == opacities


@pytest.mark.parametrize("kind", KINDS[:-1])
def test_shapes_stay_inside_after_rounding(kind):
    result, svg = placeholder(small_photo(), 700, "-m", kind, "--inside", "-a", 255)
    width, height = map(int, re.search(r'viewBox="0 0 (\d+) (\d+)"', svg).groups())
    Path("a.svg").write_text(
        re.sub('viewBox=".*?"', f'viewBox="-9 -9 {width + 18} {height + 18}"', svg)
    )
    alpha = np.array(draw_svg("a.svg", (4 * width + 72, 4 * height + 72)).getchannel("A"))
    alpha[36:-36, 36:-36] = 0
    assert result["shapes"] > 5 and not alpha.any()


def test_a_fixed_stroke_width_finds_a_grid_that_has_it():
    result, svg = placeholder(small_photo(), 1000, "-m", "line", "--stroke-width", "2.25:2.25")
    unit = 96 / int(re.search(r'viewBox="0 0 (\d+)', svg)[1])
    widths = [int(width) * unit for width in re.findall(r'stroke-width="(\d+)"', svg)] or [unit]
    assert result["shapes"] > 10 and widths == pytest.approx([2.25] * len(widths), abs=0.13)


def test_the_data_uri_is_the_file_at_any_number_of_threads():
    result, svg = placeholder(small_photo(), 2500, "-j", 2)
    kind, letters = result["data_uri"].split(",")
    assert kind == "data:image/svg+xml;base64" and base64.b64decode(letters).decode() == svg
    assert placeholder("photo.png", 2500, "-j", 1)[1] == svg


def test_a_run_file_keeps_the_limit_until_it_is_replaced():
    first, svg = placeholder(small_photo(), 700, "--blur", "-o", "a.vitral")
    again = report("render", "a.vitral", "-o", "b.svg")
    assert again["rmse"] == first["rmse"]
    assert Path("b.svg").read_text() == svg
    assert "data_uri" not in report("render", "a.vitral", "--max-bytes", 0)
    larger = report("resume", "a.vitral", "--max-bytes", 1500, *BRIEF)
    assert 1400 < larger["bytes"] == Path("a.svg").stat().st_size
    assert "filter" not in Path("a.svg").read_text()
    assert "data_uri" not in report("resume", "a.vitral", "--max-bytes", 0, *BRIEF)


@pytest.mark.parametrize("search", ["-n 300", "-n 60 --mutation random", "-n 40 --engine gl"])
def test_a_larger_run_renders_to_as_good_a_placeholder(search):
    fresh, _ = placeholder(small_photo(), 1000)
    generations = 300 if "random" in search else 3
    vitral("photo.png", *search.split(), "--generations", generations, "-o", "a.vitral")
    done = vitral("render", "a.vitral", "--max-bytes", 1000, "-o", "b.svg", "--json")
    result = json.loads(done.stdout)
    assert f"triangles in {Path('b.svg').stat().st_size} bytes" in done.stderr
    assert result["bytes"] <= 1000 and result["rmse"] < 1.1 * fresh["rmse"]


def test_a_batch_reports_each_placeholder():
    words = ["--out-dir", "out", "--max-bytes", 400, "--json"]
    lines = vitral(small_photo(), small_logo(), *BRIEF, *words).stdout.splitlines()
    assert len(lines) == 2
    for result in map(json.loads, lines):
        assert Path(result["outputs"][0]).stat().st_size == result["bytes"] <= 400
