// The stories that match the address's query. The history entry remembers how far the reader had come.

import { address } from "../lib/address.js";
import { call } from "../lib/api.js";
import { explain, guides } from "../lib/guides.js";
import { redraw } from "../ui/page.js";
import { returnTo } from "../ui/place.js";

// How many newer stories may have pushed the bookmark down the list since they left.
const MOST_NEWER = 100;

export class Shelf {
  stories = [];
  /** The cursor of the next page; null after the last, and undefined before the first. */
  next;
  loading = false;
  /** Why the last page did not come, in words. */
  trouble = null;

  constructor() {
    const asked = new URLSearchParams(location.search);
    const game = guides.has(asked.get("game")) ? asked.get("game") : "";
    this.query = { q: asked.get("q") ?? "", game, tag: asked.get("tag") ?? "" };
    /** Where to return to, until the list has come that far. */
    this.bookmark = history.state?.bookmark;
  }

  /** Reads the next page or, on a return, all that had been read. */
  async more() {
    if (this.loading) return;
    Object.assign(this, { loading: true, trouble: null });
    redraw();
    try {
      do {
        const page = await call("/stories", { query: { ...this.query, cursor: this.next } });
        Object.assign(this, { stories: [...this.stories, ...page.stories], next: page.next });
      } while (this.next && this.#isShortOfBookmark());
    } catch (problem) {
      this.trouble = explain(problem);
    }
    this.loading = false;
    redraw();
    if (!this.trouble) this.#returnToBookmark();
  }

  #isShortOfBookmark() {
    if (!this.bookmark) return false;
    const found = this.stories.some(({ id }) => id === this.bookmark.id);
    return this.stories.length < this.bookmark.count + (found ? 0 : MOST_NEWER);
  }

  #returnToBookmark() {
    if (this.bookmark) returnTo(this.bookmark);
    this.bookmark = null;
  }
}

export function shelfAddress(query) {
  const given = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return address(given ? `stories?${given}` : "stories");
}
