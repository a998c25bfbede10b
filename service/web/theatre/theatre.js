// One story in the theatre: what it now says, where the viewer is, and whether it goes on by itself.

import { address, keepInAddress } from "../lib/address.js";
import { call } from "../lib/api.js";
import { pictureUrl } from "../lib/pictures.js";
import { currentSeat, fragment } from "../lib/seats.js";
import { Latest } from "../ui/latest.js";
import { Pace } from "../ui/pace.js";
import { notify, redraw } from "../ui/page.js";
import { emsOf, pagesOf } from "./pages.js";
import { addressOf, find, isBoxed, slidesOf } from "./slides.js";
import { t } from "./wording.js";

const FRESH = 120_000; // milliseconds, after which the next step reads the story again

export class Theatre {
  playing = false;
  /** The name of the dialog that is open. */
  panel = null;
  page = 0;
  #read = new Latest();
  #pace = new Pace(() => this.forward());
  #wanted = fragment();
  /** How often the tab has been come back to, and how often the story has been asked for apart from that. */
  #asked = { returns: 0, reads: 0 };
  #askedAt = Date.now();
  #warnedOf = history.state?.warnedOf ?? [];

  constructor(id) {
    this.id = id;
    document.addEventListener("visibilitychange", () => document.hidden || this.#readAgain("returns"));
    addEventListener("focus", () => this.isStale || this.#readAgain("reads"));
    addEventListener("hashchange", () => {
      this.#locate(fragment());
      redraw();
    });
  }

  /** Called at every draw. There is no `story` until it has come, nor once there is a `refusal`. */
  keepUp() {
    const asked = { ...this.#asked };
    const read = this.#read.keepUp(asked, async () => ({ ...(await readStory(this.id)), ...asked }));
    const { story, refusal, token, returns } = read ?? {};
    const isNews = story !== this.story;
    Object.assign(this, { story, refusal, token, trouble: this.#read.trouble });
    // What was read before the tab was left may have been erased since, and is not shown.
    this.isStale = document.hidden || returns !== asked.returns;
    if (refusal) Object.assign(this, { panel: null, playing: false });
    if (isNews && story) this.#take(story);
    queueMicrotask(() => this.#keepPace());
  }

  get slide() {
    return this.slides[this.index];
  }

  get isAtEnd() {
    return this.index === this.slides.length - 1;
  }

  /** Whether the story has warnings that the viewer has yet to pass, wherever their link leads. */
  get isWarning() {
    return Boolean(this.story.warnings?.some((each) => !this.#warnedOf.includes(each)));
  }

  get link() {
    return address(`stories/${this.id}/watch${this.index ? `#${new URLSearchParams(this.#wanted)}` : ""}`);
  }

  /** `{src, alt, width, height}` for an image, or undefined. */
  picture(seq) {
    const { alt, width, height } = this.story.pictures.find((each) => each.seq === seq) ?? {};
    return width && { src: pictureUrl(this.id, seq, this.token), alt, width, height };
  }

  forward() {
    if (this.isStale) return;
    if (this.isWarning) this.#passWarnings();
    else if (!scrollOn(1)) this.#turn(1);
    redraw();
  }

  back() {
    if (!this.isStale && !this.isWarning && !scrollOn(-1)) this.#turn(-1);
    redraw();
  }

  seek(index) {
    this.#locate(addressOf(this.slides, index));
    if (this.isAtEnd) this.playing = false;
    if (Date.now() - this.#askedAt > FRESH) this.#readAgain("reads");
    keepInAddress(() => this.link);
    redraw();
  }

  play(playing) {
    this.playing = playing;
    if (playing && this.isAtEnd) this.seek(0);
  }

  #turn(by) {
    if (this.pages[this.page + by] !== undefined) this.page += by;
    else if (this.slides[this.index + by]) {
      this.seek(this.index + by);
      if (by < 0) this.page = this.pages.length - 1;
    }
  }

  #passWarnings() {
    this.#warnedOf = this.story.warnings;
    history.replaceState({ warnedOf: this.#warnedOf }, "");
  }

  #readAgain(why) {
    this.#asked[why]++;
    this.#askedAt = Date.now();
    redraw();
  }

  #take(story) {
    const { page } = this;
    this.slides = slidesOf(story);
    if (!this.#locate(this.#wanted)) this.page = Math.min(page, this.pages.length - 1);
  }

  /** Gives whether what was wanted has gone from the story. */
  #locate(wanted) {
    this.#wanted = wanted;
    if (!this.slides) return false;
    const { index, isGone } = find(this.slides, wanted);
    const slide = this.slides[index];
    Object.assign(this, { index, page: 0, pages: isBoxed(slide) ? pagesOf(slide.text) : [""] });
    this.#wanted = addressOf(this.slides, index);
    if (isGone) queueMicrotask(() => notify(t.gone));
    return isGone;
  }

  /** After a draw, since the time goes by what is on the screen. */
  #keepPace() {
    const isRunning = Boolean(this.playing && !this.isStale && !this.panel && !this.isWarning);
    this.#pace.keepUp(isRunning ? `${this.slide.key} ${this.page}` : null, isRunning && readingTime(this.slide));
  }
}

/** As the whole table saw it. A token goes into the pictures' addresses, so it is used only where one is needed. */
async function readStory(id) {
  const read = async (token) => {
    try {
      return { token, story: await call(`/sessions/${id}/export/json`, { token, query: { secrets: false } }) };
    } catch (problem) {
      if (problem.mayPass) throw problem;
      return { refusal: problem };
    }
  };
  const [open, token] = [await read(), currentSeat(id)?.token];
  return open.refusal && token ? read(token) : open;
}

/** In milliseconds, at about nine Japanese characters a second. A heading, a card or a picture is lingered on. */
function readingTime({ kind }) {
  const { textContent, clientHeight, scrollHeight } = document.querySelector(".boxful");
  const inView = clientHeight < scrollHeight ? clientHeight / scrollHeight : 1;
  return ({ speech: 1000, narration: 1000, picture: 4000 }[kind] ?? 2000) + 110 * emsOf(textContent) * inView;
}

/** What is too tall for its box, such as a long list, scrolls to its end before the story goes on. */
function scrollOn(direction) {
  const box = document.querySelector(".boxful");
  const left = direction > 0 ? box.scrollHeight - box.clientHeight - box.scrollTop : box.scrollTop;
  if (left > 8) box.scrollBy(0, direction * box.clientHeight * 0.8);
  return left > 8;
}
