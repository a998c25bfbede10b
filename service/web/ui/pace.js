// Going on by itself, at the speed that this browser has chosen, in the replay and in the theatre.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { load, save } from "../lib/storage.js";
import { redraw } from "./page.js";

const t = bilingual({ speed: ["速さ", "Speed"] });

const SPEEDS = [0.5, 0.75, 1, 1.5, 2, 3];
const speed = () => SPEEDS.find((each) => each === load("speed")) ?? 1;

export class Pace {
  #awaited;
  #timer;
  #wakeLock = null;

  constructor(goOn) {
    this.goOn = goOn;
    document.addEventListener("visibilitychange", redraw);
  }

  /** Called at every draw. It goes on once `shown` has stood for that long, in a tab that is in view. Null waits. */
  keepUp(shown, milliseconds) {
    const awaited = shown !== null && !document.hidden && `${shown} ${speed()}`;
    if (awaited === this.#awaited) return;
    this.#awaited = awaited;
    clearTimeout(this.#timer);
    if (awaited) this.#timer = setTimeout(() => this.#ring(), milliseconds / speed());
    this.#keepAwake(awaited);
  }

  /** A phone that nobody touches would soon go dark. Not every browser can prevent it. */
  #keepAwake(isWanted) {
    if (!isWanted) this.#wakeLock?.then((lock) => lock?.release());
    this.#wakeLock = isWanted ? this.#wakeLock ?? navigator.wakeLock?.request("screen").catch(() => null) : null;
  }

  #ring() {
    this.#awaited = undefined;
    this.goOn();
  }
}

export function speedMenu() {
  const onchange = ({ target }) => save("speed", Number(target.value));
  return h("select.speed", { name: "speed", "aria-label": t.speed, title: t.speed, value: String(speed()), onchange },
    SPEEDS.map((each) => h("option", { value: String(each) }, `×${each}`)));
}
