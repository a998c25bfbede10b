import pytest

from domain.table.text import NAME, PROSE, BadText


@pytest.mark.parametrize(
    "text", ["　字下げ", "ｺﾞｫ-ﾝ", "👨‍👩‍👧", "<b>*太字*</b>", "｜漢字《かんじ》", "一\n\n\t二 \n", "か\u3099", "①Ａ"]
)
def test_prose_is_stored_as_typed(text):
    assert PROSE.clean(text) == text


def test_line_ends_become_lf():
    assert PROSE.clean("一\r\n二\r三\n") == "一\n二\n三\n"


@pytest.mark.parametrize("limit", [NAME, PROSE])
@pytest.mark.parametrize("text", ["", " \t", "　\n", "\ufeff", "あ\x00", "あ\x1b", "あ\x7f", "あ\x85", "あ\ud800"])
def test_blank_text_control_characters_and_lone_surrogates_are_refused(limit, text):
    with pytest.raises(BadText):
        limit.clean(text)


def test_a_name_is_trimmed():
    assert NAME.clean("　灰谷 玲 \n") == "灰谷 玲"


@pytest.mark.parametrize("text", ["灰\n谷", "灰\r谷", "灰\u2028谷"])
def test_a_name_is_one_line(text):
    with pytest.raises(BadText, match="one line"):
        NAME.clean(text)


@pytest.mark.parametrize(("limit", "most"), [(NAME, 100), (PROSE, 4000)])
def test_lengths_count_code_points(limit, most):
    assert limit.clean("𠮷" * most) == "𠮷" * most
    with pytest.raises(BadText, match=f"the most is {most:,}"):
        limit.clean("a" * (most + 1))
