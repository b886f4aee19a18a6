"""Choosing an engine, and what happens when one is missing or fails."""

import json
import os
from pathlib import Path

import pytest
from helpers import BUILD, PHOTO, QUICK, draw_svg, report, rmse, small_photo, vitral
from PIL import Image

HARNESS = BUILD / "tests" / "vitral-harness"
needs_harness = pytest.mark.skipif(not HARNESS.exists(), reason="the harness needs nvcc's headers")
NO_GPU = {**os.environ, "CUDA_VISIBLE_DEVICES": "", "__EGL_VENDOR_LIBRARY_FILENAMES": "/none"}
TINY = ["-r", "32", "-n", "6", "--generations", "3"]


def emulated(*arguments, status=0, **settings):
    steering = {f"VITRAL_HARNESS_{name}": str(value) for name, value in settings.items()}
    return vitral(*arguments, status=status, program=HARNESS, env={**os.environ, **steering})


def test_the_list_gives_each_engine_a_device_or_a_reason():
    engines = json.loads(vitral("engines", "--json", env=NO_GPU).stdout)["engines"]
    assert [engine["engine"] for engine in engines] == ["hybrid", "cuda", "gl", "cpu"]
    assert [engine["available"] for engine in engines] == [False, False, False, True]
    assert "install" in engines[2]["reason"] and "thread" in engines[3]["device"]
    assert "OpenGL 4" in vitral("engines").stdout


@pytest.mark.parametrize("engine", ["hybrid", "cuda", "gl"])
def test_a_missing_engine_is_an_error_and_no_switch(engine):
    done = vitral(PHOTO, *QUICK, "--engine", engine, status=1, env=NO_GPU)
    assert "CUDA" in done.stderr or f"the {engine} engine is unavailable" in done.stderr
    assert os.listdir() == []


def test_a_missing_device_is_named():
    assert "device 99" in vitral(PHOTO, "--engine", "gl", "--device", 99, status=1).stderr


def test_gl_reports_the_error_of_the_svg_and_names_itself():
    result = report(small_photo(), "--engine", "gl", "-n", 20, "--generations", 4, "-o", "a.svg")
    drawn = rmse(draw_svg("a.svg", (96, 80)), Image.open("photo.png"))
    assert result["engine"] == "gl" and result["rmse"] == pytest.approx(drawn, rel=0.02)


@needs_harness
@pytest.mark.parametrize("engine", ["hybrid", "cuda", "gl"])
def test_every_export_works_on_every_engine(engine):
    job = [small_photo((32, 24)), "-m", "mixed", "--generations", 2, "--engine", engine, "-s", 32]
    files = ["-o", "a.svg", "-o", "a.gif", "-o", "a.jpg", "-o", "a.json", "--frames", "film"]
    result = json.loads(emulated(*job, *files, "--max-bytes", 600, "--json").stdout)
    drawn = rmse(draw_svg("a.svg", (32, 24)), Image.open("photo.png"))
    assert result["engine"] == engine and result["rmse"] == pytest.approx(drawn, rel=0.05)
    assert result["bytes"] == Path("a.svg").stat().st_size <= 600
    assert len(json.loads(Path("a.json").read_text())["shapes"]) == result["shapes"] > 2
    assert Image.open("a.gif").n_frames > 1 and len(os.listdir("film")) == 3
    assert rmse(Image.open("a.jpg"), draw_svg("a.svg", (32, 24))) < 8


@needs_harness
def test_auto_never_picks_an_emulation():
    long_job = ["--time", "1h", "--until-rmse", 60]
    assert "on cpu" in emulated(PHOTO, "-r", 32, *long_job).stderr


@needs_harness
@pytest.mark.parametrize("engine", ["hybrid", "cuda"])
def test_a_watchdog_is_reported_and_the_last_snapshot_saved(engine):
    arguments = [PHOTO, *TINY, "--generations", 1000, "--engine", engine, "-o", "a.svg"]
    done = emulated(*arguments, status=1, FAIL_AT=40)
    assert f"the {engine} engine failed" in done.stderr and "timed out" in done.stderr
    assert "kernel harness" in done.stderr
    assert Path("a.svg").read_text().count("<path") == 6


@needs_harness
def test_without_interop_hybrid_points_to_cuda_which_works():
    assert (
        "--engine cuda"
        in emulated(PHOTO, *TINY, "--engine", "hybrid", status=1, NO_INTEROP=1).stderr
    )
    assert "on cuda" in emulated(PHOTO, *TINY, "--engine", "cuda", NO_INTEROP=1).stderr


@needs_harness
@pytest.mark.parametrize("mutation", ["guided", "random"])
def test_little_memory_gives_the_same_picture_in_more_passes(mutation):
    search = [
        PHOTO,
        *TINY,
        "--engine",
        "cuda",
        "--mutation",
        mutation,
        "--population",
        400,
        "-o",
        "-",
    ]
    assert emulated(*search, FREE_MB=1).stdout == emulated(*search).stdout
