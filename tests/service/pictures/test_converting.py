"""Pictures as people bring them."""

import random
import struct
import subprocess
import sys
import zlib
from contextlib import suppress
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps, PngImagePlugin

from domain.table.refusals import Refusal
from service.pictures.converting import convert
from service.pictures.decoding import is_storable
from service.pictures.kinds import TAKEN, media_type_of
from tests.support.pictures import noise, picture, saved
from tests.support.server import environment

pytestmark = pytest.mark.filterwarnings("ignore:::PIL")  # as the service does
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def stored(file):
    body, *size = convert(file)
    assert is_storable(body, tuple(size))
    return Image.open(BytesIO(body))


def flat(mode, colour):
    return Image.new(mode, (16, 16), colour)


def middle(file):
    return pytest.approx(stored(file).getpixel((8, 8)), abs=3)


def refusal(file):
    with pytest.raises(Refusal) as caught:
        convert(file)
    return caught.value.code.name, str(caught.value)


def exif(**tags):
    found = Image.Exif()
    found.update({ExifTags.Base[name]: value for name, value in tags.items()})
    return found


def png(width, height, depth, colour_type, rows, **before):
    """For what Pillow cannot write."""
    head = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    chunks = {"IHDR": head, **before, "IDAT": zlib.compress(b"".join(b"\0" + row for row in rows)), "IEND": b""}
    named = (name.encode() + data for name, data in chunks.items())
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in named
    )


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_each_orientation_is_turned_upright(kind):
    image = Image.new("RGB", (48, 32), "black")
    image.paste("white", (0, 0, 16, 16))
    for orientation in range(10):
        file = saved(image, kind, exif=exif(Orientation=orientation))
        expected, got = ImageOps.exif_transpose(Image.open(BytesIO(file))), stored(file)
        assert got.size == ((32, 48) if 5 <= orientation <= 8 else (48, 32))
        assert ImageChops.difference(expected, got).convert("L").getextrema()[1] < 40


def test_a_photo_is_turned_although_its_other_tags_are_faulty():
    tags = struct.pack(">H" + "HHI4s" * 2 + "I", 2, 274, 3, 1, b"\0\6\0\0", 282, 2, 4, b"dpi\0", 0)
    file = saved(Image.new("RGB", (48, 32)), "JPEG", exif=b"Exif\0\0MM\0*\0\0\0\x08" + tags)
    assert stored(file).size == (32, 48)


@pytest.mark.parametrize("kind", TAKEN)
def test_nothing_but_pixels_is_kept(kind):
    tags, text = exif(Artist="SECRET"), PngImagePlugin.PngInfo()
    tags.get_ifd(ExifTags.IFD.GPSInfo).update({1: "N", 2: (35.0, 39.0, 29.0), 18: "SECRET"})
    text.add_text("Comment", "SECRET")
    extras = {"exif": tags, "xmp": b"<x>SECRET</x>", "comment": b"SECRET", "pnginfo": text, "icc_profile": SRGB}
    for image in (flat("RGB", "red"), noise(64)):
        file = saved(image, kind, **extras) + b"SECRET video"
        assert b"SECRET" not in convert(file).body
        assert [name for name in stored(file).info if not name.startswith("jfif")] == []


def test_a_png_with_megabytes_of_packed_metadata_is_not_taken_for_damaged():
    history = PngImagePlugin.PngInfo()
    history.add_text("Raw profile type xmp", "3c78" * 2**19, zip=True)
    assert middle(saved(flat("RGB", "red"), pnginfo=history)) == (255, 0, 0)


def test_a_wide_gamut_becomes_srgb_and_a_broken_profile_or_exif_is_passed_over():
    p3 = bytearray(SRGB)
    primaries = {b"rXYZ": (0.515, 0.241, -0.001), b"gXYZ": (0.292, 0.692, 0.042), b"bXYZ": (0.157, 0.067, 0.784)}
    for tag, xyz in primaries.items():
        (at,) = struct.unpack_from(">I", p3, p3.index(tag) + 4)
        struct.pack_into(">3i", p3, at + 8, *(round(each * 2**16) for each in xyz))
    image = flat("RGB", (200, 100, 50))
    assert middle(saved(image, "JPEG", icc_profile=bytes(p3))) == (215, 93, 31)
    assert middle(saved(flat("RGBA", (200, 100, 50, 128)), icc_profile=bytes(p3))) == (215, 93, 31, 128)
    for broken in ({"icc_profile": b"junk"}, {"icc_profile": SRGB[:200]}, {"exif": b"Exif\0\0MM\0*\0\0\0\x08\xff"}):
        assert middle(saved(image, "JPEG", **broken)) == middle(saved(image, **broken)).expected == (200, 100, 50)
    assert middle(saved(flat("L", 90), icc_profile=SRGB)) == (90, 90, 90)


def test_cmyk_follows_its_profile_if_it_has_one():
    """This press prints any ink but black as a grey of lightness 50."""
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + struct.pack(">9i", *[2**16, 0, 0, 0] * 2, 2**16)
    table += bytes(range(256)) * 4 + b"\x80\x80\x80\0\x80\x80" * 8 + bytes(range(256)) * 3
    head = struct.pack(">I4xI", 144 + len(table), 0x02100000) + b"prtrCMYKLab " + SRGB[24:128]
    press, red = head + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table, flat("CMYK", (0, 255, 255, 0))
    assert middle(saved(red, "JPEG")) == (255, 0, 0)
    assert middle(saved(red, "JPEG", icc_profile=press)) == (119, 119, 119)


def test_16_bits_are_scaled_and_not_clipped():
    assert middle(saved(flat("I;16", 0x4000))) == (64, 64, 64)
    assert middle(png(16, 16, 16, 2, [struct.pack(">3H", 0xC000, 0x8000, 0x4000) * 16] * 16)) == (192, 128, 64)
    assert middle(png(16, 16, 16, 4, [struct.pack(">2H", 0x4000, 0x8000) * 16] * 16)) == (64, 64, 64, 128)


@pytest.mark.parametrize(
    ("depth", "colour_type", "row", "chunks", "kept"),
    [
        (8, 3, b"\0\1", {"PLTE": b"\xff\0\0\0\0\xff", "tRNS": b"\0"}, (0, 0, 255, 255)),
        (8, 3, b"\0\1", {"PLTE": b"\xff\0\0\0\0\xff", "tRNS": b"\0\x80"}, (0, 0, 255, 128)),
        (8, 2, b"\xff\0\0\0\0\xff", {"tRNS": b"\0\xff\0\0\0\0"}, (0, 0, 255, 255)),
        (8, 0, b"\x10\x20", {"tRNS": b"\0\x10"}, (32, 32, 32, 255)),
        (1, 0, b"\x40", {"tRNS": b"\0\0"}, (255, 255, 255, 255)),
        (16, 0, b"\x10\0\x20\0", {"tRNS": b"\x10\0"}, (32, 32, 32, 255)),
        (8, 6, b"\xff\0\0\0\0\0\xff\xff", {}, (0, 0, 255, 255)),
    ],
)
def test_transparency_is_kept_but_not_what_lies_under_it(depth, colour_type, row, chunks, kept):
    image = stored(png(2, 1, depth, colour_type, [row], **chunks))
    assert (image.format, image.getpixel((0, 0)), image.getpixel((1, 0))) == ("PNG", (0, 0, 0, 0), kept)


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP", "MPO"])
def test_an_animation_gives_its_first_frame(kind):
    file = saved(flat("RGB", "red"), kind, save_all=True, append_images=[flat("RGB", "blue")], lossless=True)
    assert (middle(file), is_storable(file, (16, 16))) == ((255, 0, 0), False)


def test_a_photo_is_stored_as_jpeg_and_flat_art_as_png():
    files = picture(kind="JPEG"), saved(noise(200).convert("RGBA")), picture(), picture(kind="WEBP", clear=True)
    assert [media_type_of(convert(file).body) for file in files] == ["image/jpeg"] * 2 + ["image/png"] * 2


def test_only_what_is_too_large_is_scaled():
    for given, expected in {(3300, 200): (1600, 97), (1, 5000): (1, 1600), (1600, 9): (1600, 9)}.items():
        assert stored(picture(size=given, kind="JPEG")).size == stored(picture(size=given, clear=True)).size == expected


@pytest.mark.parametrize(
    ("file", "code", "cause"),
    [
        (b"", "picture_empty", "empty"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "picture_heic", "JPEG"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", "picture_unsupported", "AVIF"),
        (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "picture_unsupported", "video"),
        (b'\xef\xbb\xbf<?xml version="1.0"?>\n<svg onload="alert(1)"/>', "picture_unsupported", "SVG"),
        (b"%PDF-1.7", "picture_unsupported", "PDF"),
        (picture(kind="TIFF"), "picture_unsupported", "TIFF"),
        ("絵".encode(), "picture_unsupported", "PNG, JPEG, WebP or GIF"),
        (saved(flat("L", 0), "JPEG", progressive=True) + b"\xff\xda" * 999, "picture_damaged", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_told_why(file, code, cause):
    found, message = refusal(file)
    assert (found, cause in message) == (code, True)


@pytest.mark.parametrize("kind", TAKEN)
def test_a_cut_file_is_refused_and_other_damage_breaks_nothing(kind):
    rng, file = random.Random(0), saved(noise(32), kind, exif=exif(Orientation=6), icc_profile=SRGB)
    assert {refusal(file[:end])[0] for end in (14, 40, len(file) // 2, len(file) - 60)} == {"picture_damaged"}
    for at in rng.sample(range(12, 900), 50):
        with suppress(Refusal):
            stored(file[:at] + rng.randbytes(1) + file[at + 1 :])


UNDER_A_CAP = """
import resource, sys
from service.pictures.converting import convert
resource.setrlimit(resource.RLIMIT_DATA, (100 * 2**20,) * 2)
for line in sys.stdin:
    try:
        convert(bytes.fromhex(line))
    except Exception as error:
        print(error.code.name)
"""


def test_too_many_pixels_are_refused_before_any_is_decoded():
    def claiming(file, at, size):
        return file[:at] + size + file[at + len(size) :]

    jpeg, frames = picture(kind="JPEG"), {"save_all": True, "append_images": [flat("RGB", "blue")], "disposal": 2}
    animated = {"acTL": struct.pack(">II", 1, 0), "fcTL": struct.pack(">5I2H2B", 0, 9000, 9000, 0, 0, 1, 1, 1, 0)}
    files = [
        png(10_001, 5000, 8, 6, []),
        png(9000, 9000, 8, 6, [], **animated),
        *(claiming(jpeg, jpeg.index(b"\xff\xc0") + 5, struct.pack(">HH", side, side)) for side in (7072, 65_000)),
        claiming(saved(flat("RGB", "red"), "GIF", **frames), 6, struct.pack("<HH", 12_000, 12_000)),
        claiming(saved(flat("RGB", "red"), "WEBP", **frames), 24, (15_999).to_bytes(3, "little") * 2),
        claiming(saved(flat("RGB", "red"), "WEBP", lossless=True), 21, b"\xff\xff\xff\x0f"),
        claiming(picture(kind="WEBP"), 26, struct.pack("<HH", 16_000, 16_000)),
    ]
    given = "\n".join(file.hex() for file in files)
    printed = subprocess.check_output([sys.executable, "-c", UNDER_A_CAP], input=given, env=environment(), text=True)
    assert printed.split() == ["too_many_pixels"] * len(files)
