// A session that is over: a position in its log, seen from one perspective.

import { fragment, linkTo } from "../lib/seats.js";
import { PAGE } from "../table/transcript.js";
import { redraw } from "../ui/page.js";
import { Latest } from "./latest.js";
import { canVerify, readOn, verdict } from "./proof.js";

const ENDINGS = ["session_finished", "session_abandoned"];
let watchedLive = false;

/** Null until the session is over, and its replay has something to show. */
export function replayOf(session) {
  watchedLive ||= !session.isOver;
  if (!session.isOver) return null;
  session.replay ??= new Replay(session);
  session.replay.keepUp();
  return session.replay.state ? session.replay : null;
}

class Replay {
  playing = false;
  /** `{perspective, storyOnly}`, as the controls ask for them. */
  wanted;
  /** `{result}`: "checking", "unavailable", "broken" with the `seq`, or "sound" with counts and the last `hash`. */
  proof = { result: canVerify() ? "checking" : "unavailable" };
  #session;
  #reads = { log: new Latest(), board: new Latest(), story: new Latest() };
  #position;
  #playTimer;
  #linkTimer;

  /** Those who played or watched it open at the end. Other readers start at the beginning, unspoiled. */
  constructor(session) {
    const { at, as } = fragment();
    const perspectives = ["spectator", "all", ...session.state.players.map(({ seat }) => String(seat))];
    this.#session = session;
    this.wanted = { perspective: perspectives.includes(as) ? as : session.perspective, storyOnly: false };
    this.#position = Math.trunc(at) > 0 ? Math.trunc(at) : watchedLive || session.seat !== null ? Infinity : null;
  }

  /** Until it is ready there is only the last state, which gives the ending away. */
  get hidesTable() {
    return !this.state && this.#position !== Infinity;
  }

  /** Whether the board at hand is still that of another perspective. */
  get isChanging() {
    return this.#reads.board.value.perspective !== this.wanted.perspective;
  }

  get isLoading() {
    return this.transcript.isReading || !Object.values(this.#reads).every((read) => read.isCurrent);
  }

  get trouble() {
    return [this.transcript, ...Object.values(this.#reads)].find((read) => read.trouble)?.trouble;
  }

  get at() {
    return Math.min(this.#position ?? this.events.find(({ type }) => type === "phase_started")?.seq ?? 1, this.head);
  }

  /** The state at the position, or at the one before while that is being read. */
  get state() {
    return this.toldUpTo && this.#reads.board.value?.state;
  }

  /** Whether the board at hand is another moment's, because this one's cannot be read. */
  get isBoardLost() {
    return Boolean(this.#reads.board.trouble) && this.state.seq !== this.at;
  }

  get link() {
    return linkTo(this.#session.id, { at: this.at, as: this.wanted.perspective });
  }

  /** The seqs that a step or Play stops at. */
  get #stops() {
    const story = this.wanted.storyOnly && this.#reads.story.value;
    if (!story) return this.events.map(({ seq }) => seq);
    const told = story.chapters.flatMap(({ event, passages }) => [event, ...passages.flatMap(({ events }) => events)]);
    return [...told.filter((seq) => seq && seq < this.ending), this.ending].sort((a, b) => a - b);
  }

  seek(seq) {
    this.#position = seq >= this.head ? Infinity : Math.max(1, seq);
    this.play(this.playing && this.at < this.ending && this === this.#session.replay);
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
    if (playing) this.#playTimer = setTimeout(() => this.forward(), readingTime(this.transcript.get(this.at)));
    redraw();
  }

  change(wanted) {
    this.wanted = { ...this.wanted, ...wanted };
    this.#keepInAddress();
  }

  /** Called at every draw. It reads what the position needs. `toldUpTo` follows `at` once that entry has come. */
  keepUp() {
    const [session, { perspective, storyOnly }] = [this.#session, this.wanted];
    const { log, board, story } = this.#reads;
    Object.assign(this, { head: session.state.seq, transcript: session.transcriptAs(perspective) });
    this.events = log.keepUp(this.head, () => readOn(session, log.value ?? { events: [] }))?.events;
    if (!this.events) return;
    const { at, transcript, events } = this;
    this.ending = events.find(({ type }) => ENDINGS.includes(type))?.seq ?? this.head;
    // Half a page or more ahead, so that a step finds its entry at hand.
    transcript.get(Math.min(this.head, Math.ceil(at / 100) * 100 + 100), PAGE);
    if (transcript.get(at, PAGE) !== undefined) this.toldUpTo = at;
    const revision = session.lastChange(({ isRevision }) => isRevision);
    board.keepUp([at, perspective, revision], () => readBoard(session, at, perspective));
    const cut = session.lastChange(({ type }) => type === "passage_omitted");
    if (storyOnly) story.keepUp(cut, () => session.read("/export/json", { secrets: false, mechanics: false }));
    // The stream, the log and the transcript are read apart, and can only be compared at the same head.
    const isLevel = session.isCaughtUp && events.length === this.head && transcript.head <= this.head;
    if (canVerify() && isLevel) this.proof = verdict(log.value, session.heard.at(-1), transcript.held);
  }

  #keepInAddress() {
    // Safari throws when the address changes as often as a scrubber moves.
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => history.replaceState(history.state, "", this.link), 350);
  }
}

async function readBoard(session, at, perspective) {
  const isAtHand = session.isCaughtUp && at === session.state?.seq && perspective === session.perspective;
  return { perspective, state: isAtHand ? session.state : await session.read("", { at, as: perspective }) };
}

/** In milliseconds. */
function readingTime(entry) {
  const texts = entry?.texts.filter(({ in_lead: isInLead }) => !isInLead).map(({ text }) => text) ?? [];
  return 700 + 70 * [entry?.lead, ...texts].join("").length;
}
