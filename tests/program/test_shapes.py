"""The kinds of shape, palettes and --inside, judged from the SVG."""

import math
import re
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pytest
from helpers import QUICK, draw_svg, report, rmse, small_logo, small_photo, vitral
from PIL import Image

# The element that each kind is written as, and what else marks it out.
ELEMENTS = {
    "triangle": r'<path d="m[-\d ]+z"',
    "polygon": r'<path d="m[-\d ]+z"',
    "rectangle": r'<rect x="[-\d]+" y="[-\d]+" width="\d+" height="\d+" fill',
    "rotated-rectangle": r"<rect x",
    "circle": r"<circle ",
    "ellipse": r'<ellipse [^>]* ry="\d+" fill',
    "rotated-ellipse": r"<ellipse ",
    "line": r'<path d="m[-\d ]+" stroke',
    "curve": r'<path d="m[-\d ]+q[-\d ]+" stroke',
}
NUMBERS = "mixed triangle rectangle ellipse circle rotated-rectangle curve rotated-ellipse polygon"
MUTATIONS = ["--generations 6", "--generations 300 --mutation random"]
GPL = "GIMP Palette\nName: Three\nColumns: 3\n#\n 20  30  90\tNight\n250 220 180 Sand 2\n255 0 0\n"


def svg(*options):
    return vitral(small_photo(), *QUICK, "-o", "-", *options).stdout


def paints(drawing):
    return set(re.findall(r'(?:fill|stroke)="#(\w+)"', drawing))


@pytest.mark.parametrize("mutation", MUTATIONS)
@pytest.mark.parametrize("kind", ELEMENTS)
def test_librsvg_draws_each_kind_as_it_was_scored(kind, mutation):
    outputs = ["-o", "a.svg", "-o", "a.png", "-s", 768]
    result = report(small_photo(), "-n", 30, "-m", kind, *outputs, *mutation.split())
    drawing = Path("a.svg").read_text()
    assert len(re.findall(ELEMENTS[kind], drawing)) == result["shapes"] > 10
    assert ("rotate(" in drawing) == kind.startswith("rotated")
    drawn = rmse(draw_svg("a.svg", (96, 80)), Image.open("photo.png"))
    assert result["rmse"] == pytest.approx(drawn, rel=0.02)
    assert rmse(Image.open("a.png"), draw_svg("a.svg", (768, 640))) < 1.5


@pytest.mark.parametrize("number, name", list(enumerate(NUMBERS.split())))
def test_primitives_numbers_name_kinds(number, name):
    assert svg("-m", number) == svg("-m", name)


def test_a_list_gives_those_kinds_and_no_others():
    drawing = svg("-m", "circle,2,line", "-n", 60)
    counts = [len(re.findall(ELEMENTS[kind], drawing)) for kind in ("circle", "rectangle", "line")]
    assert min(counts) > 0 and sum(counts) == 60


@pytest.mark.parametrize(
    "widths, least, most", [("1.5:3", 6, 12), ("0.25", 1, 1), ("40", 160, 160)]
)
def test_strokes_keep_their_widths(widths, least, most):
    drawing = svg("-m", "line,curve", "--stroke-width", widths)
    found = [int(width) for width in re.findall(r'stroke-width="(\d+)"', drawing)]
    assert len(found) == 20 and least <= min(found) and max(found) <= most


@pytest.mark.parametrize("mutation", MUTATIONS)
def test_nothing_shows_outside_the_canvas_once_the_clip_is_gone(mutation):
    def spills(*options):
        root = ET.fromstring(svg("-m", "mixed", "-n", 60, *mutation.split(), *options))
        _, _, width, height = map(int, root.get("viewBox").split())
        root.set("viewBox", f"-8 -8 {width + 16} {height + 16}")
        root[0].set("overflow", "visible")
        ET.ElementTree(root).write("wide.svg")
        size = (2 * width + 32, 2 * height + 32)
        alpha = np.array(draw_svg("wide.svg", size).convert("RGBA"))[..., 3]
        alpha[16:-16, 16:-16] = 0
        return alpha.any()

    assert spills() and not spills("--inside")


def test_a_picture_with_no_room_inside_is_refused():
    complaint = vitral(small_photo((40, 7)), "--inside", status=1).stderr
    assert "8 px each way" in complaint and "40x7" in complaint


@pytest.mark.parametrize("mutation", MUTATIONS)
def test_only_the_palettes_colours_are_used(mutation):
    drawing = svg("--palette", "#141e5a, fadcb4,red", "-a", 255, "-m", "mixed", *mutation.split())
    assert {"141e5a", "fadcb4"} <= paints(drawing) <= {"141e5a", "fadcb4", "ff0000"}
    assert "opacity" not in drawing


def test_a_palette_leaves_a_given_or_transparent_ground_alone():
    assert paints(svg("--palette", "black", "--background", "white")) == {"000000", "ffffff"}
    vitral(small_logo(), *QUICK, "--palette", "red,blue", "-o", "a.png", "-s", 64)
    assert Image.open("a.png").getpixel((32, 32))[0] > 200 > Image.open("a.png").getpixel((1, 1))[3]


@pytest.mark.parametrize("engine", ["cpu", "gl"])
def test_solid_inks_mimic_no_tint_with_hairlines(engine):
    picture = Image.new("L", (64, 64), 170)
    picture.paste(60, (0, 0, 32, 64))
    picture.save("greys.png")
    inks = ["--palette", "black,white", "-a", 255]
    vitral("greys.png", *inks, "-n", 30, "--generations", 40, "--engine", engine, "-o", "a.svg")
    drawn = np.asarray(draw_svg("a.svg", (512, 512)).convert("L"))
    assert drawn[:, :248].mean() < 1 and drawn[:, 264:].mean() > 254


def test_searching_within_a_palette_beats_rounding_to_it():
    greys = [0, 85, 170, 255]
    options = [small_photo(), "-n", 40, "--generations", 20, "-a", 255, "-o", "a.svg"]
    within = report(*options, "--palette", "000,555,aaa,fff")["rmse"]
    vitral(*options)

    def nearest(match):
        colour = list(bytes.fromhex(match[1]))
        return "#" + 3 * f"{min(greys, key=lambda grey: math.dist(colour, [grey] * 3)):02x}"

    Path("b.svg").write_text(re.sub(r"#(\w{6})", nearest, Path("a.svg").read_text()))
    assert within < 0.99 * rmse(draw_svg("b.svg", (96, 80)), Image.open("photo.png"))


@pytest.mark.parametrize(
    "content",
    [
        GPL.encode(),
        GPL.replace("\n", "\r\n").encode("utf-8-sig"),
        GPL.replace("\n", "\r").replace("Night", "Nuit d'été").encode("latin-1"),
        ("\n" + GPL + "\n\n20 30 90 again").encode(),
        b"GIMP Palette\nChannels: RGBA\n0 0 0 0 None\n20 30 90 255\n250 220 180 255\n255 0 0 255\n",
    ],
)
def test_a_gimp_palette_is_read_however_it_was_saved(content):
    Path("three.GPL").write_bytes(content)
    assert svg("--palette", "three.GPL") == svg("--palette", "141e5a,fadcb4,f00")


@pytest.mark.parametrize(
    "content, cause",
    [
        (GPL + "1 2\n", "line 8: a colour must be three numbers"),
        (GPL.replace("250", "256").replace("\n", "\r\n"), "line 6"),
        ("JASC-PAL\n0100\n", "GIMP Palette"),
        ("GIMP Palette\n", "no colours"),
        ("GIMP Palette\n" + "".join(f"{i % 256} {i // 256} 0\n" for i in range(257)), "than 256"),
    ],
)
def test_a_bad_palette_is_refused_with_its_cause(content, cause):
    Path("bad.gpl").write_bytes(content.encode())
    complaint = vitral(small_photo(), "--palette", "bad.gpl", status=2).stderr
    assert "bad.gpl" in complaint and cause in complaint


@pytest.mark.parametrize(
    "options, cause",
    [
        ("-m 9", "0 to 8"),
        ("-m circle,", "circle"),
        ("-m line --stroke-width 3:2", "rising"),
        ("--stroke-width 3", "line or curve"),
        ("-m circle --vertices 3", "polygon"),
        ("--palette red,rde", "'rde'"),
        ("--palette none.gpl", "No such file"),
    ],
)
def test_a_mistake_names_its_cause(options, cause):
    assert cause in vitral(small_photo(), *options.split(), status=2).stderr


@pytest.mark.parametrize("mutation", MUTATIONS)
def test_a_run_file_keeps_the_shapes_and_their_rules(mutation):
    rules = ["-m", "mixed", "--stroke-width", "2.25", "--inside", "--palette", "red,navy,white"]
    drawing = svg(*rules, *mutation.split(), "-o", "a.vitral")
    assert vitral("render", "a.vitral", "-o", "-").stdout == drawing
    more = vitral("resume", "a.vitral", "-n", 80, *mutation.split()[:2], "-o", "-").stdout
    assert more != drawing and paints(more) == {"ff0000", "000080", "ffffff"}
    assert set(re.findall(r'stroke-width="(\d+)"', more)) == {"9"}
    assert '"inside": true' in Path("a.vitral").read_text()
