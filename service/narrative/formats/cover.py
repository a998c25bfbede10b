"""The cover of a book that has none: the game's picture as a label, on paper of a traditional pattern.

The story's title is left to the title page, because Pillow's own font has Latin letters alone.
"""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from service.narrative.story import Story

# Above the least that Kindle and Apple Books take for a cover, and under the most for a picture inside a book.
WIDTH, HEIGHT = 1600, 2400

_PAPERS = ("#7d2f2a", "#2f5d50", "#34527d", "#5d4370", "#8a5a2b", "#2c6470", "#7a3b55", "#55602f")
_GOLD = "#c9a45c"
_LABEL_TOP, _PATTERN_TOP = 400, 1600
_TILE, _FINE = 200, 4  # pixels a side, and how much larger it is drawn, since Pillow does not smooth a line


def generated(story: Story) -> bytes:
    """A JPEG. The story's id chooses its colour and its pattern."""
    paper, pattern, *_ = sha256(story.id.encode()).digest()
    return _painted(story.game_picture(), _PAPERS[paper % len(_PAPERS)], pattern % len(_PATTERNS))


@lru_cache(maxsize=16)
def _painted(game_picture: bytes, paper: str, pattern: int) -> bytes:
    cover, tile = Image.new("RGB", (WIDTH, HEIGHT), paper), _tile(pattern)
    for top in range(_PATTERN_TOP, HEIGHT, _TILE):
        for left in range(0, WIDTH, _TILE):
            cover.paste(_GOLD, (left, top), tile)
    cover.paste(_GOLD, (0, _PATTERN_TOP - 8, WIDTH, _PATTERN_TOP))
    with Image.open(BytesIO(game_picture)) as label:
        cover.paste(label, ((WIDTH - label.width) // 2, _LABEL_TOP))
        below = WIDTH // 2, _LABEL_TOP + label.height + 170
    ImageDraw.Draw(cover).text(below, "R  E  P  L  A  Y", "#f1e3bf", ImageFont.load_default(96), anchor="mm")
    file = BytesIO()
    cover.save(file, "JPEG", quality=80)
    return file.getvalue()


def _tile(pattern: int) -> Image.Image:
    """A mask, which repeats both ways."""
    side = _TILE * _FINE
    tile = Image.new("L", (side, side))
    _PATTERNS[pattern](ImageDraw.Draw(tile), side)
    return tile.reduce(_FINE).point(lambda level: level * 3 // 5)


def _waves(draw: ImageDraw.ImageDraw, side: int) -> None:
    """青海波: each row of rings covers the lower part of the row before."""
    for centre in _staggered(side, side // 4):
        for radius in range(side // 2, 0, -side // 8):
            draw.circle(centre, radius, fill=0, outline=255, width=3 * _FINE)


def _rings(draw: ImageDraw.ImageDraw, side: int) -> None:
    """七宝."""
    for centre in _staggered(side, side // 2):
        draw.circle(centre, side // 2, outline=255, width=3 * _FINE)
        draw.circle(centre, side // 28, fill=255)


def _lozenges(draw: ImageDraw.ImageDraw, side: int) -> None:
    """入子菱."""
    for x, y in _staggered(side, side // 2):
        for reach in range(side // 2, 0, -side // 5):
            corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
            draw.line([*corners, corners[0]], fill=255, width=3 * _FINE)


def _staggered(side: int, rise: int) -> Iterator[tuple[int, int]]:
    """From top to bottom, with every other row moved along by half."""
    for row, y in enumerate(range(-side, 2 * side, rise)):
        for x in range(row % 2 * side // 2, side + 1, side):
            yield x, y


_PATTERNS = (_waves, _rings, _lozenges)
