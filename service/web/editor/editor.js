// A story under edit: what it now says, what this seat may do to it, and which row it is at work on.

import { Scene } from "../table/scene.js";
import { Latest } from "../ui/latest.js";
import { redraw } from "../ui/page.js";
import { showPanel } from "../ui/place.js";
import { hasGapAfter, movesAfter, rowsOf } from "./rows.js";

const NEVER_TOLD = [
  "seat_reissued", "visibility_set", "host_passed", "host_claimed", "host_changed", "story_locked",
  "publication_vetoed", "sequel_opened",
];

/** Of each choice that can hide something, the value that does not. */
const UNHIDDEN = { names: "both", mechanics: true, referee: "full" };

export class Editor {
  /** The seq of the line that is being given a new place. */
  moving = null;
  #read = new Latest();
  #wasSending = false;
  #sentUpTo = 0;

  constructor(session) {
    this.session = session;
  }

  /**
   * Called at every draw. There is no `story` until the first has come. `seq` is the head that it is true of.
   * `typed` has the same `story` and `rows` untidied, for the host's forms to begin from.
   */
  keepUp() {
    const { session } = this;
    const chatter = Boolean(this.settings.values.chatter);
    const { seq } = session.state;
    const style = { ...this.style, ...(this.settings.values.hidden && !this.isStyling && UNHIDDEN) };
    const unsaved = Object.fromEntries(Object.entries(style).filter(([name, value]) => value !== session.state.style[name]));
    const needsTyped = style.tidy && session.isHost;
    const readAs = async (more) => {
      const story = await session.read("/export/json", { secrets: false, omitted: true, chatter, ...unsaved, ...more });
      const isOthersChatter = ({ passages: [first] }) => first?.chatter && first.seat !== session.seat;
      return { story, rows: rowsOf(story).filter((row) => !isOthersChatter(row)) };
    };
    const read = async () => {
      const [told, typed] = await Promise.all([readAs(), needsTyped && readAs({ tidy: false })]);
      return { seq, ...told, typed: typed || told };
    };
    const isTold = ({ type, seat, data }) =>
      data.channel === "table" ? chatter && seat === session.seat : !NEVER_TOLD.includes(type);
    Object.assign(this, this.#read.keepUp([session.lastChange(isTold), chatter, style, needsTyped], read));
    if (this.#read.isCurrent) this.seq = seq;
    this.trouble = this.#read.trouble;
    if (this.#wasSending) this.#sentUpTo = seq;
    this.#wasSending = session.outbox.moves.length > 0;
    this.scene = new Scene(session.state, session);
    if (!this.rows?.some(({ line }) => line?.event === this.moving) || this.session.isLockedOut) this.moving = null;
  }

  /** Whether the story on show still lacks an edit that this tab has sent. */
  get isBehind() {
    return this.#wasSending || this.seq < this.#sentUpTo;
  }

  get isStyling() {
    return this.session.isHost && Boolean(this.session.draft("style").values.isOpen);
  }

  /** The one that the host is choosing or has just sent, and otherwise the story's. */
  get style() {
    const { state, outbox } = this.session;
    const sent = outbox.moves.findLast(({ command }) => command === "set_style")?.body;
    const chosen = (this.isStyling ? this.session.draft("style").values : sent) ?? {};
    return Object.fromEntries(Object.entries(state.style).map(([name, saved]) => [name, chosen[name] ?? saved]));
  }

  get styleHides() {
    return Object.entries(UNHIDDEN).some(([name, value]) => this.session.state.style[name] !== value);
  }

  /** `{row, tool, chatter, hidden}`: stored, so that a reload returns to the form that was open. */
  get settings() {
    return this.session.tabDraft("editor");
  }

  /** The tool that is open on a row: its "menu", one of its forms, or nothing. */
  toolAt(key) {
    return this.settings.values.row === key && this.settings.values.tool;
  }

  open(row = null, tool = null) {
    this.settings.values = { ...this.settings.values, row, tool };
    if (tool) showPanel(tool);
    redraw();
  }

  /** Gives what closes the tool that is open now, and none that has been opened by the time it is called. */
  get closing() {
    const { row, tool } = this.settings.values;
    return () => this.toolAt(row) === tool && this.open();
  }

  /** Whether this seat may send that command about that event. False until its entry has been read. */
  may(command, seq) {
    return Boolean(this.session.transcript.get(seq)?.may.includes(command));
  }

  /** Undefined until all have been read, which is when they are needed, since a long story has thousands. */
  entriesOf(events) {
    const entries = events.toReversed().map((seq) => this.session.transcript.get(seq));
    return entries.includes(undefined) ? undefined : entries.filter(Boolean).reverse();
  }

  /** Whether this seat can put a line, a new one if `seq` is undefined, exactly after that row. */
  mayPlace(index, seq) {
    if (this.session.isLockedOut || !hasGapAfter(this.rows, index)) return false;
    return movesAfter(this.rows, index, seq).every(({ event }) => !event || this.may("move_line", event));
  }

  move(seq) {
    this.moving = seq;
    this.open();
  }

  /** Sends commands as one gesture. Those after the first go once it has landed, across a reload too. */
  send([first, ...next], form) {
    this.moving = null;
    this.session.outbox.send(first.command, first.body, form, { next });
    this.open();
  }
}

export const each = (command, bodies) => bodies.map((body) => ({ command, body }));
