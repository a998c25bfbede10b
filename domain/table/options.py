"""What a game leaves to the table: a choice between rulings, or a name of its own for something."""

from domain.table import commands as c
from domain.table import events as e
from domain.table.lobby import require_host_in_lobby
from domain.table.message import Event
from domain.table.reader import Reader
from domain.table.refusals import Refusal, TableRule
from domain.table.state import Table
from domain.table.words import Words


def set_options(table: Table, words: Words, seat: int, command: c.SetOptions) -> list[Event]:
    """Only what differs from the defaults is recorded, so a log outlives a game's gaining an option."""
    require_host_in_lobby(table, seat)
    rulings = table.game.rulings
    for name, value in command.rulings.items():
        if value not in rulings.get(name, ()):
            raise _not_an_option(table, name)
    chosen = {name: value for name, value in command.rulings.items() if value != rulings[name][0]}
    events: list[Event] = [e.OptionsSet(chosen, seat=seat)]
    if command.names is not None:
        # A name that stays is not written again, so that one retraction erases it.
        standing = {name: words.standing(seq, "text") for name, seq in table.option_names.items()}
        for name in dict.fromkeys([*table.game.nameable, *command.names]):
            if command.names.get(name) != standing.get(name):
                events += name_option(table, seat, c.NameOption(name, command.names.get(name)))
    return events


def name_option(table: Table, seat: int, command: c.NameOption) -> list[Event]:
    require_host_in_lobby(table, seat)
    if command.option not in table.game.nameable:
        raise _not_an_option(table, command.option)
    return [command.recorded(seat)]


def options_of(table: Table, reader: Reader) -> dict[str, str | None]:
    """Every option of the game, with its value."""
    rulings = {name: table.rulings.get(name, values[0]) for name, values in table.game.rulings.items()}
    return {**rulings, **{name: reader.text(table.option_names.get(name)) for name in table.game.nameable}}


def _not_an_option(table: Table, name: str) -> Refusal:
    game = table.game
    known = ", ".join([*game.rulings, *game.nameable])
    return Refusal(TableRule.wrong_game, f"{name[:40]} is no option of {game.id}, which has: {known}.")
