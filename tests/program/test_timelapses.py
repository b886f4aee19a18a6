"""GIFs of a picture building up, and frames of its evolution."""

import os
import shutil
import signal
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from helpers import QUICK, draw_svg, rmse, running, small_logo, small_photo, stop, vitral
from PIL import Image, ImageSequence


def play(path):
    """The frames, and how many milliseconds each lasts."""
    with Image.open(path) as gif:
        assert gif.info["loop"] == 0
        shown = [(f.convert("RGBA"), f.info["duration"]) for f in ImageSequence.Iterator(gif)]
    return tuple(zip(*shown, strict=True))


def frames_in(folder):
    names = sorted(os.listdir(folder))
    assert names == [f"frame-{number + 1:06}.png" for number in range(len(names))]
    return [Path(folder, name) for name in names]


def test_a_gif_builds_up_to_what_the_svg_shows():
    vitral(small_photo(), "-n", 300, "--generations", 3, "-s", 240, "-o", "a.gif", "-o", "a.svg")
    frames, lengths = play("a.gif")
    svg = draw_svg("a.svg", (240, 200))
    errors = [rmse(frame, svg) for frame in frames]
    assert len(frames[0].getcolors()) == 1 and errors[-1] < 2.5
    assert len(frames) > 60 and all(a > b for a, b in pairwise(errors[::15]))
    assert sum(lengths) == 5000 and lengths[-1] == 1000


@pytest.mark.parametrize(
    "duration, fps, total, shortest",
    [("2s", 10, 2000, 100), ("1", 30, 1000, 30), ("1", 60, 1000, 20), ("1ms", 1, 40, 20)],
)
def test_a_gif_lasts_as_long_as_asked(duration, fps, total, shortest):
    vitral(small_photo(), *QUICK, "-s", 64, "-o", "a.vitral", "-o", "a.png")
    vitral("render", "a.vitral", "-o", "a.gif", "--duration", duration, "--fps", fps)
    frames, lengths = play("a.gif")
    assert (sum(lengths), min(lengths)) == (total, shortest)
    assert rmse(frames[-1], Image.open("a.png")) < 4


def test_a_run_file_keeps_the_length_and_the_rate():
    vitral(small_photo(), *QUICK, "-s", 64, "-o", "a.vitral", "--duration", "1.5s", "--fps", 4)
    vitral("resume", "a.vitral", "-o", "a.gif")
    assert play("a.gif")[1] == (250, 250, 250, 250, 500)


def test_a_gif_keeps_a_transparent_ground():
    vitral(small_logo(), *QUICK, "-s", 64, "-o", "a.gif", "-o", "a.png")
    frames, _ = play("a.gif")
    last, png = np.asarray(frames[-1], int), np.asarray(Image.open("a.png"), int)
    solid = png[..., 3] >= 128
    assert frames[0].getchannel("A").getbbox() is None
    assert solid.any() and (last[..., 3] == 255 * solid).all()
    assert abs(last - png)[solid][:, :3].mean() < 2


@pytest.mark.parametrize("size", [(1, 1), (40, 1)])
def test_a_gif_of_no_shapes_is_one_frame(size):
    Image.new("RGB", size, (10, 200, 30)).save("flat.png")
    vitral("flat.png", "-s", size[0], "-o", "a.gif")
    frames, lengths = play("a.gif")
    assert lengths == (5000,) and frames[0].getpixel((0, 0)) == (10, 200, 30, 255)


def test_periodic_saves_leave_the_gif_to_the_end():
    words = [small_photo(), "-n", 20, "--time", "1h", "--save-every", "10ms", "-s", 64]
    with running(*words, "-o", "a.gif", "-o", "a.svg", until=Path("a.svg").exists) as process:
        assert not Path("a.gif").exists()
        stop(process, signal.SIGINT)
    assert rmse(play("a.gif")[0][-1], draw_svg("a.svg", (64, 53))) < 4


def test_frames_show_the_search_and_do_not_change_it():
    words = [small_photo(), "-n", 20, "--generations", 40, "-s", 96]
    vitral(*words, "-o", "a.png", "--frames", "new/film", "--duration", 1, "--fps", 12)
    vitral(*words, "-o", "plain.png")
    frames = frames_in("new/film")
    errors = [rmse(Image.open(frame), Image.open("photo.png")) for frame in frames]
    assert len(set(errors)) == 12 and errors[0] > errors[1] > errors[-1]
    assert frames[-1].read_bytes() == Path("a.png").read_bytes() == Path("plain.png").read_bytes()


def test_frames_are_continued_by_a_resumed_run_and_replaced_only_by_force():
    words = [small_photo(), *QUICK, "-s", 32, "-o", "a.vitral", "--frames", "film/"]
    vitral(*words)
    first = [frame.read_bytes() for frame in frames_in("film")]
    assert len(first) == 7
    vitral("resume", "a.vitral", "--generations", 3)
    vitral("resume", shutil.copy("a.vitral", "copy.vitral"), "--generations", 3)
    assert "--force" in vitral(*words, status=1).stderr
    own = vitral("film/frame-000002.png", "--frames", "film", "--force", status=1)
    assert "never overwritten" in own.stderr
    longer = [frame.read_bytes() for frame in frames_in("film")]
    assert len(longer) == 10 and longer[:7] == first
    vitral(*words, "--force")
    assert [frame.read_bytes() for frame in frames_in("film")] == first


def test_a_batch_gives_each_picture_its_formats_and_frames():
    words = ["--out-dir", "out", "--format", "gif,jpg", "--frames", "film", "--duration", "200ms"]
    vitral(small_photo(), small_logo(), *QUICK, "-s", 32, *words)
    assert sorted(os.listdir("out")) == ["logo.gif", "logo.jpg", "photo.gif", "photo.jpg"]
    assert sum(play("out/photo.gif")[1]) == 200
    assert len(frames_in("film/photo")) == len(frames_in("film/logo")) == 4
