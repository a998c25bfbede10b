// What has been typed or chosen in a form, kept until it is sent or discarded.
// Beside each text a draft has a note: `{label, over, copied}`. `over` marks the words that it was typed over,
// and `copied` has a mark for each of its characters that only repeats them.

import { freshKey } from "./keys.js";
import { load, namesUnder, save } from "./storage.js";

const COPIED = "=";
const BY_CHANCE = 5; // when most of a text is replaced at once, fewer characters than this may just happen to match

export const noteKey = (field) => `note/${field}`;

/** Tells texts apart without holding one, since it may be erased later. */
export const markOf = (text) => [...text].reduce((sum, each) => Math.imul(sum ^ each.codePointAt(0), 16777619), 1);

export class Draft {
  constructor(name) {
    this.name = name;
  }

  get values() {
    return load(`draft/${this.name}`) ?? {};
  }

  set values(values) {
    save(`draft/${this.name}`, values);
  }

  set(field, value) {
    this.values = { ...this.values, [field]: value };
  }

  clear() {
    save(`draft/${this.name}`, null);
  }
}

/** The same for what must never be stored. */
export class UnsavedDraft {
  values = {};

  set(field, value) {
    this.values[field] = value;
  }
}

/** The same for what is open in this tab alone. It outlasts a reload. */
export class TabDraft extends Draft {
  get values() {
    return history.state?.[this.name] ?? {};
  }

  set values(values) {
    history.replaceState({ ...history.state, [this.name]: values }, "");
  }

  clear() {
    this.values = {};
  }
}

export const draftsUnder = (folder) =>
  namesUnder(folder ? `draft/${folder}` : "draft").sort().map((name) => new Draft(name.slice("draft/".length)));

/** `{field, label, text}` for each text among a draft's values. Earlier releases kept no notes. */
export function textsIn(values) {
  const isText = ([field, value]) => (field === "text" || noteKey(field) in values) && value?.trim();
  return Object.entries(values).filter(isText).map(([field, text]) => ({ field, text, ...values[noteKey(field)] }));
}

/** One field of a draft's values, with its note. */
export const only = (values, field) => ({ [field]: values[field], [noteKey(field)]: values[noteKey(field)] });

/** `initial` is what the field shows until something is typed. */
export function keepText(draft, { name, label }, text, initial = "") {
  if (text === initial) return dropText(draft, name);
  const before = [...(draft.values[name] ?? initial)];
  const { over = markOf(initial), copied = name in draft.values ? "" : COPIED.repeat(before.length) } =
    draft.values[noteKey(name)] ?? {};
  draft.set(name, text);
  draft.set(noteKey(name), { label, over, copied: stillCopied(copied, before, [...text]) });
}

/** What an edit left at either end is as it was, and the rest is typed. */
function stillCopied(copied, before, after) {
  const alike = (a, b) => [...a, null].findIndex((letter, index) => letter !== b[index]);
  let head = alike(before, after);
  let tail = alike(before.slice(head).reverse(), after.slice(head).reverse());
  if (2 * (head + tail) < before.length) [head, tail] = [head, tail].map((same) => (same < BY_CHANCE ? 0 : same));
  const marks = copied.padEnd(before.length);
  return (marks.slice(0, head) + " ".repeat(after.length - head - tail) + marks.slice(before.length - tail)).trimEnd();
}

export function dropText(draft, field) {
  draft.set(field, undefined);
  draft.set(noteKey(field), undefined);
}

/** Whether the words that a field was typed over are no longer those. */
export function isOvertaken(values, field, words = "") {
  const over = values[noteKey(field)]?.over;
  return over !== undefined && over !== markOf(words) && values[field] !== words;
}

/** For when the words that it was typed over have been erased: only what was typed is its author's. */
export function dropRepeats(draft, field) {
  const { copied, ...note } = draft.values[noteKey(field)] ?? {};
  if (!copied) return;
  draft.set(field, [...draft.values[field]].filter((_, index) => copied[index] !== COPIED).join(""));
  draft.set(noteKey(field), note);
}

/** Keeps values in a draft that no form shows, so that the page lists their texts. */
export function setAside(name, values) {
  if (textsIn(values).length) new Draft(`${name}~${freshKey()}`).values = values;
}
