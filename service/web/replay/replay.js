// A session that is over: its frames from one perspective, and a position in them.

import { readAll } from "../lib/api.js";
import { explain } from "../lib/guides.js";
import { language } from "../lib/language.js";
import { fragment, linkTo } from "../lib/seats.js";
import { notify, redraw } from "../ui/page.js";
import { canVerify, firstBroken } from "./chain.js";
import { patched } from "./patch.js";

export class Replay {
  events = [];
  playing = false;
  /** `{result}`: "checking", "unavailable", "broken" with the `seq`, or "sound" with counts and the last `hash`. */
  proof = { result: canVerify() ? "checking" : "unavailable" };
  #session;
  #states = [];
  #position;
  #loading = null;
  #playTimer;
  #linkTimer;

  /** Those who played or watched it open at the end. Other readers start at the beginning, unspoiled. */
  constructor(session, watchedLive) {
    const { at, as } = fragment();
    const perspectives = ["spectator", "all", ...session.state.players.map(({ seat }) => String(seat))];
    this.#session = session;
    this.perspective = perspectives.includes(as) ? as : String(session.seat ?? "spectator");
    this.#position = Math.trunc(at) > 0 ? Math.trunc(at) : watchedLive || session.seat !== null ? Infinity : null;
  }

  get at() {
    const opening = () => this.events.find(({ type }) => type === "phase_started")?.seq ?? 1;
    return Math.min(this.#position ?? opening(), this.events.length);
  }

  get state() {
    return this.#states[this.at - 1];
  }

  get link() {
    return linkTo(this.#session.id, { at: this.at, as: this.perspective });
  }

  seek(seq) {
    this.#position = seq >= this.events.length ? Infinity : Math.max(1, seq);
    this.play(this.playing && this.#position !== Infinity);
    // Safari throws when the address changes as often as a scrubber moves.
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => history.replaceState(null, "", this.link), 350);
  }

  play(playing) {
    if (playing && this.at === this.events.length) this.#position = 1;
    this.playing = playing;
    clearTimeout(this.#playTimer);
    const reading = 700 + 70 * (this.events[this.at - 1]?.words?.text?.length ?? 0);
    if (playing) this.#playTimer = setTimeout(() => this.seek(this.at + 1), Math.min(reading, 12_000));
    redraw();
  }

  lookAs(perspective) {
    this.perspective = perspective;
    this.keepUp();
    this.seek(this.at);
  }

  /** Loads the frames again if the log has grown or the perspective has changed. */
  async keepUp() {
    const wanted = `${this.#session.state.seq} ${this.perspective}`;
    if (this.#loading?.wanted === wanted) return;
    const loading = (this.#loading = { wanted });
    try {
      const frames = await this.#read("replay", "frames", { as: this.perspective, lang: language });
      if (this.#loading !== loading) return;
      let state = {};
      this.#states = frames.map(({ patch }) => (state = patched(state, patch)));
      this.events = frames.map(({ event, caption }) => ({ ...event, caption }));
      redraw();
      const proof = canVerify() ? await this.#verify(this.events) : this.proof;
      if (this.#loading === loading) this.proof = proof;
      redraw();
    } catch (problem) {
      if (!problem.code) throw problem;
      notify(explain(problem));
    }
  }

  #read(route, member, query) {
    return readAll(`${this.#session.path}/${route}`, member, { token: this.#session.token, query });
  }

  /** Only `as=all` opens every seal. What is on show, and what the stream told, must be that same log. */
  async #verify(shown) {
    const { id, events: heard } = this.#session;
    const whole = await this.#read("events", "events", { as: "all" });
    const differs = [...shown, ...heard].find(({ seq, hash }) => whole[seq - 1]?.hash !== hash);
    const seq = (await firstBroken(id, whole)) ?? (await firstBroken(id, shown)) ?? differs?.seq;
    if (seq) return { result: "broken", seq };
    const seals = whole.filter((event) => event.secret).length;
    return { result: "sound", events: whole.length, seals, hash: whole.at(-1).hash };
  }
}
