// Drafts that know what they were written for: a move's occasion, or the words that a correction began from.

import { draftsUnder, dropRepeats, only, textsIn } from "../lib/drafts.js";
import { guides, isText } from "../lib/guides.js";
import { occasionOf } from "./situation.js";
import { wordsIn } from "./words.js";

export class MoveDraft {
  #draft;
  #occasion;

  constructor(session, command) {
    this.#draft = session.draft(command);
    this.#occasion = occasionOf(session, command);
    this.name = this.#draft.name;
    /** From the guide, since the prompt says nothing of a move that is no longer open. */
    this.textFields = guides.get(session.state.game).command(command).fields.flatMap(textFieldsOf);
  }

  get values() {
    const { values } = this.#draft;
    if ((values.occasion ?? this.#occasion) === this.#occasion) return values;
    return Object.assign({}, ...this.textFields.map(({ name }) => only(values, name)));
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

/** An unsent correction repeats much of the text. Once that is erased only what was typed stays, for every seat. */
export function dropErasedRepeats({ id, transcript }) {
  for (const draft of draftsUnder(id)) {
    const [, seq] = draft.name.match(/\/(?:amend|bring|picture)-(\d+)/) ?? [];
    const entry = seq && transcript.get(Number(seq));
    const erased = entry ? textsIn(draft.values).filter(({ field }) => !wordsIn(entry, field)) : [];
    for (const { field } of erased) dropRepeats(draft, field);
  }
}
