from domain.finale import commands as c
from domain.finale import events as e
from domain.finale.cards import DECK, Handout
from domain.table.text import NAME, PROSE
from service.games.table.fields import Code, Text, number, one_of, optional, whole
from service.games.table.specs import CommandSpec


def card() -> Code:
    known = whole("|".join(DECK), "Not a card. Write rank then suit: AH, 7D, 10C, KS.")
    return Code(required=True, validate=known)


SPECS = (
    CommandSpec(c.SuggestProblem, e.ProblemSuggested, {"text": "消えた灯台守"}, text=Text(PROSE)),
    CommandSpec(c.SetProblem, e.ProblemSet, {"text": "消えた灯台守"}, text=Text(PROSE)),
    CommandSpec(c.DrawProblem, e.ProblemDrawn, {"source": "table"}, source=one_of(e.ProblemSource)),
    CommandSpec(
        c.CreateCharacter,
        e.CharacterCreated,
        {"name": "ミナト", "identity": "見習いの船乗り"},
        name=Text(NAME),
        identity=optional(Text(PROSE)),
        attitude=optional(Text(PROSE)),
    ),
    CommandSpec(c.PickHandout, e.HandoutPicked, {"handout": "heart"}, handout=one_of(Handout)),
    CommandSpec(c.DrawHandout, e.HandoutCardsDrawn),
    CommandSpec(c.KeepHandout, e.HandoutKept, {"card": "7H"}, card=card()),
    CommandSpec(
        c.DeclareFact, e.FactDeclared, {"text": "灯が三晩ともらない"}, text=Text(PROSE), below=optional(number())
    ),
    CommandSpec(
        c.ProposeCircumstance,
        e.CircumstanceProposed,
        {"fact": 19, "text": "油を運ぶ船が沈んだ"},
        fact=number(),
        text=Text(PROSE),
    ),
    CommandSpec(c.ProposeSolution, e.SolutionProposed, {"text": "町じゅうの灯を岬に集める"}, text=Text(PROSE)),
    CommandSpec(c.Agree, e.ProposalAgreed, {"proposal": 31}, proposal=number()),
    CommandSpec(c.ForceRedraw, e.RedrawForced, {"target": 1}, target=number()),
    CommandSpec(c.Hint, e.HintGiven, {"signal": "high"}, signal=one_of(e.Signal)),
    CommandSpec(c.CommitCard, e.CardCommitted, {"card": "7H"}, card=optional(card())),
    CommandSpec(c.DoubleCard, e.CardDoubled, {"card": "7H"}, card=card()),
    CommandSpec(c.HalveCard, e.CardHalved, {"card": "KS"}, card=card()),
    CommandSpec(c.Pass, e.Passed),
    CommandSpec(c.NarrateInfluence, e.InfluenceNarrated, {"text": "樽がひとつ、浜に流れ着いた。"}, text=Text(PROSE)),
    CommandSpec(c.NarrateEpilogue, e.EpilogueNarrated, {"text": "今夜も岬に灯がともる。"}, text=Text(PROSE)),
)
