"""Options, messages, exit codes, and the care taken of the user's files."""

import os
import pty
import resource
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import PHOTO, QUICK, VITRAL, report, small_photo, vitral


def test_the_default_output_lands_in_the_current_folder():
    done = vitral("-i", PHOTO, *QUICK)
    assert os.listdir() == ["astronaut.vitral.svg"]
    assert done.stdout == ""
    assert "at 64x64" in done.stderr and "on cpu" in done.stderr and "\r" not in done.stderr
    assert vitral(PHOTO, *QUICK, "-q").stderr == ""


def test_json_holds_the_result_and_any_name():
    name = 'a "b" %s <é>.jpg'
    shutil.copy(PHOTO, name)
    result = report(name, *QUICK)
    expected = {"input": name, "width": 64, "height": 64, "shapes": 20, "generations": 6}
    assert expected.items() <= result.items()
    assert set(result) >= {"rmse", "engine", "device", "evaluations", "seconds"}
    latin = os.fsdecode(b"caf\xe9.jpg")
    shutil.copy(PHOTO, latin)
    assert report(latin, *QUICK)["input"] == "caf?.jpg"


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    subprocess.run([VITRAL, PHOTO, *QUICK], stderr=theirs, check=True)
    shown = os.read(ours, 65536).decode()
    assert "%  rmse" in shown and "s left" in shown


@pytest.mark.parametrize(
    "words, named",
    [
        ("-n 0", "--shapes"),
        ("-n 100001", "100000"),
        ("-n 12x", "12x"),
        ("-n", "--shapes"),
        ("-m blob", "triangle, polygon, rectangle"),
        ("--vertices 13", "--vertices"),
        ("-m triangle --vertices 5", "--vertices"),
        ("--min-angle nan", "--min-angle"),
        ("-a 256", "--alpha"),
        ("-r 8193", "--size"),
        ("-s 0", "--output-size"),
        ("--time 5x", "--time"),
        ("--time -1s", "--time"),
        ("--seed -1", "--seed"),
        ("--engine abacus", "--engine"),
        ("--background #12", "--background"),
        ("--json=1", "--json"),
        ("--json -o -", "stdout"),
        ("--frobnicate", "--frobnicate"),
        ("-z", "-z"),
        ("-o a.bmp", "a.bmp"),
        ("-o a.svg -o ./a.svg", "twice"),
        ("-o a.png --save-target a.png", "twice"),
        ("-o a.vitral -o b.vitral", "one run file"),
        ("--log a.txt", ".csv"),
        ("--focus 0.5,0.5", "--focus"),
        ("--focus 120,80,0.1", "fractions"),
        ("--save-every 0", "--save-every"),
        ("--format png", "--out-dir"),
        ("--out-dir d --format svg,bmp", "json or vitral"),
        ("--max-bytes 1000001", "1000000"),
        ("--blur", "--max-bytes"),
        ("--duration 11m", "600 s"),
        ("--fps 61", "--fps"),
        ("-o a.gif -s 4097", "at most 4096"),
        ("--out-dir d -o a.svg", "--output"),
    ],
)
def test_a_mistake_in_usage_is_named(words, named):
    assert named in vitral(PHOTO, *words.split(), status=2).stderr
    assert os.listdir() == []


def test_help_and_version_need_no_picture():
    assert "--until-rmse X" in vitral("--help").stdout
    assert vitral("--version").stdout.startswith("vitral 0.")
    assert "picture" in vitral(status=2).stderr


@pytest.mark.parametrize("output", ["missing/a.svg", "folder.svg"])
def test_an_unwritable_output_is_refused_before_the_search(output):
    os.mkdir("folder.svg")
    assert output in vitral(PHOTO, "--time", "1h", "-o", "good.svg", "-o", output, status=1).stderr
    assert os.listdir() == ["folder.svg"]


def test_an_unreadable_picture_is_named():
    Path("text.png").write_text("not a picture")
    assert "text.png" in vitral("text.png", status=1).stderr
    assert "absent.png: No such file" in vitral("absent.png", status=1).stderr
    assert os.listdir() == ["text.png"]


@pytest.mark.parametrize("output", ["photo.png", "./photo.png", "soft.png", "hard.png"])
def test_the_input_is_never_overwritten(output):
    before = Path(small_photo()).read_bytes()
    os.symlink("photo.png", "soft.png")
    os.link("photo.png", "hard.png")
    assert "never overwritten" in vitral("photo.png", "-o", output, status=2).stderr
    assert Path("photo.png").read_bytes() == before


@pytest.mark.parametrize("name", ["a.gif", "a.jpg", "a.png"])
def test_a_failed_write_keeps_the_old_file_and_spares_the_others(name):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    Path(name).write_text("old")
    done = vitral(PHOTO, *QUICK, "-o", name, "-o", "a.svg", status=1, preexec_fn=limit_files)
    assert f"{name}: File too large" in done.stderr
    assert Path(name).read_text() == "old"
    assert sorted(os.listdir()) == [name, "a.svg"]
