"""Where a game of finale stands, in a few sentences."""

from collections.abc import Iterator

from domain.finale.cards import Handout, value_of
from domain.finale.problem import TABLE
from domain.finale.view import CheckCardView, CheckView, FieldView
from service.games.finale.faces import brief_handout, face, faces
from service.games.kit.phrases import Phrases
from service.games.kit.prompter import OnBoard, Prompter


def lines(prompter: Prompter, field: FieldView) -> Iterator[str]:
    say = prompter.say
    yield from map(say, _introduction(prompter, field))
    match prompter.phase:
        case "problem":
            yield prompter.seating()
            for each in field["suggestions"]:
                yield OnBoard(say("suggestion", who=prompter.marked(each["seat"]), text=say.quoted(each["text"])))
        case "characters" | "facts":
            yield say("problem", text=say.quoted(_problem(field, say)))
            yield from _making(prompter, field)
        case "circumstances" | "resolution":
            yield from _discussion(prompter, field) if prompter.step == "discuss" else _check(prompter, field)
        case _ if check := field["check"]:
            key = "solved" if field["solved"] else "unsolved"
            yield say(key, text=say.quoted(_problem(field, say)), total=check["total"], target=check["min"])
    if prompter.phase:
        gaps = sum(fact["circumstance"] is None for fact in field["facts"])
        goal = "last_gap" if prompter.phase == "circumstances" and not gaps else prompter.phase
        yield say(f"goal_{goal}", gaps=gaps, facts=len(prompter.seats) - len(field["facts"]))


def _introduction(prompter: Prompter, field: FieldView) -> Iterator[str]:
    """The keys of what a first-timer needs to know, for the first time that the table comes to each step."""
    phase, step, checks_done = prompter.phase, prompter.step, field["good"] + field["bad"]
    match phase:
        case "facts" if all(fact["seat"] != prompter.me for fact in field["facts"]):
            yield "intro_facts"
            if prompter.me in prompter.needed():
                yield from ("example_battle", "example_sign_off")
        case "circumstances" if checks_done == (step == "narrate"):
            yield f"intro_{step}"
        case "resolution" if step != "redraw":
            yield f"intro_final_{step}"
        case "problem" | "characters" | "epilogue":
            yield f"intro_{phase}"


def column(field: FieldView, say: Phrases) -> dict[int, str | None]:
    """The text of the Problem and of each Fact, by id and from the top."""
    assert field["problem"]
    return {field["problem"]["id"]: _problem(field, say), **{fact["id"]: fact["text"] for fact in field["facts"]}}


def ends_of_gap(field: FieldView, say: Phrases, fact: int) -> tuple[str | None, str | None]:
    """The earlier text, and the later."""
    texts = column(field, say)
    return texts[fact], texts[list(texts)[list(texts).index(fact) - 1]]


def gap(field: FieldView, say: Phrases, fact: int, most: int) -> str:
    among = column(field, say).values()
    earlier, later = (say.quoted(say.distinct(text, among, most)) for text in ends_of_gap(field, say, fact))
    return say("gap", earlier=earlier, later=later)


def power(prompter: Prompter, handout: Handout) -> str:
    return prompter.say(f"power_club_bars_{bars(prompter)}" if handout == "club" else f"power_{handout}")


def bars(prompter: Prompter) -> str | None:
    return prompter.state["options"]["redraw_bars"]


def _problem(field: FieldView, say: Phrases) -> str | None:
    """A state names a Problem from the random table in Japanese."""
    text = field["problem"]["text"] if field["problem"] else None
    return TABLE[text] if say.lang == "en" and text in TABLE else text


def _making(prompter: Prompter, field: FieldView) -> Iterator[str]:
    say = prompter.say
    for fact in field["facts"]:
        yield OnBoard(say("fact", who=prompter.marked(fact["seat"]), text=say.quoted(fact["text"])))
    for each in field["characters"]:
        if each["seat"] == prompter.me and (handout := each["handout"]):
            named = brief_handout(handout, prompter.state["options"], say)
            yield say("handout", handout=named, power=power(prompter, handout))
        elif each["seat"] == prompter.me and each["hand"]:
            yield OnBoard(say("drawn_for_handout", cards=faces(each["hand"], say)))


def _discussion(prompter: Prompter, field: FieldView) -> Iterator[str]:
    say, proposal, check = prompter.say, field["proposal"], field["check"]
    checked = [fact["circumstance"] for fact in field["facts"] if fact["circumstance"]]
    if checked and not proposal:
        last = max(checked, key=lambda each: each["id"])
        yield say("last_empty" if last["total"] == 0 else f"last_{last['influence']}", total=last["total"])
    if proposal:
        who, text = prompter.marked(proposal["seat"]), say.quoted(proposal["text"])
        yield OnBoard(say("proposal", who=who, text=text))
        if proposal["fact"]:
            yield OnBoard(say("proposal_gap", gap=gap(field, say, proposal["fact"], say.long)))
        yield OnBoard(say("agreed", who=prompter.listed(proposal["agreed"])))
    else:
        yield say("problem", text=say.quoted(_problem(field, say)))
    if check:
        yield _target(check, say)
    if checked:
        yield say("influences", good=field["good"], bad=field["bad"])


def _check(prompter: Prompter, field: FieldView) -> Iterator[str]:
    say, check = prompter.say, field["check"]
    assert check
    circumstance = next((fact["circumstance"] for fact in field["facts"] if fact["id"] == check["fact"]), None)
    if circumstance and circumstance["influence"]:
        yield say(f"result_{circumstance['influence']}", total=check["total"], min=check["min"], max=check["max"])
        yield OnBoard(say("circumstance", text=say.quoted(circumstance["text"])))
        return
    if prompter.step != "modify":
        yield from _redraws(prompter, field)
    yield _target(check, say)
    if circumstance:
        yield say("stakes")
    if ours := [each for each in check["cards"] if each["source"] != "bad"]:
        yield OnBoard(say("face_up", cards=say.listed([_valued(each) for each in ours]), total=check["total"]))
    if prompter.step != "modify":
        yield from _hands(prompter, field)
    if circumstance:
        yield OnBoard(say("circumstance", text=say.quoted(circumstance["text"])))
    else:
        yield OnBoard(say("solution", text=say.quoted(field["solution"])))


def _valued(shown: CheckCardView) -> str:
    changed = shown["value"] != value_of(shown["card"])
    return f"{face(shown['card'])}→{shown['value']}" if changed else face(shown["card"])


def _redraws(prompter: Prompter, field: FieldView) -> Iterator[str]:
    club = brief_handout("club", prompter.state["options"], prompter.say)
    for each in sorted(field["characters"], key=lambda each: each["seat"] != prompter.me):
        whose = "own" if each["seat"] == prompter.me else "other"
        if each["redrawn"]:
            yield prompter.say(f"redrawn_{whose}", club=club, who=prompter.marked(each["seat"]))
        if each["barred"]:
            yield prompter.say(f"{bars(prompter)}_sits_out_{whose}", who=prompter.marked(each["seat"]))


def _hands(prompter: Prompter, field: FieldView) -> Iterator[str]:
    say, hints = prompter.say, []
    for each in field["characters"]:
        if signals := [say.term("signal", signal) for signal in each["hint"].values() if signal]:
            hints.append(say("hint", who=prompter.marked(each["seat"]), signals=say.marks["bar"].join(signals)))
        if each["seat"] != prompter.me:
            continue
        yield OnBoard(say("hand", cards=faces(each["hand"], say)) if each["hand"] else say("hand_empty"))
        if each["committed"]:
            card = each["committed_card"]
            yield OnBoard(say("committed", card=face(card)) if card else say("committed_to_hold"))
    if hints:
        yield OnBoard(say("hints", hints=say.marks["comma"].join(hints)))


def _target(check: CheckView, say: Phrases) -> str:
    return OnBoard(say("target_least" if check["max"] is None else "target", min=check["min"], max=check["max"]))
