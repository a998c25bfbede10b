// A long text shows its first lines until it is asked for. The styles of each place say how many.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { redraw } from "./page.js";

const t = bilingual({ more: ["続きを読む", "Read on"], less: ["たたむ", "Fold"] });

const LINE = 30;
const unfolded = new Set();

/** About how many lines it fills. A Japanese character is about as wide as two Latin ones. */
function lineCount(text) {
  const width = (paragraph) => paragraph.length - paragraph.replace(/[^ -~]/g, "").length / 2;
  const lines = (paragraph) => Math.ceil(width(paragraph) / LINE) || 1;
  return text.split("\n").reduce((count, paragraph) => count + lines(paragraph), 0);
}

/** `shape` shows `text`, and is folded if that is longer than `most` lines. */
export function foldedIfLong(shape, text, most) {
  if (!text || lineCount(text) <= most) return shape;
  const isOpen = unfolded.has(text);
  const onclick = ({ currentTarget }) => {
    if (!unfolded.delete(text)) unfolded.add(text);
    redraw();
    if (isOpen) currentTarget.scrollIntoView({ block: "nearest" });
  };
  return h("div.long", { class: !isOpen && "folded" },
    shape,
    h("button.plain.harmless", { type: "button", "aria-expanded": isOpen, onclick }, isOpen ? t.less : t.more));
}
