"""What uploads of photos cost another table's commands."""

import time
from statistics import median

import httpx
from PIL import ExifTags, Image, ImageCms

from tests.benchmarks.isolation import SECONDS, Bystander, crowd
from tests.benchmarks.rounds import Figure, start
from tests.support.client import Table
from tests.support.pictures import noise, saved

CLIENTS = 4


def photo():
    """As a phone held upright saves one: 12 megapixels in about 4 MB, lying on its side, with a profile."""
    image, exif = noise(700).resize((4032, 3024), Image.Resampling.BICUBIC), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return saved(image, "JPEG", quality=75, exif=exif, icc_profile=profile)


async def pictures(engine, new_database):
    with start("ours", new_database()) as server:
        table, bystander = Table(server.http, players=CLIENTS), Bystander(server)
        form = httpx.Request("POST", server.url, data={"role": "portrait"}, files={"file": photo()})
        body, kind = form.read(), {"Content-Type": form.headers["Content-Type"]}

        def upload(http, turn):
            return http.stream(
                "POST", f"{table.path}/pictures", content=body, headers=kind | table.auth(turn % CLIENTS)
            )

        idle = median((await bystander.during(lambda: time.sleep(2)))[0])
        times, peak, statuses = await bystander.during(lambda: crowd(server, CLIENTS, upload))
        assert set(statuses) == {200}, statuses
    behind = f"{len(statuses)} of {len(body) / 1e6:.1f} MB begun in {SECONDS} s"
    return [
        Figure(
            f"A command while {CLIENTS} clients upload 12-megapixel photos, median",
            median(times) / idle,
            behind,
            most=3,
        ),
        Figure("The server's memory at its peak in those uploads", peak / 1e6, most=800, unit=" MB"),
    ]
