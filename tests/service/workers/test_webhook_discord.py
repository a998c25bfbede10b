"""What a Discord channel is told."""

import itertools
import json
import random
import re
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from domain.table.message import layout
from service.bootstrap import bootstrap
from service.log import tables
from service.log.migrate import migrate
from service.narrative.notation import graphemes
from service.operating.demo import Bots
from service.sessions.chance import Dice
from service.workers.webhooks.addresses import address_of, is_discord
from service.workers.webhooks.markdown import block_quote, escaped, pieces
from tests.support.hooked import USERS, Hooked
from tests.support.random_play import random_move
from tests.support.receiver import Receiver, reply

SLOW_DOWN = reply(429, b'{"retry_after": 2.5, "global": false}')
LONG = "".join(f"第{number}文は𠮷野家の_看板_だ。" for number in range(250))


@pytest.fixture
def channel(new_database):
    with Receiver() as receiver, closing(bootstrap(new_database(), chance=Dice(1))) as services:
        migrate(services.database)
        yield lambda *script, **options: Hooked(services, receiver, *script, format="discord", **options)


def unescaped(content):
    return re.sub(r"\\([^0-9A-Za-z\s])", r"\1", content).replace("@\u200b", "@")


def quotations(table):
    lines = (line for content in table.inbox.contents for line in content.split("\n"))
    return "".join(unescaped(line[2:]) for line in lines if line.startswith("> "))


def units(text):
    return len(text.encode("utf-16-le")) // 2


def pinged(calls):
    for call in calls:
        users = re.findall(r"<@(\d+)>", call.json["content"])
        assert call.json["allowed_mentions"] == {"parse": [], "users": users}
        yield from (seat for seat, user in USERS.items() if user in users)


@pytest.mark.parametrize(("game", "language"), [("finale", "en"), ("bell", "ja")])
def test_a_whole_game_is_told_in_full_without_its_secrets(channel, game, language):
    table, rng, count = channel(game=game, language=language), random.Random(2), itertools.count()

    def write(field):
        is_long = "name" not in field and rng.random() < 0.5
        return f"始{next(count)}{'あ' * rng.choice([55, 300 if is_long else 80]) * (rng.random() < 0.7)}終"

    while move := random_move(table.state, rng, write):
        table.send(*move)
        if rng.random() < 0.2:
            table.deliver()
    table.deliver()
    told, written = "\n".join(table.inbox.contents), table.services.repository.get(table.id).words.written
    public = {getattr(event, field) for event in written.values() for field in layout(type(event)).words}
    public = {text for text in public if text and text.startswith("始")}
    assert [text for text in public if text not in told] == []
    assert set(re.findall(r"始(\d+)", told)) == {re.match(r"始(\d+)", text)[1] for text in public}
    assert max(map(units, table.inbox.contents)) <= 2000


def test_the_seats_that_are_called_are_pinged(channel):
    table, bots = channel(), Bots("finale", 3, 1, "ja")
    program = table.add(0, reminders=True)
    table.deliver()
    while move := bots.next_move(table.state):
        seen = len(table.inbox.calls)
        table.send(*move)
        table.deliver()
        assert list(pinged(table.inbox.calls[seen:])) == program.calls[-1].json["called"]
    assert set(pinged(table.inbox.calls)) == {0, 1, 2}


def test_after_an_outage_nobody_is_pinged_for_a_move_that_they_have_made(channel):
    table, bots = channel(reply(502)), Bots("finale", 3, 1, "ja")
    table.send(*bots.next_move(table.state))
    table.turn()
    while table.state()["phase"] != "facts":
        table.send(*bots.next_move(table.state))
    table.deliver()
    assert set(pinged(table.inbox.accepted)) == set(table.state()["waiting_for"])


def test_chatter_is_not_sent_nor_are_its_revisions(channel):
    table = channel()
    said = table.say("ないしょ", channel="table")
    table.send(0, "amend", {"event": said, "field": "text", "text": "ひみつ"})
    head = table.send(0, "retract", {"event": said})
    table.deliver()
    assert (table.inbox.calls, table.listed[0]["delivered"]) == ([], head)


def test_a_429_between_the_parts_of_a_long_text_repeats_and_skips_nothing(channel):
    table = channel(None, SLOW_DOWN, None, SLOW_DOWN)
    table.say(LONG)
    assert table.deliver() == [0, 2.5, 0, 2.5, 0]
    assert quotations(table) == LONG
    assert all(units(content) <= 2000 and content.endswith("。") for content in table.inbox.contents)
    assert {call.path.partition("?")[2] for call in table.inbox.calls} == {"thread_id=7&wait=true"}


def test_a_text_that_is_retracted_halfway_stops_there_and_the_next_is_whole(channel):
    table = channel(None, SLOW_DOWN)
    said, following = table.say(LONG), "つぎの話。" * 40
    table.say(following)
    table.turn(), table.turn()
    sent = quotations(table)
    table.send(0, "retract", {"event": said})
    table.deliver()
    assert len(sent) < len(LONG) and quotations(table) == sent + following


def test_players_text_stays_text(channel):
    name = f"<@{USERS[1]}>"
    text = f"# @everyone {name} <@&1>\n\n1. [a](https://a.example) discord.gg/a\n-# ||b|| :bell: `c`\n▷ **d** \\"
    table = channel(names=[name, "@here **", "> _x_"], language="en")
    table.say(f"{text}｜灯台《とうだい》")
    table.send(0, "set_problem", {"text": "~~no~~"})
    table.deliver()
    (content,) = table.inbox.contents
    assert quotations(table) == text.replace("\n", "") + "灯台（とうだい）"
    assert list(pinged(table.inbox.calls)) == [1, 2]
    assert not re.search(r"@everyone|@here|<@&|https:|discord\.gg|\|\|| :bell:|~~|^▷ \*\*d", content, re.MULTILINE)


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*"\\*_~`|<>[]()#-+.:@!1a 　\nあ", "👨‍👩‍👧", "葛\U000e0100", "://"]), max_size=80))
def test_pieces_fit_and_keep_every_character_and_hold_no_markup(parts):
    text = "".join(parts)
    written = list(pieces(text, block_quote, 30))
    assert all(units(piece) <= 30 for piece in written)
    lines = [line.removeprefix("> ") for piece in written for line in piece.split("\n")]
    kept = [each for line in lines for each in graphemes(unescaped(line)) if each.strip()]
    assert kept == [each for each in graphemes(text) if each.strip()]
    inline = MarkdownIt().enable("strikethrough").parseInline(escaped(text.replace("\n", "")))
    assert {token.type for token in inline[0].children} <= {"text"}


def test_one_grapheme_longer_than_a_message_is_cut_too():
    text = "あ" + "\u0301" * 3999
    assert "".join(pieces(text, escaped, 1700)) == text


def test_a_long_amendment_and_the_front_matter_are_told_in_full(channel):
    table, amended = channel(), "一行目\n二行目"
    table.send(0, "amend", {"event": table.say("まちがい"), "field": "text", "text": amended})
    table.send(0, "abandon")
    table.send(0, "describe_story", {"summary": LONG[:300], "afterword": "おつかれさま"})
    table.deliver()
    (content,) = table.inbox.contents
    assert "> 一行目\n> 二行目" in content and "まちがい" not in content
    assert LONG[:300] in quotations(table) and "】おつかれさま" in content


def refusal(status, code):
    return reply(status, json.dumps({"message": "No", "code": code}).encode())


@pytest.mark.parametrize(
    "url",
    [
        "https://discord.com/api/webhooks/1/a-B",
        "https://discordapp.com/api/webhooks/1/a-B/",
        "https://ptb.discord.com/api/v6/webhooks/1/a-B?wait=false",
        "https://CANARY.discord.com:443/api/v9/webhooks/1/a-B#top",
    ],
)
def test_a_url_by_any_of_discords_names_is_called_at_v10(url):
    assert address_of(url, "discord", ["https://discord.com"]) == "https://discord.com/api/v10/webhooks/1/a-B?wait=true"


def test_a_name_that_the_operator_listed_instead_is_kept_and_a_lookalike_is_not_discord():
    listed = "https://discordapp.com"
    assert address_of(f"{listed}/api/webhooks/1/a", "discord", [listed]).host == "discordapp.com"
    assert not any(map(is_discord, ["https://discord.com.example", "http://discord.com", "https://x.discord.com"]))


def test_a_new_hook_greets_its_channel_and_pings_whoever_is_waited_for(channel):
    table = channel(language="en")
    inbox = table.add(0, format="discord", mentions=USERS)
    table.deliver()
    (call,) = inbox.calls
    assert call.json["content"].startswith("From here on") and list(pinged([call])) == [0]
    assert re.match(r"DiscordBot \(http\S+, [\d.]+\)", call.headers["User-Agent"])


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (refusal(401, 50027), "bad_token"),
        (refusal(404, 10015), "gone"),
        (refusal(400, 220001), "needs_thread"),
        (refusal(400, 10003), "unknown_thread"),
        (refusal(400, 50035), "refused"),
    ],
)
def test_a_url_that_cannot_work_ends_its_hook_at_the_first_call_and_says_why(channel, answer, why):
    table = channel()
    inbox = table.add(0, answer, format="discord")
    table.say("もしもし")
    table.deliver()
    assert (table.troubles(), len(inbox.calls), len(table.listed)) == ([(why, True)], 1, 1)
    with table.services.database.connect() as connection:
        assert inbox.key not in str(connection.execute(tables.hooks.select()).all())


@pytest.mark.parametrize("answer", [refusal(400, 200000), refusal(403, 240000), reply(400)])
def test_only_the_text_that_is_refused_is_passed_over_and_its_ping_still_goes(channel, answer):
    table = channel()
    table.inbox.refuses = lambda call: "禁句" in call.json["content"] and answer
    table.say("まえ")
    table.send(0, "set_problem", {"text": "禁句"})
    head = table.say("あと")
    table.deliver()
    told = "".join(table.inbox.contents)
    assert ("まえ" in told, "禁句" in told, "あと" in told) == (True, False, True)
    assert list(pinged(table.inbox.accepted)) == [1, 2]
    assert (table.troubles(), table.listed[0]["delivered"]) == ([("passed_over", False)], head)


def test_a_substitute_ends_the_mention_and_a_lost_device_does_not(channel):
    table = channel()
    table.send(0, "set_problem", {"text": "雨"})
    table.deliver()
    seen = len(table.inbox.calls)
    table.reissue(0, 1, "代打")
    table.reissue(0, 2)
    table.deliver()
    assert list(pinged(table.inbox.calls[seen:])) == [2]


def test_a_revision_says_whose_text_and_which_and_a_run_of_them_is_one_line(channel):
    table = channel(language="en", names=["Ash", "Bay", "Cy"])
    lines = [table.send(1, "say", {"text": f"Yamada {number}"}) for number in range(70)]
    table.deliver()
    seen = len(table.inbox.calls)
    for seat, command, body in [
        (0, "amend", {"event": lines[0], "field": "text", "text": "Hello", "erase": True}),
        (1, "retract", {"event": lines[1]}),
        (1, "replace_words", {"find": "Yamada", "text": "Bay"}),
    ]:
        table.send(seat, command, body)
        table.deliver()
    assert [re.sub(r"<t:\d+:f>", "then", each) for each in table.inbox.contents[seen:]] == [
        "Ash corrects Bay's “Line” (then)\n> Hello",
        "Bay erases their own “Line” for good (then)",
        "Bay makes changes to earlier texts: 68 corrected.",
    ]


def test_a_call_that_is_blocked_for_a_name_goes_again_without_it(channel):
    table = channel(names=["あおい", "禁句", "ちぐさ"])
    own = table.add(2, format="discord", mentions={2: USERS[2]}, scope="seat")
    table.deliver()
    own.refuses = table.inbox.refuses = lambda call: "禁句" in call.json["content"] and refusal(400, 200000)
    table.send(0, "set_problem", {"text": "雨"})
    table.deliver()
    assert (list(pinged(table.inbox.accepted)), list(pinged(own.accepted))) == ([1, 2], [2])
    table.send(1, "create_character", {"name": "禁句"})
    table.inbox.script.append(SLOW_DOWN)
    table.deliver()
    assert table.troubles() == [("passed_over", False)]


def test_a_channel_that_takes_nothing_has_nothing_passed_over(channel):
    table = channel(*[refusal(400, 50083)] * 3)
    table.say("もしもし")
    table.turn()
    assert (table.troubles(), table.listed[0]["failing"]) == ([("refused", False)], True)
    table.deliver()
    assert ("もしもし" in str(table.inbox.contents), table.troubles()) == (True, [])
