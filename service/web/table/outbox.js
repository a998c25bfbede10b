// A move is stored with its Idempotency-Key before it is sent, and sent until the API answers it.
// A retry, a reload and a second tab all repeat that key, so the move lands once.

import { insist } from "../lib/api.js";
import { explain } from "../lib/guides.js";
import { load, namesUnder, save } from "../lib/storage.js";
import { notify, redraw } from "../ui/page.js";

// `crypto.randomUUID` is missing on plain HTTP.
const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Outbox {
  #session;
  #underway = new Map();

  constructor(session) {
    this.#session = session;
  }

  get moves() {
    return [...this.#underway.values()];
  }

  isBusy(form) {
    return this.#underway.has(form);
  }

  /** The form's draft travels with the move, and comes back if it is refused. Resolves to whether it landed. */
  async send(command, body = {}, form = command) {
    this.resume();
    if (this.isBusy(form)) return false;
    const draft = this.#session.draft(form);
    const move = { key: freshKey(), command, body, form, typed: draft.values };
    save(`${this.#folder}/${form}`, move);
    draft.clear();
    return this.#deliver(move);
  }

  resume() {
    for (const move of namesUnder(this.#folder).map(load)) if (!this.isBusy(move.form)) this.#deliver(move);
  }

  get #folder() {
    return `pending/${this.#session.id}/${this.#session.seat}`;
  }

  async #deliver(move) {
    const session = this.#session;
    const { key, command, body, form } = move;
    const [stored, draft, token] = [`${this.#folder}/${form}`, session.draft(form), session.token];
    const stillStored = () => load(stored)?.key === key;
    this.#underway.set(form, move);
    redraw();
    try {
      const { state } = await insist(`${session.path}/commands/${command}`, { method: "POST", token, key, body });
      if (token === session.token) session.advance(state);
      return true;
    } catch (problem) {
      if (!problem.code) throw problem;
      // With a replaced token there is no telling whether an earlier try landed, so the key is kept for the new one.
      if (problem.code === "bad_token") move = null;
      else if (stillStored()) giveBack(draft, move.typed);
      notify(explain(problem));
      return false;
    } finally {
      if (move && stillStored()) save(stored, null);
      this.#underway.delete(form);
      redraw();
    }
  }
}

function giveBack(draft, typed) {
  for (const [field, value] of Object.entries(typed)) {
    const since = draft.values[field];
    draft.set(field, field === "text" && since ? `${value}\n${since}` : since || value);
  }
}
