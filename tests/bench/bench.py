"""Measures vitral against its targets."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cluster
import cpu
import desktop
import engines
import exports
import features
import headless
import shapes
from measure import ROOT, Bench

PARTS: dict[str, Callable[[Bench], None]] = {
    "small": partial(cpu.beside_primitive, group="small"),
    "large": partial(cpu.beside_primitive, group="large"),
    "fewer": cpu.fewer_shapes,
    "scaling": cpu.scaling,
    "kinds": shapes.kinds,
    "published": shapes.published,
    "engines": engines.agreement,
    "profile": engines.profiling,
    "features": features.features,
    "poster": features.poster,
    "headless": headless.headless,
    "exports": exports.exports,
    "cluster": cluster.cluster,
    "app": desktop.desktop,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--primitive", type=Path, help="its path (default: from npm's sqip)")
    parser.add_argument(
        "--shared", type=Path, default=ROOT.parent / "shared", help="holds pictures/ and tools/"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if not (options.shared / "pictures" / "primitive.tsv").exists():
        parser.error(f"no benchmark pictures in {options.shared}; name their folder with --shared")
    bench = Bench(options.shared, ROOT / "build" / "vitral", options.primitive)
    for part in options.parts or PARTS:
        PARTS[part](bench)


if __name__ == "__main__":
    main()
