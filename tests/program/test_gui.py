"""The desktop app, in a real window on a display of its own, worked by keys and the mouse."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from helpers import BUILD, decimal_commas, report, rmse, small_photo, stop, vitral, wait_until
from PIL import Image, ImageGrab

GUI = BUILD / "vitral-gui"
pytestmark = pytest.mark.skipif(not GUI.exists(), reason="built without GLFW or Dear ImGui")

# Where a square picture stands in the views that have one pane, in a window of the first size.
SQUARE = (151, 60, 818, 727)
MIDDLE = (484, 393)
NOTICE = (640, 712)


@contextmanager
def display_server():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x760x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server, ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def display():
    with display_server() as (_, name):
        yield name


class Window:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment
        search = ("search", "--onlyvisible", "--name", "vitral$")
        self.wait(lambda: self.do(*search))
        self.id = self.do(*search)
        self.do("windowfocus", "--sync", self.id)

    def do(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        return done.stdout.strip()

    def wait(self, condition):
        wait_until(condition, self.process)

    def wait_for_title(self, title):
        self.wait(lambda: self.do("getwindowname", self.id) == f"{title} - vitral")

    def look(self, box=None):
        return ImageGrab.grab(box, xdisplay=self.environment["DISPLAY"])

    def wait_for_picture(self, picture, tolerance):
        expected = picture.resize((SQUARE[2] - SQUARE[0],) * 2, Image.BILINEAR)
        below_tag = (0, 40, *expected.size)
        expected = expected.crop(below_tag)
        self.wait(lambda: rmse(self.look(SQUARE).crop(below_tag), expected) < tolerance)

    def choose_file(self, keys, path):
        Path("answer").write_text(path + "\n")
        self.do("key", keys)

    def write(self, keys, path):
        self.choose_file(keys, path)
        self.wait(Path(path).exists)

    def assert_quits(self):
        printed = self.process.communicate(timeout=120)[1]
        assert self.process.returncode == 0, printed


@contextmanager
def app(display, *arguments):
    """The file dialog is a stand-in, which answers with what the file `answer` holds."""
    Path("zenity").write_text("#!/bin/sh\ncat answer\n")
    Path("zenity").chmod(0o755)
    environment = os.environ | {
        "DISPLAY": display,
        "PATH": f"{Path.cwd()}:{os.environ['PATH']}",
        # Mesa leaks, and is unloaded too early for a suppression to name it.
        "LSAN_OPTIONS": "detect_leaks=0",
    }
    command = [GUI, "-j", "1", "--engine", "cpu", *map(str, arguments)]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Window(process, environment)
        finally:
            process.kill()


def paint_the_middle(window):
    before = window.look().getpixel(MIDDLE)
    window.do("key", "b", "mousemove", *MIDDLE, "mousedown", 1)
    window.wait(lambda: window.look().getpixel(MIDDLE) != before)
    window.do("mouseup", 1)


def share_of_steps(picture):
    return np.diff(np.asarray(picture, int), axis=1).any(axis=2).mean()


def test_opening_a_palette_applies_it_to_the_run(display):
    Path("two.gpl").write_text("GIMP Palette\n0 0 0\n255 255 255\n")
    with app(display, small_photo(), "-n", 20, "-m", "circle", "--generations", 4) as window:
        window.wait_for_title("*photo.png (finished)")
        window.choose_file("ctrl+o", "two.gpl")
        window.wait_for_title("*photo.png (running)")
        window.write("ctrl+e", "out.svg")
    drawing = Path("out.svg").read_text()
    assert "<circle" in drawing and set(re.findall(r"#\w+", drawing)) == {"#000000", "#ffffff"}


def test_open_watch_pause_paint_export_close_and_open_again(display):
    photo = Image.open(small_photo((96, 96)))
    with app(display, "-n", 60, "--fps", 2) as window:
        window.choose_file("ctrl+o", "photo.png")
        window.wait_for_title("*photo.png (running)")
        window.do("key", "3", "space")
        window.wait_for_title("*photo.png (paused)")
        window.do("key", "ctrl+r")
        window.wait(lambda: np.asarray(window.look((300, 200, 700, 600))).std((0, 1)).max() == 0)
        window.do("key", "space")
        window.wait_for_picture(photo, 25)
        window.wait_for_title("*photo.png (running)")
        window.do("key", "space")
        window.wait_for_title("*photo.png (paused)")
        window.write("ctrl+s", "run.vitral")
        window.wait_for_title("run.vitral (paused)")
        paint_the_middle(window)
        window.wait_for_title("*run.vitral (paused)")
        window.write("ctrl+e", "out.png")
        window.write("ctrl+e", "out.svg")
        window.write("ctrl+e", "out.gif")
        window.do("key", "ctrl+q", "ctrl+s")
        window.assert_quits()

    vitral("render", "run.vitral", "-o", "again.svg", "-o", "again.gif")
    assert Path("again.gif").read_bytes() == Path("out.gif").read_bytes()
    assert Path("again.svg").read_text() == Path("out.svg").read_text()
    with app(display, "run.vitral") as window:
        window.wait_for_title("run.vitral (paused)")
        window.do("key", "3")
        window.wait_for_picture(Image.open("out.png"), 6)
        plain = window.look()
        window.do("mousemove", 0, 0, "key", "b")
        window.wait(lambda: window.look().getpixel(MIDDLE) != plain.getpixel(MIDDLE))
        assert window.look().getpixel((200, 600)) == plain.getpixel((200, 600))
        window.do("key", "ctrl+q")
        window.assert_quits()


def test_a_placeholder_is_exported_as_the_command_line_would(display):
    vitral(small_photo(), "-n", 40, "--generations", 5, "--max-bytes", 700, "-o", "run.vitral")
    vitral("render", "run.vitral", "-o", "expected.svg", "-o", "expected.json")
    with app(display, "run.vitral") as window:
        window.wait_for_title("run.vitral (finished)")
        for extension in ("svg", "json"):
            window.write("ctrl+e", f"out.{extension}")
            assert Path(f"out.{extension}").read_text() == Path(f"expected.{extension}").read_text()


def test_each_view_shows_something_else_and_zooming_stays_sharp(display):
    with app(display, small_photo((96, 96)), "-n", 20, "--generations", 8) as window:
        window.wait_for_title("*photo.png (finished)")
        window.write("ctrl+e", "out.svg")
        seen = [window.look(SQUARE), Image.new("RGB", window.look(SQUARE).size, "#121317")]
        for key in "24563":
            window.do("key", key)
            window.wait(lambda: min(rmse(window.look(SQUARE), old) for old in seen) > 8)
            seen.append(window.look(SQUARE))
        window.do("key", "equal", "equal", "equal")
        window.wait(lambda: rmse(window.look(SQUARE), seen[-1]) > 8)
        # A stretched bitmap would be slopes; shapes are flat between their edges.
        window.wait(lambda: 0 < share_of_steps(window.look(SQUARE)) < 0.03)


def test_unsaved_work_outlasts_a_bad_file_a_cancelled_exit_and_a_signal(display):
    Path("text.png").write_text("not a picture")
    with app(display, small_photo(), "-n", 20) as window:
        window.wait_for_title("*photo.png (running)")
        window.do("key", "ctrl+q")
        window.wait_for_title("*photo.png (paused)")
        window.do("key", "Escape")
        window.wait_for_title("*photo.png (running)")
        window.choose_file("ctrl+o", "text.png")
        window.wait_for_title("*photo.png (paused)")
        window.do("key", "ctrl+d")
        window.wait(lambda: window.look().getpixel(NOTICE) == (140, 38, 44))
        window.wait_for_title("*photo.png (running)")
        assert "keeping the run in photo.vitral" in stop(window.process, signal.SIGTERM)
    assert {"shapes": 20, "finished": True}.items() <= report("resume", "photo.vitral").items()


def test_unsaved_work_outlasts_the_display():
    with display_server() as (server, name), app(name, small_photo(), "-n", 20) as window:
        window.wait_for_title("*photo.png (running)")
        server.terminate()
        assert "keeping the run in photo.vitral" in window.process.communicate(timeout=120)[1]
    assert report("resume", "photo.vitral", "--generations", 1)["shapes"] == 20


def test_decimal_commas_and_a_failed_export_change_nothing(display, monkeypatch):
    search = [small_photo(), "-n", 20, "--generations", 8, "--min-angle", "7.5", "--engine", "cpu"]
    expected = vitral(*search, "-o", "-").stdout
    for name, value in decimal_commas().items():
        monkeypatch.setenv(name, value)
    with app(display, *search) as window:
        window.wait_for_title("*photo.png (finished)")
        window.choose_file("ctrl+s", "missing/run.vitral")
        window.wait(lambda: window.look().getpixel(NOTICE) == (140, 38, 44))
        window.wait_for_title("*photo.png (finished)")
        window.write("ctrl+e", "out.svg")
        window.write("ctrl+s", "run.vitral")
    assert (
        Path("out.svg").read_text() == vitral("render", "run.vitral", "-o", "-").stdout == expected
    )


def test_with_no_display_it_names_the_command_line():
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    printed = vitral(small_photo(), program=GUI, status=1, env=environment).stderr
    assert "no display" in printed and "; vitral " in printed


def test_it_takes_only_the_options_of_the_search():
    assert "--output is for vitral" in vitral("-o", "a.svg", program=GUI, status=2).stderr
    usage = vitral("--help", program=GUI).stdout
    assert "--mutation" in usage and "--out-dir" not in usage
