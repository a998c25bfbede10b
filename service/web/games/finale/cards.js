// Playing cards, drawn in SVG so that no font decides how a suit looks.

import { h } from "../../lib/dom.js";
import { t } from "./wording.js";

const STEM = "Q1.3 8 3.5 10H-3.5Q-1.3 8-1 4.4";
const SUITS = {
  H: "M0 10C-3 5.5-10 1-10-4A5.2 5.2 0 0 1 0-5.5 5.2 5.2 0 0 1 10-4C10 1 3 5.5 0 10Z",
  D: "M0-10Q3.4-4.5 8 0Q3.4 4.5 0 10Q-3.4 4.5-8 0Q-3.4-4.5 0-10Z",
  C: `M0-10a4.6 4.6 0 0 1 3.4 7.7A4.7 4.7 0 1 1 1 4.4${STEM}A4.7 4.7 0 1 1-3.4-2.3 4.6 4.6 0 0 1 0-10Z`,
  S: `M0-10C3-6 9.5-2.5 9.5 2.5A4.6 4.6 0 0 1 1 4.4${STEM}A4.6 4.6 0 0 1-9.5 2.5C-9.5-2.5-3-6 0-10Z`,
};
// For each rank, the heights of the pips in the two side columns and in the middle, from the card's centre.
const PIPS = {
  2: [[], [-24, 24]],
  3: [[], [-24, 0, 24]],
  4: [[-24, 24], []],
  5: [[-24, 24], [0]],
  6: [[-24, 0, 24], []],
  7: [[-24, 0, 24], [-12]],
  8: [[-24, 0, 24], [-12, 12]],
  9: [[-24, -8, 8, 24], [0]],
  10: [[-24, -8, 8, 24], [-16, 16]],
};
const COURT = { J: 11, Q: 12, K: 13 };

export const faceValue = (code) => ({ A: 1, ...COURT })[code[0]] ?? parseInt(code);

const colour = (letter) => ("HD".includes(letter) ? "red" : "black");

function pip(letter, x, y, scale, upsideDown = y > 0) {
  return h("path", { d: SUITS[letter], transform: `translate(${x} ${y}) scale(${upsideDown ? -scale : scale})` });
}

function middle(rank, letter) {
  if (rank === "A") return pip(letter, 0, 0, 1.4);
  if (rank in COURT) {
    return [
      h("rect.frame", { x: -14, y: -29, width: 28, height: 58, rx: 2 }),
      pip(letter, 0, -18, 0.55),
      h("text.court", { y: 6.5 }, COURT[rank]),
      pip(letter, 0, 18, 0.55),
    ];
  }
  const [sides, centre] = PIPS[rank];
  return [sides.map((y) => [-9.5, 9.5].map((x) => pip(letter, x, y, 0.5))), centre.map((y) => pip(letter, 0, y, 0.5))];
}

export function card(code, look) {
  const [rank, letter] = [code.slice(0, -1), code.at(-1)];
  const corner = (turn) =>
    h("g", { transform: `rotate(${turn})` }, h("text", { x: -22, y: -28 }, rank), pip(letter, -22, -21, 0.4));
  const about = { role: "img", "aria-label": t.cardName(rank, t.suits[letter]), "data-card": code };
  return h("svg.card", { key: code, class: [colour(letter), look], viewBox: "-30 -42 60 84", ...about },
    corner(0),
    corner(180),
    middle(rank, letter));
}

export const cardBack = () => h("span.card.back", { role: "img", "aria-label": t.faceDown });

export function suit(handout) {
  const letter = handout[0].toUpperCase();
  return h("svg.suit", { class: colour(letter), viewBox: "-11 -11 22 22", "aria-hidden": true }, pip(letter, 0, 0, 1));
}
