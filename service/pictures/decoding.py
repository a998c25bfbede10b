"""Opens a stranger's file with Pillow, and refuses it unless it is a whole picture within the limits."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, PngImagePlugin

from domain.table.refusals import Refusal
from service.pictures.kinds import MOST_FILE_BYTES, STORED, kind_of, taken_kind_of
from service.problems import ServiceError

MOST_PIXELS = 50_000_000
# Each scan of a progressive JPEG is a pass over the whole picture, and takes a few bytes to ask for. Encoders write
# about ten, but their mark also turns up by chance in the video that a phone appends.
_SCAN, _MOST_SCANS, _MOST_STORED_SCANS = b"\xff\xda", 500, 20

PngImagePlugin.MAX_TEXT_CHUNK = MOST_FILE_BYTES  # an editor's history can unpack to more than Pillow's 1 MiB
warnings.filterwarnings("ignore", module=r"PIL\.")  # they tell of faults in a user's file, and would break the JSON log


@contextmanager
def opened(file: bytes) -> Iterator[Image.Image]:
    """With its header read. The pixels are decoded when the block asks for them, and may turn out to be damaged."""
    kind = taken_kind_of(file)
    try:
        _require_within_limit(*_canvas(kind, file))
        with Image.open(BytesIO(file), formats=[kind]) as image:
            _require_within_limit(*image.size)
            if image.info.get("progressive") and file.count(_SCAN) > _MOST_SCANS:
                raise Refusal(ServiceError.picture_damaged)
            yield image
    except (Refusal, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise Refusal(ServiceError.too_many_pixels) from None
    except Exception:  # Pillow's readers raise nearly any kind for a damaged file
        raise Refusal(ServiceError.picture_damaged) from None


def pixels_in(file: bytes) -> int:
    with opened(file) as image:
        return image.width * image.height


def is_storable(file: bytes, size: tuple[int, int]) -> bool:
    """Whether it is a whole, still picture of that size, and of a kind that we store."""
    if (kind := kind_of(file)) not in STORED or (kind == "JPEG" and file.count(_SCAN) > _MOST_STORED_SCANS):
        return False
    try:
        with opened(file) as image:
            return image.size == size and not getattr(image, "is_animated", False) and bool(image.load())
    except Refusal:
        return False


def _require_within_limit(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise Refusal(ServiceError.too_many_pixels, f"This one is {width:,} by {height:,}.")


def _canvas(kind: str, file: bytes) -> tuple[int, ...]:
    """Of the kinds that can be animated, for which Pillow may set a whole canvas aside as soon as it opens them."""
    match kind, file[12:16]:
        case "PNG", b"IHDR":
            return struct.unpack_from(">II", file, 16)
        case "GIF", _:
            return struct.unpack_from("<HH", file, 6)
        case "WEBP", b"VP8X":
            return tuple(int.from_bytes(file[at : at + 3], "little") + 1 for at in (24, 27))
        case "WEBP", b"VP8L":
            return tuple((int.from_bytes(file[21:25], "little") >> shift & 0x3FFF) + 1 for shift in (0, 14))
        case "WEBP", b"VP8 ":
            return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", file, 26))
    return 0, 0
