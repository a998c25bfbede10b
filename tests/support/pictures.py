"""Generated pictures, and uploading them."""

import random
from io import BytesIO

from PIL import Image, ImageDraw

from tests.support.client import ok


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def picture(colour="teal", size=(96, 64), kind="PNG", *, clear=False):
    """A disc of that colour, on white or on nothing. Up to 512 by 512, an upload starts no process for large work."""
    image = Image.new("RGBA", size, 0) if clear else Image.new("RGB", size, "white")
    ImageDraw.Draw(image).ellipse((0, 0, *size), colour)
    return saved(image, kind)


def noise(side, mode="RGB"):
    """An image that packs badly, and that no other side gives any part of."""
    return Image.frombytes(mode, (side, side), random.Random(side).randbytes(side * side * len(mode)))


def upload(table, seat, role="portrait", file=None, key=None, **fields):
    """Gives the response."""
    form = {"data": {"role": role, **fields}, "files": {"file": ("絵.png", picture() if file is None else file)}}
    return table.request("POST", seat, "/pictures", {"Idempotency-Key": key} if key else None, **form)


def set_picture(table, seat, role="portrait", file=None, **fields):
    """Gives its seq."""
    return ok(upload(table, seat, role, file, **fields))["events"][-1]["seq"]
