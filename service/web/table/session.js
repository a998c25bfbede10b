// One session as this tab knows it, kept current by a single stream.

import { backOff, call } from "../lib/api.js";
import { language } from "../lib/language.js";
import { keepSeat, seatAt } from "../lib/seats.js";
import { Draft } from "../lib/storage.js";
import { stream } from "../lib/stream.js";
import { Replay } from "../replay/replay.js";
import { redraw } from "../ui/page.js";
import { Outbox } from "./outbox.js";
import { REVISIONS } from "./words.js";

export class Session {
  state = null;
  events = [];
  replay = null;
  connected = false;
  seatLost = false;
  /** The Problem that ended the stream for good. */
  refusal = null;
  #heard = [];
  #caughtUp = false;

  constructor(id) {
    this.id = id;
    this.path = `/sessions/${id}`;
    this.token = seatAt(id)?.token;
    this.outbox = new Outbox(this);
  }

  get seat() {
    return this.token ? this.state.seat : null;
  }

  get isHost() {
    return this.seat === this.state.host;
  }

  get isOver() {
    return ["finished", "abandoned"].includes(this.state.status);
  }

  draft(form) {
    return new Draft(`${this.id}/${this.seat}/${form}`);
  }

  call(method, route, body) {
    return call(this.path + route, { method, body, token: this.token });
  }

  /** Takes a state from the stream or from a command's answer, whichever is further on. */
  advance(state) {
    if (state.seq < this.state?.seq) return;
    const watchedLive = this.state !== null;
    this.state = state;
    const { game, title, status } = state;
    if (this.token && seatAt(this.id)) keepSeat(this.id, { game, title, status });
    if (this.isOver) (this.replay ??= new Replay(this, watchedLive)).keepUp();
  }

  async follow() {
    for (let failures = 0; !this.refusal; failures = this.connected ? 0 : failures + 1) {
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
      await backOff(failures, outage);
    }
  }

  /** Returns true when words were revised: earlier captions then need reading again. */
  async #listen() {
    const query = { after: this.#heard.length, captions: true, state: true, lang: language };
    for await (const { name, data } of stream(`${this.path}/stream`, { token: this.token, query })) {
      if (name === "message") {
        if (this.#caughtUp && REVISIONS.includes(data.type)) return true;
        this.#heard.push(data);
      } else if (name === "state") {
        this.connected = this.#caughtUp = true;
        this.events = [...this.#heard];
        this.advance(data);
        this.outbox.resume();
        redraw();
      }
    }
    return false;
  }

  #startOver() {
    this.#heard = [];
    this.#caughtUp = false;
  }

  #refused(problem) {
    if (problem.code !== "bad_token") {
      this.refusal = problem;
      return;
    }
    // Another tab may have stored the seat's new token. If not, watch as anyone could.
    const stored = seatAt(this.id)?.token;
    this.token = stored === this.token ? undefined : stored;
    this.seatLost = !this.token;
    this.state = this.replay = null;
    this.#startOver();
  }
}
