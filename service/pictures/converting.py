"""From an upload to what is stored: upright, in sRGB, no larger than a page needs, and with nothing but its pixels."""

from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image, ImageCms, ImageOps

from domain.table.pictures import LONGEST_SIDE
from service.pictures.decoding import opened

_SAVING: dict[str, dict[str, Any]] = {"JPEG": {"quality": 85, "optimize": True}, "PNG": {}}


class Converted(NamedTuple):
    body: bytes
    width: int
    height: int


def convert(file: bytes) -> Converted:
    with opened(file) as source:
        scale = min(1, LONGEST_SIDE / max(source.size))
        size = max(1, round(source.width * scale)), max(1, round(source.height * scale))
        source.draft(None, size)  # a JPEG is then decoded at a half, a quarter or an eighth of its size
        source.load()
        # Scaling comes first, so that each later step has few pixels to copy.
        image = _in_srgb(_blendable(source).resize(size, Image.Resampling.LANCZOS, reducing_gap=3), source)
        image.info, is_photo = source.info, source.format in ("JPEG", "MPO")
    with suppress(Exception):  # damaged EXIF, which spoils no pixel
        ImageOps.exif_transpose(image, in_place=True)
    image.info = {}
    return Converted(_saved(image, "JPEG") if is_photo else _fittest(image), *image.size)


def _blendable(image: Image.Image) -> Image.Image:
    """In 8 bits a channel, with no palette, and with any transparency as a channel."""
    if image.mode.startswith("I"):
        return _in_8_bits(image)
    mode = {"1": "L", "P": "RGB"}.get(image.mode, image.mode)
    if image.has_transparency_data and mode in ("L", "RGB"):
        mode += "A"
    return image if mode == image.mode else image.convert(mode)


def _in_8_bits(grey: Image.Image) -> Image.Image:
    """Pillow's own conversion of 16-bit grey clips it to white."""
    wide, levels = grey.convert("I"), range(2**16)
    image = wide.point([round(level / 257) for level in levels], "L")
    if (clear := grey.info.get("transparency")) is not None:
        image.putalpha(wide.point([0 if level == clear else 255 for level in levels], "L"))
    return image


def _in_srgb(image: Image.Image, source: Image.Image) -> Image.Image:
    """RGB, or RGBA if any of it is see-through."""
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colours = image.convert(image.mode.removesuffix("A"))
    if profile := source.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # a browser also shows it as if it had no profile
            srgb = ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, BytesIO(profile), srgb, outputMode="RGB") or colours
    colours = colours.convert("RGB")
    if alpha and alpha.getextrema()[0] != 255:
        colours.paste(0, mask=alpha.point([255] + [0] * 255))  # an eraser leaves what it rubbed out under the alpha
        colours.putalpha(alpha)
    return colours


def _fittest(image: Image.Image) -> bytes:
    """Flat art is known by how well it packs without loss."""
    png = _saved(image, "PNG")
    if image.mode == "RGBA" or len(png) <= 2 * len(jpeg := _saved(image, "JPEG")):
        return png
    return jpeg


def _saved(image: Image.Image, kind: str) -> bytes:
    image.save(file := BytesIO(), kind, **_SAVING[kind])
    return file.getvalue()
