// A move is stored with its Idempotency-Key before it is sent, and sent until the API answers it.
// A retry, a reload and a second tab all repeat that key, so the move lands once.
// Moves go in the order made, and only into the situation that they were made in.

import { insist, Problem } from "../lib/api.js";
import { isOvertaken, only, setAside, textsIn } from "../lib/drafts.js";
import { explain, guides } from "../lib/guides.js";
import { freshKey } from "../lib/keys.js";
import { load, namesUnder, save } from "../lib/storage.js";
import { same } from "../ui/fields.js";
import { notify, redraw } from "../ui/page.js";
import { dropErasedRepeats } from "./drafts.js";
import { isGameMove, situationOf } from "./situation.js";
import { wordsIn } from "./words.js";

/** Earlier releases stored a move's `order` as `place`. */
const orderOf = (move) => move?.order ?? move?.place ?? 0;
/** Talk fits any moment. A game move or a correction does not. */
const canGoStale = ({ situation, command }) => Boolean(situation) || command === "amend";

export class Outbox {
  #session;
  #underway = new Map();

  constructor(session) {
    this.#session = session;
  }

  get moves() {
    return [...this.#underway.values()].map(({ move }) => move);
  }

  isBusy(form) {
    return this.moves.some((move) => move.form === form);
  }

  /**
   * The form's draft travels with the move, and comes back if it does not land. Resolves to the answer, or null.
   * `next` lists each `{command, body}` to send after it, about the `event` that it makes.
   * `returns` is the `{form, typed}` that goes back into a form if it does land.
   * `typed` is given when only that part of the draft travels, and the caller has taken it out.
   */
  async send(command, body = {}, form = command, { next, returns, typed } = {}) {
    this.resume();
    const draft = this.#session.draft(form);
    const last = this.moves.at(-1);
    // A second tap on a button that seemed to do nothing.
    if (same([last?.command, last?.body, typed ?? draft.values], [command, body, {}])) return null;
    const situation = situationOf(this.#session, command);
    const [key, order] = [freshKey(), orderOf(last) + 1];
    const move = { key, order, command, body, situation, form, typed: typed ?? draft.values, next, returns };
    const name = `${this.#folder}/${move.key}`;
    save(name, move);
    if (!typed) draft.clear();
    return this.#queue(name, move);
  }

  resume() {
    const stored = namesUnder(this.#folder).map((name) => [name, load(name)]);
    stored.sort(([, a], [, b]) => orderOf(a) - orderOf(b));
    for (const [name, move] of stored) if (!this.#underway.has(name)) this.#queue(name, move);
  }

  get #folder() {
    return `pending/${this.#session.id}/${this.#session.seat}`;
  }

  #queue(name, move) {
    // Talk and game moves do not wait for each other.
    const ahead = [...this.#underway.values()].findLast((each) => canGoStale(each.move) === canGoStale(move));
    const done = this.#deliver(name, move, ahead);
    this.#underway.set(name, { move, done });
    redraw();
    return done;
  }

  async #deliver(name, move, ahead) {
    const session = this.#session;
    const { token } = session;
    const guide = guides.get(session.state.game);
    // The stream may show that the move ahead has landed long before its answer does.
    await (ahead && Promise.race([ahead.done, session.until(() => this.#isInLog(ahead.move))]));
    try {
      const answer = await this.#post(name, move, token);
      if (load(name)) this.#storeNext(move, answer.events[0].seq);
      if (load(name) && move.returns) this.#giveBack(move.returns);
      save(name, null);
      await session.catchUp(() => session.state.seq >= answer.events.at(-1).seq);
      if (session.state) this.resume();
      return answer;
    } catch (problem) {
      if (!problem.code) throw problem;
      // There is no telling whether an earlier try landed, so the key is kept until the table is in sight again.
      if (problem.code === "bad_token" || !session.state || token !== session.token) return null;
      if (load(name)) this.#giveBack(load(name));
      save(name, null);
      notify(explain(problem, guide.command(move.command)?.fields));
      return null;
    } finally {
      this.#underway.delete(name);
      redraw();
    }
  }

  /** `if_seq` has the server refuse the move if anything at all has happened. Whether that matters is judged here. */
  async #post(name, move, token) {
    const session = this.#session;
    const { key, command, body } = move;
    for (;;) {
      if (canGoStale(move) && !move.since) {
        const { transcript } = session;
        if (command === "amend") await session.until(() => transcript.get(body.event) || !transcript.isReading);
        if (!session.state || this.#isStale(move)) throw new Problem(409, { code: "stale_state" });
        move.since = session.state.seq;
        if (load(name)) save(name, move);
      }
      try {
        const query = { if_seq: move.since };
        return await insist(`${session.path}/commands/${command}`, { method: "POST", token, key, query, body });
      } catch (problem) {
        if (problem.code !== "stale_state") throw problem;
        const { since } = move;
        move.since = null;
        await session.catchUp(() => session.state.seq !== since);
      }
    }
  }

  #isStale({ command, body, situation, typed }) {
    const session = this.#session;
    if (command !== "amend") return situation !== situationOf(session, command);
    const entry = session.transcript.get(body.event);
    return Boolean(entry) && isOvertaken(typed, body.field, wordsIn(entry, body.field));
  }

  #storeNext(landed, event) {
    const { key, form, next = [] } = landed;
    next.forEach(({ command, body }, index) => {
      const order = orderOf(landed) + index + 1;
      const move = { key: `${key}-${index}`, order, command, body: { event, ...body }, form, typed: {} };
      save(`${this.#folder}/${move.key}`, move);
    });
  }

  /** Whether the event after the one that a move was sent at begins a move of this seat's. */
  #isInLog({ since }) {
    const { state, seat, transcript } = this.#session;
    const next = since && state.seq > since && transcript.get(since + 1);
    return next?.seat === seat && guides.get(state.game).event(next.type)?.begins_move;
  }

  /** A text that has been typed in its place since stays, and the page lists the one that came back. */
  #giveBack({ form, typed }) {
    const session = this.#session;
    const draft = session.draft(form);
    const since = draft.values;
    const taken = textsIn(typed).filter(({ field, text }) => since[field] && since[field] !== text);
    for (const { field } of taken) setAside(draft.name, only(typed, field));
    // Its choices come back with it, unless the form is in use again.
    draft.values = taken.length ? { ...typed, ...since } : { ...since, ...typed };
    if (isGameMove(session, form) && !same(typed, {})) session.draft("desk").set("form", form);
    dropErasedRepeats(session);
  }
}
