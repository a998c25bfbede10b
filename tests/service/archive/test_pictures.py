"""Pictures on their way to other databases, and leaving them all again."""

import json
from base64 import b64encode
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from service.archive.export import export
from service.archive.importing import verify_for_import
from service.archive.lines import BadArchive
from service.archive.verify import verify
from service.bootstrap import bootstrap
from service.log import pictures
from service.log.chain import sha256
from service.log.database import Database
from service.sessions.principals import SeatHolder
from tests.support.archives import forged, parsed, written
from tests.support.client import Table, at_once, ok, refused
from tests.support.pictures import noise, picture, saved, set_picture
from tests.support.server import Server, fails, succeeds
from tests.support.shelving import shelved

NDJSON = {"Content-Type": "application/x-ndjson"}


def held(url, session_id):
    with closing(Database(url)) as database, database.connect() as connection:
        return pictures.read_all(connection, session_id)


def is_on_disk(url, body):
    files = b"".join(path.read_bytes() for path in Path(url.removeprefix("sqlite://")).parent.glob("kataribe*"))
    return any(body[at : at + 32] in files for at in range(700, len(body) - 32, 1000))


@pytest.fixture(scope="module")
def archive(running):
    """Events 6 and 7 have pictures, and the first takes two lines."""
    table, large = Table(running().http, players=2), noise(360, "RGBA")
    erased = set_picture(table, 1, speaker="源さん")
    table.do(1, "retract", event=erased)
    with closing(bootstrap(running().database)) as services:
        services.pictures.set(table.id, SeatHolder(table.tokens[0]), saved(large), None, None, role="cover")
    set_picture(table, 1)
    table.do(0, "abandon")
    return table.get(0, "/export/archive").content


@pytest.mark.parametrize("engines", [("sqlite", "postgresql"), ("postgresql", "sqlite")], ids="-to-".join)
@pytest.mark.thorough("sqlite-to-postgresql")
def test_a_picture_travels_and_once_erased_is_nowhere(new_database, tmp_path, engines):
    mirror, copy = new_database(engines[1]), new_database(engines[1])
    with Server(new_database(engines[0])) as source:
        table, mirroring = shelved(source), partial(succeeds, "mirror", source.url, database=mirror)
        subjects = [{"role": "cover"}, {"role": "scene", "event": 9}, {"speaker": "源さん"}, {}]
        seqs = []
        for side, subject in enumerate(subjects, 100):
            seqs.append(set_picture(table, 0, file=saved(noise(side), "JPEG"), **subject))
            if side == 101:
                mirroring()
        bodies = {seq: ok(table.get(None, f"/pictures/{seq}")).content for seq in seqs}
        mirroring(), succeeds("copy", "--to", copy, database=source.database)
        sqlite = next(url for url in (source.database, mirror) if url.startswith("sqlite"))
        succeeds("backup", tmp_path / "backup.db", database=sqlite)
        assert [held(url, table.id) for url in (mirror, copy, str(tmp_path / "backup.db"))] == [bodies] * 3
        assert json.loads(succeeds("list", "--json", database=copy))["bytes"] > sum(map(len, bodies.values()))
        assert all(is_on_disk(sqlite, body) for body in bodies.values())

        def is_gone(seq):
            mirroring()
            in_rows = any(bodies[seq] in held(url, table.id).values() for url in (source.database, mirror))
            return not in_rows and not is_on_disk(sqlite, bodies[seq])

        table.do(0, "retract", event=seqs[0])
        set_picture(table, 0, "scene", event=9)
        assert [is_gone(seq) for seq in seqs[:3]] == [True, True, False]
        table.do(0, "withdraw")
        assert [is_gone(seq) for seq in seqs[2:]] == [True, True]
        assert parsed(table.get(0, "/export/archive").content)[0]["version"] == 1
        bodies[0] = table.get(0, f"/pictures/{set_picture(table, 0, file=saved(noise(99), 'JPEG'))}").content
        assert not is_gone(0)
        ok(table.request("DELETE", 0))
        assert is_gone(0)
    with closing(Database(copy)) as database, database.writing() as connection:
        pictures.remove(connection, table.id, seqs[:1])
    assert f"event {seqs[0]} is missing" in fails("check", database=copy)


def test_an_illustrated_archive_is_imported_and_exported_as_the_same_bytes(services, archive):
    header, *lines = parsed(archive)
    assert (header["version"], [line["picture"] for line in lines[header["head"] :]]) == (2, [6, 6, 7])
    assert max(map(len, archive.splitlines(keepends=True))) <= 512 * 2**10
    services.import_archive(archive.decode().replace("\n", "\r\n").encode("utf-16"))
    assert export(services.repository, header["id"], chatter=True) == archive


def test_a_picture_that_is_erased_during_an_export_is_left_out_with_its_words(http, running, monkeypatch):
    table = Table(http)
    seq = set_picture(table, 0)
    table.do(0, "abandon")
    with closing(bootstrap(running().database)) as services:
        monkeypatch.setattr(services.repository, "picture", lambda *_: table.do(0, "retract", event=seq) and None)
        assert verify(export(services.repository, table.id, chatter=True)).pictures == {}


@pytest.mark.parametrize(
    ("change", "line", "cause"),
    [
        (lambda lines: lines.pop(), 8, "event 7 is missing"),
        (lambda lines: lines.pop(10), 10, "does not match its hash"),
        (lambda lines: lines.append(lines[-1]), 12, "does not match its hash"),
        (lambda lines: lines.append({**lines[-1], "picture": 4}), 13, "no picture that stands"),
        (lambda lines: lines.insert(3, lines.pop()), 4, "after 2 of 8 events"),
        (lambda lines: lines[-1].update(base64="絵"), 12, "base64"),
        (lambda lines: lines[-1].update(name="絵"), 12, "unknown field"),
        (lambda lines: lines[0].update(version=1), 1, "version 2"),
        (lambda lines: lines.extend([lines[9]] * 42), 54, "16 MiB"),
    ],
)
def test_verify_names_the_line_of_a_bad_picture(archive, change, line, cause):
    change(lines := parsed(archive))
    with pytest.raises(BadArchive, match=f"line {line}: .*{cause}"):
        verify(b"\n".join(json.dumps(each).encode() for each in lines))


@pytest.mark.parametrize(
    "body",
    [b"<svg onload='alert(1)'/>", picture(size=(97, 64)), picture()[:-80], picture(kind="GIF")],
    ids=["a script", "another size", "cut", "a GIF"],
)
def test_a_strangers_picture_must_be_the_image_that_its_event_says(archive, body):
    lines = parsed(archive)
    lines[7]["words"]["picture"], lines[-1]["base64"] = sha256(body), b64encode(body).decode()
    forgery = forged(lines[:9]) + written(lines[9:])
    assert verify(forgery).pictures[7] == body
    with pytest.raises(BadArchive, match=r"line 12: .* not a still JPEG or PNG of 96 by 64"):
        verify_for_import(forgery)


def test_only_an_archive_with_pictures_may_be_over_the_plain_limit(archive, monkeypatch):
    monkeypatch.setattr("service.archive.lines._MOST_PLAIN_BYTES", len(archive) - 1)
    assert list(verify(archive).pictures) == [6, 7]
    with pytest.raises(BadArchive, match="without pictures is"):
        verify(archive.replace(b'"version":2', b'"version":1'))


def test_an_import_whose_answer_was_lost_gives_its_seat_again(server):
    table = Table(server.http)
    table.do(0, "abandon")
    lines = parsed(table.get(0, "/export/archive").content)
    lines[0]["id"] = story = table.id[::-1]

    def send(key):
        return server.http.post(
            "/v1/stories", content=forged(parsed(written(lines))), headers=NDJSON | {"Idempotency-Key": key}
        )

    first, *repeats = map(ok, (*at_once(*[partial(send, "k" * 32)] * 2), send("k" * 32)))
    assert repeats == [first, first]
    assert (refused(other := send("j" * 32)), other.json()["id"]) == ((409, "id_taken"), story)
    ok(Table.existing(server.http, story, [first["token"]]).request("DELETE", 0))
    assert (refused(other := send("j" * 32)), "id" in other.json()) == ((409, "id_taken"), False)
