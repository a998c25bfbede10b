"""How what players type is read."""

import random

import pytest

from service.narrative.notation import Emphasis, Plain, Ruby, cut, isolated, plain, quoted, runs, told_apart, typed

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("その｜異能《ちから》を", [Plain("その"), Ruby("異能", "ちから"), Plain("を")]),
        ("|the Bell《かね》", [Ruby("the Bell", "かね")]),
        ("冴えない彼女《ヒロイン》", [Plain("冴えない"), Ruby("彼女", "ヒロイン")]),
        ("あの〆々〇ヶ𠮷葛\U000e0100《よみ》", [Plain("あの"), Ruby("〆々〇ヶ𠮷葛\U000e0100", "よみ")]),
        ("正真正銘《《本物》》だ", [Plain("正真正銘"), Emphasis("本物"), Plain("だ")]),
        ("港｜《みなと》と《かな》", [Plain("港《みなと》と《かな》")]),
        ("a|b｜灯《ひ》", [Plain("a|b"), Ruby("灯", "ひ")]),
        ("灯《ひ\n》灯《》灯《", [Plain("灯《ひ\n》灯《》灯《")]),
        ("", []),
    ],
)
def test_a_text_is_read_into_runs(text, expected):
    assert runs(text) == expected


def test_typed_notation_reads_the_same_after_any_words_of_ours():
    rng = random.Random(0)
    for _ in range(2000):
        text = "".join(rng.choices(["｜", "|", "《", "》", "《《", "》》", "漢", "あ", "\n"], k=8))
        assert runs(typed(runs(text))) == runs(text)
        assert plain("対" + typed(runs(text))) == "対" + plain(text)


@pytest.mark.parametrize("last", [FAMILY, "🇯🇵", "1\ufe0f\u20e3", "か\u3099", "ｶﾞ"])
def test_a_cut_keeps_a_grapheme_whole_or_not_at_all(last):
    assert {cut("あ" + last + "いう", most) for most in range(2, len(last) + 3)} == {"あ…", f"あ{last}…"}


@pytest.mark.parametrize(
    ("text", "marks", "expected"),
    [
        ("彼は「行く」と言った", "「」", "「彼は『行く』と言った」"),
        ("「行く」", "「」", "「行く」"),
        ("「行く」「来る」", "「」", "「『行く』『来る』」"),
        ("彼は「『星』だ」と", "「」", "「彼は『「星」だ』と」"),
        ("彼は「行…", "「」", "「彼は『行…』」"),
        ("『熱』", "『』", "『熱』"),
        ("it’s “so”", "“”", "“it’s ‘so’”"),
    ],
)
def test_quotations_nest_and_are_never_doubled(text, marks, expected):
    assert quoted(text, marks) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("葵 Aoi", "葵 Aoi"),
        ("（\u2068نور\u2069）", "（\u2068نور\u2069）"),
        ("نور", "\u2068نور\u2069"),
        ("a\n\u202eb", "a\n\u2068\u202eb\u2069"),
        ("\u2069\u202ea\u2067", "\u2068\u202ea\u2067\u2069\u2069"),
    ],
)
def test_only_text_that_could_reorder_its_neighbours_is_isolated(text, expected):
    assert isolated(text) == expected


def test_names_that_look_alike_are_numbered():
    names = ["葵", "葵《あおい》", "葵（2）", "葵\u200b", "茜"]
    assert told_apart(names) == ["葵", "葵《あおい》（3）", "葵（2）", "葵\u200b（4）", "茜"]
