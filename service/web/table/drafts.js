// A move's draft, which knows the occasion that it was written for.

import { guides, isText } from "../lib/guides.js";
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
