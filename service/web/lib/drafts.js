// What has been typed or chosen in a form, kept until it is sent or discarded.
// Beside each text a draft has a note: `{label, over, head, tail}`. `over` marks the words that it was typed over,
// and `head` and `tail` say how much of it only repeats them.

import { freshKey } from "./keys.js";
import { load, namesUnder, save } from "./storage.js";

const SHORTEST_REPEAT = 5; // less may be alike by chance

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
  const { over = markOf(initial) } = draft.values[noteKey(name)] ?? {};
  const head = repeated([...text], [...initial]);
  const tail = repeated([...text].slice(head).reverse(), [...initial].reverse());
  draft.set(name, text);
  draft.set(noteKey(name), { label, over, head, tail });
}

function repeated(typed, earlier) {
  const differs = earlier.findIndex((letter, index) => letter !== typed[index]);
  return differs < 0 ? earlier.length : differs < SHORTEST_REPEAT ? 0 : differs;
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
  const { head, tail, ...note } = draft.values[noteKey(field)] ?? {};
  if (!head && !tail) return;
  draft.set(field, [...draft.values[field]].slice(head, -tail || undefined).join(""));
  draft.set(noteKey(field), note);
}

/** Keeps values in a draft that no form shows, so that the page lists their texts. */
export function setAside(name, values) {
  if (textsIn(values).length) new Draft(`${name}~${freshKey()}`).values = values;
}
