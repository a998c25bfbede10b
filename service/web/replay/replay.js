// A session that is over: its frames from one perspective, and a position in them.

import { backOff } from "../lib/api.js";
import { explain } from "../lib/guides.js";
import { fragment, linkTo } from "../lib/seats.js";
import { standing } from "../table/words.js";
import { redraw } from "../ui/page.js";
import { canVerify } from "./chain.js";
import { readFrames, readTold, verify } from "./frames.js";

let replay = null;
let watchedLive = false;

/** Null until the session is over. The replay reads its frames again whenever the log has grown. */
export function replayOf(session) {
  watchedLive ||= !session.isOver;
  if (!session.isOver) return null;
  replay ??= new Replay(session);
  replay.keepUp();
  return replay;
}

export const isEnding = ({ type }) => type === "session_finished" || type === "session_abandoned";

export class Replay {
  events = [];
  playing = false;
  /** `{perspective, storyOnly}`, as the controls ask for them. */
  wanted;
  /** The same, of the frames on show. */
  shown = null;
  /** Why the frames could not be read, in words. */
  trouble = null;
  /** `{result}`: "checking", "unavailable", "broken" with the `seq`, or "sound" with counts and the last `hash`. */
  proof = { result: canVerify() ? "checking" : "unavailable" };
  #session;
  #states = [];
  #stops = [];
  #position;
  #loading = null;
  #playTimer;
  #linkTimer;

  /** Those who played or watched it open at the end. Other readers start at the beginning, unspoiled. */
  constructor(session) {
    const { at, as } = fragment();
    const perspectives = ["spectator", "all", ...session.state.players.map(({ seat }) => String(seat))];
    this.#session = session;
    this.wanted = { perspective: perspectives.includes(as) ? as : String(session.seat ?? "spectator"), storyOnly: false };
    this.#position = Math.trunc(at) > 0 ? Math.trunc(at) : watchedLive || session.seat !== null ? Infinity : null;
  }

  /** Until the frames come there is only the last state, which gives the ending away. */
  get hidesTable() {
    return !this.shown && this.#position !== Infinity;
  }

  get at() {
    const opening = () => this.events.find(({ type }) => type === "phase_started")?.seq ?? 1;
    return Math.min(this.#position ?? opening(), this.events.length);
  }

  get ending() {
    return this.events.find(isEnding).seq;
  }

  get state() {
    return this.#states[this.at - 1];
  }

  get link() {
    return linkTo(this.#session.id, { at: this.at, as: this.wanted.perspective });
  }

  seek(seq) {
    this.#position = seq >= this.events.length ? Infinity : Math.max(1, seq);
    this.play(this.playing && this.at < this.ending);
    this.#keepInAddress();
  }

  forward() {
    this.seek(this.#stops.find((seq) => seq > this.at) ?? this.at);
  }

  back() {
    this.seek(this.#stops.findLast((seq) => seq < this.at) ?? this.at);
  }

  play(playing) {
    if (playing && this.at >= this.ending) this.#position = this.#stops[0];
    this.playing = playing;
    clearTimeout(this.#playTimer);
    if (playing) this.#playTimer = setTimeout(() => this.forward(), readingTime(standing(this.events)[this.at - 1]));
    redraw();
  }

  change(wanted) {
    this.wanted = { ...this.wanted, ...wanted };
    this.trouble = null;
    this.keepUp();
    this.#keepInAddress();
    redraw();
  }

  async keepUp() {
    const key = JSON.stringify([this.#session.state.seq, this.#session.token, this.wanted]);
    if (this.#loading?.key === key) return;
    const loading = (this.#loading = { key });
    for (let failures = 0; this.#loading === loading; failures++) {
      try {
        return await this.#load(loading);
      } catch (problem) {
        if (!problem.code) throw problem;
        if (this.#loading === loading) this.#failed(problem);
        if (!problem.mayPass) return;
        await backOff(failures, problem);
      }
    }
  }

  async #load(loading) {
    const [session, wanted] = [this.#session, this.wanted];
    const [frames, told] = await Promise.all([
      readFrames(session, wanted.perspective),
      wanted.storyOnly && readTold(session),
    ]);
    if (this.#loading !== loading) return;
    const isStop = (event) => !told || isEnding(event) || (told.has(event.seq) && event.seq < this.ending);
    Object.assign(this, { events: frames.events, shown: wanted, trouble: null });
    this.#states = frames.states;
    this.#stops = this.events.filter(isStop).map(({ seq }) => seq);
    redraw();
    const proof = canVerify() ? await verify(session, this.events) : this.proof;
    if (this.#loading === loading) this.proof = proof;
    redraw();
  }

  #failed(problem) {
    this.trouble = explain(problem);
    redraw();
  }

  #keepInAddress() {
    // Safari throws when the address changes as often as a scrubber moves.
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => history.replaceState(null, "", this.link), 350);
  }
}

/** In milliseconds, for the caption and for whatever was written that the caption does not hold. */
function readingTime({ caption, said }) {
  const beside = Object.values(said).filter((text) => typeof text === "string" && !caption.includes(text));
  return 700 + 70 * (caption + beside.join("")).length;
}
