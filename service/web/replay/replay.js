// A session that is over: its frames from one perspective, and a position in them.

import { fragment, linkTo } from "../lib/seats.js";
import { standing } from "../table/words.js";
import { redraw } from "../ui/page.js";
import { canVerify } from "./chain.js";
import { readFrames, verify } from "./frames.js";
import { Latest } from "./latest.js";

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

class Replay {
  playing = false;
  /** `{perspective, storyOnly}`, as the controls ask for them. */
  wanted;
  #session;
  #frames = new Latest();
  #proof = new Latest();
  #position;
  #playTimer;
  #linkTimer;

  /** Those who played or watched it open at the end. Other readers start at the beginning, unspoiled. */
  constructor(session) {
    const { at, as } = fragment();
    const perspectives = ["spectator", "all", ...session.state.players.map(({ seat }) => String(seat))];
    this.#session = session;
    const perspective = perspectives.includes(as) ? as : String(session.seat ?? "spectator");
    this.wanted = { perspective, storyOnly: false };
    this.#position = Math.trunc(at) > 0 ? Math.trunc(at) : watchedLive || session.seat !== null ? Infinity : null;
  }

  /** Until the frames come there is only the last state, which gives the ending away. */
  get hidesTable() {
    return !this.#frames.value && this.#position !== Infinity;
  }

  /** Whether the frames at hand are still those of another perspective. */
  get isChanging() {
    return this.#frames.value.perspective !== this.wanted.perspective;
  }

  get isLoading() {
    return !this.#frames.isCurrent;
  }

  get trouble() {
    return this.#frames.trouble;
  }

  /** `{result}`: "checking", "unavailable", "broken" with the `seq`, or "sound" with counts and the last `hash`. */
  get proof() {
    return this.#proof.value ?? { result: canVerify() ? "checking" : "unavailable" };
  }

  get events() {
    return this.#frames.value?.events ?? [];
  }

  get at() {
    const opening = () => this.events.find(({ type }) => type === "phase_started")?.seq ?? 1;
    return Math.min(this.#position ?? opening(), this.events.length);
  }

  get ending() {
    return this.#frames.value.ending;
  }

  get state() {
    return this.#frames.value?.states[this.at - 1];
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
    this.seek(this.#frames.value.stops.find((seq) => seq > this.at) ?? this.at);
  }

  back() {
    this.seek(this.#frames.value.stops.findLast((seq) => seq < this.at) ?? this.at);
  }

  play(playing) {
    if (playing && this.at >= this.ending) this.#position = this.#frames.value.stops[0];
    this.playing = playing;
    clearTimeout(this.#playTimer);
    if (playing) this.#playTimer = setTimeout(() => this.forward(), readingTime(standing(this.events)[this.at - 1]));
    redraw();
  }

  change(wanted) {
    this.wanted = { ...this.wanted, ...wanted };
    this.#keepInAddress();
    redraw();
  }

  keepUp() {
    const [session, wanted] = [this.#session, this.wanted];
    const question = [session.events.at(-1).hash, session.token, wanted];
    const shown = this.#frames.keepUp(question, () => readFrames(session, wanted));
    if (!shown || !canVerify() || this.isLoading) return;
    this.#proof.keepUp([shown.events.at(-1).hash, shown.perspective], () => verify(session, shown.events));
  }

  #keepInAddress() {
    // Safari throws when the address changes as often as a scrubber moves.
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => history.replaceState(history.state, "", this.link), 350);
  }
}

/** In milliseconds, for the caption and for whatever was written that the caption does not hold. */
function readingTime({ caption, said }) {
  const beside = Object.values(said).filter((text) => typeof text === "string" && !caption.includes(text));
  return 700 + 70 * (caption + beside.join("")).length;
}
