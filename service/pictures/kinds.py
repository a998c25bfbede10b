"""What a file is, by its first bytes."""

import re

from domain.table.refusals import Refusal
from service.problems import ServiceError

MOST_FILE_BYTES = 16 * 2**20
MOST_SESSION_BYTES = 16 * 2**20
STORED = {"JPEG": "image/jpeg", "PNG": "image/png"}
TAKEN = (*STORED, "WEBP", "GIF")  # by Pillow's names

_MARKS = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "AVIF": rb"....ftyp(....){0,6}avi[fs]",
    "HEIC": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
    "a video": rb"....ftyp",
    "PDF": rb"%PDF",
    "TIFF or a camera's raw format": rb"II\*\0|MM\0\*",
    "BMP": rb"BM",
    "a Photoshop document": rb"8BPS",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "SVG": rb"(\xef\xbb\xbf)?\s*(<.*)?<svg",
}


def kind_of(file: bytes) -> str | None:
    return next((kind for kind, mark in _MARKS.items() if re.match(mark, file[:1024], re.DOTALL)), None)


def media_type_of(stored: bytes) -> str:
    return STORED[kind_of(stored) or ""]


def taken_kind_of(file: bytes) -> str:
    if not file:
        raise Refusal(ServiceError.picture_empty)
    if (kind := kind_of(file)) == "HEIC":
        raise Refusal(ServiceError.picture_heic)
    if kind is None or kind not in TAKEN:
        raise Refusal(ServiceError.picture_unsupported, f"This is {kind}." if kind else "")
    return kind
