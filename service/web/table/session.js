// One session as this tab knows it. Its state, prompt and events all come from one stream, and change together.

import { backOff, call } from "../lib/api.js";
import { language } from "../lib/language.js";
import { currentSeat, forgetTable, keepTable, seatsAt, tableAt } from "../lib/seats.js";
import { Draft } from "../lib/storage.js";
import { stream } from "../lib/stream.js";
import { redraw } from "../ui/page.js";
import { Outbox } from "./outbox.js";
import { dropErasedCorrections, REVISIONS, standing } from "./words.js";

const LONGEST_LAG = 3000;

export class Session {
  state = null;
  prompt = null;
  events = [];
  /** The events as `standing` gives them. */
  log = [];
  connected = false;
  /** The seat whose token the server no longer takes. */
  lostSeat = null;
  /** The Problem that keeps this tab out. */
  refusal = null;
  #held;
  #heard = [];
  #caughtUp = false;
  #connection;
  #waiters = new Set();

  constructor(id) {
    this.id = id;
    this.path = `/sessions/${id}`;
    this.#held = currentSeat(id);
    this.outbox = new Outbox(this);
  }

  get token() {
    return this.#held?.token;
  }

  get seat() {
    return this.#held?.seat ?? null;
  }

  get isHost() {
    return this.seat === this.state.host;
  }

  get isOver() {
    return ["finished", "abandoned"].includes(this.state.status);
  }

  /** Whether the host has closed the story to this seat. */
  get isLockedOut() {
    return this.state.locked && !this.isHost;
  }

  /** The prompt's entry for a command, if this seat may send it now. */
  move(command) {
    return this.prompt.moves.find((move) => move.command === command);
  }

  draft(form) {
    return new Draft(`${this.id}/${this.seat}/${form}`);
  }

  call(method, route, body) {
    return call(this.path + route, { method, body, token: this.token });
  }

  /** Resolves once `test` holds, or what this tab knew has been dropped. */
  until(test) {
    return new Promise((resolve) => {
      if (!this.state || test()) resolve();
      else this.#waiters.add({ test, resolve });
    });
  }

  /** The same for what the server is known to have. A stream that does not bring it has died in silence. */
  async catchUp(test) {
    const timer = setTimeout(() => this.#connection.abort(), LONGEST_LAG);
    await this.until(test);
    clearTimeout(timer);
  }

  async follow() {
    for (let failures = 0; ; failures = this.connected ? 0 : failures + 1) {
      let outage;
      try {
        while (await this.#listen()) this.#startOver();
      } catch (problem) {
        if (!problem.code) throw problem;
        if (problem.mayPass) outage = problem;
        else this.#refused(problem);
        this.connected = false;
      }
      redraw();
      // A table that has gone private may open again.
      if (this.refusal && this.refusal.code !== "session_not_found") return;
      await backOff(failures, outage);
    }
  }

  /** Returns true when the log must be read again from its first event. */
  async #listen() {
    // The hash lets the server tell if its database has lost that event since.
    const from = { after: this.#heard.length, after_hash: this.#heard.at(-1)?.hash };
    const query = { ...from, captions: true, state: true, prompt: true, lang: language };
    const { signal } = (this.#connection = new AbortController());
    const latest = {};
    for await (const { name, data } of stream(`${this.path}/stream`, { token: this.token, query, signal })) {
      if (name === "reset") {
        this.#drop();
        redraw();
        return true;
      }
      if (name !== "message") latest[name] = data;
      // Earlier captions quote the words that were revised.
      else if (this.#caughtUp && REVISIONS.includes(data.type)) return true;
      else this.#heard.push(data);
      if (latest.state?.seq === this.#heard.length && latest.prompt?.seq === this.#heard.length) this.#advance(latest);
    }
    return false;
  }

  #advance({ state, prompt }) {
    const events = [...this.#heard];
    Object.assign(this, { state, prompt, events, log: standing(events), connected: true, refusal: null });
    this.#caughtUp = true;
    const { game, title, status } = state;
    if (this.token && tableAt(this.id)) keepTable(this.id, { game, title, status });
    dropErasedCorrections(this);
    this.outbox.resume();
    this.#wake();
    redraw();
  }

  #wake() {
    for (const waiter of this.#waiters) {
      if (this.state && !waiter.test()) continue;
      this.#waiters.delete(waiter);
      waiter.resolve();
    }
  }

  #startOver() {
    this.#heard = [];
    this.#caughtUp = false;
  }

  #drop() {
    Object.assign(this, { state: null, prompt: null, events: [], log: [] });
    this.#startOver();
    this.#wake();
  }

  #refused(problem) {
    this.#drop();
    if (problem.code === "session_erased") forgetTable(this.id);
    if (problem.code !== "bad_token") {
      this.refusal = problem;
      return;
    }
    // Another tab may have stored the seat's new token. If not, watch as anyone could.
    const renewed = seatsAt(this.id).find(({ seat, token }) => seat === this.seat && token !== this.token);
    this.lostSeat = renewed ? null : this.seat;
    this.#held = renewed;
  }
}
