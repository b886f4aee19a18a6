"""Run files, signals, resuming, rendering and the log."""

import csv
import json
import os
import resource
import shutil
import signal
from pathlib import Path

import pytest
from helpers import (
    DATA,
    PHOTO,
    QUICK,
    draw_svg,
    report,
    running,
    small_photo,
    stop,
    vitral,
    wait_until,
)
from PIL import Image

ENDLESS = [PHOTO, "-r", 64, "-n", 20, "--time", "1h"]
OFTEN = ["--save-every", "1ms"]


def exists(name):
    return Path(name).exists


def generation_in(name):
    return json.loads(Path(name).read_text())["search"]["generation"]


def has_rows(name):
    return lambda: Path(name).exists() and Path(name).read_text().count("\n") > 1


@pytest.fixture
def unfinished():
    return Path(shutil.copy(DATA / "version1.vitral", "a.vitral"))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_saves_everything_and_keeps_a_run_file(number):
    outputs = ["-o", "a.svg", "-o", "a.png", "--log", "a.csv"]
    with running(*ENDLESS, *outputs, until=has_rows("a.csv")) as process:
        assert "a.vitral" in stop(process, number)
    assert sorted(os.listdir()) == ["a.csv", "a.png", "a.svg", "a.vitral"]
    assert vitral("render", "a.vitral", "-o", "-").stdout == Path("a.svg").read_text()


def test_a_signal_does_not_wait_for_the_generation():
    slow = [PHOTO, "-r", 0, "-n", 100000, "-m", "polygon", "--engine", "cpu", "--log", "a.csv"]
    with running(*slow, "-o", "a.vitral", until=has_rows("a.csv")) as process:
        stop(process, signal.SIGTERM)
    assert generation_in("a.vitral") == 0


def test_a_run_under_nohup_outlives_its_terminal():
    def ignore_hangups():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    arguments = [*ENDLESS, *OFTEN, "-o", "a.vitral"]
    with running(*arguments, until=exists("a.vitral"), preexec_fn=ignore_hangups) as process:
        process.send_signal(signal.SIGHUP)
        stop(process, signal.SIGTERM)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_resumed_run_ends_as_an_unbroken_one_does(number):
    search = [small_photo(), "-n", 12, "--generations", 600, "--focus", ".5,.3,.2", "-s", 300]
    vitral(*search, "-o", "whole.svg")
    outputs = ["-o", "a.svg", "-o", "run.vitral", "--log", "a.csv"]
    with running(*search, *outputs, *OFTEN, until=exists("run.vitral")) as process:
        process.send_signal(number)
        process.wait()
    assert 0 < generation_in("run.vitral") < 600
    os.remove("photo.png")
    assert report("resume", "run.vitral", "--log", "a.csv")["finished"]
    assert Path("a.svg").read_bytes() == Path("whole.svg").read_bytes()
    with open("a.csv") as log:
        generations = [int(row["generation"]) for row in csv.DictReader(log)]
    assert generations == sorted(set(generations))
    assert (generations[0], generations[-1]) == (0, 600)


def test_a_long_run_keeps_a_run_file_but_takes_nobodys_place():
    Path("astronaut.vitral").write_text("mine")
    assert "astronaut.2.vitral" in vitral(PHOTO, *QUICK, "-q", "--save-every", "0.001ms").stderr
    assert Path("astronaut.vitral").read_text() == "mine"
    assert generation_in("astronaut.2.vitral") == 6


def test_a_full_disk_keeps_the_last_good_file_and_the_search_goes_on():
    with running(*ENDLESS, *OFTEN, "-o", "a.vitral", until=exists("a.vitral")) as process:
        limits = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
        assert "a.vitral: File too large" in process.stderr.readline()
        before = generation_in("a.vitral")
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)
        wait_until(lambda: generation_in("a.vitral") > before, process)


def test_a_finished_run_can_be_extended_and_never_gets_worse():
    first = report(PHOTO, *QUICK, "-o", "a.vitral", "-o", "a.svg")
    assert report("resume", "a.vitral")["generations"] == 6
    longer = report("resume", "a.vitral", "--generations", 60)
    assert longer["generations"] == 66 and longer["rmse"] < first["rmse"]
    timed = report("resume", "a.vitral", "--time", "50ms")
    assert timed["seconds"] >= longer["seconds"] + 0.049 and timed["rmse"] < 1.01 * longer["rmse"]
    larger = report("resume", "a.vitral", "-n", 40, "--generations", 20)
    assert larger["rmse"] < timed["rmse"] and Path("a.svg").read_text().count("<path") == 40
    assert "lose none" in vitral("resume", "a.vitral", "-n", 39, status=1).stderr


def test_another_engine_can_carry_on():
    if not any(e["engine"] == "gl" and e["available"] for e in report("engines")["engines"]):
        pytest.skip("the gl engine cannot run here")
    first = report(PHOTO, *QUICK, "--engine", "cpu", "-o", "a.vitral")
    second = report("resume", "a.vitral", "--engine", "gl", "--generations", 4)
    assert (second["engine"], second["generations"]) == ("gl", 10)
    assert report("resume", "a.vitral")["rmse"] == second["rmse"] <= first["rmse"]


def test_a_copy_or_a_branch_leaves_the_original_alone():
    vitral(PHOTO, *QUICK, "-o", "a.vitral", "-o", "a.svg")
    before = [Path(name).read_bytes() for name in ("a.vitral", "a.svg")]
    shutil.copy("a.vitral", "copy.vitral")
    vitral("resume", "copy.vitral", "--generations", 3)
    vitral("resume", "a.vitral", "--generations", 3, "-o", "branch.vitral")
    assert [Path(name).read_bytes() for name in ("a.vitral", "a.svg")] == before
    assert generation_in("copy.vitral") == generation_in("branch.vitral") == 9


def test_only_force_overwrites_an_unfinished_run(unfinished):
    assert "unfinished" in vitral(PHOTO, *QUICK, "-o", unfinished, status=1).stderr
    assert unfinished.read_bytes() == (DATA / "version1.vitral").read_bytes()
    vitral(PHOTO, *QUICK, "-o", unfinished, "--force")
    vitral(PHOTO, *QUICK, "-o", unfinished)
    unfinished.write_text("{ perhaps a run")
    assert "--force" in vitral(PHOTO, *QUICK, "-o", unfinished, status=1).stderr


def test_version_1_stays_readable(unfinished):
    vitral("render", unfinished, "-o", "a.svg", "-o", "a.png", "-s", 2000)
    assert Image.open("a.png").size == (2000, 1500)
    assert draw_svg("a.svg", (64, 48)) == draw_svg(DATA / "version1.svg", (64, 48))
    before = generation_in(unfinished)
    assert report("resume", unfinished, "--generations", 5)["generations"] == before + 5


def test_version_2_stays_readable():
    saved = shutil.copy(DATA / "version2.vitral", "a.vitral")
    vitral("render", saved, "-o", "a.svg")
    assert draw_svg("a.svg", (64, 48)) == draw_svg(DATA / "version2.svg", (64, 48))
    before = generation_in(Path(saved))
    assert report("resume", saved, "--generations", 5)["generations"] == before + 5


def test_reformatting_changes_nothing(unfinished):
    clean = vitral("render", unfinished, "-o", "-").stdout
    run = json.loads(unfinished.read_text(), parse_int=float)
    text = json.dumps(run, indent="\t", sort_keys=True).replace("/", "\\/")
    unfinished.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert vitral("render", unfinished, "-o", "-").stdout == clean


@pytest.mark.parametrize(
    "place, value, cause",
    [
        ("version", 3, "newer vitral"),
        ("format", "other", "not a run file"),
        ("options seed", 2, "checksum"),
        ("options shapes", 1e9, '"shapes" must be a whole number from 1 to 100000'),
        ("options shapes", 2, "at most 2"),
        ("search cycle_length", 7, "cycle"),
        ("picture height", 8000, "rows"),
        ("weights rows", None, "weights"),
        ("outputs drawings", ["../elsewhere.svg"], "drawings"),
        ("outputs frames", "..", "frames"),
        ("best shapes", ["102030ff 00000000 0,0 0,20 20,20 20,0"], "shape 0"),
        ("best shapes", ["102030ff 00000000 0,0 9999,0 20,20 0,20"], "shape 0"),
        ("best shapes", ["102030ff 7fc00000 0,0 20,0 20,20 0,20"], "shape 0"),
        ("best shapes", ["102030ff 00000000 0,0 20,0 20,20 0,20"], "checksum"),
    ],
)
def test_an_edited_file_is_refused(unfinished, place, value, cause):
    run = json.loads(unfinished.read_text())
    *section, key = place.split()
    (run[section[0]] if section else run)[key] = value
    unfinished.write_text(json.dumps(run))
    complaint = vitral("resume", unfinished, status=1).stderr
    assert "a.vitral" in complaint and cause in complaint
    assert json.loads(unfinished.read_text()) == run


def test_a_truncated_file_is_refused(unfinished):
    unfinished.write_bytes(unfinished.read_bytes()[:-100])
    assert "a.vitral: it is truncated" in vitral("render", unfinished, status=1).stderr


@pytest.mark.parametrize("words", ["resume -r 9", "resume -m polygon", "render --time 1s"])
def test_an_option_that_cannot_apply_is_refused(unfinished, words):
    assert "takes no --" in vitral(*words.split(), unfinished, status=2).stderr
