// The transcript as a story: what people wrote as passages, and the referee's captions between them.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { redraw } from "../ui/page.js";
import { showPanel } from "../ui/place.js";
import { prose } from "../ui/prose.js";
import { picture } from "./gallery.js";
import { reviser } from "./revise.js";
import { seatClass } from "./scene.js";
import { takeable, takeBackButton } from "./takeback.js";
import { PAGE } from "./transcript.js";
import { fieldsOf, wordsIn } from "./words.js";

const t = bilingual({
  earlier: ["前の記録を表示", "Show earlier entries"],
  amended: ["書き直し済み", "amended"],
  takenBack: ["なかったことに", "Taken back"],
  secret: ["あなたの秘密", "A secret of yours"],
  bot: ["ボット", "Bot"],
  blank: ["○○", "…"],
  log: ["これまでの記録", "The story so far"],
});

const MOST_LINES = 12;
/** The story shows a page of the entries before this seq, and all that follow. */
let openedAt = Infinity;
let isFirstDraw = true;

export function showEarlierThan(seq) {
  openedAt = Math.min(openedAt, seq);
  redraw();
}

export function story(session, scene, replay) {
  const upTo = replay?.toldUpTo ?? session.state.seq;
  const transcript = replay?.transcript ?? session.transcript;
  const editing = session.tabDraft("revising").values.event ?? Infinity;
  if (isFirstDraw) showPanel("reviser");
  isFirstDraw = false;
  const entries = [];
  let counted = 0;
  for (const entry of replay?.told() ?? transcript.backFrom(upTo)) {
    entries.unshift(entry);
    if (entry.seq < openedAt && ++counted >= PAGE && entry.seq <= editing) break;
  }
  const first = entries.length && Math.min(...entries.map(({ seq }) => seq));
  const earlier = { "aria-busy": transcript.isReading, onclick: () => showEarlierThan(first) };
  const last = takeable(session);
  const row = (entry) =>
    h("div.entry", { key: entry.seq, "data-event": entry.seq, tabindex: -1 },
      telling(scene, entry, upTo),
      reviser(session, scene, entry),
      entry.seq === last?.seq && h("div.guarded", takeBackButton(session, last)));
  return h("div.scroll", { role: "log", "aria-label": t.log, "aria-live": replay ? "off" : "polite", tabindex: 0 },
    h("div.entries", first > 1 && h("button.plain.earlier", earlier, t.earlier), entries.map(row)));
}

/** `upTo` is the seq that the story has come to. What undoes an entry later than that is not shown yet. */
export function telling(scene, entry, upTo) {
  if (entry.type === "phase_started") return h("h3.chapter", scene.guide.phase(entry.data.phase)?.label);
  const [takenBack, undone] = [entry.taken_back_seq, entry.undone_seq].map((seq) => seq !== null && seq <= upTo);
  // The table's own events have no voice. Their words are names, and edits that a later one may have replaced.
  const fields = entry.voice ? fieldsOf(scene, entry) : [];
  const texts = entry.texts.filter((each) => !each.secret && !each.in_lead);
  if (fields.some(({ name }) => name === "text")) return passage(scene, entry, texts, { takenBack, undone });
  if (scene.isVeiled(entry)) {
    return h("details.aside.caption", { class: takenBack && "undone" },
      h("summary", t.secret),
      h("p.caption", entry.caption));
  }
  // A caption would cut a long text short.
  const isLong = fields.some(({ kind, name }) => kind === "text" && wordsIn(entry, name));
  const look = scene.game.turningPoints.includes(entry.type) && "turning";
  return h("div.aside", { class: takenBack && "undone" },
    h("p.caption", { class: look }, isLong ? entry.lead : captionOf(entry)),
    entry.type === "picture_set" && picture(scene.session, entry.seq),
    isLong && texts.map(({ label, text }) => h("div.detail", h("small", label), scene.text("p", text))));
}

/** A rewording's placeholders are filled in only where the story is told. */
const PLACEHOLDER = /[{｛](?:name[2-6]?|opponent|rank|day|items|earlier|later)[}｝]/g;
const captionOf = ({ type, caption }) => (type === "passage_reworded" ? caption.replace(PLACEHOLDER, t.blank) : caption);

function kindOf({ guide }, { type, data, voice }) {
  if (type !== "line_spoken") return guide.event(type).words[0].label;
  if (data.channel === "table") return guide.term("channel", "table").label;
  return voice !== "character" && guide.term("voice", voice).label;
}

function passage(scene, entry, texts, { takenBack, undone }) {
  const { speaker, player, voice, npc, seat } = entry;
  const portrait = voice === "character" ? scene.portrait({ target: seat }) : npc && scene.portrait({ speaker: npc });
  const kind = kindOf(scene, entry);
  const notes = scene.game.notes?.(scene, entry, undone) ?? [];
  const look = [seatClass(seat), entry.data.channel === "table" && "chatter", (undone || takenBack) && "undone"];
  return h("article.passage", { class: look },
    portrait,
    h("header",
      speaker !== null && h("b", prose(speaker)),
      speaker !== player && h("small", prose(player)),
      kind && h("span.tag", kind),
      entry.bot && h("span.tag", t.bot),
      takenBack && h("span.tag.bad", t.takenBack),
      entry.revised_by !== null && h("small", t.amended)),
    (texts.length ? texts : [{}]).map(({ text }) => scene.text("p", text, MOST_LINES)),
    notes.length > 0 && h("footer", notes));
}
