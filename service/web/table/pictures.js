// A session's pictures: those that stand, who may change them, and those on their way to the server.
// A `subject` is what a picture is of: `{role}`, with the `target`, `speaker` or `event` that the role takes.

import { backOff, insist, Problem, request, unreachable } from "../lib/api.js";
import { freshKey } from "../lib/keys.js";
import { pictureUrl } from "../lib/pictures.js";
import { upload } from "../lib/upload.js";
import { likeness } from "../ui/names.js";
import { redraw } from "../ui/page.js";
import { wordsIn } from "./words.js";

export const MOST_MEBIBYTES = 16;
export const WORDS = ["alt", "credit"];
const TRIES = 3; // before the person is asked, since each may cost megabytes

const nameOf = ({ role, target, speaker, event }) => `${role} ${speaker ? `:${likeness(speaker)}` : (target ?? event ?? "")}`;

export class Pictures {
  /** By subject, each `{fields, key, share, problem, stop, landed}` that is on its way or has failed. */
  uploads = new Map();
  #areOn = false;
  #session;

  constructor(session) {
    this.#session = session;
  }

  /** Asks whether the operator allows them. */
  async enquire() {
    this.#areOn = (await insist("/server").catch(() => null))?.pictures;
    redraw();
  }

  /** Those that stand now, even for a replay's earlier moment or a story that has yet to be read again. */
  get standing() {
    return this.#session.state.pictures;
  }

  get(seq) {
    return this.standing.find((picture) => picture.seq === seq);
  }

  of(subject) {
    return this.standing.findLast((picture) => picture.role === subject.role && nameOf(picture) === nameOf(subject));
  }

  url(seq) {
    const { id, token, isShown } = this.#session;
    return pictureUrl(id, seq, isShown ? null : token);
  }

  maySet(subject) {
    const { seat, isHost, isLockedOut } = this.#session;
    if (!this.#areOn || seat === null || isLockedOut) return false;
    const picture = this.of(subject);
    if (isHost || subject.target === seat) return true;
    return subject.role !== "cover" && subject.target == null && (!picture || this.mayRemove(picture));
  }

  mayRemove({ seq, target }) {
    const { seat, isHost, transcript } = this.#session;
    return seat !== null && (isHost || target === seat || Boolean(transcript.get(seq)?.may.includes("retract")));
  }

  /** Whether this seat sent it. Setting another's picture or words again would put them beyond their withdrawal. */
  isOwn({ seq }) {
    return this.#session.transcript.get(seq)?.seat === this.#session.seat;
  }

  isOnItsWay(subject) {
    return this.uploads.get(nameOf(subject))?.problem === null;
  }

  /** `landed` is called once it has. */
  set({ role, target, speaker, event }, file, words = {}, landed = () => {}) {
    const fields = { role, target, speaker, event, ...words, file };
    const sending = { fields, key: freshKey(), landed };
    this.drop(sending);
    this.uploads.set(nameOf(fields), sending);
    return this.send(sending);
  }

  /** `{alt, credit}`, as far as it has them. */
  async wordsOf({ seq }) {
    const session = this.#session;
    await session.until(() => session.transcript.get(seq) !== undefined);
    const entry = session.transcript.get(seq);
    return Object.fromEntries(WORDS.map((name) => [name, entry && wordsIn(entry, name)]).filter(([, text]) => text));
  }

  /** A picture's words cannot be amended, so it is set again with the new ones. */
  async describe(picture, words, landed) {
    const { path, token } = this.#session;
    const response = await request(`${path}/pictures/${picture.seq}`, { token });
    await this.set(picture, await response.blob().catch(unreachable), words, landed);
  }

  /** Every try bears the same key, so a picture whose answer was lost is set once. */
  async send(sending) {
    const { signal } = (sending.stop = new AbortController());
    sending.problem = null;
    for (let failures = 1; !signal.aborted && !sending.problem; failures++) {
      try {
        await this.#post(sending, signal);
        sending.landed();
        if (!signal.aborted) this.drop(sending);
      } catch (problem) {
        if (!problem.code) throw problem;
        if (problem.mayPass && problem.status !== 429 && failures < TRIES) await backOff(failures, problem);
        else sending.problem = problem;
      }
    }
    redraw();
  }

  drop({ fields }) {
    this.uploads.get(nameOf(fields))?.stop.abort();
    this.uploads.delete(nameOf(fields));
  }

  async #post(sending, signal) {
    const { fields, key } = sending;
    const session = this.#session;
    if (fields.file.size > MOST_MEBIBYTES << 20) throw new Problem(413, { code: "too_large" });
    const onProgress = (share) => {
      sending.share = share;
      redraw();
    };
    onProgress(0);
    const answer = await upload(`${session.path}/pictures`, fields, { token: session.token, key, signal, onProgress });
    await session.catchUp(() => session.state.seq >= answer.events.at(-1).seq);
  }
}
