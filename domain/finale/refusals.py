from domain.table.refusals import ErrorCode


class FinaleRule(ErrorCode):
    start_player_only = "Only the start player decides the Problem."
    pool_incomplete = "The pool can be drawn from once every seat has suggested a Problem."
    handout_settled = "You have already picked or drawn for your handout."
    no_such_handout = "There is no such handout."
    nothing_drawn = "You hold no drawn cards to keep a handout from."
    card_not_in_hand = "That card is not in your hand."
    no_such_place = "A Fact goes below the Problem or another Fact."
    no_such_gap = "There is no empty gap above such a Fact."
    no_proposal = "No proposal stands."
    stale_proposal = "That is not the standing proposal."
    wrong_handout = "Your handout does not give you that move."
    cannot_redraw = "A redraw needs a target who holds cards, and enough cards left to replace them."
    no_such_signal = "There is no such signal."
    barred = "Because of a redraw, you reveal nothing in this check."
    empty_hand = "You hold no card."
    must_reveal = "Nobody may hold in the resolution."
    card_not_in_check = "That card is not face up in this check."
    revealed_nothing = "Only those who revealed a card narrate the influence."
