// A long text in parts that each fit the box of a phone.

import { bare, NOTATION } from "../ui/prose.js";

const [LINE, MOST_LINES] = [19, 6]; // a line is in ems

/** A Latin letter is about half as wide as a kanji, and takes about half as long to read. */
export const emsOf = (text) => [...bare(text)].reduce((sum, each) => sum + (each < "\u1100" ? 0.5 : 1), 0);

function fits(text) {
  const lines = text.trimEnd().split("\n");
  return lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(emsOf(line) / LINE)), 0) <= MOST_LINES;
}

// Each takes the punctuation that may not begin a line. A cut is as coarse as it can be.
const CUTS = [
  /\n+|(?:[。！？]|[.!?](?=["'”’)]*\s))[。！？!?」』）"'”’)]*[ \u3000]*\n*/g,
  /[、，]|[,;:] /g,
  /\s+/g,
];
const graphemes = new Intl.Segmenter();

/** It is cut at sentences where it can be, and never inside ruby or emphasis. */
export function pagesOf(text) {
  if (fits(text)) return [text];
  const marked = [...text.matchAll(NOTATION)].filter(({ groups }) => !groups.kanji || groups.kanjiReading);
  const isFree = (end) => !marked.some(({ 0: whole, index }) => index < end && end < index + whole.length);
  const ends = [
    ...CUTS.map((cut) => [...text.matchAll(cut)].map(({ 0: mark, index }) => index + mark.length)),
    [...graphemes.segment(text)].map(({ index }) => index),
  ].map((each) => [...each.filter(isFree), text.length]);
  const pages = [];
  for (let start = 0; start < text.length; ) {
    const end = endOfPage(text, start, ends);
    pages.push(text.slice(start, end).replace(/^\n+|\s+$/g, ""));
    start = end;
  }
  return pages.filter(Boolean);
}

function endOfPage(text, start, ends) {
  const later = ends.map((each) => each.filter((end) => end > start));
  for (const candidates of later) {
    const tooFar = candidates.findIndex((end) => !fits(text.slice(start, end)));
    if (tooFar) return candidates.at(tooFar < 0 ? -1 : tooFar - 1);
  }
  return later.at(-1)[0];
}
