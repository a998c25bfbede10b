"""What a log must be, apart from the file that carries it."""

import pytest

from domain.table.commands import Abandon, Amend, Retract, Say
from domain.table.events import OptionsSet, SeatResumed
from service.archive.verifier import LogFault
from service.archive.verify import verify_log
from service.history.fold import blank, decoded
from service.history.formats import format_of
from tests.domain.finale.given import at_circumstances, started
from tests.domain.given import Play
from tests.domain.table.test_taking_back import beside_a_bot
from tests.domain.unruly_games import UnrulyGame
from tests.support.memory import ID


def stored(play):
    """Its records, without what was retracted."""
    records = blank(ID, play.table.game.id).recorded(play.events)
    for seq, part in play.words.erased:
        records[seq - 1] = records[seq - 1]._replace(**{part: None})
    return records


@pytest.mark.parametrize(("game", "players"), [("finale", 3), ("finale", 4), ("bell", 3), ("bell", 5)])
def test_an_unruly_game_is_read_back_as_it_was_written_and_verifies(game, players):
    play = UnrulyGame(game, players, seed=10 + players)
    assert decoded(play.table.game, blank(ID, game).recorded(play.events)) == play.events
    assert play.words.erased
    assert verify_log(ID, stored(play)).table == play.table


@pytest.mark.parametrize(
    ("game", "rulings", "names"),
    [
        ("finale", {"redraw_bars": "target"}, {"heart_name": "文1", "club_name": "船長"}),
        ("bell", {"turn_order": "free", "revival": "chosen"}, None),
    ],
)
def test_so_does_one_with_options_which_an_older_mirror_is_not_offered(game, rulings, names):
    play = UnrulyGame(game, 3, seed=1, rulings=rulings, names=names)
    verified = verify_log(ID, stored(play))
    assert (verified.table, verified.table.rulings, format_of(verified.words)) == (play.table, rulings, 3)


@pytest.mark.parametrize("rulings", [{"redraw_bars": "club"}, {"redraw_bars": "all"}, {"revival": "chosen"}, {"a": 1}])
def test_options_that_the_game_would_not_record_are_no_part_of_a_log(rulings):
    play = Play("finale")
    play.events.append(OptionsSet(rulings, seat=0))
    with pytest.raises(LogFault, match="options_set"):
        verify_log(ID, stored(play))


def test_what_only_the_door_refuses_verifies():
    play = at_circumstances()
    fact = play.seq_of("fact_declared", 1)
    for command in (Say("\u200b"), Say("誰だ", voice="npc"), Retract(fact), Amend(fact, "text", "改訂"), Abandon()):
        play.run(0, command)
    assert verify_log(ID, stored(play)).table.is_over


def test_a_table_command_that_the_rules_refuse_is_no_part_of_a_log():
    play = started()
    play.events.append(SeatResumed(seat=1))
    with pytest.raises(LogFault, match="No bot is playing"):
        verify_log(ID, stored(play))


def test_a_take_back_over_bots_verifies_only_whole_and_is_of_format_3():
    play, _, _ = beside_a_bot()
    assert format_of(play.words) == 2
    play.do(0, "take_back")
    assert format_of(verify_log(ID, stored(play)).words) == 3
    play.events.pop()
    with pytest.raises(LogFault, match="the rules give move_taken_back"):
        verify_log(ID, stored(play))
