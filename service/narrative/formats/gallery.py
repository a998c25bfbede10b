"""The pictures that a file carries."""

from base64 import b64encode
from typing import NamedTuple

from service.narrative.story import Story
from service.pictures.kinds import media_type_of


class PictureFile(NamedTuple):
    stem: str
    body: bytes

    @property
    def media_type(self) -> str:
        return media_type_of(self.body)

    @property
    def name(self) -> str:
        return f"{self.stem}.{'png' if self.media_type == 'image/png' else 'jpg'}"

    @property
    def data_url(self) -> str:
        return f"data:{self.media_type};base64,{b64encode(self.body).decode()}"


def picture_files(story: Story) -> dict[int, PictureFile]:
    """By seq, without any that has just been erased. One picture that was set in several places is one file."""
    files: dict[int, PictureFile] = {}
    known: dict[bytes, PictureFile] = {}
    for artwork in story.artworks:
        if body := story.read_picture(artwork.seq):
            files[artwork.seq] = known.setdefault(body, PictureFile(f"picture{artwork.seq}", body))
    return files
