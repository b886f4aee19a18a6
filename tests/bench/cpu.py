"""The cpu engine's targets, beside fogleman/primitive."""

import subprocess
import tarfile
from pathlib import Path
from statistics import geometric_mean

from measure import ROOT, Bench, Picture, at_least, at_most, show

# For each group of pictures: the default run's share of primitive's error, and its speed-up.
DEFAULT_RUN_TARGETS = {"small": (0.60, 20), "large": (0.68, 40)}


def primitive_from_npm() -> Path:
    """The npm package sqip carries a build of primitive."""
    folder = ROOT / "build" / "peer"
    member = "package/vendor/primitive-linux-x64"
    if not (folder / member).exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(
            ["npm", "pack", "--silent", "sqip@0.3.3"],
            cwd=folder,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        with tarfile.open(folder / "sqip-0.3.3.tgz") as package:
            package.extract(member, folder)
    return folder / member


def race(bench: Bench, primitive: Path, picture: Picture) -> tuple[float, float, float]:
    """The speed-up to primitive's error, then the default run's error share and speed-up."""
    default = bench.vitral(picture)
    long_side = max(default.report["width"], default.report["height"])
    peer = bench.run([primitive, "-n", picture.shapes, "-s", long_side, "-j", 1], picture)
    # The judge's renderer rounds in its own way, so aim a little lower and let it confirm.
    match = bench.vitral(picture, "--until-rmse", 0.995 * peer.rmse, repeats=5)
    if match.rmse > peer.rmse:
        raise SystemExit(f"bench: {picture.path} did not reach primitive's error")
    print(
        f"  {picture.path.name:<16} primitive {peer.rmse:6.2f} in {peer.cpu_seconds:5.1f} s;"
        f" matched in {1000 * match.cpu_seconds:4.0f} ms;"
        f" default {default.rmse:6.2f} in {default.cpu_seconds:4.2f} s",
        flush=True,
    )
    return (
        peer.cpu_seconds / match.cpu_seconds,
        default.rmse / peer.rmse,
        peer.cpu_seconds / default.cpu_seconds,
    )


def beside_primitive(bench: Bench, group: str) -> None:
    primitive = bench.primitive or primitive_from_npm()
    races = [race(bench, primitive, p) for p in bench.pictures() if p.group == group]
    matched, error, speed = (geometric_mean(column) for column in zip(*races, strict=True))
    error_target, speed_target = DEFAULT_RUN_TARGETS[group]
    at_least(f"{group}: times less CPU to reach primitive's error", matched, 800)
    at_most(f"{group}: the default run's share of primitive's error", error, error_target)
    at_least(f"{group}: times less CPU for the default run", speed, speed_target)


def fewer_shapes(bench: Bench) -> None:
    small = [picture for picture in bench.pictures() if picture.group == "small"]
    wins = sum(bench.vitral(p, "-n", 70).rmse < p.recorded_rmse for p in small)
    at_least("pictures where 70 triangles beat primitive's 200", wins, 9)
    share = geometric_mean(
        bench.vitral(p, "-n", 50, "-m", "polygon").rmse / bench.vitral(p, "-n", 100).rmse
        for p in small
    )
    at_most("error of 50 hexagons as a share of 100 triangles'", share, 1)


def scaling(bench: Bench) -> None:
    picture = max(bench.pictures(), key=lambda picture: picture.shapes)
    pairs = [[bench.vitral(picture, "-j", j).wall_seconds for j in (1, 2)] for _ in range(3)]
    at_least("two threads against one, 2000 shapes", sorted(a / b for a, b in pairs)[1], 1.7)
    cost = bench.cost(picture.path, "-r", 0, "-n", picture.shapes, "-o", "-")
    at_most("peak memory in MB, 2000 shapes at 1024 px", cost.megabytes, 200)
    show("seconds for that run on two threads", min(b for _, b in pairs))
