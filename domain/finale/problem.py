"""Naming the Problem."""

from domain.finale import commands as c
from domain.finale import events as e
from domain.finale.refusals import FinaleRule
from domain.finale.state import Field
from domain.table.events import Language
from domain.table.game import Draft, Move, always
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode

# The state always shows the Japanese name. The English one is for captions, narratives and search.
TABLE = {
    "最終戦闘": "The Last Battle",
    "宇宙からの侵略": "Invasion from Space",
    "キノコたけのこ戦争": "The War of Mushrooms and Bamboo Shoots",
    "最終決済": "The Final Sign-off",
    "皇帝の崩御": "The Emperor's Passing",
    "本日の夕飯": "Tonight's Dinner",
}


def from_table(pick: int, language: Language = "ja") -> str:
    name = list(TABLE)[pick - 1]
    return name if language == "ja" else TABLE[name]


def drawn_names(field: Field, language: Language) -> dict[int, tuple[str, ...]]:
    if field.problem is None or field.problem.pick is None:
        return {}
    return {field.problem.id: (from_table(field.problem.pick), from_table(field.problem.pick, language))}


def may_set(field: Field, seat: int) -> Offer | ErrorCode:
    return Offer() if seat == field.seats[0] else FinaleRule.start_player_only


def may_draw(field: Field, seat: int) -> Offer | ErrorCode:
    if seat != field.seats[0]:
        return FinaleRule.start_player_only
    sources = ["table", "pool"] if len(field.suggestions) == len(field.seats) else ["table"]
    return Offer({"source": Choice(sources, FinaleRule.pool_incomplete)})


def draw(draft: Draft[Field], seat: int, command: c.DrawProblem) -> None:
    pool = [each.id for each in draft.board.suggestions]
    pick = draft.chance.pick(pool if command.source == "pool" else range(1, len(TABLE) + 1))
    draft.emit(e.ProblemDrawn(command.source, pick, seat=seat))


MOVES = (
    Move(c.SuggestProblem, ("choose",), always),
    Move(c.SetProblem, ("choose",), may_set),
    Move(c.DrawProblem, ("choose",), may_draw, draw),
)
