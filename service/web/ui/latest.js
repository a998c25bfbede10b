// Something read from the API that a view keeps up to date, by naming what it wants at every draw.

import { backOff } from "../lib/api.js";
import { explain } from "../lib/guides.js";
import { redraw } from "./page.js";

export class Latest {
  /** The last answer, which may be to an earlier question. */
  value = null;
  /** Why the last try failed, in words. One that may pass is tried again. */
  trouble = null;
  #wanted;
  #settled;
  #reading = false;

  get isCurrent() {
    return !this.#reading && !this.trouble;
  }

  /** Calls `read` if `question`, which is plain data, differs from the one before. One read is under way at a time. */
  keepUp(question, read) {
    this.#wanted = { key: JSON.stringify(question), read };
    if (!this.#reading && this.#wanted.key !== this.#settled) this.#read();
    return this.value;
  }

  async #read() {
    this.#reading = true;
    for (let failures = 0; ; failures++) {
      const { key, read } = this.#wanted;
      let outage = null;
      try {
        Object.assign(this, { value: await read(), trouble: null });
      } catch (problem) {
        this.trouble = explain(problem);
        if (problem.mayPass) outage = problem;
      }
      this.#settled = key;
      this.#reading = outage !== null;
      redraw();
      if (!outage) return;
      await backOff(failures, outage);
    }
  }
}
