import subprocess
from contextlib import closing
from functools import partial
from io import BytesIO

import pytest
from PIL import Image

from domain.table.refusals import Refusal
from service.bootstrap import bootstrap
from service.log.chain import sha256
from service.sessions import pictures as setting
from service.sessions.principals import SeatHolder
from tests.support.archives import parsed
from tests.support.client import Table, at_once, ok, refused
from tests.support.daemons import program
from tests.support.hooked import Hooked
from tests.support.pictures import noise, picture, saved, set_picture, upload
from tests.support.receiver import Receiver
from tests.support.server import Server, succeeds


def standing(table):
    return [each["seq"] for each in table.state()["pictures"]]


@pytest.fixture
def local(running):
    """Sets a picture on the shared server's database from this process, where a test can change the service."""
    with closing(bootstrap(running().database)) as services:

        def set_here(table, seat, role="portrait", file=None, key=None, **fields):
            caller = SeatHolder(table.tokens[seat])
            return services.pictures.set(table.id, caller, file or picture(), key, None, role=role, **fields)

        yield set_here


def test_a_picture_is_served_to_whoever_may_read_for_as_long_as_it_stands(server):
    table = Table(server.http, visibility="private")
    (event,) = ok(upload(table, 1, file=picture(kind="JPEG"), alt="横顔", credit="あおい"))["events"]
    route, tag = f"/pictures/{event['seq']}", {"If-None-Match": f'"{event["words"]["picture"]}"'}
    assert event["data"] == {"role": "portrait", "target": 1, "event": None, "width": 96, "height": 64}
    got = ok(table.get(None, route, access_token=table.tokens[2]))
    assert sha256(got.content) == event["words"]["picture"]
    headers = [got.headers[name] for name in ("Content-Type", "Cache-Control", "X-Content-Type-Options", "ETag")]
    assert headers == ["image/jpeg", "private, no-cache", "nosniff", *tag.values()]
    assert table.request("GET", 0, route, tag).status_code == 304
    assert refused(table.request("GET", None, route, tag)) == (404, "session_not_found")
    assert refused(table.get(None, route, access_token="x")) == (401, "bad_token")
    table.do(0, "set_visibility", visibility="unlisted")
    assert table.get(None, route).content == got.content
    succeeds("hide", table.id, database=server.database)
    assert [table.get(seat, route).status_code for seat in (None, 1)] == [404, 200]
    table.do(1, "retract", event=event["seq"])
    for gone in (route, "/pictures/1", "/pictures/x", "/pictures/" + "9" * 30):
        assert refused(table.request("GET", 0, gone, tag)) == (404, "picture_not_found")


def test_curl_sends_a_phones_photo_which_is_large_work(running, tmp_path):
    table, path = Table(running().http), tmp_path / "写真 1.png"
    path.write_bytes(picture(size=(2000, 1500), kind="JPEG") + bytes(300_000))
    fields = [f"file=@{path};type=text/plain", "role=scene", "event=　２", "target=", "speaker= ", "alt=夜の港\r\n"]
    headers = [f"Authorization: Bearer {table.tokens[1]}", "Transfer-Encoding: chunked"]
    command = [program("curl"), "-sf", "--noproxy", "*", f"{running().url}{table.path}/pictures"]
    command += [*(f"-F{each}" for each in fields), *(f"-H{each}" for each in headers)]
    with table.stream(0) as listener:
        subprocess.run(command, check=True, capture_output=True)
        assert listener.until(5)[-1]["type"] == "picture_set"
    expected = {"seq": 5, "role": "scene", "target": None, "speaker": None, "event": 2, "alt": "夜の港"}
    assert table.state()["pictures"] == [expected]
    assert Image.open(BytesIO(table.get(0, "/pictures/5").content)).size == (1600, 1200)
    for size in (16 * 2**20 + 1, 17 * 2**20):
        response = upload(table, 1, file=bytes(size))
        assert (refused(response), "16 MiB" in response.text) == ((413, "too_large"), True)


def test_a_form_that_does_not_fit_is_told_which_field(http):
    table = Table(http)
    misfits = [
        ("role", {"role": "icon"}),
        ("event", {"role": "scene"}),
        ("event", {"event": 1}),
        ("event", {"role": "scene", "event": "一"}),
        ("target", {"role": "cover", "target": 0}),
        ("speaker", {"role": "scene", "event": 1, "speaker": "源さん"}),
        ("speaker", {"target": 0, "speaker": "源さん"}),
        ("speaker", {"speaker": "源さん".encode("cp932")}),
        ("alt", {"alt": "二\r\n行"}),
        ("alt", {"alt": ["一", "二"]}),
        ("width", {"width": 5}),
    ]
    for field, form in misfits:
        response = upload(table, 0, **form)
        assert (refused(response), list(response.json()["errors"])) == ((422, "invalid_body"), [field])
    post = partial(table.request, "POST", 0, "/pictures")
    assert "file=@" in post(files={"role": (None, "cover"), "file": (None, "cover.png")}).text
    assert refused(post(files={"role": (None, "cover"), "file": ("a.png", b"")})) == (422, "picture_empty")
    assert refused(post()) == (422, "invalid_body")
    assert refused(post(json={"role": "cover"})) == (415, "unsupported_media_type")
    for kind in ("multipart/form-data", "multipart/form-data; boundary=b"):
        assert refused(post({"Content-Type": kind}, content=b"--b\r\nContent-Dis")) == (400, "bad_request")
    assert table.state()["seq"] == 4


def test_who_may_set_and_replace_which(http):
    table = Table(http)
    assert refused(upload(table, 1, "cover")) == (403, "host_only")
    assert refused(upload(table, 1, target=2)) == (403, "not_yours")
    assert refused(upload(table, 0, target=5)) == (404, "seat_not_found")
    assert refused(upload(table, 1, "scene", event=99)) == (404, "event_not_found")
    set_picture(table, 0, target=1)
    own, npc = set_picture(table, 1), set_picture(table, 1, speaker="｜源《げん》さん2")
    assert refused(upload(table, 2, speaker="源さん２")) == (403, "not_yours")
    retraction, again = ok(upload(table, 0, speaker="源さん２"))["events"]
    assert (retraction["data"]["event"], again["words"]["speaker"]) == (npc, "源さん２")
    assert standing(table) == [own, again["seq"]]
    table.do(0, "remove_player", target=2)
    assert refused(upload(table, 2)) == (401, "bad_token")


def test_a_repeat_gets_the_same_answer_and_another_file_does_not(server):
    table = Table(server.http)
    set_picture(table, 1)
    first, second = map(ok, at_once(*[partial(upload, table, 1, file=picture("red"), key="k")] * 2))
    assert (first, len(first["events"]), first["state"]["seq"]) == (second, 2, 7)
    assert refused(upload(table, 1, file=picture("blue"), key="k")) == (422, "key_reused")
    assert refused(upload(table, 1, file=picture("red"), key="k", alt="赤")) == (422, "key_reused")


def test_nothing_is_decoded_for_a_repeat_or_for_a_request_that_would_be_refused(http, local, monkeypatch):
    table = Table(http)
    first = local(table, 1, key="k")
    table.do(0, "abandon"), table.do(0, "lock_story", locked=True)
    monkeypatch.delattr(setting, "convert")
    assert local(table, 1, key="k").records == first.records
    with pytest.raises(Refusal, match="locked the story"):
        local(table, 1)


@pytest.mark.parametrize(
    ("limit", "most"),
    [("domain.table.pictures.MOST_PICTURES", 2), ("service.projections.pictures.MOST_SESSION_BYTES", 9000)],
)
def test_a_full_session_takes_a_replacement_but_no_more(http, local, monkeypatch, limit, most):
    table, file = Table(http), saved(noise(68), "JPEG")
    monkeypatch.setattr(limit, most)
    for seat in (0, 1, 1):
        local(table, seat, file=file)
    with pytest.raises(Refusal, match="no room"):
        local(table, 2, file=file)
    assert (standing(table), table.state()["seq"]) == ([5, 8], 8)


def test_with_pictures_off_none_is_taken_or_shown_but_all_are_kept(running):
    table = Table(running().http, visibility="unlisted")
    cover = set_picture(table, 0, "cover")
    table.do(0, "abandon")
    with Server(running().database, pictures="off") as plain:
        there = table.via(plain.http)
        assert [ok(each.http.get("/v1/server"))["pictures"] for each in (table, there)] == [True, False]
        assert refused(upload(there, 0)) == (403, "pictures_off")
        assert refused(there.get(0, f"/pictures/{cover}")) == (404, "picture_not_found")
        assert ok(there.request("GET", 0, "", {"If-None-Match": table.get(0).headers["ETag"]}))["pictures"] == []
        assert there.do(0, "say", text="あ")["state"]["pictures"] == ok(there.get(0, "/export/json"))["pictures"] == []
        assert parsed(there.get(0, "/export/archive").content)[-1]["picture"] == cover
    assert standing(table) == [cover]


def test_uploads_have_a_rate_limit_which_no_stranger_spends(running):
    with Server(running().database, rate_limits="pictures=2,picture_uploads=1") as limited:
        table = Table(limited.http, visibility="unlisted")
        assert [upload(table, seat).status_code for seat in (None, None, 0, 1, 2)] == [401, 401, 200, 200, 429]


def test_the_hash_is_never_shown_as_a_text(running):
    with closing(bootstrap(running().database)) as services, Receiver() as receiver:
        hooked = Hooked(services, receiver, format="discord")
        table = Table.existing(running().http, hooked.id, hooked.tokens)
        (event,) = ok(upload(table, 0, alt="横顔"))["events"]
        table.do(0, "omit", event=event["seq"])
        hooked.deliver()
    digits = event["words"]["picture"][:12]
    for shown in (
        str(hooked.inbox.contents),
        table.get(0, "/transcript").text,
        table.get(0, "/prompt", more=True).text,
    ):
        assert ("横顔" in shown, digits in shown) == (True, False)
    found = [ok(table.request("POST", 0, "/find", json={"text": text}))["matches"] for text in ("横顔", digits)]
    assert [[match["may_change"] for match in each] for each in found] == [[False], []]
