// A story under edit: what it now says, what this seat may do to it, and which row it is at work on.

import { readStory } from "../replay/frames.js";
import { Latest } from "../replay/latest.js";
import { Scene } from "../table/scene.js";
import { redraw } from "../ui/page.js";
import { hasGapAfter, movesAfter, rowsOf } from "./rows.js";

export class Editor {
  /** The seq of the line that is being given a new place. */
  moving = null;
  #read = new Latest();
  #wasSending = false;
  #sentUpTo = 0;

  constructor(session) {
    this.session = session;
  }

  /** Called at every draw. There is no `story` until the first has come. */
  keepUp() {
    const { session, showsChatter: chatter } = this;
    const { seq, hash } = session.events.at(-1);
    const read = async () => {
      const story = await readStory(session, { omitted: true, chatter });
      const isOthersChatter = ({ passages: [first] }) => first?.chatter && first.seat !== session.seat;
      return { seq, story, rows: rowsOf(story).filter((row) => !isOthersChatter(row)) };
    };
    Object.assign(this, this.#read.keepUp([hash, chatter], read));
    if (this.#wasSending) this.#sentUpTo = seq;
    this.#wasSending = session.outbox.moves.length > 0;
    this.scene = new Scene(session.state, session.seat, session.log);
    if (!this.rows?.some(({ line }) => line?.event === this.moving) || !this.mayWrite) this.moving = null;
  }

  get trouble() {
    return this.#read.trouble;
  }

  /** Whether the story on show still lacks an edit that this tab has sent. */
  get isBehind() {
    return this.#wasSending || this.seq < this.#sentUpTo;
  }

  /** `{row, tool, chatter}`: stored, so that a reload returns to the form that was open. */
  get #desk() {
    return this.session.draft("editor");
  }

  get showsChatter() {
    return Boolean(this.#desk.values.chatter);
  }

  showChatter(shown) {
    this.#desk.set("chatter", shown);
    redraw();
  }

  /** The tool that is open on a row: its "menu", one of its forms, or nothing. */
  toolAt(key) {
    return this.#desk.values.row === key && this.#desk.values.tool;
  }

  open(row = null, tool = null) {
    this.#desk.values = { ...this.#desk.values, row, tool };
    redraw();
  }

  get mayWrite() {
    return !this.session.isLockedOut;
  }

  mayEdit(seq) {
    const { isHost, log, seat } = this.session;
    return this.mayWrite && (isHost || log[seq - 1]?.seat === seat);
  }

  /** Whether this seat can put a line, a new one if `seq` is undefined, exactly after that row. */
  mayPlace(index, seq) {
    if (!this.mayWrite || !hasGapAfter(this.rows, index)) return false;
    return movesAfter(this.rows, index, seq).every(({ event }) => !event || this.mayEdit(event));
  }

  move(seq) {
    this.moving = seq;
    this.open();
  }

  /** Sends commands as one gesture. Those after the first go once it has landed, across a reload too. */
  send([first, ...next], form) {
    this.moving = null;
    this.session.outbox.send(first.command, first.body, form, next);
    this.open();
  }
}

export const each = (command, bodies) => bodies.map((body) => ({ command, body }));
