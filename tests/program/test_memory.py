"""Running out of memory, at each of a program's allocations in turn."""

import os
import re
import resource
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import BUILD, DATA, PHOTO, VITRAL, needs_plain_build, small_photo, vitral
from PIL import Image

pytestmark = needs_plain_build
TINY = ["-r", "16", "-s", "16", "-n", "3", "--generations", "4", "--engine", "cpu", "-j", "1"]
# Each trial starts the program, so a longer list of allocations is sampled.
MOST_TRIALS = 80


def attempt(arguments, **failures):
    """Runs in a fresh folder, where a.svg holds an older drawing."""
    shutil.rmtree("trial", ignore_errors=True)
    os.mkdir("trial")
    Path("trial/a.svg").write_text("old")
    environment = os.environ | {name: str(number) for name, number in failures.items()}
    environment["LD_PRELOAD"] = str(BUILD / "tests" / "libfailing_memory.so")
    command = [VITRAL, *arguments, "-o", "a.svg"]
    done = subprocess.run(command, cwd="trial", env=environment, capture_output=True, timeout=300)
    files = {path.name: path.read_bytes() for path in Path("trial").iterdir()}
    return done.returncode, done.stderr.decode(), files


def check_failures(arguments, length):
    """Fails `length` allocations from each one on. Counts the runs that were cut short and kept."""
    _, printed, whole = attempt(arguments)
    count, kept = int(printed.split()[-1]), 0
    for first in range(0, count, 1 + count // MOST_TRIALS):
        status, printed, files = attempt(arguments, FAIL_FROM=first, FAIL_TO=first + length)
        assert status == 0 or (status == 1 and re.search("memory", printed)), (first, printed)
        assert set(files) <= {*whole, "a.vitral"}, first
        if "a.vitral" in files:
            kept += "stopped at" in printed
            vitral("resume", "trial/a.vitral")
        if status == 0 or "a.vitral" in files:
            assert Path("trial/a.svg").read_bytes() == whole["a.svg"], first
        else:
            assert files["a.svg"] in (b"old", whole["a.svg"]), first
    return kept


@pytest.mark.parametrize("length", [1, 10**9])
def test_no_output_is_left_half_written(length):
    outputs = ["-o", "a.vitral", "-o", "a.png", "--log", "a.csv", "--json"]
    check_failures([Path(small_photo()).resolve(), *TINY, *outputs], length)


def test_a_run_that_fails_in_a_generation_is_kept_and_resumes_to_the_same_end():
    assert check_failures([Path(small_photo(name="a.bmp")).resolve(), *TINY], 1) > 0


def test_no_picture_comes_out_on_its_side_or_in_the_wrong_colours():
    picture, exif = Image.open(DATA / "jpeg_p3.jpg"), Image.Exif()
    exif[0x0112] = 6
    picture.save("turned.jpg", exif=exif, icc_profile=picture.info["icc_profile"])
    check_failures([Path("turned.jpg").resolve(), *TINY], 1)


def test_a_job_too_large_for_the_limit_says_so():
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (64 << 20,) * 2)

    large = ["-n", 100000, "-r", 0, "--engine", "cpu", "-j", 1]
    assert "out of memory" in vitral(PHOTO, *large, status=1, preexec_fn=limit_memory).stderr
    assert os.listdir() == []
