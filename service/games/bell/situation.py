"""Where a game of bell stands, in a few sentences."""

from collections.abc import Iterator

from domain.bell.state import LAST_STAGE, STAGE_CAPS, worse
from domain.bell.view import RoyaleView
from service.games.bell.arena import Arena
from service.games.kit.prompter import OnBoard, Prompter

_MOST_PROPS = 8  # how many are named in a sentence


class Situation(Arena):
    def __init__(self, prompter: Prompter, royale: RoyaleView) -> None:
        super().__init__(royale)
        self._prompter, self._say = prompter, prompter.say
        self._mine = None if prompter.me is None else self.fighters.get(prompter.me)
        self.in_any_order = prompter.state["options"]["turn_order"] == "free"

    def lines(self) -> Iterator[str]:
        match self._prompter.phase:
            case "preparation":
                yield from self._preparation()
            case "wishes" | None:
                yield from self._wishes()
            case phase:
                yield from self._introduction()
                yield from self._news()
                yield from self._turn()
                yield from self._goal(phase)

    def level(self, level: str) -> str:
        return self._say.term("condition", level).lower()

    def described(self, seat: int) -> str:
        """A fighter's name, with any wound."""
        name, condition = self._prompter.marked(seat), self.fighters[seat]["condition"]
        return name if condition == "well" else self._say("hurt", who=name, level=self.level(condition))

    def _preparation(self) -> Iterator[str]:
        if self._prompter.step == "create":
            yield self._say("before_start")
            yield self._say("opening")
            yield self._prompter.seating()
        elif self._mine:
            yield OnBoard(self._say("fate_drawn", fate=self._mine["fate"], players=len(self.fighters)))
            yield self._say("fate_explained")
        yield self._say(f"goal_{self._prompter.step}")

    def _introduction(self) -> Iterator[str]:
        """For the steps of a fighter's first duel, and of the table's first."""
        step, mine = self._prompter.step, self._mine
        is_first = not any(each["backstories"] for each in self.fighters.values())
        is_own_first = mine and mine["seat"] in self.duellists and not mine["backstories"]
        if (is_first or is_own_first) and step in ("challenge", "props", "battle", "answer", "backstory"):
            yield self._say(f"intro_{step}")

    def _news(self) -> Iterator[str]:
        say, marked, step = self._say, self._prompter.marked, self._prompter.step
        if self.offered_end and step == "battle":
            yield OnBoard(say("offered_end", who=self._prompter.listed(self.offered_end)))
        if self.entries and step in ("battle", "answer"):
            last = self.entries[-1]
            if step == "answer" and (harm := last["harm"]):
                no_worse = worse(self.fighters[harm["seat"]]["condition"], harm["level"]) != harm["level"]
                yield say("threat_while_dying" if no_worse else f"threat_{harm['level']}", who=marked(harm["seat"]))
            key = "last_power" if last["stage"] else "last_entry"
            yield OnBoard(say(key, who=marked(last["seat"]), text=say.narration(last["text"])))
        for seat in self.duellists:
            fighter = self.fighters[seat]
            if fighter["condition"] == "dead":
                yield say("died_for_good" if fighter["rank"] else "died", who=marked(seat), rank=fighter["rank"])
            if any(entry["seat"] == seat and entry["stage"] == LAST_STAGE for entry in self.entries):
                ability = fighter["ability"]
                name, description = (ability["name"], ability["description"]) if ability else (None, None)
                yield say("revealed", who=marked(seat), name=say.quoted(name), description=say.quoted(description))

    def _turn(self) -> Iterator[str]:
        say, step, day = self._say, self._prompter.step, self.day
        if not self.duellists:
            yield OnBoard(say("today" if self.locations else "first_day", day=day))
            if self.in_any_order:
                yield say("free_order", who=self._prompter.listed(self._prompter.state["waiting_for"]))
            return
        challenger, opponent = map(self.described, self.duellists)
        if self.location is None:
            yield say("challenged", challenger=challenger, opponent=opponent)
            return
        location = say.quoted(self.location["name"])
        yield OnBoard(say("duel", challenger=challenger, opponent=opponent, day=day, location=location))
        if step == "battle" and self.unused_props:
            names = [say.brief(prop["name"], say.short) for prop in self.unused_props[:_MOST_PROPS]]
            more = len(self.unused_props) - len(names)
            yield say("props_more" if more else "props", props=say.marks["comma"].join(names), more=more)
        elif step == "battle":
            yield say("props_none", who=self._prompter.listed(self.bystanders))
        if step == "battle" and not self.offered_end:
            yield say("duel_ends_with_bot" if self._faces_bot() else "duel_ends")

    def _faces_bot(self) -> bool:
        me, bots = self._prompter.me, self._prompter.bots
        return me in self.duellists and me not in bots and self.foe_of(me)["seat"] in bots

    def _goal(self, phase: str) -> Iterator[str]:
        say, listed, cap = self._say, self._prompter.listed, STAGE_CAPS[phase]
        behind = [seat for seat, each in self.fighters.items() if each["stage"] < cap]
        if phase != "climax":
            key = "goal_stage" if behind else "goal_reached"
            yield say(key, phase=say.phase(phase), stage=say.term("stage", cap), who=listed(behind))
            return
        if behind:
            yield say("protected", who=listed(behind))
        if self._mine:
            yield OnBoard(say("fate", fate=self._mine["fate"]))
        if len(self.living) > 1:
            yield say("goal_climax", who=listed(self.living), rank=self.next_rank)
        else:
            yield say("survivor", who=listed(self.living))

    def _wishes(self) -> Iterator[str]:
        say, marked, telling = self._say, self._prompter.marked, self._prompter.step == "tell"
        from_last = sorted(self.fighters.values(), key=lambda each: -(each["rank"] or 0))
        told = [each["seat"] for each in from_last].index(self._prompter.needed()[0]) if telling else len(from_last)
        for each in reversed(from_last[:told]):
            key = "told_granted" if each["granted"] else "told_denied"
            yield say(key, who=marked(each["seat"]), rank=each["rank"], wish=say.quoted(each["wish"]))
        if telling and self._mine in from_last[told:] and (mine := self._mine):
            key = "own_granted" if mine["granted"] else "own_denied"
            line = say(key, rank=mine["rank"], fate=mine["fate"], wish=say.quoted(mine["wish"]))
            yield line if mine["seat"] in self._prompter.needed() else OnBoard(line)  # the wish is secret until then
        if telling:
            granted = [each["seat"] for each in from_last if each["granted"]]
            yield say("granted" if granted else "granted_none", who=self._prompter.listed(granted))
        yield say(f"goal_{self._prompter.step}" if self._prompter.step else "closing")
