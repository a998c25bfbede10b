// The field as a column of cards, and the characters around it.

import { h } from "../../lib/dom.js";
import { prose } from "../../ui/prose.js";
import { card, cardBack, suit } from "./cards.js";
import { t } from "./wording.js";

/** A Problem from the random table is in the state in Japanese, and the guide has it in the reader's language. */
function problemText({ state, guide }) {
  const { text } = state.field.problem;
  return guide.terms.problem.find((term) => term.text === text)?.label ?? text;
}

export function board(scene) {
  const { field } = scene.state;
  return [
    h("h2.rubric", t.field),
    h("ol.column",
      h("li.slip.problem", { class: !field.problem && "vacant" },
        h("small", t.problem),
        field.problem ? scene.text("p", problemText(scene)) : h("p", t.undecided)),
      field.facts.map((fact) => [gap(scene, fact), factSlip(scene, fact)])),
    piles(field),
    h("h2.rubric", t.cast),
    h("ul.sheets", field.characters.map((character) => sheet(scene, character))),
  ];
}

function factSlip(scene, fact) {
  return h("li.slip.fact", { key: fact.id }, h("small", t.fact), scene.avatar(fact.seat), scene.text("p", fact.text));
}

function gap(scene, { id, circumstance }) {
  const { proposal, check } = scene.state.field;
  const current = [proposal?.fact, check?.fact].includes(id) && "current";
  if (!circumstance) return h("li.gap", { key: id, class: current }, t.why);
  const { influence, text } = circumstance;
  return h("li.slip.circumstance", { key: id, class: [influence, current] },
    h("small", t.circumstance),
    influence && h("span.tag", { class: influence }, scene.guide.term("influence", influence).label),
    scene.text("p", text));
}

function piles(field) {
  const counts = [`${t.deck} ${field.deck_size}`, field.reserve_size && `${t.reserve} ${field.reserve_size}`];
  return h("details.piles",
    h("summary", [...counts, `${t.discards} ${field.discards.length}`].filter(Boolean).join(" · ")),
    h("div.cards.small", field.discards.map((code) => card(code))));
}

function sheet(scene, character) {
  const { seat, handout, hand } = character;
  const role = handout && scene.guide.term("handout", handout);
  const name = scene.state.options[`${handout}_name`] ?? role?.label;
  // The viewer's own hand is shown with the check, so that in play anyone may look at the field.
  const isHeld = seat === scene.me && seat === scene.state.seat && scene.state.field.solved === null;
  const cards = hand && !isHeld
    ? hand.map((code) => card(code, code === character.committed_card && "chosen"))
    : Array.from({ length: character.hand_size }, cardBack);
  return scene.sheet(seat, role && h("span.handout", { title: role.guidance }, suit(handout), prose(name)),
    [character.identity, character.attitude].filter(Boolean).map((text) => scene.text("p", text)),
    role && seat === scene.state.seat && h("p.hint", role.guidance),
    h("div.cards.small", cards, character.barred && h("span.tag", t.barred)));
}
