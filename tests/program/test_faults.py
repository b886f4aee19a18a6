"""Full disks, closed streams, read-only folders and a foreign locale."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest
from helpers import PHOTO, QUICK, VITRAL, decimal_commas, report, running, small_photo, stop, vitral

# Root may write anywhere, unless it gives up the right to.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] * (os.geteuid() == 0)


@pytest.fixture
def drawing():
    return vitral(PHOTO, *QUICK, "-o", "-").stdout


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def rendered(run_file):
    return vitral("render", run_file, "-o", "-").stdout


def as_a_user(*arguments, **options):
    return vitral(*AS_A_USER, VITRAL, *arguments, program="env", **options)


@pytest.mark.parametrize("words", ["--help", "--version", "engines", "engines --json"])
def test_what_cannot_be_printed_is_a_failure(words):
    with open("/dev/full", "w") as full:
        assert "stdout: No space left" in vitral(*words.split(), stdout=full, status=1).stderr


def test_a_drawing_that_meets_a_closed_pipe_is_kept(drawing, closed_pipe):
    printed = vitral(PHOTO, *QUICK, "-o", "-", stdout=closed_pipe, status=1).stderr
    assert "stdout: Broken pipe" in printed and "keeping the run in astronaut.vitral" in printed
    assert rendered("astronaut.vitral") == drawing


def test_a_batch_goes_on_when_nobody_reads_what_it_prints(closed_pipe):
    pictures = [small_photo(name=name) for name in ("a.png", "b.png", "c.png")]
    command = [VITRAL, *pictures, *QUICK, "--out-dir", "art", "--json"]
    assert subprocess.run(command, stdout=closed_pipe, stderr=closed_pipe).returncode == 1
    assert sorted(os.listdir("art")) == ["a.svg", "b.svg", "c.svg"]


@pytest.mark.parametrize("stream, status", [(1, 1), (2, 0)])
def test_no_file_takes_the_place_of_a_closed_stream(stream, status):
    arguments = [PHOTO, *QUICK, "-o", "-", "--log", "a.csv"]
    vitral(*arguments, status=status, preexec_fn=lambda: os.close(stream))
    assert set("".join(Path("a.csv").read_text().splitlines()[1:])) <= set("0123456789.,")


def test_a_run_that_fills_its_disk_is_kept_on_another(drawing):
    os.mkdir("disk")
    mounted = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=4k none disk && "$@"', "-"]
    if subprocess.run([*mounted, "true"]).returncode != 0:
        pytest.skip("this user may not mount a small disk in a namespace")
    script = 'echo old >disk/a.svg; "$@"; echo $?; ls -A disk; cat disk/a.svg'
    command = ["sh", "-c", script, "-", VITRAL, PHOTO, *QUICK, "-o", "disk/a.svg"]
    done = vitral(*mounted, *command, program="env")
    assert done.stdout.split() == ["1", "a.svg", "old"]
    assert "disk/a.svg: No space left" in done.stderr
    assert rendered("a.vitral") == drawing


@pytest.mark.parametrize(
    "words",
    [
        "photo.png -o shut/a.svg",
        "photo.png --log shut/a.csv",
        "photo.png --save-target shut/a.png",
        "photo.png --out-dir shut",
        "photo.png --out-dir shut/new/deeper",
        "profile photo.png -o shut/a.html",
    ],
)
def test_a_read_only_folder_is_refused_before_the_search(words):
    small_photo()
    os.mkdir("shut", 0o555)
    printed = as_a_user(*words.split(), "--time", "1h", status=1).stderr
    assert "shut/" in printed and "Permission denied" in printed


def test_a_run_whose_folder_turns_read_only_is_kept_at_home(monkeypatch):
    os.mkdir("work")
    monkeypatch.setenv("HOME", os.getcwd())
    command = [*AS_A_USER, VITRAL, PHOTO, "-r", 64, "-n", 20, "--time", "1h", "-o", "a.vitral"]
    saved = Path("work/a.vitral").exists
    with running(
        *command, "--save-every", "1ms", program="env", cwd="work", until=saved
    ) as process:
        os.chmod("work", 0o555)
        assert "a.vitral: Permission denied" in process.stderr.readline()
        assert f"keeping the run in {os.getcwd()}/a.vitral" in stop(process, signal.SIGINT)
    assert report("resume", "a.vitral", "--generations", 1)["shapes"] == 20


def test_decimal_commas_change_nothing():
    def outputs(environment):
        numbers = ["--min-angle", "7.5", "--focus", "0.5,0.3,0.2", "--until-rmse", "1.5"]
        files = ["-o", "a.svg", "-o", "a.vitral", "--log", "a.csv"]
        result = report(PHOTO, *QUICK, *numbers, *files, env=environment)
        run = json.loads(Path("a.vitral").read_text())
        last_row = Path("a.csv").read_text().splitlines()[-1].split(",")[1:]
        return result["rmse"], Path("a.svg").read_text(), run["options"], last_row

    assert outputs(os.environ | decimal_commas()) == outputs(os.environ)
