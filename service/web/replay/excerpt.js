// The chapters that a download is to hold. Options and edits renumber them, so each is known by the event that opens it.

import { Problem } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { plain } from "../ui/prose.js";
import { t } from "./wording.js";

const NAROU_LEAST = 200; // characters in an episode

/** `{first, last}`, or null for the whole story. */
let range = null;

const within = (chapters, { first, last }) => chapters.filter(({ event }) => first <= event && event <= last);
const lengthOf = (chapters) => chapters.reduce((sum, { length }) => sum + length, 0);

/** The export's `chapter`, by the numbers that the story has now. */
export async function excerpt(readStory) {
  const wanted = range;
  if (!wanted) return null;
  const chapters = within((await readStory()).chapters, wanted);
  if (!chapters.length) throw new Problem(422, { code: "empty_excerpt", detail: t.emptyChapter });
  return [...new Set([chapters[0].number, chapters.at(-1).number])].join("-");
}

export function excerptMenus(chapters, isForNarou) {
  const chosen = range ? within(chapters, range) : chapters;
  const [first, last] = range ? [chosen[0], chosen.at(-1)] : [];
  const isEmpty = range && !first;
  const later = chapters.filter(({ event }) => event >= first?.event);
  const menu = (name, label, value, choose, ...options) => {
    const onchange = ({ target }) => choose(chapters.find(({ number }) => String(number) === target.value)?.event);
    return h("label.field", { key: name }, h("span.label", label), h("select", { name, value, onchange }, options));
  };
  const option = ({ number, title, length }) =>
    h("option", { value: String(number) }, `${number}. ${t.measured(plain(title), length.toLocaleString())}`);
  const length = lengthOf(chosen);
  const isShort = isForNarou && length < NAROU_LEAST;
  return h("div.excerpt",
    menu("one-chapter", t.chapter, isEmpty ? "none" : String(first?.number ?? ""),
      (event) => (range = event ? { first: event, last: event } : null),
      h("option", { value: "" }, t.whole),
      isEmpty && h("option", { key: "none", value: "none", disabled: true }, "—"),
      chapters.map(option)),
    later.length > 1 && menu("last-chapter", t.lastChapter, String(last.number),
      (event) => (range = { first: range.first, last: event }),
      later.map(option)),
    chapters.length > 0 && h("p", { class: isEmpty || isShort ? "barring" : "hint" },
      isEmpty ? t.emptyChapter : [t.length(length.toLocaleString()), isShort && t.tooShort(NAROU_LEAST)]));
}
