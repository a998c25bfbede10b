import json
import random
from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.table.commands import Abandon, Create, Join, Retract
from service.archive.export import export
from service.archive.lines import BadArchive
from service.archive.verify import verify
from service.bootstrap import bootstrap
from service.games.registry import COMMANDS, GAMES
from service.log.migrate import migrate
from service.reading.viewing import Viewing
from service.sessions.chance import Dice
from service.sessions.principals import SeatHolder
from tests.support.archives import forged, parsed, written
from tests.support.client import Table, ok, refused
from tests.support.random_play import random_move

NDJSON = {"Content-Type": "application/x-ndjson"}


def eventful(http, game):
    table = Table(http, game, players=4, title="夜明け前", visibility="public")
    table.do(0, "remove_player", target=3)
    table.tokens.pop()
    table.do(1, "say", text="おやつ", channel="table")
    table.tokens[2] = ok(table.request("POST", 0, "/seats/2/token", json={"name": "代打"}))["token"]
    table.play(seed=2)
    table.do(1, "retract", event=3)
    table.do(1, "amend", event=3, field="name", text="筆名")
    return table


@pytest.fixture(scope="module")
def archive(running):
    return eventful(running().http, "finale").get(0, "/export/archive").content


def first(lines, kind, skip=0):
    return [line for line in lines if line.get("type") == kind][skip]


def refusal(archive):
    with pytest.raises(BadArchive) as caught:
        verify(archive)
    return caught.value.line, caught.value.reason


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [0, None], ids=["with chatter", "without"])
@pytest.mark.parametrize("engines", [("sqlite", "postgresql"), ("postgresql", "sqlite")], ids="-to-".join)
def test_export_import_export_gives_the_same_bytes(running, engines, game, seat):
    source, target = (running(engine).http for engine in engines)
    table = eventful(source, game)
    archive = table.get(seat, "/export/archive").content
    assert (archive, parsed(archive)[0]["chatter"]) == (written(parsed(archive)), seat == 0)
    host = ok(target.post("/v1/stories", content=archive, headers=NDJSON))
    mirror = Table.existing(target, table.id, [host["token"]])
    assert mirror.get(0, "/export/archive").content == archive
    assert mirror.get(None, "/export/md").text == table.get(None, "/export/md").text
    assert refused(target.post("/v1/stories", content=archive, headers=NDJSON)) == (409, "id_taken")
    ok(mirror.request("DELETE", 0))
    assert refused(target.post("/v1/stories", content=archive, headers=NDJSON)) == (409, "id_taken")


@pytest.mark.parametrize(("game", "players"), [("finale", 3), ("finale", 5), ("bell", 3), ("bell", 4)])
@pytest.mark.thorough("bell-4")
def test_any_game_verifies_with_any_of_its_text_retracted(new_database, game, players):
    rng = random.Random(players)
    with closing(bootstrap(new_database(), chance=Dice(players))) as services:
        migrate(services.database)
        host = services.sessions.create(Create(game, "あ", "題"))
        id = host["id"]
        tokens = [
            host["token"],
            *(services.sessions.join(id, host["invite"], Join("い"))["token"] for _ in range(players - 1)),
        ]
        while move := random_move(lambda seat: Viewing.open(services.repository, id, tokens[seat]).state(), rng):
            services.sessions.run(id, SeatHolder(tokens[move[0]]), COMMANDS[move[1]].load(move[2]))
        whole = verify(export(services.repository, id, chatter=True))
        for record in {record.type: record for record in whole.records}.values():
            part = "words" if record.words else "secret"
            if services.repository.get(id).words.left_to_erase(record.seq, part):
                services.sessions.run(id, SeatHolder(tokens[0]), Retract(record.seq, part))
        assert verify(export(services.repository, id, chatter=True)).table.seq >= whole.table.seq + 8


def test_a_changed_word_is_named_by_its_line(archive):
    assert refusal(archive.replace("夜明け前".encode(), "夜更け前".encode())) == (
        2,
        "its words do not match its digest.",
    )


def test_a_dropped_reordered_cut_or_added_line_is_refused(archive):
    lines = archive.splitlines(keepends=True)
    assert refusal(b"".join(lines[:9] + lines[10:])) == (10, "event 9 should come here, not event 10.")
    assert refusal(b"".join([*lines[:9], lines[10], lines[9], *lines[11:]]))[0] == 10
    assert refusal(b"".join(lines[:-1])) == (
        len(lines),
        f"the file ends after {len(lines) - 2} of {len(lines) - 1} events.",
    )
    assert refusal(archive[:-30])[0] == len(lines)
    assert refusal(archive + lines[-1])[0] == len(lines) + 1
    assert refusal(b"".join(lines[1:]))[0] == refusal(b"")[0] == 1


def test_a_cut_file_is_blamed_on_the_cut_line_alone(archive):
    lines = archive.splitlines(keepends=True)
    for number, line in [*enumerate(lines[:30], 1), (len(lines), lines[-1])]:
        for cut in (line[:-100], line[: line.rfind("名".encode()) + 1]):
            found, reason = refusal(b"".join(lines[: number - 1]) + cut)
            assert (found, "rules refuse" in reason, "At line" in reason) == (number, False, False), reason


def test_an_archive_saved_in_another_encoding_is_refused_for_that(archive):
    line, reason = refusal(archive.decode().encode("cp932"))
    assert (line, "another encoding" in reason) == (2, True)


def test_a_stacked_deck_is_refused_even_when_resealed(archive):
    lines = parsed(archive)
    shuffle = first(lines, "deck_shuffled", skip=1)
    shuffle["secret"]["cards"].reverse()
    assert refusal(written(lines)) == (shuffle["seq"] + 1, "its secret does not match its seal.")
    assert refusal(forged(lines))[0] == first(lines, "cards_drawn")["seq"] + 1
    shuffle["secret"]["cards"][0] = shuffle["secret"]["cards"][1]
    assert refusal(forged(lines))[0] == shuffle["seq"] + 1


def smuggle_into_version_1(line):
    line.update(v=1, data={"channel": "table", "text": "おやつ"}, words={"text": "おやつ", "salt": "0" * 32})


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("fact_declared", lambda event: event.update(seat=0), "another seat's"),
        ("problem_resolved", lambda event: event["data"].update(solved=not event["data"]["solved"]), "not the one"),
        ("problem_resolved", lambda event: event["data"].update(solved=int(event["data"]["solved"])), "not the one"),
        ("fact_declared", lambda event: event["data"].update(note="smuggled"), "not the one"),
        ("fact_declared", lambda event: event["words"].update(text="\0"), "U+0000"),
        ("fact_declared", lambda event: event["words"].update(salt="0"), "salt"),
        ("fact_declared", lambda event: event.update(words=None), "no event retracts"),
        ("fact_declared", lambda event: event.update(v=2), "version 2 of fact_declared comes from a newer"),
        ("cards_drawn", lambda event: event.update(v=2), "newer release"),
        ("cards_drawn", lambda event: event.update(type="dice_rolled"), "newer release"),
        ("line_spoken", lambda event: event.update(v=1), "no voice"),
        ("line_spoken", smuggle_into_version_1, "not the one"),
        ("line_spoken", lambda event: event["data"].update(channel="aside"), "malformed"),
        ("line_spoken", lambda event: event["words"].update(text=["おやつ"]), "malformed"),
        ("fact_declared", lambda event: event.update(type="bell_rung"), "no command"),
        ("line_spoken", lambda event: event.update(words=None), "header denies"),
        ("cards_drawn", lambda event: event.update(secret=None), "secret is missing"),
        ("session_created", lambda event: event["data"].update(rules=2), "rules 1"),
    ],
)
def test_an_illegal_game_is_refused_though_its_hashes_fit(archive, kind, change, cause):
    lines = parsed(archive)
    assert verify(forged(lines)).table.status == "finished"
    change(event := first(lines, kind))
    line, reason = refusal(forged(lines))
    assert (line, cause in reason) == (event["seq"] + 1, True), reason


def test_retracted_words_cannot_be_put_back(archive):
    lines = parsed(archive)
    lines[3]["words"] = {"name": "本名", "salt": "0" * 32}
    assert refusal(forged(lines)) == (4, "it still holds the words that a later event retracts.")


def test_a_game_that_is_not_over_is_no_archive(archive):
    assert "before the session is finished" in refusal(forged(parsed(archive)[:3]))[1]


def test_nothing_of_a_refused_archive_is_stored(server, archive):
    lines = parsed(archive)
    lines[0]["id"] = "a-refused-archive-0001"
    lines[-1]["seat"] = 2
    response = server.http.post("/v1/stories", content=forged(lines), headers=NDJSON)
    assert (*refused(response), response.json()["line"]) == (422, "invalid_archive", len(lines))
    lines[-1]["seat"] = 1
    assert server.http.post("/v1/stories", content=forged(lines), headers=NDJSON).status_code == 201


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_an_archive_saved_again_by_an_editor_still_verifies(archive, encoding, line_end):
    lines = ["  " + json.dumps(dict(reversed(line.items()))) + " \t" for line in parsed(archive)]
    saved = (line_end * 2).join(["", *lines])
    assert verify(saved.encode(encoding)).records == verify(archive).records
    assert refusal(saved.replace('"seq": 2,', '"seq": 3,').replace('"seq": 2}', '"seq": 3}').encode(encoding))[0] == 7


def test_an_archive_larger_than_a_json_body_is_imported(running, new_database):
    with closing(bootstrap(new_database())) as services:
        migrate(services.database)
        host = services.sessions.create(Create("bell", "あ"))
        for command in [*[COMMANDS["say"].load({"text": "長" * 4000})] * 30, Abandon()]:
            services.sessions.run(host["id"], SeatHolder(host["token"]), command)
        large = export(services.repository, host["id"], chatter=True)
    pieces = (large[at : at + 50_000] for at in range(0, len(large), 50_000))
    assert ok(running().http.post("/v1/stories", content=pieces, headers=NDJSON))["id"] == host["id"]


VALUES = [None, True, False, -2, 0, 1, 2, 3, 40, "", "AH", "table", "あ", "passed", [], [1], [[None]], {}, {"seat": 1}]


def test_a_forged_field_is_refused_unless_another_game_could_have_had_it(archive):
    """No forgery gets past but other free text, another seat where any may act, or another choice by a player."""
    choices = {"visibility", "language", "channel", "target", "signal", "card", "below", "pick"}
    rng, accepted = random.Random(0), set()
    for _ in range(200):
        lines = parsed(archive)
        event = rng.choice(lines[1:])
        part = rng.choice([part for part in ("", "data", "words", "secret") if not part or event[part]])
        target = event[part] if part else event
        field = rng.choice(sorted(target))
        target[field] = rng.choice(VALUES)
        if (forgery := forged(lines)) != archive:
            with suppress(BadArchive):
                verify(forgery)
                accepted.add("text" if part == "words" and field != "salt" else field)
    assert "text" in accepted
    assert accepted <= {"text", "seat", *choices}


@settings(max_examples=200)
@given(data=st.data())
def test_damaged_bytes_are_refused_or_change_nothing(archive, data):
    at = data.draw(st.integers(0, 6000))
    junk = data.draw(st.binary(max_size=4) | st.sampled_from([b"\\ud800", b"9" * 30, b"[" * 3000, b"1e999", b"\n"]))
    with suppress(BadArchive):
        assert verify(archive[:at] + junk + archive[at + data.draw(st.integers(0, 3)) :])[:2] == verify(archive)[:2]


@pytest.mark.parametrize("digest", ["", "a\0b", "text that no retraction could reach"])
def test_a_digest_must_be_a_hash_even_where_its_words_are_gone(archive, digest):
    lines = parsed(archive)
    lines[3]["digest"] = digest
    assert refusal(forged(lines)) == (4, "its digest is missing or malformed.")


def test_a_log_larger_than_a_session_may_be_is_refused(archive, monkeypatch):
    monkeypatch.setattr("domain.table.decide.MOST_LOG_BYTES", 5000)
    assert "session is full" in refusal(archive)[1]


def test_a_story_from_the_future_is_not_imported(http, archive):
    lines = parsed(archive)
    lines[-1]["at"] = "9999-12-31T23:59:59.999Z"
    assert "dated in the future" in http.post("/v1/stories", content=forged(lines), headers=NDJSON).json()["detail"]


@pytest.mark.parametrize(("version", "cause"), [(3, "newer release"), (0, "malformed"), ("1", "malformed")])
def test_only_a_higher_version_of_the_header_is_put_down_to_a_newer_release(archive, version, cause):
    header, *events = parsed(archive)
    assert cause in refusal(written([{**header, "version": version}, *events]))[1]


def test_a_table_that_mended_its_evening_travels_in_an_archive(running):
    table = Table(running("sqlite").http, "bell")
    table.do(0, "start")
    power = {"name": "余熱", "description": "金属を溶かす"}
    table.do(1, "create_fighter", name="没案", trait="裸足", ability=power)
    table.do(1, "take_back")
    created = table.do(1, "create_fighter", name="本名", trait="裸足", ability=power)["events"][0]["seq"]
    table.do(0, "amend", event=created, field="name", text="灰谷", erase=True)
    table.do(0, "pass_host", target=2)
    table.do(2, "abandon")
    archive = table.get(0, "/export/archive").content
    assert [text for text in ("没案", "本名", "灰谷", "余熱") if text.encode() in archive] == ["没案", "灰谷", "余熱"]
    assert verify(archive).table.host == 2


def test_a_seat_can_ask_for_an_archive_without_chatter(http):
    table = Table(http)
    table.say(0, "内緒の話", channel="table")
    table.do(0, "abandon")
    asked = ({}, {"chatter": True}, {"chatter": False}, {"view": "spectator"})
    archives = [ok(table.get(0, "/export/archive", **each)).text for each in asked]
    assert ["内緒の話" in each for each in archives] == [True, True, False, False]
