"""The desktop app under Xvfb: its start, its cost to the search, its latency, and its rest."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from measure import Bench, at_most, show
from PIL import ImageGrab

REPEATS = 5
SMALL, LARGE = "pictures/small/astronaut.png", "pictures/large/flower.png"
# In the pane of the shapes, and on the toolbar's first button.
SHAPES, FIRST_TAB = (600, 300, 800, 500), (20, 14, 21, 15)


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()


def colours(box: tuple[int, int, int, int]) -> set[object]:
    return set(ImageGrab.grab(box).getdata())


def seconds_until(condition: Callable[[], object], pause: float = 0.01) -> float:
    start = time.perf_counter()
    while not condition():
        if time.perf_counter() > start + 120:
            raise SystemExit("bench: the app does not respond")
        time.sleep(pause)
    return time.perf_counter() - start


def find(activity: str) -> str:
    return xdotool("search", "--onlyvisible", "--name", f"{activity}. - vitral$")


def thread_seconds(process: int) -> dict[int, float]:
    tasks = Path(f"/proc/{process}/task").iterdir()
    return {
        int(task.name): int((task / "schedstat").read_text().split()[0]) / 1e9 for task in tasks
    }


@contextmanager
def app(bench: Bench, picture: str, *options: object) -> Iterator[int]:
    """The search has one thread, and software OpenGL draws on the window's own."""
    command = [f"{bench.vitral_path}-gui", bench.shared.resolve() / picture, "-j", 1, *options]
    environment = {**os.environ, "LP_NUM_THREADS": "0"}
    with subprocess.Popen(list(map(str, command)), env=environment) as process:
        try:
            yield process.pid
        finally:
            process.kill()


def first_shapes(bench: Bench) -> float:
    seconds_until(lambda: len(colours(SHAPES)) == 1)
    with app(bench, SMALL):
        return seconds_until(lambda: len(colours(SHAPES)) > 20)


def search_cost(bench: Bench, picture: str, shapes: int, generations: int) -> tuple[float, float]:
    """The search's processor time and the wall time, as shares of the command line's."""
    options = ["-n", str(shapes), "--generations", str(generations), "--engine", "cpu"]
    with app(bench, picture, *options) as process:
        wall = seconds_until(lambda: find("finished"), 0.1)
        threads = thread_seconds(process)
        del threads[process]
    before = os.times()
    with tempfile.TemporaryDirectory() as folder:
        command = [str(bench.vitral_path), str(bench.shared / picture), "-q", "-j1", *options]
        subprocess.run([*command, "-o", f"{folder}/out.svg"], check=True)
    after = os.times()
    alone = sum(after[2:4]) - sum(before[2:4])
    return max(threads.values()) / alone, wall / (after.elapsed - before.elapsed)


def latency(key: str) -> float:
    before = colours(FIRST_TAB)
    xdotool("key", key)
    return seconds_until(lambda: colours(FIRST_TAB) != before)


def at_5000_shapes(bench: Bench, kind: str) -> None:
    seconds_until(lambda: not find("paused"))
    with app(bench, LARGE, "-n", 5000, "-m", kind) as process:
        seconds_until(lambda: find("running"))
        xdotool("windowfocus", "--sync", find("running"))
        time.sleep(2)
        job = f"-n 5000 -m {kind}"
        show(f"app: seconds to change the view, {job}", median(map(latency, "3131313131")))
        show(f"app: seconds to show the shortcuts, {job}", median(map(latency, ["F1"] * 10)))
        xdotool("key", "space")
        seconds_until(lambda: find("paused"))
        time.sleep(2)
        before = sum(thread_seconds(process).values())
        time.sleep(3)
        used = sum(thread_seconds(process).values()) - before
        at_most("app: percent of a core while paused", 100 * used / 3, 0.1)


def desktop(bench: Bench) -> None:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x760x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        try:
            start = median(first_shapes(bench) for _ in range(REPEATS))
            at_most("app: seconds to the first shapes on screen", start, 0.5)
            for job in ((SMALL, 200, 1500), (LARGE, 5000, 40)):
                costs = [search_cost(bench, *job) for _ in range(3)]
                processor, wall = (median(cost[part] for cost in costs) for part in range(2))
                at_most(
                    f"app: the search's CPU time over vitral's, {job[1]} shapes", processor, 1.1
                )
                show(f"app: wall time over vitral's, {job[1]} shapes", wall)
            for kind in ("triangle", "mixed"):
                at_5000_shapes(bench, kind)
        finally:
            del os.environ["DISPLAY"]
            server.terminate()
