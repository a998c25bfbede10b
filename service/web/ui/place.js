// The reader's place. The page changes around it as others write, and browsers hold it in few of those cases.

import { h } from "../lib/dom.js";

const ROWS = "[data-row]";
const CONTROLS = "textarea, input:not([type=radio], [type=checkbox]), :checked, button";
const AROUND = ["[data-panel]", `${ROWS}, .entry`, "main > [tabindex='-1'], main[tabindex='-1']"];
const SETTLED = 350; // milliseconds. Safari throws when the history changes as often as a page scrolls

let wanted = null;
let bookmarkTimer;

const topOf = (element) => element.getBoundingClientRect().top;
const barHeight = () => document.querySelector(".bar")?.offsetHeight ?? 0;

export function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > barHeight() && top < innerHeight;
}

/** A box that opens beside a row. It holds its place on the screen, and Escape closes it. */
export function panel(selector, { name, close, ...props }, ...children) {
  const onkeydown = ({ key, isComposing }) => key === "Escape" && !isComposing && close();
  return h(selector, { key: name, "data-panel": name, tabindex: -1, onkeydown, ...props }, children);
}

/** Has the next draw bring that part into view, with the focus, and later ones too while it is loading. */
export function showPart(selector) {
  wanted = selector;
}

export const showPanel = (name) => showPart(`[data-panel="${name}"]`);

export function keepingPlace(draw) {
  const focused = document.activeElement;
  const around = AROUND.map((selector) => focused?.closest(selector));
  const field = focused?.closest("[data-field]")?.dataset.field;
  const anchors = anchorsNow().map((element) => ({ element, top: topOf(element), within: offsetIn(element) }));
  draw();
  // When a used control goes away, the keyboard carries on from where its field has gone, or else from close by.
  if (focused && !focused.isConnected) {
    const moved = field && document.querySelector(`[data-field="${field}"] :is(textarea, input)`);
    (moved || around.find((each) => each?.isConnected))?.focus({ preventScroll: true });
    moved?.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
  hold(anchors.filter(({ element }) => element.isConnected));
  showWanted();
}

function anchorsNow() {
  const open = [document.activeElement?.closest("[data-field], [data-panel]"), ...document.querySelectorAll("[data-panel]")];
  const inUse = open.find((each) => each && isOnScreen(each));
  if (inUse) return [inUse];
  const rows = scrollY > 0 ? [...document.querySelectorAll(ROWS)] : [];
  const first = rows.findIndex(isOnScreen);
  return first < 0 ? [] : rows.slice(first, first + 3);
}

const offsetIn = (element, pane = element.closest(".scroll")) => (pane ? topOf(element) - topOf(pane) : 0);

/** By the middle one, since one of them may itself have been moved away. */
function hold(anchors) {
  const shift = ({ element, top }) => topOf(element) - top;
  const anchor = anchors.sort((a, b) => shift(a) - shift(b))[anchors.length >> 1];
  if (!anchor) return;
  anchor.element.closest(".scroll")?.scrollBy(0, offsetIn(anchor.element) - anchor.within);
  if (Math.abs(shift(anchor)) >= 1) scrollBy(0, shift(anchor));
}

function showWanted() {
  const part = wanted && document.querySelector(wanted);
  const control = part?.querySelector(CONTROLS);
  part?.scrollIntoView({ block: "nearest" });
  (control ?? part)?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "nearest" });
  if (!part?.querySelector("[aria-busy=true]") || control) wanted = null;
}

/** Opens a part of the page, and brings it to just beneath the bar, however tall that is. */
export function goTo(id) {
  const part = document.getElementById(id);
  part.closest("details")?.setAttribute("open", "");
  part.focus({ preventScroll: true });
  scrollBy(0, topOf(part) - barHeight() - 8);
}

/** From now on the history entry notes a row on the screen, as a count of pixels would not outlast a new row. */
export function keepBookmarks(isReady) {
  const keep = () => {
    if (!isReady()) return;
    const rows = [...document.querySelectorAll(ROWS)];
    const row = [document.activeElement?.closest(ROWS), ...rows].find((each) => each && isOnScreen(each));
    const bookmark = row && { count: rows.length, index: rows.indexOf(row), id: row.dataset.row, top: topOf(row) };
    history.replaceState({ ...history.state, bookmark: scrollY > 0 && bookmark }, "");
  };
  history.scrollRestoration = "manual";
  for (const type of ["click", "pagehide"]) addEventListener(type, keep, { capture: true });
  addEventListener("scroll", () => {
    clearTimeout(bookmarkTimer);
    bookmarkTimer = setTimeout(keep, SETTLED);
  });
}

export function returnTo({ id, index, top }) {
  const rows = [...document.querySelectorAll(ROWS)];
  const row = rows.find(({ dataset }) => dataset.row === id) ?? rows[index];
  row?.focus({ preventScroll: true });
  if (row) scrollBy(0, topOf(row) - top);
}
