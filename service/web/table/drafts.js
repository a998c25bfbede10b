// Drafts that know what they were written for: a move's occasion, or the words that a correction began from.

import { guides, isText } from "../lib/guides.js";
import { load, namesUnder, save } from "../lib/storage.js";
import { occasionOf } from "./situation.js";

export class MoveDraft {
  #draft;
  #occasion;

  constructor(session, command) {
    this.#draft = session.draft(command);
    this.#occasion = occasionOf(session, command);
    /** From the guide, since the prompt says nothing of a move that is no longer open. */
    this.textFields = guides.get(session.state.game).command(command).fields.flatMap(textFieldsOf);
  }

  get values() {
    const { values } = this.#draft;
    if (values.occasion === this.#occasion) return values;
    return Object.fromEntries(this.textFields.map(({ name }) => [name, values[name]]));
  }

  get hasText() {
    return this.textFields.some(({ name }) => this.#draft.values[name]);
  }

  /** Whether it holds text that was written for another occasion. */
  get isOutdated() {
    return this.hasText && (this.#draft.values.occasion ?? this.#occasion) !== this.#occasion;
  }

  set(field, value) {
    if (!this.isOutdated) this.carryOver();
    this.#draft.set(field, value);
  }

  carryOver() {
    this.#draft.values = { ...this.values, occasion: this.#occasion };
  }

  clear() {
    this.#draft.clear();
  }
}

function textFieldsOf(field) {
  if (isText(field)) return [field];
  return field.members.filter(isText).map((member) => ({ ...member, name: `${field.name}.${member.name}` }));
}

/** Whether the entry's words have been erased since a correction of them was `begun`. */
export const isErasedSince = (entry, { begun = 0 }) => entry?.erased_seq > begun;

/** An unsent correction repeats most of the text, so it goes when that is erased, whichever seat began it. */
export function dropErasedCorrections({ id, transcript }) {
  for (const name of namesUnder(`draft/${id}`)) {
    const [, seq] = name.match(/\/amend-(\d+)/) ?? [];
    if (seq && isErasedSince(transcript.get(Number(seq)), load(name))) save(name, null);
  }
}
