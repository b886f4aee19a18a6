"""What a search writes, and whether it is what the search says it is."""

import os
import re
from pathlib import Path

import numpy as np
import pytest
from helpers import PHOTO, QUICK, draw_svg, report, rmse, small_logo, small_photo, vitral
from PIL import Image

SEARCHES = [
    "-n 100 --generations 8",
    "-n 30 --generations 8 -m polygon --vertices 9",
    "-n 40 --generations 8 -a 255 --min-angle 25",
    "-n 40 --generations 8 -a 40 --background white",
    "-n 20 --generations 300 --mutation random -m polygon",
]


@pytest.mark.parametrize("search", SEARCHES)
def test_the_reported_error_is_what_librsvg_draws(search):
    result = report(small_photo(), "-o", "a.svg", *search.split())
    drawn = rmse(draw_svg("a.svg", (96, 80)), Image.open("photo.png"))
    assert result["rmse"] == pytest.approx(drawn, rel=0.02, abs=0.15)
    assert result["shapes"] == Path("a.svg").read_text().count("<path")


@pytest.mark.parametrize("search", SEARCHES[:2] + SEARCHES[-1:] + ["-n 60 --until-rmse 29"])
def test_a_seed_gives_the_same_bytes_on_any_number_of_threads(search):
    def svg(*options):
        return vitral(small_photo(), "-o", "-", *search.split(), *options).stdout

    assert svg("-j", 1) == svg("-j", 2) == svg("-j", 7) != svg("--seed", 2)


@pytest.mark.parametrize("size", [(7, 6), (96, 80), (701, 584)])
def test_the_png_shows_what_the_svg_does(size):
    vitral(small_photo(), *QUICK, "-r", 0, "-s", size[0], "-o", "a.svg", "-o", "a.PNG")
    png, svg = Image.open("a.PNG"), draw_svg("a.svg", size)
    assert png.size == size
    assert np.asarray(svg.convert("RGBA"))[..., 3].min() == 255
    assert rmse(png, svg) < 2


@pytest.mark.parametrize("picture, name", [(small_photo, "a.jpg"), (small_logo, "a.JPEG")])
def test_the_jpeg_shows_what_the_svg_does_on_white(picture, name):
    vitral(picture(), *QUICK, "-s", 333, "-o", "a.svg", "-o", name)
    jpeg = Image.open(name)
    assert (jpeg.format, jpeg.width) == ("JPEG", 333)
    assert rmse(jpeg, draw_svg("a.svg", jpeg.size, "-b", "white")) < 3


def test_the_svg_is_compact_and_clipped():
    vitral(PHOTO, "--generations", 2, "-o", "a.svg")
    svg = Path("a.svg").read_text()
    assert len(svg) < 70 * 200
    assert re.search(r'd="m-', svg), "no shape overhangs, so clipping is untested"
    Path("a.svg").write_text(
        svg.replace('viewBox="0 0 1024 1024"', 'viewBox="-256 -256 1536 1536"')
    )
    assert draw_svg("a.svg", (60, 60)).getchannel("A").getbbox() == (10, 10, 50, 50)


def test_a_transparent_ground_stays_transparent():
    logo = Image.open(small_logo())
    result = report(
        "logo.png", "-n", 10, "--generations", 20, "-s", 64, "-o", "a.svg", "-o", "a.png"
    )
    assert result["rmse"] < 6
    for drawn in (draw_svg("a.svg", (64, 64)), Image.open("a.png")):
        assert rmse(drawn, logo, "RGBa") == pytest.approx(result["rmse"], abs=0.3)


def test_a_chosen_background_is_kept():
    assert (
        'fill="#1122ff"/><path' in vitral(PHOTO, *QUICK, "--background", "#12f", "-o", "-").stdout
    )


@pytest.mark.parametrize("size", [(1, 1), (300, 200)])
def test_a_flat_picture_needs_no_search(size):
    Image.new("RGB", size, (10, 200, 30)).save("flat.png")
    result = report("flat.png")
    assert (result["rmse"], result["generations"]) == (0, 0)
    assert draw_svg("flat.vitral.svg", size).getpixel((0, 0))[:3] == (10, 200, 30)


@pytest.mark.parametrize("size", [(1, 300), (300, 1), (2, 1)])
def test_a_sliver_of_a_picture_needs_little(size):
    result = report(small_photo(size), "-r", 0)
    assert (result["width"], result["height"]) == size
    assert result["generations"] < 20 and result["rmse"] < 4


def test_the_search_stops_at_the_error_asked_for():
    result = report(small_photo(), "-n", 60, "--until-rmse", 32)
    assert 27 < result["rmse"] <= 32


def test_an_error_out_of_reach_is_reported():
    done = vitral(small_photo(), "-n", 2, "--until-rmse", 1, "--generations", 30)
    assert "rmse 1 was not reached" in done.stderr


def test_a_time_budget_is_spent():
    assert report(small_photo(), "-n", 5, "--time", "200ms")["seconds"] >= 0.2


def test_the_working_size_grows_with_the_shapes_and_never_past_the_picture():
    def width(*options):
        return report(PHOTO, "--until-rmse", 255, *options)["width"]

    assert width() == 256 < width("-n", 500) < width("-n", 5000) == width("-r", 900) == 512


def test_the_baseline_level_draws_as_well():
    best = report(PHOTO, *QUICK)
    plain = report(PHOTO, *QUICK, env={**os.environ, "VITRAL_VECTOR": "baseline"})
    assert plain["device"].startswith("baseline")
    assert plain["rmse"] == pytest.approx(best["rmse"], rel=0.1)
