// Players' text, with its ruby and emphasis, and kept from reordering what stands around it.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";

const t = bilingual({ withheld: ["〔非表示〕", "[withheld]"] });

const INSIDE = "[^《》\\n\\u2028\\u2029]+";
const KANJI = "(?:[\\p{Script=Han}々〆〇ヶ]\\p{Variation_Selector}?)+";
export const NOTATION = new RegExp(
  [
    "[｜|](?<bracket>《)",
    `《《(?<emphasis>${INSIDE})》》`,
    `[｜|](?<marked>[^｜|《》\\n\\u2028\\u2029]+)《(?<markedReading>${INSIDE})》`,
    `(?<kanji>${KANJI})(?:《(?<kanjiReading>${INSIDE})》)?`,
  ].join("|"),
  "gu",
);
const REORDERS = /[\p{Bidi_Control}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const [OPEN_ISOLATE, CLOSE_ISOLATE] = ["\u2066", "\u2069"];

/** The text as `{text, reading, emphasis}` runs. */
function runs(text) {
  const found = [];
  let done = 0;
  for (const { 0: whole, index, groups } of text.matchAll(NOTATION)) {
    if (groups.kanji && !groups.kanjiReading) continue;
    const { bracket, emphasis, marked, kanji } = groups;
    const reading = groups.markedReading ?? groups.kanjiReading;
    found.push({ text: text.slice(done, index) }, { text: bracket ?? emphasis ?? marked ?? kanji, reading, emphasis });
    done = index + whole.length;
  }
  return [...found, { text: text.slice(done) }];
}

/** Without this, a stray mark in the text could end the isolate that is put around it, or leave it open. */
function balanced(text) {
  let depth = 0;
  const kept = text.replace(/[\u2066-\u2069]/g, (mark) => {
    if (mark === CLOSE_ISOLATE && depth === 0) return "";
    depth += mark === CLOSE_ISOLATE ? -1 : 1;
    return mark;
  });
  return kept + CLOSE_ISOLATE.repeat(depth);
}

function written({ text, reading, emphasis }) {
  if (reading) return h("ruby", text, h("rp", "（"), h("rt", reading), h("rp", "）"));
  return emphasis ? h("em.dots", text) : text;
}

/** What a player wrote. Null is text that was retracted, or is not for this viewer. */
export function prose(text) {
  if (text == null) return h("span.withheld", t.withheld);
  return h("bdi", { dir: "ltr" }, runs(balanced(text)).map(written));
}

/** The text alone, to compare or to count. */
export const bare = (text) => runs(text).map((run) => run.text).join("");

/** The readings that the text sets over a name, or over a part of it. */
export function readingsOf(name, text) {
  const isOver = (run) => run.reading && (run.text.includes(name) || name.includes(run.text));
  return runs(text).filter(isOver).map(({ reading }) => reading);
}

/** The same as `prose`, for places that take only a string. */
export function plain(text) {
  if (text == null) return t.withheld;
  return REORDERS.test(text) ? OPEN_ISOLATE + balanced(bare(text)) + CLOSE_ISOLATE : bare(text);
}
