// As much of a session's transcript as has been asked for. Asking for an entry that is not at hand starts a read.
// The stream is open before any page is read, so a page only fills gaps: it never replaces what the stream has sent.

import { backOff } from "../lib/api.js";
import { explain } from "../lib/guides.js";
import { language } from "../lib/language.js";

export const PAGE = 200;

export class Transcript {
  /** The log's head when the last page was read. */
  head = 0;
  /** Why the last read failed, in words. */
  trouble = null;
  /** By seq. Null stands for an event that has no entry. */
  #current = new Map();
  /** The same, for what has changed and stays on show until it has been read again. */
  #outdated = new Map();
  #reading = null;
  #failures = 0;
  #session;

  /** `perspective` is given for a view other than the stream's own. */
  constructor(session, perspective) {
    this.#session = session;
    this.perspective = perspective;
  }

  get isReading() {
    return this.#reading !== null;
  }

  get held() {
    return [...this.#current.values()].filter(Boolean);
  }

  /** The entry, null if the event has none, or undefined until a page of `most` entries has brought it. */
  get(seq, most = 20) {
    if (this.#current.has(seq)) return this.#current.get(seq);
    if (!this.isReading && seq <= this.#session.state?.seq) this.#read(seq, most);
    return this.#outdated.get(seq);
  }

  /** The entries from that seq back, as far as they are at hand. */
  *backFrom(last) {
    for (let seq = last; seq > 0; seq--) {
      const entry = this.get(seq, PAGE);
      if (entry === undefined) return;
      if (entry) yield entry;
    }
  }

  /** Takes a message of the stream. To another perspective it only tells which entry to read again. */
  hear({ name, data }) {
    if (name === "stale") this.#outdate([...this.#current.keys()], 0);
    else if (!["entry", "message"].includes(name)) return;
    else if (this.perspective) this.#outdate([data.seq], data.seq);
    else if (name === "entry") this.#current.set(data.seq, data);
    else if (!this.#current.has(data.seq)) this.#current.set(data.seq, null);
  }

  /** For after a draw. What that did not ask for is not on show, and must not come back as it once read. */
  dropOutdated() {
    if (!this.isReading) this.#outdated.clear();
  }

  #outdate(seqs, lowest) {
    for (const seq of seqs) {
      this.#outdated.set(seq, this.#current.get(seq) ?? this.#outdated.get(seq) ?? null);
      this.#current.delete(seq);
    }
    // A page that is on its way may be older than the change.
    if (this.#reading?.before > lowest) this.#reading = null;
  }

  async #read(last, most) {
    let limit = 1;
    while (limit < most && !this.#current.has(last - limit)) limit++;
    const query = (this.#reading = { before: last + 1, limit, as: this.perspective, lang: language });
    try {
      const page = await this.#session.read("/transcript", query);
      if (this.#reading === query) this.#fill(page, last);
      this.#failures = 0;
    } catch (problem) {
      this.trouble = explain(problem);
      this.#session.settle();
      await backOff(this.#failures++, problem);
    }
    if (this.#reading === query) this.#reading = null;
    this.#session.settle();
  }

  #fill({ head, entries }, last) {
    const read = new Map(entries.map((entry) => [entry.seq, entry]));
    for (let seq = entries[0].seq; seq <= last; seq++) {
      if (!this.#current.has(seq)) this.#current.set(seq, read.get(seq) ?? null);
    }
    Object.assign(this, { head, trouble: null });
  }
}
