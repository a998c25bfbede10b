// One session as this tab knows it. One stream keeps its state, its prompt and its transcript current.

import { backOff, call } from "../lib/api.js";
import { language } from "../lib/language.js";
import { currentSeat, keepTable, leaveTable, loseSeat, seatsAt, tableAt } from "../lib/seats.js";
import { Draft, draftsUnder, TabDraft } from "../lib/drafts.js";
import { stream } from "../lib/stream.js";
import { redraw } from "../ui/page.js";
import { dropErasedRepeats } from "./drafts.js";
import { Outbox } from "./outbox.js";
import { Pictures } from "./pictures.js";
import { PAGE, Transcript } from "./transcript.js";

const LONGEST_LAG = 3000;

export class Session {
  state = null;
  prompt = null;
  /** The seq at which the stream last called this seat. */
  calledAt = null;
  transcript = new Transcript(this);
  pictures = new Pictures(this);
  /** The events that the stream has sent. A revision, of words amended or retracted, is given as the event revised. */
  heard = [];
  /** Whether the state and the newest entries have come. */
  isReady = false;
  /** False while the stream is in the middle of a change. */
  isCaughtUp = false;
  /** The Replay, once the session is over. */
  replay = null;
  connected = false;
  /** The seat whose token the server no longer takes. */
  lostSeat = null;
  /** The Problem that keeps this tab out. */
  refusal = null;
  #held;
  #otherView = null;
  #connection;
  #waiters = [];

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

  get perspective() {
    return String(this.seat ?? "spectator");
  }

  get isHost() {
    return this.seat === this.state.host;
  }

  get isOver() {
    return ["finished", "abandoned"].includes(this.state.status);
  }

  /** Whether someone without a seat can open it. */
  get isShown() {
    return this.state.visibility !== "private" && !this.prompt.hidden;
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

  tabDraft(name) {
    return new TabDraft(`${this.seat}/${name}`);
  }

  /** This seat's, even once it is lost. An erased table has no seats left to tell apart. */
  get drafts() {
    const isErased = this.refusal?.code === "session_erased";
    return draftsUnder(isErased ? this.id : `${this.id}/${this.seat ?? this.lostSeat}`);
  }

  call(method, route, body) {
    return call(this.path + route, { method, body, token: this.token });
  }

  read(route, query) {
    return call(this.path + route, { token: this.token, query });
  }

  /** A value that changes with each event that passes `test`, so that something read can be kept until then. */
  lastChange(test) {
    return (this.heard.findLast(test) ?? this.heard[0])?.hash;
  }

  transcriptAs(perspective) {
    if (perspective === this.perspective) this.#otherView = null;
    else if (perspective !== this.#otherView?.perspective) this.#otherView = new Transcript(this, perspective);
    return this.#otherView ?? this.transcript;
  }

  /** Resolves once `test` holds, or what this tab knew has been dropped. */
  async until(test) {
    while (this.state && !test()) await new Promise((resolve) => this.#waiters.push(resolve));
  }

  /** The same for what the server is known to have. A stream that does not bring it has died in silence. */
  async catchUp(test) {
    const timer = setTimeout(() => this.#connection.abort(), LONGEST_LAG);
    await this.until(test);
    clearTimeout(timer);
  }

  async follow() {
    if (this.token) this.pictures.enquire();
    for (let failures = 0; ; failures = this.connected ? 0 : failures + 1) {
      let outage;
      try {
        await this.#listen();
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

  async #listen() {
    // Starting one short of the head brings that event's hash, by which the server can tell if it has lost it since.
    const { seq: after, hash } = this.heard.at(-1) ?? { seq: (await this.read("")).seq - 1 };
    const query = { after, after_hash: hash, transcript: true, state: true, prompt: true, calls: true, lang: language };
    const connection = (this.#connection = new AbortController());
    let state;
    let { calledAt } = this;
    for await (const message of stream(`${this.path}/stream`, { token: this.token, query }, connection)) {
      const { name, data } = message;
      if (name === "reset") return this.#drop();
      this.isCaughtUp = name === "prompt";
      for (const transcript of [this.transcript, this.#otherView]) transcript?.hear(message);
      if (name === "message") this.#note(data);
      if (name === "state") state = data;
      if (name === "call") calledAt = data.seq;
      if (name === "prompt") this.#advance(state, data, calledAt);
    }
  }

  #note(event) {
    const isRevision = ["words_amended", "words_retracted", "secret_resealed"].includes(event.type);
    const { type, seat, data } = (isRevision && this.transcript.get(event.data.event)) || event;
    this.heard.push({ seq: event.seq, hash: event.hash, isRevision, type, seat, data });
  }

  #advance(state, prompt, calledAt) {
    Object.assign(this, { state, prompt, calledAt, connected: true, refusal: null });
    const { game, title, status } = state;
    if (this.token && tableAt(this.id)) keepTable(this.id, { game, title, status });
    this.settle();
    this.outbox.resume();
  }

  /** Follows up a new state, or a page of a transcript. */
  settle() {
    if (!this.state) return;
    dropErasedRepeats(this);
    if (!this.isReady) this.transcript.get(this.state.seq - 1, PAGE);
    this.isReady ||= !this.transcript.isReading;
    this.#wake();
    redraw();
    for (const transcript of [this.transcript, this.#otherView]) transcript?.dropOutdated();
  }

  #wake() {
    for (const resolve of this.#waiters.splice(0)) resolve();
  }

  #drop() {
    Object.assign(this, { state: null, prompt: null, heard: [], isReady: false, replay: null });
    this.transcript = new Transcript(this);
    this.#otherView = null;
    this.#wake();
  }

  #refused(problem) {
    this.#drop();
    if (problem.code === "session_erased") leaveTable(this.id);
    if (problem.code !== "bad_token") {
      this.refusal = problem;
      return;
    }
    // Another tab may have stored the seat's new token. If not, watch as anyone could.
    const renewed = seatsAt(this.id).find(({ seat, token }) => seat === this.seat && token !== this.token);
    this.lostSeat = renewed ? null : this.seat;
    if (!renewed) loseSeat(this.id, this.seat);
    this.#held = renewed;
  }
}
