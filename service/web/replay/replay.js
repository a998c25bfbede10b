// A session that is over: a position in its log, as the story orders it, seen from one perspective.

import { keepInAddress } from "../lib/address.js";
import { fragment, linkTo } from "../lib/seats.js";
import { PAGE } from "../table/transcript.js";
import { Latest } from "../ui/latest.js";
import { Pace } from "../ui/pace.js";
import { redraw } from "../ui/page.js";
import { toldOrder } from "./order.js";
import { canVerify, readOn, verdict } from "./proof.js";

const ENDINGS = ["session_finished", "session_abandoned"];
const RESHAPING = ["passage_omitted", "line_spoken", "picture_set"];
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
  /** A seq; Infinity for the very end, whatever is added; or null for the first phase. */
  #position;
  #pace = new Pace(() => this.#playOn());

  /** Those who played or watched it open at the end. Other readers start at the beginning, unspoiled. */
  constructor(session) {
    const { at, as } = fragment();
    const perspectives = ["spectator", "all", ...session.state.players.map(({ seat }) => String(seat))];
    this.#session = session;
    this.wanted = { perspective: perspectives.includes(as) ? as : session.perspective, storyOnly: false };
    const isAtEnd = at === "end" || watchedLive || session.seat !== null;
    this.#position = Math.trunc(at) > 0 ? Math.trunc(at) : isAtEnd ? Infinity : null;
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

  /** The position, as an index of `order`. */
  get index() {
    if (this.isAtEnd) return this.head - 1;
    return this.indexOf(this.#position ?? this.events.find(({ type }) => type === "phase_started")?.seq ?? 1);
  }

  get isAtEnd() {
    return this.#position > this.head;
  }

  indexOf(seq) {
    return this.order.findIndex((step) => step.seq === seq);
  }

  /** The state at the position, or at the one before while that is being read. */
  get state() {
    return this.toldUpTo && this.#reads.board.value?.state;
  }

  /** Whether the board at hand is another moment's, because this one's cannot be read. */
  get isBoardLost() {
    return Boolean(this.#reads.board.trouble) && this.state.seq !== this.order[this.index].place;
  }

  get link() {
    const at = this.isAtEnd ? "end" : this.order[this.index].seq;
    return linkTo(this.#session.id, { at, as: this.wanted.perspective });
  }

  /** The entries from the one on show back, as far as they are at hand. */
  *told() {
    for (let index = this.indexOf(this.shown); index >= 0; index--) {
      const entry = this.transcript.get(this.order[index].seq, PAGE);
      if (entry === undefined) return;
      if (entry) yield entry;
    }
  }

  /** The indexes that a step or Play stops at. Past the ending, Play keeps to the lines of the story. */
  #stops(isPlay) {
    const story = this.wanted.storyOnly && this.#reads.story.value;
    const eventsOf = ({ event, passages }) => [event, ...passages.flatMap(({ events }) => events)];
    const told = story && new Set([this.ending, ...story.chapters.flatMap(eventsOf)]);
    const isStop = (step) => (told ? told.has(step.seq) : !(isPlay && this.#isAfterwards(step)));
    return this.order.flatMap((step, index) => (isStop(step) ? [index] : []));
  }

  /** Whether it is talk or an edit that came after the ending. */
  #isAfterwards({ seq, place }) {
    return place > this.ending && seq > this.ending && this.events[seq - 1]?.data.channel !== "story";
  }

  seek(index) {
    this.#goTo(index >= this.head - 1 ? Infinity : this.order[index].seq);
  }

  #goTo(position) {
    this.#position = position;
    this.playing &&= this.#next(true) !== undefined;
    keepInAddress(() => this.link);
    redraw();
  }

  #next(isPlay) {
    const { index } = this;
    return this.#stops(isPlay).find((stop) => stop > index);
  }

  forward() {
    this.seek(this.#next(false) ?? this.index);
  }

  back() {
    const { index } = this;
    this.seek(this.#stops(false).findLast((stop) => stop < index) ?? index);
  }

  play(playing) {
    if (playing && this.#next(true) === undefined) this.seek(this.#stops(true)[0]);
    this.playing = playing;
  }

  #playOn() {
    if (this === this.#session.replay) this.#goTo(this.order[this.#next(true) ?? this.index].seq);
    else this.#pace.keepUp(null);
  }

  change(wanted) {
    this.wanted = { ...this.wanted, ...wanted };
    keepInAddress(() => this.link);
  }

  /** Called at every draw. It reads what the position needs. `shown` is its seq once that entry has come, and
   * `toldUpTo` its place. */
  keepUp() {
    const [session, { perspective, storyOnly }] = [this.#session, this.wanted];
    const { log, board, story } = this.#reads;
    const head = session.state.seq;
    const events = log.keepUp(head, () => readOn(session, log.value ?? { events: [] }))?.events;
    this.transcript = session.transcriptAs(perspective);
    if (!events) return;
    if (events !== this.events || head !== this.head) this.#take(events, session.state);
    const { transcript } = this;
    const { seq, place } = this.order[this.index];
    // Half a page or more ahead, so that a step finds its entry at hand.
    transcript.get(Math.min(head, Math.ceil(place / 100) * 100 + 100), PAGE);
    const entry = transcript.get(seq, PAGE);
    if (entry !== undefined) Object.assign(this, { shown: seq, toldUpTo: place });
    this.#pace.keepUp(this.playing && entry !== undefined ? seq : null, readingTime(entry));
    const revision = session.lastChange(({ isRevision }) => isRevision);
    board.keepUp([place, perspective, revision], () => readBoard(session, place, perspective));
    const edit = session.lastChange(({ type, data }) => RESHAPING.includes(type) && data.channel !== "table");
    if (storyOnly) story.keepUp(edit, () => session.read("/export/json", { secrets: false, mechanics: false }));
    // The stream, the log and the transcript are read apart, and can only be compared at the same head.
    const isLevel = session.isCaughtUp && events.length === this.head && transcript.head <= this.head;
    if (canVerify() && isLevel) this.proof = verdict(log.value, session.heard.at(-1), transcript.held);
  }

  #take(events, state) {
    const isFirst = !this.events;
    Object.assign(this, { events, head: state.seq, order: toldOrder(events, state) });
    this.ending = events.find(({ type }) => ENDINGS.includes(type))?.seq ?? this.head;
    // Released links name the last position by its seq, which a later edit leaves behind.
    if (isFirst && this.#isAfterwards(this.order[this.index])) this.#position = Infinity;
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
