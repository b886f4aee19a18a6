"""vitral-mpi, under a real mpirun on this machine."""

import json
import os
import signal
from pathlib import Path

import pytest
from helpers import BUILD, PHOTO, draw_svg, report, rmse, running, small_photo, vitral
from PIL import Image

PROGRAM = BUILD / "vitral-mpi"
HARNESS = BUILD / "tests" / "vitral-mpi-harness"
MPIRUN = os.environ.get("MPIRUN", "mpirun")
JOB = ["-r", 96, "-n", 80, "--generations", 30]
ENDLESS = [PHOTO, "-r", 96, "-n", 80, "--time", "1h", "-o", "a.svg", "-o", "a.vitral"]
TINY = ["-r", 32, "-n", 16, "--generations", 3]

pytestmark = pytest.mark.skipif(not PROGRAM.exists(), reason="it was built without MPI")
needs_harness = pytest.mark.skipif(not HARNESS.exists(), reason="the harness needs nvcc's headers")


@pytest.fixture(autouse=True)
def lenient_open_mpi(monkeypatch):
    for name in "ALLOW_RUN_AS_ROOT", "ALLOW_RUN_AS_ROOT_CONFIRM", "MCA_rmaps_base_oversubscribe":
        monkeypatch.setenv(f"OMPI_{name}", "1")
    monkeypatch.setenv("PRTE_MCA_rmaps_default_mapping_policy", ":oversubscribe")


def on(ranks, *arguments, program=PROGRAM, status=0):
    return vitral("-n", ranks, program, *arguments, program=MPIRUN, status=status, input="")


def result_on(ranks, *arguments, **options):
    return json.loads(on(ranks, *arguments, "--json", **options).stdout)


def complaints(done):
    return [line for line in done.stderr.splitlines() if line.startswith("vitral: ")]


def process_of(launcher, rank):
    pending = [launcher.pid]
    while pending:
        folder = Path("/proc", str(pending.pop()))
        settings = set((folder / "environ").read_bytes().split(b"\0"))
        if settings & {b"PMI_RANK=%d" % rank, b"PMIX_RANK=%d" % rank}:
            return int(folder.name)
        for children in folder.glob("task/*/children"):
            pending += children.read_text().split()
    raise LookupError(rank)


def folder_of_pictures(count):
    os.mkdir("in")
    for index in range(count):
        small_photo((40 + index, 40), f"in/{index}.png")


def test_one_rank_draws_what_vitral_draws():
    assert on(1, PHOTO, *JOB, "-o", "-").stdout == vitral(PHOTO, *JOB, "-o", "-").stdout
    result = result_on(1, PHOTO, *JOB)
    assert result["ranks"] == 1
    assert [(rank["engine"], rank["share"]) for rank in result["per_rank"]] == [("cpu", 1)]


@pytest.mark.parametrize("ranks", [2, 4])
def test_every_rank_works_and_the_error_is_that_of_one(ranks):
    result = result_on(ranks, small_photo(), *JOB, "-o", "a.svg")
    drawn = rmse(draw_svg("a.svg", (96, 80)), Image.open("photo.png"))
    assert result["rmse"] == pytest.approx(drawn, rel=0.02)
    assert result["rmse"] < 1.1 * report("photo.png", *JOB)["rmse"]
    assert (result["ranks"], result["shapes"], result["generations"]) == (ranks, 80, 30)
    assert [rank["rank"] for rank in result["per_rank"]] == list(range(ranks))
    assert sum(rank["share"] for rank in result["per_rank"]) == pytest.approx(1, abs=1e-4)
    for rank in result["per_rank"]:
        assert min(rank["share"], rank["waiting_seconds"], rank["bytes_sent"]) > 0


@pytest.mark.parametrize(
    "options",
    [
        ["--mutation", "random", "--generations", 600],
        ["-m", "ellipse", "--inside", "--palette", "black,white,red"],
        ["--focus", "0.5,0.3,0.2", "--background", "white", "--vertices", 5],
        ["-n", 1],
        ["-r", 1],
    ],
)
def test_the_options_of_vitral_work_alike(options):
    shared, alone = result_on(3, PHOTO, *JOB, *options), report(PHOTO, *JOB, *options)
    assert shared["rmse"] == pytest.approx(alone["rmse"], rel=0.15)
    assert shared["generations"] == alone["generations"] and shared["shapes"] <= 80


def test_a_run_stops_at_the_error_asked_for():
    result = result_on(2, PHOTO, "-r", 96, "--until-rmse", 18)
    assert result["rmse"] <= 18 and 1 < result["generations"] < 100


def test_engines_are_dealt_out_by_rank():
    result = result_on(4, PHOTO, *JOB, "--engine", "cpu,gl")
    assert [rank["engine"] for rank in result["per_rank"]] == ["cpu", "gl", "cpu", "gl"]
    assert all(rank["share"] > 0 for rank in result["per_rank"])
    assert result["rmse"] < 1.15 * report(PHOTO, *JOB)["rmse"]


@needs_harness
def test_all_four_engines_share_a_picture():
    engines = ["hybrid", "cuda", "gl", "cpu"]
    job = [PHOTO, *TINY, "-n", 32]
    result = result_on(4, *job, "--engine", ",".join(engines), program=HARNESS)
    assert [rank["engine"] for rank in result["per_rank"] if rank["share"] > 0] == engines
    assert result["rmse"] < 1.3 * report(*job)["rmse"]


@pytest.mark.parametrize("arguments", [["photo.png", "-o", "a.png"], [".", "--out-dir", "out"]])
def test_only_rank_0_touches_files(arguments, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    small_photo()
    small_photo(name="other.png")
    job = [*arguments, *JOB, "--weights", "photo.png"]
    on(1, *job, ":", "-n", 1, "-wdir", elsewhere, PROGRAM, *job)
    assert len(os.listdir()) == 3 and os.listdir(elsewhere) == []


def test_after_a_rank_is_killed_any_number_resume():
    saved = Path("a.vitral")
    with running(
        "-n", 2, PROGRAM, *ENDLESS, "--save-every", "100ms", until=saved.exists, program=MPIRUN
    ) as launcher:
        os.kill(process_of(launcher, 1), signal.SIGKILL)
        assert launcher.wait(timeout=60) != 0
    more = ["resume", saved, "--generations", 10]
    results = [result_on(4, *more), report(*more), result_on(2, *more, "-n", 120)]
    first = results[0]["generations"]
    assert first > 10 and [each["generations"] - first for each in results] == [0, 10, 20]
    assert results[0]["rmse"] >= results[1]["rmse"] > results[2]["rmse"]
    assert Path("a.svg").read_text().count("<path") == 120


def test_a_signal_saves_the_run():
    def has_begun():
        return Path("a.csv").exists() and len(Path("a.csv").read_text().splitlines()) > 2

    with running(
        "-n", 2, PROGRAM, *ENDLESS, "--log", "a.csv", until=has_begun, program=MPIRUN
    ) as launcher:
        launcher.terminate()
        launcher.wait(timeout=20)
    assert report("resume", "a.vitral", "--generations", 1)["generations"] > 1


@pytest.mark.parametrize(
    "arguments, status, cause",
    [
        (["missing.png"], 1, "missing.png"),
        ([__file__], 1, "test_clusters.py"),
        (["resume", PHOTO], 1, "astronaut.jpg"),
        ([PHOTO, "--engine", "cpu,abacus"], 2, "--engine needs"),
        ([PHOTO, "--engine", "cpu,gl", "--device", 99], 1, "rank 1 on"),
        ([PHOTO, "--engine", "gl", "--device", 99], 1, "device 99"),
        ([PHOTO, "--engine", "cpu,gl", "--device", 99, "--out-dir", "."], 1, "rank 1 on"),
        (["profile", PHOTO, "-o", "a.html"], 2, "must end in .json"),
    ],
)
def test_a_mistake_ends_every_rank_with_one_message(arguments, status, cause):
    (complaint,) = complaints(on(4, *arguments, status=status))
    assert cause in complaint and os.listdir() == []


@needs_harness
def test_an_engine_that_fails_midway_ends_the_run_and_it_is_saved(monkeypatch):
    monkeypatch.setenv("VITRAL_HARNESS_FAIL_AT", "40")
    job = [PHOTO, *TINY, "--generations", 10**7, "--engine", "cpu,cuda", "-o", "a.vitral"]
    (complaint,) = complaints(on(2, *job, program=HARNESS, status=1))
    assert "rank 1 on" in complaint and "the cuda engine failed" in complaint
    assert report("resume", "a.vitral", "--generations", 1)["generations"] > 1


@needs_harness
def test_an_engine_that_fails_calls_a_batch_off(monkeypatch):
    monkeypatch.setenv("VITRAL_HARNESS_FAIL_AT", "1")
    folder_of_pictures(40)
    job = ["in", "--out-dir", "out", *JOB, "-j", 1, "--engine", "cpu,cuda", "-q"]
    (complaint,) = complaints(on(2, *job, program=HARNESS, status=1))
    assert "the cuda engine failed" in complaint and len(os.listdir("out")) < 39


@pytest.mark.parametrize("ranks", [1, 2, 4])
def test_a_batch_spreads_over_the_ranks_and_gives_vitrals_files(ranks):
    folder_of_pictures(12)
    Path("in/broken.png").write_text("no picture")
    job = ["in", *JOB, "-n", 20, "--format", "svg,vitral", "--out-dir"]
    done = on(ranks, *job, "shared", "--json", status=1)
    vitral(*job, "alone", status=1)
    assert "broken.png" in done.stderr and "12 done, 0 skipped, 1 failed" in done.stderr
    workers = {json.loads(line)["per_rank"][0]["rank"] for line in done.stdout.splitlines()}
    assert workers <= set(range(ranks)) and len(workers) >= min(ranks, 2)
    assert sorted(os.listdir("shared")) == sorted(os.listdir("alone"))
    for drawing in Path("alone").glob("*.svg"):
        assert Path("shared", drawing.name).read_text() == drawing.read_text()


def test_the_profile_measures_rounds_and_projects_them():
    done = on(2, "profile", PHOTO, "-r", 64, "-n", 80, "-j", 1, "-o", "a.json")
    assert "exchange, ms" in done.stdout and "A projection, not a measurement" in done.stdout
    profile = json.loads(Path("a.json").read_text())
    rounds = profile["rounds"]
    assert rounds[0]["shapes"] == 80 and len(rounds) > 1
    for each in rounds:
        together = each["compute_seconds"] + each["exchange_seconds"]
        assert each["speedup"] == pytest.approx(each["alone_seconds"] / together, rel=1e-3)
    helped = [each["shapes"] for each in rounds if each["speedup"] >= 1.1]
    assert profile["helps_from_shapes"] == min(helped, default=None)
    projections = profile["projections"]
    assert [(each["ranks"], each["working_ranks"]) for each in projections] == [
        (8, 8),
        (64, 10),
        (1000, 10),
    ]
    assert all(each["speedup"]["1 Gb/s"] > each["speedup"]["10 Mb/s"] for each in projections)
    assert "two ranks" in on(1, "profile", PHOTO, status=2).stderr
