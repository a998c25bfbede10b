from domain.table.refusals import ErrorCode


class BellRule(ErrorCode):
    bad_opponent = "The opponent must be another living fighter."
    no_such_location = "There is no such location sheet."
    bad_day = "The date moves on, never back, and stops at the 31st."
    bystanders_only = "Only bystanders add props."
    duellists_only = "Only the two duellists may do that."
    no_unused_prop = "The sheet has no unused prop: a bystander must add one."
    prop_used = "That prop has been used and crossed out."
    bad_props = "Name unused props on this sheet, each once."
    stage_too_high = "That stage is not open in this phase."
    cannot_override = "A power undoes only an unsettled entry that the other duellist made since your last."
    must_override = "A power that answers a harm must undo the harming entry."
    bad_harm = "A harm falls on one of the two duellists."
    stage_3_first = "In the climax, nobody is left dying or dead before they have used stage 3."
    not_harmed = "Only the one harmed answers a harm."
    own_harm = "A harm to oneself can only be accepted."
    no_entry = "A battle needs at least one entry before it can end."
    already_well = "Your fighter needs no revival."
    no_such_recovery = "A fighter revives well, unless the table's options let the player choose to stay wounded."
    wish_needs_telling = "A granted wish must be narrated."
