// A move is stored with its Idempotency-Key before it is sent, and sent until the API answers it.
// A retry, a reload and a second tab all repeat that key, so the move lands once.
// Moves go in the order made, and only into the situation that they were made in.

import { insist, Problem } from "../lib/api.js";
import { explain, guides } from "../lib/guides.js";
import { freshKey } from "../lib/keys.js";
import { load, namesUnder, save } from "../lib/storage.js";
import { same } from "../ui/fields.js";
import { notify, redraw } from "../ui/page.js";
import { dropErasedCorrections, isErasedSince } from "./drafts.js";
import { isGameMove, situationOf } from "./situation.js";

// What keeps a returned text apart from one that has been typed since.
const SEPARATORS = { text: "\n", name: " / " };

/** Earlier releases stored a move's `order` as `place`. */
const orderOf = (move) => move?.order ?? move?.place ?? 0;
/** Talk fits any moment. A game move or a correction does not. */
const canGoStale = ({ situation, command }) => Boolean(situation) || command === "amend";

export class Outbox {
  #session;
  #underway = new Map();
  #landed = new Map();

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
   */
  async send(command, body = {}, form = command, next = []) {
    this.resume();
    const draft = this.#session.draft(form);
    const last = this.moves.at(-1);
    // A second tap on a button that seemed to do nothing.
    if (same([last?.command, last?.body, draft.values], [command, body, {}])) return null;
    const situation = situationOf(this.#session, command);
    const move = { key: freshKey(), order: orderOf(last) + 1, command, body, situation, form, typed: draft.values, next };
    const name = `${this.#folder}/${move.key}`;
    save(name, move);
    draft.clear();
    return this.#queue(name, move);
  }

  resume() {
    const stored = namesUnder(this.#folder).map((name) => [name, load(name)]);
    stored.sort(([, a], [, b]) => orderOf(a) - orderOf(b));
    for (const [name, move] of stored) if (!this.#underway.has(name)) this.#queue(name, move);
  }

  /** Puts a move that this tab made back into its form. */
  reopen(seq) {
    if (this.#landed.has(seq)) this.#giveBack(this.#landed.get(seq));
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
      const { seq } = answer.events[0];
      if (load(name)) this.#storeNext(move, seq);
      save(name, null);
      if (move.command === "amend") this.#excuseErasure(move, seq);
      this.#landed.set(seq, move);
      await session.catchUp(() => session.state.seq >= answer.state.seq);
      if (session.state) this.resume();
      return answer;
    } catch (problem) {
      if (!problem.code) throw problem;
      // There is no telling whether an earlier try landed, so the key is kept until the table is in sight again.
      if (problem.code === "bad_token" || !session.state || token !== session.token) return null;
      if (load(name)) this.#giveBack(move);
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
    if (command === "amend") return isErasedSince(session.transcript.get(body.event), typed);
    return situation !== situationOf(session, command);
  }

  /** One Save may correct several fields. Each erases, which must not count against those that follow it. */
  #excuseErasure({ body }, seq) {
    for (const [name, { move }] of this.#underway) {
      if (move.command !== "amend" || move.body.event !== body.event) continue;
      move.typed.begun = Math.max(seq, move.typed.begun ?? 0);
      if (load(name)) save(name, move);
    }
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

  #giveBack({ command, form, typed }) {
    const session = this.#session;
    const draft = session.draft(form);
    for (const [field, value] of Object.entries(typed)) {
      const since = draft.values[field];
      draft.set(field, since && value && field in SEPARATORS ? value + SEPARATORS[field] + since : since || value);
    }
    if (isGameMove(session, command) && !same(typed, {})) session.draft("desk").set("form", form);
    dropErasedCorrections(session);
  }
}
