import { h } from "../../lib/dom.js";
import { board } from "./board.js";
import { card, suit } from "./cards.js";
import { stage } from "./stage.js";

function dress(scene, command, field, { value, label, hint }) {
  const note = hint && h("small", hint);
  if (field === "handout") return { face: [suit(value), h("b", label), note] };
  const { problem, facts } = scene.state.field;
  if (field === "below") return { sameAsNone: value === (facts.at(-1) ?? problem).id };
  if (field !== "card") return null;
  if (value === null) return { face: h("span.card.blank", label) };
  return { face: [card(value), command !== "commit_card" && h("span.effect", label), note] };
}

/** Each Circumstance goes through the same steps again. */
const occasion = ({ step, field }) => [step, field.facts.filter((fact) => fact.circumstance).length];

function stakes({ field }, command) {
  if (command.startsWith("propose_")) return [field.proposal?.id, field.proposal?.agreed.length];
  return command === "agree" ? field.proposal?.id : [field.check?.total, field.check?.min];
}

export const finale = {
  emblem: () => h("span.fan", ["7C", "KD", "AS"].map((code) => card(code))),
  cast: (state) => state.field?.characters,
  stage,
  board,
  dress,
  oneTap: ["agree", "hint"],
  occasion,
  stakes,
  turningPoints: ["problem_drawn", "influence_decided", "problem_resolved"],
  veiled: ["cards_drawn", "card_committed"],
};
