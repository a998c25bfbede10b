"""The referee's prose: its variety, and what the host can do to it."""

import itertools
import json
import re
from dataclasses import replace

import pytest

from domain.table.refusals import Refusal
from domain.table.viewer import EVERYTHING, SPECTATOR
from service.games.registry import GAMES
from service.narrative.export import Options
from service.reading.stories import narrate
from tests.service.narrative.played import export, finished, passages, play, seq_of
from tests.support.memory import MemorySession

every_game = pytest.mark.parametrize("game", GAMES)


def prose(session, seq=None, tone="story", **options):
    told = (each for each in passages(session, **options) if each.get("tone") == tone)
    return [each["text"] for each in told if seq is None or seq in each["events"]]


def editable(session, seq):
    return [each for each in passages(session, omitted=True) if seq in each["events"] and each["kind"] == "narration"]


@every_game
@pytest.mark.parametrize("lang", ["ja", "en"])
def test_no_sentence_is_in_every_story_and_none_follows_itself(game, lang):
    chronicle, stories = finished(game).chronicle(SPECTATOR), []
    for number in range(12):
        story = json.loads(narrate(replace(chronicle, id=f"id-{number}"), "json", Options(lang=lang)).body)
        stories.append([p["text"] for c in story["chapters"] for p in c["passages"] if p.get("tone") == "story"])
    *middle, end = zip(*stories, strict=True)
    assert all(len(set(ways)) > 1 for ways in middle) and len(set(end)) == 1
    assert all(one != other for told in stories for one, other in itertools.pairwise(told))


def test_cutting_a_proposal_rewords_no_other_question():
    session = play("finale", 4)
    seq, before = seq_of(session, "circumstance_proposed"), prose(session)
    session.send(0, "omit", {"event": seq})
    assert set(prose(session)) <= set(before)


def test_a_dealt_fate_is_told_in_more_ways_than_one():
    told = export(finished("bell"), "txt", EVERYTHING)
    assert "配られた運命は" in told and "配られた運命には" in told


def test_a_rewording_keeps_players_words_as_placeholders_which_corrections_reach():
    session = play("bell", 3)
    seq = seq_of(session, "opponent_challenged")
    before, (wording,) = prose(session), (each["wording"] for each in editable(session, seq) if "wording" in each)
    assert (wording["event"], wording["reworded"], set(wording["blanks"])) == (seq, False, {"name", "opponent"})
    assert [wording["text"].format_map(wording["blanks"])] == prose(session, seq)

    session.send(0, "reword", {"event": seq, "text": "{opponent}を、｛name｝が待つ。{0} {name.x} {other} {"})
    fighter = seq_of(session, "fighter_created", session.events[seq - 1].seat)
    session.send(0, "amend", {"event": fighter, "field": "name", "text": "{opponent}"})
    told = f"{wording['blanks']['opponent']}を、{{opponent}}が待つ。{{0}} {{name.x}} {{other}} {{"
    assert prose(session, seq) == prose(session, seq, referee="brief") == [told]
    session.send(0, "retract", {"event": fighter})
    assert "〔非表示〕が待つ" in prose(session, seq)[0]
    session.send(0, "reword", {"event": seq})
    assert len(prose(session)) == len(before) and "が待つ" not in export(session)


@every_game
def test_rewording_each_sentence_as_the_editor_offers_it_changes_no_word(game):
    session = play(game, 3)
    before = export(session, "txt", mechanics=False).split()
    offered = {
        each["wording"]["event"]: each["wording"] for each in passages(session, omitted=True) if "wording" in each
    }
    for seq, wording in offered.items():
        session.send(0, "reword", {"event": seq, "text": wording["text"]})
    for referee in ("full", "brief"):
        assert export(session, "txt", mechanics=False, referee=referee).split() == before
    assert not any("{" in text for text in prose(session))
    assert all(each["wording"]["reworded"] for each in passages(session, omitted=True) if each.get("tone") == "story")


def test_the_ranking_is_the_referees_prose_and_a_diagram_is_cut_apart_from_it():
    session = play("bell", 3)
    seq = seq_of(session, "fates_revealed")

    def told():
        return [each["kind"] for each in passages(session) if each["event"] == seq]

    first, second, third = (row[1] for each in passages(session) if each["kind"] == "grid" for row in each["rows"][1:])
    for tone, left in (("story", ["picture"]), ("mechanics", ["narration", "grid"])):
        session.send(0, "omit", {"event": seq, "tone": tone})
        assert told() == left
        session.send(0, "omit", {"event": seq, "omitted": False})
    session.send(0, "reword", {"event": seq, "text": "{name3}、{name2}と倒れ、{name}が残った。"})
    assert (told(), prose(session, seq)) == (["narration", "picture"], [f"{third}、{second}と倒れ、{first}が残った。"])


def test_a_reworded_question_passes_to_the_next_proposal_when_the_first_is_cut():
    session = play("finale", 3, until=lambda session: session.state(0)["step"] == "discuss")
    fact = session.state(0)["field"]["facts"][-1]["id"]
    for seat in (1, 0):
        session.send(seat, "propose_circumstance", {"fact": fact, "text": f"案{seat}"})
    first = seq_of(session, "circumstance_proposed")
    session.send(0, "reword", {"event": first, "text": "{earlier}の夜に何があったのか。"})
    asked = prose(session, first)
    session.send(1, "omit", {"event": first})
    assert prose(session, first + 1) == asked and asked[0].endswith("」の夜に何があったのか。")


def test_a_name_is_neither_found_nor_replaced_inside_a_placeholder():
    session = MemorySession("finale")
    session.send(1, "say", {"text": "台詞"})
    seq = session.table.seq
    session.send(0, "reword", {"event": seq, "text": "{name}とameと{ame}と｛name｝。"})
    session.send(0, "replace_words", {"find": "ame", "text": "葵"})
    assert prose(session, seq) == ["べにと葵と{葵}とべに。"]
    with pytest.raises(Refusal, match="holds"):
        session.send(0, "replace_words", {"find": "name", "text": "葵"})


def test_a_sentence_about_several_events_is_reworded_through_any_and_survives_a_cut():
    session = play("bell", 3)
    first, second, _ = editable(session, seq_of(session, "fighter_created"))[0]["events"]
    session.send(0, "reword", {"event": first, "text": "来たのは{items}。"})
    session.send(0, "omit", {"event": first})
    names = [session.events[seq - 1].name for seq in (second, second + 1)]
    assert prose(session, second) == [f"来たのは{'、'.join(names)}。"]


def test_a_reworded_list_follows_its_items_as_they_are_erased_or_replaced():
    session = MemorySession("finale")
    session.send(0, "start")
    for seat, text in ((1, "雨"), (2, "雪")):
        session.send(seat, "suggest_problem", {"text": text})
    first = seq_of(session, "problem_suggested")
    session.send(0, "reword", {"event": first, "text": "案は{items}。"})
    session.send(1, "retract", {"event": first})
    assert prose(session)[1:-1] == ["案は「雪」。"]
    session.send(2, "suggest_problem", {"text": "風"})
    session.send(2, "retract", {"event": session.table.seq})
    assert prose(session)[1:-1] == []

    session = play("bell", 3)
    prop = seq_of(session, "prop_added")
    session.send(0, "reword", {"event": prop, "text": "そこに{items}。"})
    session.send(0, "retract", {"event": prop})
    assert "{items}" not in export(session, "txt")


def test_the_host_can_give_the_referee_prose_where_it_had_none_and_erase_it():
    session = MemorySession("finale")
    session.send(1, "say", {"text": "台詞"})
    seq = session.table.seq
    session.send(0, "reword", {"event": seq, "text": "古い語り"})
    session.send(0, "reword", {"event": seq, "text": "{name}は黙った。", "erase": True})
    assert [each["text"] for each in passages(session)[:2]] == ["台詞", "べには黙った。"]
    assert session.words.standing(seq + 1, "text") is None
    session.send(0, "retract", {"event": session.table.seq})
    assert prose(session, seq) == []


def test_a_placeholder_cannot_swell_a_story():
    session = MemorySession("finale")
    session.send(0, "start")
    session.send(1, "suggest_problem", {"text": "長" * 4000})
    session.send(0, "reword", {"event": session.table.seq, "text": "{items}" * 500})
    assert export(session).count("長") == 4000


def test_a_rewording_does_not_bring_back_a_card_that_was_cut():
    session = play("finale", 3)
    seq = seq_of(session, "circumstance_proposed")
    session.send(0, "reword", {"event": seq, "text": "{earlier}のあとで。"})
    session.send(0, "omit", {"event": session.events[seq - 1].fact})
    assert prose(session, seq) == []
    session.send(0, "reword", {"event": seq, "text": "そのあとで。"})
    assert prose(session, seq) == ["そのあとで。"]


def test_cutting_a_note_leaves_the_result_and_is_one_passage_to_restore():
    session = play("finale", 3)
    seq, whole = seq_of(session, "problem_resolved"), passages(session)
    note, _ = editable(session, seq)
    assert len(note["events"]) > 1
    for event in note["events"]:
        session.send(0, "omit", {"event": event, "tone": "mechanics"})
    assert [each["text"] for each in whole if each not in passages(session)] == [note["text"]]
    assert editable(session, seq)[0] == note | {"omitted": True, "omitted_tone": True}
    session.send(0, "omit", {"event": seq, "tone": "story"})
    assert prose(session, seq) == []
    for event in note["events"]:
        session.send(0, "omit", {"event": event, "omitted": False})
    assert passages(session) == whole


@every_game
def test_a_brief_referee_tells_only_what_happened(game):
    session = finished(game)
    full, brief = passages(session), passages(session, referee="brief")
    kept = {session.events[each["event"] - 1].name_in_log for each in brief if each.get("tone") == "story"}
    assert (
        kept - {"session_finished"}
        == {
            "finale": {"influence_decided", "problem_resolved"},
            "bell": {"harm_accepted", "fighter_died", "fates_revealed", "wish_told", "bell_rung"},
        }[game]
    )
    assert [each["text"] for each in full if each.get("tone") != "story"] == [
        each["text"] for each in brief if each.get("tone") != "story"
    ]


@every_game
def test_without_mechanics_no_label_is_left_and_nothing_reads_as_a_tables_row(game):
    assert not re.search("〔|順位：", export(finished(game), "txt", mechanics=False))


def test_a_line_from_the_lobby_stands_under_the_players_name_until_it_is_revoiced():
    session = play("bell", 3, until=lambda session: True)
    session.send(1, "say", {"text": "はじめまして"})
    seq, player = session.table.seq, session.state(1)["players"][1]["name"]
    session.send(0, "start")
    session.send(1, "create_fighter", {"name": "灰", "trait": "裸足", "ability": {"name": "熱", "description": "熱い"}})
    assert f"\n{player}：はじめまして\n" in export(session, "txt", quotes="add")
    assert "\n灰のプレイヤー：はじめまして\n" in export(session, "txt", names="character")
    session.send(1, "revoice", {"event": seq, "voice": "character"})
    assert "\n灰：はじめまして\n" in export(session, "txt")


def test_finale_sums_up_once_although_nobody_shows_a_card():
    holds = iter([{}] * 9)  # three seats in three checks, for nobody may hold in the resolution
    session = play("finale", 3, write=lambda command, body: next(holds, body) if command == "commit_card" else body)
    assert not any(each.name_in_log == "influence_narrated" for each in session.events)
    assert [each["kind"] for each in passages(session)].count("column") == 1


def test_a_story_claims_secrets_only_if_it_holds_some():
    def claims(game, **options):
        download = narrate(finished(game).chronicle(EVERYTHING), "txt", Options(**options))
        return "秘密を明かして" in download.body.decode(), download.edition

    assert claims("finale") == claims("bell", mechanics=False) == (True, ".secrets")
    assert claims("finale", mechanics=False) == claims("bell", secrets=False) == (False, "")
    assert [claims("bell", chapter=number)[1] for number in (1, 2)] == [".01.secrets", ".02"]
    assert claims("bell", chapter=5, sheets=True)[1] == ".05.secrets"
