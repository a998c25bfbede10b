// The log as a story: what people wrote as passages, and the referee's captions between them.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { redraw } from "../ui/page.js";
import { bare, prose } from "../ui/prose.js";
import { reviser } from "./revise.js";
import { seatClass } from "./scene.js";
import { takeable, takeBackButton } from "./takeback.js";
import { fieldsOf, REVISIONS } from "./words.js";

const t = bilingual({
  earlier: ["前の記録を表示", "Show earlier entries"],
  amended: ["書き直し済み", "amended"],
  takenBack: ["なかったことに", "Taken back"],
  bot: ["ボット", "Bot"],
  unheard: ["（卓では雑談が交わされた）", "(The players chat among themselves.)"],
  log: ["これまでの記録", "The story so far"],
});

const PAGE = 200;
const MOST_LINES = 12;
let first = null;

/** `upTo` is a replay's position; live, the whole log is shown. */
export function story(session, scene, log, upTo) {
  const live = upTo === undefined;
  const told = log.slice(0, upTo);
  const editing = session.draft("revising").values.event ?? Infinity;
  const from = Math.max(0, Math.min(first ?? Infinity, told.length - PAGE, editing - 1));
  const earlier = () => {
    first = from - PAGE;
    redraw();
  };
  // One correction is several events, and shows where the words stand.
  const entries = told.slice(from).filter((event) => !REVISIONS.includes(event.type) && isHeard(scene, event, log));
  const last = takeable(session);
  const entry = (event) =>
    h("div.entry", { key: event.seq, "data-event": event.seq },
      telling(scene, event, log),
      reviser(session, scene, event),
      event.seq === last?.seq && h("div.guarded", takeBackButton(session, last)));
  return h("div.scroll", { role: "log", "aria-label": t.log, "aria-live": live ? "polite" : "off", tabindex: 0 },
    h("div.entries",
      from > 0 && h("button.plain", { onclick: earlier }, t.earlier),
      entries.map(entry)));
}

function isChatter({ type, data }, log) {
  if (REVISIONS.includes(type)) return isChatter(log[data.event - 1], log);
  return type === "line_spoken" && data.channel === "table";
}

/** Without a seat, or through a spectator's eyes, chatter arrives with its words withheld. */
function isHeard({ me, state }, event, log) {
  return (me !== null && state.perspective !== "spectator") || !isChatter(event, log);
}

export function telling(scene, event, log) {
  if (!isHeard(scene, event, log)) return h("p.caption", t.unheard);
  if (event.type === "phase_started") return h("h3.chapter", scene.guide.phase(event.data.phase)?.label);
  // The words of the table's own events are names, and edits that a later one may have replaced.
  const isStory = event.type === "line_spoken" || scene.guide.event(event.type)?.scope === "game";
  const fields = isStory ? fieldsOf(scene, event) : [];
  if (fields.some(({ name }) => name === "text")) return passage(scene, event, fields, log);
  // A caption leaves long words out, or cuts them short.
  const untold = (text) => text && !event.caption.includes(bare(text));
  const long = fields.filter(({ kind, name }) => kind === "text" && untold(event.said[name]));
  return h("div.aside", { class: isTakenBack(scene, event) && "undone" },
    h("p.caption", { class: scene.game.turningPoints.includes(event.type) && "turning" }, event.caption),
    long.map((field) => h("div.detail", h("small", field.label), scene.text("p", event.said[field.name]))));
}

const isTakenBack = ({ state }, event) => event.takenBackAt <= state.seq;

/** The player who sat there at the time, told apart from any namesake. */
function playerOf(scene, { seat, player }) {
  return player === scene.state.players.find((each) => each.seat === seat)?.name ? scene.player(seat) : player;
}

/** The name that words stand under. Narration has none. */
export function speakerOf(scene, event) {
  const { channel, voice } = event.data;
  if (channel === "table" || voice === "player") return playerOf(scene, event);
  if (voice === "narrator") return "";
  return voice === "npc" ? event.said.speaker : (scene.character(event.seat) ?? playerOf(scene, event));
}

function kindOf({ guide }, { type, data }, fields) {
  if (type !== "line_spoken") return fields[0].label;
  if (data.channel === "table") return guide.term("channel", "table").label;
  return data.voice && data.voice !== "character" && guide.term("voice", data.voice).label;
}

function passage(scene, event, fields, log) {
  const [speaker, player, kind] = [speakerOf(scene, event), playerOf(scene, event), kindOf(scene, event, fields)];
  const { notes = [], undone = false } = scene.game.annotate?.(scene, event, log) ?? {};
  const written = fields.filter(({ name }) => name !== "speaker").map(({ name }) => event.said[name]).filter(Boolean);
  const takenBack = isTakenBack(scene, event);
  const look = [seatClass(event.seat), isChatter(event, log) && "chatter", (undone || takenBack) && "undone"];
  return h("article.passage", { class: look },
    h("header",
      speaker !== "" && h("b", prose(speaker)),
      speaker !== player && h("small", prose(player)),
      kind && h("span.tag", kind),
      event.byBot && h("span.tag", t.bot),
      takenBack && h("span.tag.bad", t.takenBack),
      event.amended && h("small", t.amended)),
    (written.length ? written : [null]).map((text) => scene.text("p", text, MOST_LINES)),
    notes.length > 0 && h("footer", notes));
}
