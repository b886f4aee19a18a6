"""Each kind of shape beside primitive's, and triangles beside published hill climbers."""

from statistics import geometric_mean, mean

from cpu import primitive_from_npm
from measure import Bench, Picture, Result, at_least, at_most, show

# Primitive's number for each kind, and the share of its error that the default run may have.
KINDS = {
    "rectangle": (2, 0.8),
    "circle": (4, 0.8),
    "ellipse": (3, 0.8),
    "rotated-rectangle": (5, 0.7),
    "rotated-ellipse": (7, 0.7),
    "curve": (6, 0.7),
    "polygon": (8, 0.7),
    "mixed": (0, 0.7),
}

# The least of 3 x rmse^2 in Teaksters/PaintingsAndPolygons, with 200 triangles.
PUBLISHED = {"monalisa": 558, "bach": 436, "kiss": 3125, "mondriaan": 78, "starrynight": 1944}
EVALUATIONS = 1_000_000


def kinds(bench: Bench) -> None:
    primitive = bench.primitive or primitive_from_npm()
    for name, (number, target) in KINDS.items():
        # Primitive's polygons have four vertices.
        vertices = ["--vertices", 4] if name in ("polygon", "mixed") else []
        errors, speeds = [], []
        for picture in (p for p in bench.pictures() if p.group == "small"):
            ours = bench.vitral(picture, "-m", name, *vertices)
            long_side = max(ours.report["width"], ours.report["height"])
            peer = bench.run(
                [primitive, "-m", number, "-n", picture.shapes, "-s", long_side, "-j", 1], picture
            )
            errors.append(ours.rmse / peer.rmse)
            speeds.append(peer.cpu_seconds / ours.cpu_seconds)
        at_most(f"{name}: share of primitive's error", geometric_mean(errors), target)
        show(f"{name}: the same on the hardest picture", max(errors))
        at_least(f"{name}: times less CPU", geometric_mean(speeds), 10)


def within_the_evaluations(bench: Bench, picture: Picture, *options: object) -> Result:
    generations = 100
    for _ in range(2):
        probe = bench.vitral(picture, *options, "--generations", generations)
        generations = generations * EVALUATIONS // probe.report["evaluations"]
    while probe.report["evaluations"] > EVALUATIONS:
        probe = bench.vitral(picture, *options, "--generations", generations)
        generations -= 1
    return probe


def published(bench: Bench) -> None:
    pictures = [picture for picture in bench.pictures() if picture.path.stem in PUBLISHED]
    for mutation in ("guided", "random"):
        options = ["--inside", "--engine", "cpu", "--mutation", mutation, "--population", 1]
        shares = []
        for picture in pictures:
            result = within_the_evaluations(bench, picture, *options)
            error, name = 3 * result.rmse**2, picture.path.stem
            shares.append(error / PUBLISHED[name])
            evaluations, seconds = result.report["evaluations"], result.cpu_seconds
            show(f"{mutation}: {name}, {evaluations} evaluations in {seconds:.2f} s", error)
        figure = f"{mutation}: mean share of the published error"
        if mutation == "guided":
            at_most(figure, mean(shares), 0.5)
        else:
            show(figure, mean(shares))
