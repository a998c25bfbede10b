// The log as a story: what people wrote as passages, and the referee's captions between them.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { redraw } from "../ui/page.js";
import { plain, prose } from "../ui/prose.js";
import { reviser } from "./revise.js";
import { seatClass } from "./scene.js";
import { fieldsOf, REVISIONS } from "./words.js";

const t = bilingual({
  earlier: ["前の記録を表示", "Show earlier entries"],
  amended: ["書き直し済み", "amended"],
  unheard: ["（卓では雑談が交わされた）", "(The players chat among themselves.)"],
  log: ["これまでの記録", "The story so far"],
});

const PAGE = 200;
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
  const entries = told.slice(from).filter((event) => isHeard(scene, event, log));
  const entry = (event) =>
    h("div.entry", { key: event.seq, "data-event": event.seq },
      telling(scene, event, log),
      reviser(session, scene, event));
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
  const fields = fieldsOf(scene, event);
  if (fields.some(({ name }) => name === "text")) return passage(scene, event, fields, log);
  // A caption leaves long words out, or cuts them short.
  const untold = (text) => text && !event.caption.includes(plain(text));
  const long = fields.filter(({ kind, name }) => kind === "text" && untold(event.said[name]));
  return h("div.aside",
    h("p.caption", { class: scene.game.turningPoints.includes(event.type) && "turning" }, prose(event.caption)),
    long.map((field) => h("p.detail", h("small", field.label), scene.text("span", event.said[field.name]))));
}

function passage(scene, event, fields, log) {
  const chatter = isChatter(event, log);
  const character = !chatter && scene.character(event.seat);
  const kind = event.type === "line_spoken" ? chatter && scene.guide.term("channel", "table").label : fields[0].label;
  const { notes = [], undone = false } = scene.game.annotate?.(scene, event, log) ?? {};
  const written = fields.map(({ name }) => event.said[name]).filter(Boolean);
  return h("article.passage", { class: [seatClass(event.seat), chatter && "chatter", undone && "undone"] },
    h("header",
      h("b", prose(character || event.player)),
      character && h("small", plain(event.player)),
      kind && h("span.tag", kind),
      event.amended && h("small", t.amended)),
    (written.length ? written : [null]).map((text) => scene.text("p", text)),
    notes.length > 0 && h("footer", notes));
}
