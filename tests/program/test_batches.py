"""Many pictures in one command."""

import json
import os
import shutil
import signal
from pathlib import Path

from helpers import PHOTO, QUICK, running, small_photo, stop, vitral


def pictures(*names):
    for index, name in enumerate(names):
        Path(name).parent.mkdir(exist_ok=True)
        small_photo((40 + index, 30), name)


def batch(*arguments, **options):
    """The outputs of each picture that was done."""
    lines = vitral(*arguments, *QUICK, "--json", **options).stdout.splitlines()
    return {result["input"]: result["outputs"] for result in map(json.loads, lines)}


def test_a_batch_gives_what_single_runs_do():
    pictures("in/a.jpg", "in/b c.PNG", "in/.hidden.png", "more/d.gif")
    shutil.copy(PHOTO, "in/bare")
    Path("in/notes.txt").write_text("not meant as a picture")
    os.mkdir("in/inner.jpg")
    done = batch("in/", "more/d.gif", "in/a.jpg", "--out-dir", "out/new", "--format", "svg,png")
    names = [f"{stem}.{kind}" for stem in ("a", "b c", "bare", "d") for kind in ("png", "svg")]
    assert sorted(os.listdir("out/new")) == names
    for picture, (svg, _) in done.items():
        assert Path(svg).read_text() == vitral(picture, *QUICK, "-o", "-").stdout


def test_a_bad_file_is_reported_and_the_rest_go_on():
    pictures("in/a.png", "in/z.png")
    Path("in/broken.jpg").write_text("no")
    os.mkdir("bare")
    done = vitral("in", "absent.png", "bare", *QUICK, "--out-dir", "out", status=1)
    for told in (
        "in/broken.jpg",
        "absent.png",
        "no pictures in bare",
        "2 done, 0 skipped, 2 failed",
    ):
        assert told in done.stderr
    assert sorted(os.listdir("out")) == ["a.svg", "z.svg"]


def test_pictures_with_one_stem_get_names_of_their_own_in_any_order():
    names = ["x/a.jpg", "x/a.png", "y/a.jpg", "y/A.gif", "y/a.png.gif", "y/b.png"]
    pictures(*names)
    done = batch(*names, "--out-dir", "out")
    assert len({name.lower() for name in os.listdir("out")}) == len(names)
    assert (done["y/A.gif"], done["y/b.png"]) == (["out/A.gif.svg"], ["out/b.svg"])
    assert batch(*reversed(names), "--out-dir", "out") == done


def test_no_picture_of_the_batch_is_overwritten():
    pictures("in/a.jpg", "in/b.png")
    os.mkdir("out")
    os.symlink("../in/b.png", "out/a.png")
    before = Path("in/b.png").read_bytes()
    done = vitral("in", *QUICK, "--out-dir", "out", "--format", "png", status=1)
    assert "never overwritten" in done.stderr and Path("in/b.png").read_bytes() == before


def test_skipping_redoes_only_what_is_missing_or_stale():
    pictures("in/kept.png", "in/lost.png", "in/stale.png")
    command = ["in", "--out-dir", "out", "--format", "svg,vitral", "--skip-existing"]
    assert len(batch(*command)) == 3
    assert batch(*command) == {}
    os.remove("out/lost.svg")
    os.utime("out/stale.svg", (1, 1))
    assert set(batch(*command)) == {"in/lost.png", "in/stale.png"}


def test_an_interrupted_batch_leaves_nothing_that_passes_for_done():
    pictures("in/a.png", "in/b.png")
    command = ["in", "--out-dir", "out", "-j", 1, "--time", "1h", "--save-every", "1ms"]
    with running(*command, until=Path("out/a.vitral").exists) as process:
        stop(process, signal.SIGTERM)
    assert os.listdir("out") == ["a.vitral"]
    vitral("resume", "out/a.vitral", "--generations", 2)
    assert sorted(os.listdir("out")) == ["a.svg", "a.vitral"]


def test_several_pictures_need_a_folder_to_go_to():
    pictures("in/a.png", "in/b.png")
    assert "--out-dir" in vitral("in", status=2).stderr
    assert "--out-dir" in vitral("in/a.png", "in/b.png", status=2).stderr
    assert "in/a.png" in vitral("in", "--out-dir", "in/a.png", status=1).stderr
