"""The script for video."""

import csv
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.narrative.notation import literal
from tests.service.narrative.played import export, finished
from tests.support.memory import MemorySession


def rows(session, **options):
    body = export(session, "csv", **options)
    assert body.startswith("\ufeff") and body.endswith("\r\n")
    return list(csv.reader(StringIO(body[1:], newline=""), strict=True))


def said(*texts, name="駅員", **options):
    session = MemorySession("finale")
    for text in texts:
        session.send(0, "say", {"text": text, "voice": "npc", "speaker": name})
    told = rows(session, **options)
    return told[told.index(["ナレーション", "開演前"]) + 1 : -1]


@settings(max_examples=100)
@given(st.text(st.sampled_from("あa1,;\"'\\\t\n =+-@#。!"), min_size=1, max_size=30).filter(str.strip))
def test_any_text_is_one_cell_that_no_spreadsheet_runs(text):
    name = " ".join(text.split())
    ((speaker, line),) = said(literal(text), name=name)
    for cell, typed in ((speaker, name), (line, text.strip())):
        assert cell[0] == "＃＝＋－＠"[n] if (n := "#=+-@".find(typed[0])) >= 0 else cell[0] == typed[0]
        assert cell[1:].split() == typed[1:].split()


@pytest.mark.parametrize(
    "subtitles",
    [
        ["あ" * 40 + "。" + "い" * 38 + "。", "う。"],
        ["「" + "あ" * 70 + "！」と言って、" + "い" * 20 + "。", "「" + "う" * 50 + "」", "「" + "え" * 50 + "」"],
        ["あ" * 40 + "。", "い" * 30 + "……" + "う" * 30 + "。"],
        ["あ" * 40 + "……" + "い" * 30 + "……", "う" * 30 + "……。"],
        ["あ" * 79 + "。", "＝1+1"],
        ["So Mr. Lee, e.g. the man at example.com?q=1, " + "said so " * 5 + "twice. ", "Then he left."],
    ],
)
def test_a_long_text_is_split_between_sentences(subtitles):
    assert [line for _, line in said("".join(subtitles).replace("＝", "="))] == [each.strip() for each in subtitles]


def test_ruby_gives_its_base_or_its_reading_and_a_name_stays_the_same():
    line, name = "｜本気《マジ》で《《行く》》", "駅員《えきいん》"
    assert said(line, line, name=name) == [["駅員", "本気で行く"]] * 2
    assert said(line, name=name, readings=True) == [["駅員", "マジで行く"]]
    assert said("あ", name="ナレーション") == [["“ナレーション”", "あ"]]


def test_text_does_not_control_the_subtitles():
    assert said("<s900><#f00><W9><rb字,じ><script>1<2>")[0][1] == "＜s900>＜#f00>＜W9>＜rb字,じ><script>1<2>"


def test_a_whole_game_has_one_name_for_each_speaker():
    session = finished("bell")
    fighters = {each["name"] for each in session.state(0)["royale"]["fighters"]}
    assert {speaker for speaker, _ in rows(session, lang="en")} == fighters | {"Narrator"}
