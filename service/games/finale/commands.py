from domain.finale import commands as c
from domain.finale import events as e
from domain.finale.cards import DECK, Handout
from domain.table.text import NAME, PROSE
from service.games.fields import Code, Text, number, one_of, optional, whole
from service.games.rows import Row


def card() -> Code:
    known = whole("|".join(DECK), "Not a card. Write rank then suit: AH, 7D, 10C, KS.")
    return Code(required=True, validate=known)


ROWS = (
    Row(c.SuggestProblem, e.ProblemSuggested, {"text": "消えた灯台守"}, text=Text(PROSE)),
    Row(c.SetProblem, e.ProblemSet, {"text": "消えた灯台守"}, text=Text(PROSE)),
    Row(c.DrawProblem, e.ProblemDrawn, {"source": "table"}, source=one_of(e.ProblemSource)),
    Row(
        c.CreateCharacter,
        e.CharacterCreated,
        {"name": "ミナト", "identity": "見習いの船乗り"},
        name=Text(NAME),
        identity=optional(Text(PROSE)),
        attitude=optional(Text(PROSE)),
    ),
    Row(c.PickHandout, e.HandoutPicked, {"handout": "heart"}, handout=one_of(Handout)),
    Row(c.DrawHandout, e.HandoutCardsDrawn),
    Row(c.KeepHandout, e.HandoutKept, {"card": "7H"}, card=card()),
    Row(c.DeclareFact, e.FactDeclared, {"text": "灯が三晩ともらない"}, text=Text(PROSE), below=optional(number())),
    Row(
        c.ProposeCircumstance,
        e.CircumstanceProposed,
        {"fact": 19, "text": "油を運ぶ船が沈んだ"},
        fact=number(),
        text=Text(PROSE),
    ),
    Row(c.ProposeSolution, e.SolutionProposed, {"text": "町じゅうの灯を岬に集める"}, text=Text(PROSE)),
    Row(c.Agree, e.ProposalAgreed, {"proposal": 31}, proposal=number()),
    Row(c.ForceRedraw, e.RedrawForced, {"target": 1}, target=number()),
    Row(c.Hint, e.HintGiven, {"signal": "high"}, signal=one_of(e.Signal)),
    Row(c.CommitCard, e.CardCommitted, {"card": "7H"}, card=optional(card())),
    Row(c.DoubleCard, e.CardDoubled, {"card": "7H"}, card=card()),
    Row(c.HalveCard, e.CardHalved, {"card": "KS"}, card=card()),
    Row(c.Pass, e.Passed),
    Row(c.NarrateInfluence, e.InfluenceNarrated, {"text": "樽がひとつ、浜に流れ着いた。"}, text=Text(PROSE)),
    Row(c.NarrateEpilogue, e.EpilogueNarrated, {"text": "今夜も岬に灯がともる。"}, text=Text(PROSE)),
)
