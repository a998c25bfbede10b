// The date and the battle; and at the end, fate against rank.

import { h } from "../../lib/dom.js";
import { prose } from "../../ui/prose.js";
import { conditionTag } from "./board.js";
import { t } from "./wording.js";

const DAYS = [24, 25, 26, 27, 28, 29, 30, 31];

export function stage(scene) {
  const { day, battle, fighters, locations } = scene.state.royale;
  const location = locations.find(({ id }) => id === battle?.location);
  const own = fighters.find(({ seat }) => seat === scene.state.seat);
  const date = (each) => h("li", { class: [each < day && "past", each === day && "today"] }, each);
  return h("div.night", { "data-theme": "dark" },
    h("div.calendar", h("b", t.date(day)), h("ol", { "aria-hidden": true }, DAYS.map(date))),
    scene.state.step === "wish" && own?.fate &&
      h("details.drawn-fate", h("summary", t.turnOver), h("b", t.ordinal(own.fate))),
    battle && h("div.duel", duellist(scene, battle.challenger), h("i", t.versus), duellist(scene, battle.opponent)),
    location && h("p.place.clipped", prose(location.name)),
    battle?.entries.length > 0 && h("ol.exchange", battle.entries.slice(-2).map((each) => entry(scene, each))),
    fighters.some(({ granted }) => granted !== null) && fates(scene));
}

function duellist(scene, seat) {
  const { fighters, battle } = scene.state.royale;
  return h("div",
    scene.person(seat),
    conditionTag(scene, fighters.find((each) => each.seat === seat)),
    scene.state.step === "battle" && battle.offered_end.includes(seat) && h("span.tag", t.offeredEnd));
}

function entry(scene, each) {
  return h("li", { key: each.id, class: each.overridden && "undone" },
    scene.avatar(each.seat),
    h("span.unseen", prose(scene.name(each.seat))),
    h("div", scene.text("p", each.text), h("footer", entryNotes(scene, each))));
}

/** What a description used and did. */
export function entryNotes(scene, { stage, props, harm, overridden }) {
  const { guide, state } = scene;
  const used = state.royale.locations.flatMap((location) => location.props).filter(({ id }) => props.includes(id));
  return [
    stage && h("span.tag.power", guide.term("stage", stage).label),
    used.map(({ name }) => h("span.tag", h("span.clipped", prose(name)))),
    harm && h("span.tag.bad", h("span.clipped", prose(scene.name(harm.seat))), " → ", guide.term("level", harm.level).label),
    overridden && h("span.tag", t.undone),
  ];
}

function fates(scene) {
  const ranked = scene.state.royale.fighters.toSorted((a, b) => a.rank - b.rank);
  const row = ({ seat, rank, fate, granted }) =>
    h("tr", { class: granted && "granted" },
      h("th", { scope: "row" }, scene.person(seat)),
      [t.ordinal(rank), t.ordinal(fate), granted ? t.granted : t.denied].map((cell) => h("td", cell)));
  return h("table.fates",
    h("thead", h("tr", [t.fighters, t.rank, t.fate, t.wish].map((label) => h("th", { scope: "col" }, label)))),
    h("tbody", ranked.map(row)));
}
