"""What an entry holds and what search finds, as a story is edited."""

import random
from contextlib import suppress

import pytest

from domain.table.refusals import Refusal
from service.operating import upkeep
from service.projections.catalogue import listing
from service.projections.catalogue.folding import terms
from tests.support.memory import MemorySession
from tests.support.pictures import picture
from tests.support.rows import every_row
from tests.support.shelving import Story, finish, found, page, run_indexer

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)

LOOK_ALIKES = [
    ("星\u301cの旅", "星\uff5eの旅", "星~の旅", "星\u223cの旅", "星\u3030の旅"),
    ("葛城", "葛\U000e0100城", "葛\ufe00城", "葛\u200b城", "葛\u2060\u00ad城", "\u202e葛\u3164城\ufeff"),
    ("⛄", "⛄\ufe0f", "⛄\ufe0e"),
    ("👨👩👧", "👨\u200d👩\u200d👧"),
    ("A\u22121", "A\uff0d1", "a-1", "A\u20101", "A\u20111", "A\u20131", "Ａ\ufe631"),
    ("夜\u2014\u2014朝", "夜\u2015\u2015朝", "夜\u2500\u2500朝"),
    ("it's", "It\u2019s", "ＩＴ\uff07Ｓ"),
    ("ジョン・ドウ", "ｼﾞｮﾝ･ﾄﾞｳ", "ジョン\u00b7ドウ", "シ゛ョン・ト\u200b\u3099ウ"),
    ("あ…", "あ\u22ef", "あ..."),
    ("\u2016", "\u2225"),
    ("ヷ", "わ゛", "ﾜﾞ"),
]


@pytest.mark.parametrize("spellings", LOOK_ALIKES, ids=lambda spellings: ascii(spellings[0]))
def test_what_looks_equal_is_folded_alike(spellings):
    assert [terms(each) for each in spellings] == [terms(spellings[0])] * len(spellings)


@pytest.mark.parametrize(("text", "other"), [("ビール", "ビ-ル"), ("一", "ー"), ("が", "か"), ("a~b", "a-b")])
def test_what_reads_differently_stays_apart(text, other):
    assert terms(other)[0] not in terms(text)[0]


def test_look_alikes_are_found_in_both_directions(services):
    plainer, odder = Story(services), Story(services)
    plainer.do("say", text=" ".join(spellings[0] for spellings in LOOK_ALIKES))
    odder.do("say", text=" ".join(spellings[1] for spellings in LOOK_ALIKES))
    run_indexer(services)
    for query in (each for spellings in LOOK_ALIKES for each in spellings[:2]):
        assert set(found(services, query)) == {plainer.id, odder.id}, ascii(query)


def test_front_matter_is_listed_and_searched_and_tags_choose_a_shelf(services):
    story, other = Story(services), Story(services, "bell")
    assert [story.listed[name] for name in ("summary", "tags", "warnings")] == [None, [], None]
    story.do("describe_story", summary="捨てた粗筋", tags="旧札")
    described = story.do("describe_story", summary="灯台の一夜", tags="ホラー\u3000SF ほらー", warnings=["gore"])
    other.do("describe_story", tags="ホラー映画 sf", warnings=[])
    assert [story.listed[name] for name in ("summary", "tags")] == ["灯台の一夜", ["ホラー", "SF", "ほらー"]]
    assert (story.listed["warnings"], other.listed["warnings"]) == (["gore"], [])
    assert (found(services, "灯台の一夜 ホラー"), found(services, "捨てた粗筋")) == ([story.id], [])
    for _ in ("before it is indexed", "and after"):
        assert [found(services, tag=tag) for tag in ("ﾎﾗｰ", "ホラ", "旧札")] == [[story.id], [], []]
        assert found(services, tag="ＳＦ") == [other.id, story.id]
        assert found(services, "ホラー", tag="ホラー") == found(services, "sf", tag="sf", game="finale") == [story.id]
        run_indexer(services)
    story.do("retract", event=described)
    assert (story.listed["summary"], found(services, tag="ホラー"), found(services, "灯台の一夜")) == (None, [], [])


def test_a_tag_that_folding_makes_very_long_is_still_a_tag(services):
    story, rng = Story(services), random.Random(0)
    tag = "".join(chr(rng.randrange(0x3300, 0x3358)) for _ in range(400))  # ㌀ is アパート
    story.do("describe_story", tags=tag)
    assert (found(services, tag=tag), found(services, tag=tag[:-1])) == ([story.id], [])


@on_sqlite
def test_an_untitled_story_is_found_by_the_name_that_it_is_shown_under(services):
    story = Story(services, language="en")
    assert (story.listed["title"], found(services, ": a replay")) == (None, [story.id])
    story.do("amend", event=1, field="title", text="Named")
    assert found(services, ": a replay") == []


@on_sqlite
def test_search_and_length_follow_what_is_told(services):
    story = Story(services)
    length = story.listed["length"]
    line = story.do("say", text="切られる台詞", voice="npc", speaker="駅長甲")
    story.do("set_heading", event=line, text="旧見出し")
    heading = story.do("set_heading", event=line, text="新見出し")
    revoiced = story.do("revoice", event=line, voice="npc", speaker="車掌乙")

    def finds():
        return [q for q in ("切られる台詞", "駅長甲", "車掌乙", "旧見出し", "新見出し") if found(services, q)]

    assert (finds(), story.listed["length"] - length) == (["切られる台詞", "車掌乙", "新見出し"], 13)
    story.do("retract", event=heading)
    story.do("omit", event=line)
    assert (finds(), story.listed["length"]) == ([], length)
    story.do("omit", event=line, omitted=False)
    story.do("retract", event=revoiced)
    assert finds() == ["切られる台詞"]


@on_sqlite
def test_a_move_that_was_taken_back_is_not_found_and_a_bots_seat_is_listed(services):
    played = MemorySession("finale", visibility="public")
    played.send(0, "start")
    played.send(1, "suggest_problem", {"text": "取り消した案"})
    played.send(1, "take_back")
    played.send(2, "hand_to_bot", {"target": 2})
    played.send(2, "suggest_problem", {"text": "残った案"})
    played.send(2, "resume_seat")
    story = Story(services, played=finish(played))
    assert (found(services, "取り消した案"), found(services, "残った案")) == ([], [story.id])
    assert story.listed["bot_played"] == [2]


@on_sqlite
def test_a_drawn_problem_is_found_until_its_draw_is_omitted(services):
    played = MemorySession("finale", visibility="public")
    played.send(0, "start")
    draw = played.table.seq + 1
    played.send(0, "draw_problem", {"source": "table"})
    problem = played.state(0)["field"]["problem"]["text"]
    story = Story(services, played=finish(played))
    for seq in services.repository.get(story.id).words.written:  # bots quote it
        story.do("omit", event=seq)
    assert found(services, problem) == [story.id]
    story.do("omit", event=draw)
    assert found(services, problem) == []


@on_sqlite
def test_a_story_is_dated_by_its_log(services):
    def time_of(seq):
        return services.repository.records(services.repository.get(story.id), seq - 1, seq)[0].at

    story = Story(services)
    finished = time_of(story.head.seq)
    assert {story.listed[name] for name in ("finished_at", "published_at", "updated_at")} == {finished}
    story.do("set_visibility", visibility="unlisted")
    published = time_of(story.do("set_visibility", visibility="public"))
    updated = time_of(story.do("set_visibility", visibility="public"))
    assert finished < published < updated
    assert [story.listed[name] for name in ("finished_at", "published_at", "updated_at")] == [
        finished,
        published,
        updated,
    ]


@on_sqlite
def test_only_what_a_reader_can_see_updates_a_story_but_a_mirror_hears_of_everything(services, monkeypatch):
    clock = (f"2099-01-01T00:00:{second:02}.000Z" for second in range(60))
    story = Story(services)
    monkeypatch.setattr("service.history.fold.now", lambda: next(clock))

    def updates(command, **body):
        before = story.listed["updated_at"]
        story.do(command, **body)
        assert services.catalogue.changes_after(0, 1, 3)["changes"][0]["head"] == story.head.seq
        after = story.listed["updated_at"]
        upkeep.rebuild(services.database, story.id)
        assert services.catalogue.last_updates() == {story.id: after}
        return after != before

    chatter, line = story.head.seq + 1, story.head.seq + 2
    assert not updates("say", text="内緒", channel="table")
    assert updates("say", text="台詞")
    assert not updates("amend", event=chatter, field="text", text="内緒話", erase=True)
    assert not updates("omit", event=chatter)
    assert not updates("retract", event=chatter)
    assert not updates("lock_story", locked=True)
    assert updates("omit", event=line)
    assert not updates("amend", event=line, field="text", text="切った台詞")
    assert updates("omit", event=line, omitted=False)
    assert updates("retract", event=line)
    assert updates("amend", event=2, field="name", text="葵")
    assert updates("set_style", names="character")
    assert not updates("amend", event=2, field="name", text="碧")
    assert not updates("pass_host", target=1)


def test_a_story_whose_style_hides_its_players_is_neither_listed_nor_found_by_their_names(services):
    story = Story(services)
    story.do("amend", event=2, field="name", text="本名太郎")
    for names, shown in (("character", None), ("both", "本名太郎")):
        story.do("set_style", names=names)
        assert [story.listed["players"][0]["name"], any(each["name"] for each in story.listed["players"])] == [
            shown,
            bool(shown),
        ]
        assert found(services, "本名太郎") == found(services, "べに") == ([story.id] if shown else [])


@on_sqlite
def test_the_cover_is_listed_while_it_stands_and_pictures_are_shown(services):
    played = MemorySession("finale", visibility="public")
    cover = played.set_picture("cover", picture())
    story = Story(services, played=finish(played))
    assert story.listed["cover"] == cover
    without = listing.Catalogue(services.database, hides_pictures=True)
    assert without.page(listing.Shelf(), "", listing.NEWEST, 1).stories[0]["cover"] is None
    for command, body, listed in (("omit", {}, None), ("omit", {"omitted": False}, cover), ("retract", {}, None)):
        story.do(command, event=cover, **body)
        assert story.listed["cover"] == listed


@on_sqlite
def test_a_row_from_before_there_were_covers_is_listed_with_none(services):
    story = Story(services)
    listed = story.listed
    with services.database.writing() as connection:
        connection.exec_driver_sql("UPDATE stories SET details = json_remove(details, '$.cover')")
    assert story.listed == listed


def test_pages_of_a_search_pass_over_stories_that_only_the_index_takes_for_matches(services, monkeypatch):
    stories = [Story(services) for _ in range(30)]
    for n, story in enumerate(stories):
        story.do("say", text="甲乙丙 丁 戊" if n in (0, 1, 28) else "甲乙 乙丙 丁 戊")
        if n == 26:
            run_indexer(services)
    expected = [stories[n].id for n in (28, 1, 0)]
    for seconds in (5, 0):  # with no time at all, each page gets through one candidate
        monkeypatch.setattr(listing, "MOST_SEARCH_SECONDS", seconds)
        ids, before = [], listing.NEWEST
        while before:
            shown, before = page(services, "甲乙丙 丁 戊", before, limit=2)
            ids += [story["id"] for story in shown]
        assert ids == expected


@pytest.mark.parametrize("game", ["finale", "bell"])
@on_sqlite
def test_after_any_edits_the_entry_is_what_a_rebuild_makes(services, database, game):
    story, rng = Story(services, game), random.Random(game)
    ending = story.head.seq
    for n in range(150):
        words = services.repository.get(story.id).words
        event, text = rng.choice(list(words.written)[-8:] if n % 2 else list(words.written)), f"編集{n}"
        field = rng.choice([name for name in vars(words.written[event]) if name not in ("seat", "event")])
        command, body = rng.choice(
            [
                ("say", {"text": text, "voice": "npc", "speaker": f"客{n}"}),
                ("amend", {"event": event, "field": field, "text": text, "erase": rng.random() < 0.5}),
                ("retract", {"event": event, "part": rng.choice(["words", "secret"])}),
                ("omit", {"event": event, "omitted": rng.random() < 0.7}),
                ("revoice", {"event": event, "voice": "npc", "speaker": text}),
                ("set_heading", {"event": event, "text": text}),
                ("describe_story", {"summary": text, "tags": text}),
                ("set_style", {"names": rng.choice(["both", "character"])}),
                ("say", {"text": text, "channel": "table"}),
            ]
        )
        with suppress(Refusal):
            story.do(command, **body)
    assert story.head.seq > ending + 75
    tables = ("story_passages", "story_tags", "story_changes")
    live = story.listed, [every_row(database)[table] for table in tables]
    upkeep.rebuild(services.database, story.id)
    assert (story.listed, [every_row(database)[table] for table in tables]) == live


@pytest.mark.parametrize("typed", ["#night", "＃Night", "##night", "night"])
def test_a_tag_is_the_same_with_or_without_its_number_sign(services, typed):
    story = Story(services)
    story.do("describe_story", tags="#night ＃港 C# # night")
    assert story.listed["tags"] == ["night", "港", "C#"]
    assert found(services, typed) == found(services, tag=typed) == [story.id]
