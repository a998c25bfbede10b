"""Tidying, quotation marks, and the style that a story keeps."""

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from service.narrative.notation import Plain, runs
from service.narrative.tidying import indented, tidy
from tests.service.narrative.played import export, passages
from tests.support.client import Table, ok, refused
from tests.support.memory import MemorySession

URL = "https://example.com/a--b/え...?q=1!&r='x'y"
PIECES = [
    *"あ漢アaZ1 　\n.。、・…―—-!?！？「」『』《》｜|\"'()_<>\ufffc",
    "a.bc/",
    "...",
    "--",
    "漢《かん!》",
    "《《点...》》",
    f"{URL} ",
]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("え...あ…い・・・う。。。", "え……あ……い……う……"),
        ("そう。......ね…………", "そう。……ね…………"),
        ("あ--い―う—え――", "あ――い――う――え――"),
        ("「来た。」『本。』", "「来た」『本』"),
        ("来たぞ！文句え?うそ!? まさか！」", "来たぞ！　文句え？　うそ！？　まさか！」"),
        ("何！\n何！……ね？♪", "何！\n何！……ね？♪"),
        ("OK?じゃあ3...2", "OK？　じゃあ3……2"),
        ("Mr.Big!JAPANと wait...what?! と --help と a-->b", None),
        ("それってNPC? え！ー・・⁉あ(...)", "それってNPC？　え！ー……⁉　あ(……)"),
        ("(--;)と（・・?）と(--)zzzと(・・・;)", None),
        (f"{URL} を見て", None),
        ("example.com/検索?q=猫", None),
        ("｜本気...《マジ!で》と《《え?うそ》》とジョン・スミス", None),
    ],
)
def test_japanese_is_tidied_as_a_manuscript(typed, told):
    assert tidy(typed, "ja") == (told or typed)


def test_english_gets_curly_quotes_dashes_and_ellipses():
    typed = f"\"Wait... 'tis Ann's--'the one'--from the '90s,\" he said, 5'10\" tall. \"{URL}\""
    assert tidy(typed, "en") == f"“Wait… ’tis Ann’s—‘the one’—from the ’90s,” he said, 5'10\" tall. “{URL}”"
    assert (
        tidy("*\"Hi\"* said:\"go...\" ...'no' ('_') youtu.be/a--b", "en")
        == "*“Hi”* said:“go…” …‘no’ ('_') youtu.be/a--b"
    )


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(["ja", "en"]))
def test_tidying_twice_is_tidying_once_and_loses_no_letter_url_or_ruby(text, lang):
    def kept(text):
        return regex.findall(r"[\p{L}\p{N}]", text), [run for run in runs(text) if not isinstance(run, Plain)]

    told = indented(tidy(text, lang))
    assert indented(tidy(told, lang)) == told
    assert kept(told) == kept(text) and told.count(URL) == text.count(URL)


def spoken(text, name="ミゲル", language="ja", **options):
    session = MemorySession("finale", language=language)
    session.send(0, "say", {"text": text, "voice": "npc", "speaker": name})
    told = passages(session, **options)[0]
    assert passages(session, omitted=True, **options)[0]["sources"][0]["words"]["text"] == text
    return told["speaker"], told["text"]


def test_a_line_about_its_speaker_is_prose_and_the_narrators_is_indented():
    assert spoken("ミゲルは壁に手を当てた。\n（静かだ）\n 風...", tidy=True) == (
        None,
        "　ミゲルは壁に手を当てた。\n（静かだ）\n 風……",
    )
    assert spoken("ハナの手が止まる。", "｜鶴見《つるみ》ハナ", tidy=True, quotes="add") == (
        None,
        "　ハナの手が止まる。",
    )
    assert spoken("Ann put it down.", "Ann Lee", "en", tidy=True) == (None, "Ann put it down.")
    for text in ("ミゲルは「行く」と言った。", "ミゲルだ。", "おい、ミゲルは？"):
        assert spoken(text, tidy=True) == ("ミゲル", text)
    assert spoken("ミゲルは笑った。") == ("ミゲル", "ミゲルは笑った。")
    assert spoken("「あの娘。」", "あの娘。", tidy=True)[1] == "「あの娘。」"
    assert spoken("ドン!キは来ない!雨だ", "ドン!キ", tidy=True) == (None, "　ドン!キは来ない！　雨だ")


@pytest.mark.parametrize(
    ("name", "told", "said"),
    [
        ("ミゲル", "ミゲルと犬は走った！", ["ミゲルです。", "ミゲルと申します", "ミゲルでいい。", "ミゲルと呼んで"]),
        ("マイ", "マイも席を立ちます。", ["マイも行くよ！", "マイはね、パンが好き", "マイの番？"]),
        ("鶴見 ハナ", "鶴見ハナは振り向いた。誰だ？", ["鶴見です、どうも"]),
        ("Miguel", "Miguel は頷く", ["Miguel here.", "Miguel is my name."]),
        ("Will", "Will's hand shook.", ["Will you come", "Will it rain?"]),
        ("The Stranger", "The Stranger sat down.", ["The door is locked."]),
    ],
)
def test_saying_ones_own_name_is_still_speech(name, told, said):
    assert [spoken(text, name, tidy=True)[0] for text in (told, *said)] == [None, *[name] * len(said)]


def test_quotation_marks_go_round_a_characters_line_that_has_none():
    assert spoken("おいハナ、無えぞ。", quotes="add")[1] == "「おいハナ、無えぞ。」"
    assert spoken("おいハナ、無えぞ。", quotes="add", tidy=True)[1] == "「おいハナ、無えぞ」"
    assert spoken("It's late.", "Ann", "en", quotes="add")[1] == "“It's late.”"
    for text in ("「え？」", "あれが『灯台』か", "（まずいな）", '"やあ"'):
        assert spoken(text, quotes="add")[1] == text
    session = MemorySession("finale")
    session.send(0, "start")
    session.send(0, "set_problem", {"text": "雨"})
    session.send(1, "create_character", {"name": "灰", "identity": "犬", "attitude": "黙っている"})
    for voice in ("character", "narrator", "player"):
        session.send(1, "say", {"text": voice, "voice": voice})
    assert regex.findall("「.*」", export(session, "txt", quotes="add")) == ["「character」"]


def test_the_hosts_style_is_the_default_until_it_is_replaced_whole(http):
    table = Table(http, visibility="public")
    table.do(0, "start")
    table.do(1, "say", text="え...うそ", voice="npc", speaker="駅員")
    style = {"names": "character", "mechanics": False, "tidy": True, "quotes": "add", "referee": "brief"}
    asked = table.get(None, "/export/txt", **style, tz="Asia/Tokyo").text
    assert "駅員：「え……うそ」" in asked and "JST" in asked
    assert refused(table.send(1, "set_style", style)) == (403, "host_only")
    assert refused(table.send(0, "set_style", {"tz": "Tokyo"})) == (422, "invalid_body")
    assert table.do(0, "set_style", **style, tz="Asia/Tokyo")["state"]["style"] == style | {"tz": "Asia/Tokyo"}
    assert table.get(None, "/export/txt").text == asked
    assert "駅員：「え...うそ」" in table.get(None, "/export/txt", tidy=False).text
    table.do(0, "set_style", quotes="add")
    assert "駅員：「え...うそ」" in (told := ok(table.get(None, "/export/txt")).text) and "UTC" in told
