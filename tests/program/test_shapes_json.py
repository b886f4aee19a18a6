"""The shapes as JSON, read with nothing but the documented schema."""

import json
from pathlib import Path

import pytest
from helpers import draw_svg, report, rmse, small_logo, small_photo, vitral

COMMON = {"kind", "colour", "opacity"}


def element_for(shape):
    kind, paint = shape["kind"], f'opacity="{shape["opacity"]}" color="{shape["colour"]}"'
    if "points" not in shape:
        assert shape.keys() == COMMON | {"centre", "width", "height", "angle"}
        assert shape["angle"] == 0 or kind.startswith("rotated-")
        x, y = shape["centre"]
        tag = 'rect x="-1" y="-1" width="2" height="2"' if "rectangle" in kind else 'circle r="1"'
        scale = f"scale({shape['width'] / 2} {shape['height'] / 2})"
        return f'<{tag} transform="translate({x} {y}) rotate({shape["angle"]}) {scale}" {paint}/>'
    first, *others = (f"{x},{y}" for x, y in shape["points"])
    path = f'path d="M{first}{"Q" if kind == "curve" else "L"}{" ".join(others)}"'
    if kind in ("triangle", "polygon"):
        assert shape.keys() == COMMON | {"points"}
        return f"<{path} {paint}/>"
    assert shape.keys() == COMMON | {"points", "stroke_width"}
    stroke = f'stroke="currentColor" stroke-width="{shape["stroke_width"]}" stroke-linecap="round"'
    return f'<{path} fill="none" {stroke} {paint}/>'


def redraw(path, size):
    data = json.loads(Path(path).read_text())
    assert (data["format"], data["version"]) == ("vitral shapes", 1)
    Path("redrawn.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {data["width"]} {data["height"]}">'
        f'<rect width="100%" height="100%" fill="{data["background"] or "none"}"/>'
        f'<g fill="currentColor">{"".join(map(element_for, data["shapes"]))}</g></svg>'
    )
    return data, draw_svg("redrawn.svg", size)


def test_every_kind_is_named_and_draws_what_the_svg_does():
    words = ["-m", "mixed", "-n", 300, "--generations", 1]
    result = report(small_photo((192, 160)), *words, "-o", "a.json", "-o", "a.svg")
    data, drawn = redraw("a.json", (384, 320))
    assert (data["width"], data["height"], len(data["shapes"])) == (192, 160, result["shapes"])
    assert len({shape["kind"] for shape in data["shapes"]}) >= 8
    assert rmse(drawn, draw_svg("a.svg", drawn.size)) < 1.5


@pytest.mark.parametrize("options", [[], ["--max-bytes", 600], ["--until-rmse", 255]])
def test_a_batch_of_a_transparent_picture_has_no_background(options):
    words = ["-m", "mixed", "-n", 8, "--generations", 5, "--format", "json,svg", *options]
    vitral(small_logo(), "--out-dir", ".", *words)
    data, drawn = redraw("logo.json", (256, 256))
    assert data["background"] is None
    assert rmse(drawn, draw_svg("logo.svg", drawn.size), "RGBa") < 1.5
