"""The cards, told briefly between the passages."""

from domain.finale import events as e
from domain.finale.cards import value_of
from service.games.finale.faces import face, faces
from service.games.kit.moments import Moment
from service.games.kit.script import Script


def note_cards(script: Script, moment: Moment) -> None:
    if not script.mechanics:
        return
    say, name = script.say, script.name
    match event := moment.event:
        case e.CardsDrawn() | e.HandoutCardsDrawn() if event.cards:
            script.gather("drew", say("drew_item", name=name(event.seat), cards=faces(event.cards, say)), "secret")
        case e.RedrawForced():
            key = "redrew" if event.seat == event.target else "made_redraw"
            script.note(key, name=name(event.seat), target=name(event.target))
            script.note("sat_out", name=name(event.target if script.table.board.bars_target else event.seat))
        case e.CardsRevealed(cards=()):
            script.note("revealed_nothing")
        case e.CardsRevealed(source="player"):
            shown = [say("shown", name=name(c.seat), card=face(c.card)) for c in event.cards if c.seat is not None]
            script.note("revealed", cards=say.listed(shown))
        case e.CardsRevealed():
            cards = [each.card for each in event.cards]
            script.note(f"turned_{event.source}", cards=faces(cards, say), total=sum(map(value_of, cards)))
        case e.CardDoubled() | e.CardHalved():
            script.note(event.name_in_log, name=name(event.seat), card=face(event.card), value=event.value)
        case e.InfluenceDecided():
            check = script.board_view(moment.seq)["check"]
            if check is None:
                script.note("total_nothing")
            else:
                side = "good" if event.influence == "good" else "over" if event.total > check["max"] else "under"
                script.note(f"total_{side}", total=event.total, least=check["min"], most=check["max"])
        case e.ProblemResolved():
            script.note("total_final", total=event.total, target=event.target)
