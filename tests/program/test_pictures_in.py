"""Pictures as users bring them, against what Pillow makes of them."""

import io
import itertools
import shutil
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from helpers import DATA, PHOTO, as_seen, premultiplied, report, vitral
from PIL import Image, ImageCms, ImageOps

ORIENTATION = 0x112
P3 = Image.open(DATA / "jpeg_p3.jpg").info["icc_profile"]


def photo(mode="RGB"):
    picture = Image.open(PHOTO).resize((48, 32), Image.BOX).convert(mode)
    if mode.endswith("A"):
        picture.putalpha(Image.linear_gradient("L").resize(picture.size))
    return picture


def in_srgb(picture, profile):
    return ImageCms.profileToProfile(
        picture, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
    )


def assert_seen_as(path, expected, **options):
    seen = as_seen(path, **options)
    assert seen.size == expected.size
    assert abs(premultiplied(seen) - premultiplied(expected)).mean() < 1


def icc_profile(kind, space, connection, tag, content):
    header = struct.pack(">I4xI4s4s4s12x4s", 0, 0x02100000, kind, space, connection, b"acsp")
    body = header.ljust(128, b"\0") + struct.pack(">I4sII", 1, tag, 144, len(content)) + content
    return struct.pack(">I", len(body)) + body[4:]


def press_profile():
    """Inks that are far from ideal, so that converting them without the profile shows."""
    corners = bytes(
        value
        for c, m, y, k in itertools.product((0, 1), repeat=4)
        for value in (255 - 30 * (c + m + y) - 120 * k, 128 + 40 * (m - c), 128 + 40 * (y - c))
    )
    identity = struct.pack(">9I", *(0x10000 * (index % 4 == 0) for index in range(9)))
    ramp = bytes(range(256))
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + 4 * ramp + corners + 3 * ramp
    return icc_profile(b"prtr", b"CMYK", b"Lab ", b"A2B0", table)


def chunk(name, content):
    checksum = struct.pack(">I", zlib.crc32(name + content))
    return struct.pack(">I", len(content)) + name + content + checksum


def png_of(width, height, depth, kind, rows, before=b"", after=b""):
    header = chunk(b"IHDR", struct.pack(">IIBB3x", width, height, depth, kind))
    pixels = chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + before + pixels + after + chunk(b"IEND", b"")


@pytest.mark.parametrize("expected", sorted((DATA / "expected").iterdir()), ids=lambda p: p.stem)
def test_kinds_that_pillow_cannot_write(expected):
    assert_seen_as(DATA / expected.stem, Image.open(expected))


@pytest.mark.parametrize(
    "name",
    [
        "RGBA.png",
        "LA.png",
        "P.gif",
        "RGBA.tif",
        "LA.tif",
        "CMYK.tif",
        "CMYK.jpg",
        "RGBA.webp",
        "RGB.bmp",
        "L.pgm",
    ],
)
def test_every_kind_of_pixel(name):
    photo(Path(name).stem).save(name)
    assert_seen_as(name, Image.open(name))


@pytest.mark.parametrize(
    "extension, orientation",
    [*itertools.product(["jpg", "tif"], range(2, 9)), ("png", 6), ("webp", 7)],
)
def test_a_picture_is_turned_upright(extension, orientation):
    stored = photo()
    stored.save(f"plain.{extension}")
    stored.getexif()[ORIENTATION] = orientation
    stored.save(f"turned.{extension}", exif=stored.getexif())
    expected = Image.open(f"plain.{extension}").convert("RGB")
    expected.getexif()[ORIENTATION] = orientation
    assert_seen_as(f"turned.{extension}", ImageOps.exif_transpose(expected))


def test_a_png_may_give_its_orientation_last_and_draws_no_warnings():
    exif = Image.Exif()
    exif[ORIENTATION] = 8
    odd, last = chunk(b"iCCP", b"bad\0\0junk"), chunk(b"eXIf", exif.tobytes()[6:])
    Path("a.png").write_bytes(png_of(2, 1, 8, 0, [b"\x10\x20"], odd, last))
    assert np.asarray(as_seen("a.png"))[..., 0].tolist() == [[0x20], [0x10]]


def test_a_transparent_colour_of_sixteen_bits():
    key = bytes.fromhex("12ff34005677")
    Path("a.png").write_bytes(png_of(2, 1, 16, 2, [key + bytes(6)], chunk(b"tRNS", key)))
    assert np.asarray(as_seen("a.png"))[0, :, 3].tolist() == [0, 255]


@pytest.mark.parametrize(
    "name",
    [
        "RGB.jpg",
        "RGB.png",
        "RGB.webp",
        "RGB.tif",
        "CMYK.jpg",
        "CMYK.tif",
        "L.jpg",
        "L.png",
        "L.tif",
    ],
)
def test_a_profile_is_applied(name):
    linear_grey = icc_profile(b"mntr", b"GRAY", b"XYZ ", b"kTRC", b"curv" + bytes(8))
    profile = {"RGB": P3, "CMYK": press_profile(), "L": linear_grey}[Path(name).stem]
    photo(Path(name).stem).save(name, icc_profile=profile)
    expected = in_srgb(Image.open(name), profile)
    assert abs(premultiplied(expected) - premultiplied(Image.open(name))).mean() > 1.5
    assert_seen_as(name, expected)


@pytest.mark.parametrize("name, mode", [("cmyk16_tiled.tif", "CMYK"), ("grey_alpha16.tif", "LA")])
def test_deep_tiffs(name, mode):
    assert_seen_as(DATA / name, photo(mode).crop((0, 0, 24, 20)))


def test_a_profile_leaves_alpha_alone():
    photo("RGBA").save("a.png", icc_profile=P3)
    expected = in_srgb(photo(), P3)
    expected.putalpha(photo("RGBA").getchannel("A"))
    assert_seen_as("a.png", expected)


def test_an_animation_gives_its_first_frame():
    photo().save("a.webp", save_all=True, append_images=[ImageOps.invert(photo())], lossless=True)
    assert_seen_as("a.webp", photo())


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_is_whole_without_its_end_marker_but_not_without_a_scan(progressive):
    photo().save("a.jpg", progressive=progressive)
    whole = Path("a.jpg").read_bytes()
    Path("b.jpg").write_bytes(whole[:-2])
    assert_seen_as("b.jpg", Image.open("a.jpg"))
    Path("b.jpg").write_bytes(whole[: whole.rindex(b"\xff\xda")])
    assert "b.jpg: it is truncated" in vitral("b.jpg", status=1).stderr


@pytest.mark.parametrize("name", ["no extension", "é \"'%s<&>.png", "-dash.gif"])
def test_the_name_does_not_matter(name):
    photo().save("a.jpg")
    shutil.copy("a.jpg", name)
    assert_seen_as(f"./{name}", Image.open("a.jpg"))


@pytest.mark.parametrize("name", ["a.png", "a.tif"])
def test_a_picture_may_come_through_a_pipe(name):
    photo().save(name)
    assert_seen_as(
        "-", photo(), input=Path(name).read_bytes().decode("latin-1"), encoding="latin-1"
    )


@pytest.mark.parametrize(
    "extension", ["jpg", "png", "webp", "tif", "gif", "bmp", "ppm", "heic", "avif"]
)
def test_a_truncated_file_is_refused(extension):
    cut = Path(f"cut.{extension}")
    sample = next(DATA.glob(f"*.{extension}")) if extension in ("heic", "avif") else None
    shutil.copy(sample, cut) if sample else photo().save(cut)
    whole = cut.read_bytes()
    for length in (24, len(whole) * 3 // 4):
        cut.write_bytes(whole[:length])
        (complaint,) = vitral(cut, status=1).stderr.splitlines()
        assert str(cut) in complaint and "truncated" in complaint


@pytest.mark.parametrize(
    "content, cause",
    [
        (b"", "empty"),
        (b"BMW service notes, in plain words", "not a picture"),
        (png_of(30000, 30000, 8, 0, []), "30000x30000"),
        (png_of(2000000, 1, 8, 0, []), "too large"),
        (b"GIF89a" + struct.pack("<HH", 60000, 60000), "too large"),
        (b"BM" + struct.pack("<12xIii", 40, 20000, -20000), "20000x20000"),
        (b"P6 # a comment\n 20000 20000 255\n", "20000x20000"),
        (png_of(9000, 10, 8, 0, []), "choose a --size"),
    ],
    ids=range(8),
)
def test_a_refusal_names_the_file_and_the_cause(content, cause):
    Path("bad.png").write_bytes(content)
    complaint = vitral("bad.png", "-r", 0, status=1).stderr
    assert "bad.png" in complaint and cause in complaint


def test_what_hides_under_transparency_never_shows():
    logo = np.zeros((40, 40, 4), np.uint8)
    logo[9:31, 9:31] = (200, 30, 30, 255)
    Image.fromarray(logo).save("clean.png")
    logo[logo[..., 3] == 0] = (0, 255, 0, 0)
    Image.fromarray(logo).save("junk.png")
    assert as_seen("junk.png", "-r", 13).tobytes() == as_seen("clean.png", "-r", 13).tobytes()
    assert as_seen("junk.png", "--background", "navy").getpixel((0, 0)) == (0, 0, 128)


@pytest.mark.parametrize("emphasis", [["--focus", "0.45,0.25,0.15"], ["--weights", "mask.png"]])
def test_emphasis_moves_detail_to_its_place(emphasis):
    mask = Image.new("L", (200, 100))
    mask.paste(255, (64, 12, 116, 38))
    mask.save("mask.png")

    def error_in_face(*options):
        sizes = ["-r", 100, "-s", 100, "--save-target", "target.png"]
        result = report(PHOTO, "-n", 40, "--generations", 20, "-o", "a.png", *sizes, *options)
        error = (premultiplied(Image.open("a.png")) - premultiplied(Image.open("target.png"))) ** 2
        assert result["rmse"] == pytest.approx(error[..., :3].mean() ** 0.5, rel=0.01)
        return error[14:36, 34:56].mean() ** 0.5

    assert error_in_face(*emphasis) < 0.85 * error_in_face()
