import { h } from "../../lib/dom.js";
import { termFace } from "../../ui/fields.js";
import { board, problemText } from "./board.js";
import { card, suit } from "./cards.js";
import { stage } from "./stage.js";
import { t } from "./wording.js";

/** The Problem and then the Facts, from the top. */
function column(scene) {
  const { problem, facts } = scene.state.field;
  return [{ id: problem.id, text: problemText(scene) }, ...facts];
}

function between(scene, upper, label, lower) {
  return h("span.between",
    scene.text("span", upper.text),
    h("span.slot", label),
    lower && scene.text("span", lower.text));
}

const choices = {
  card(scene, code) {
    if (code === null) return h("span.card.blank", t.hold);
    const inCheck = scene.state.field.check?.cards.find((each) => each.card === code);
    return [card(code), inCheck && h("small", inCheck.source === "bad" && `${t.target} `, inCheck.value)];
  },
  handout: (scene, id) => [suit(id), termFace(scene.guide.term("handout", id))],
  target: (scene, seat) => scene.person(seat),
  below(scene, id) {
    const cards = column(scene);
    if (id === cards.at(-1).id) return false;
    const index = id === null ? cards.length - 1 : cards.findIndex((each) => each.id === id);
    return between(scene, cards[index], t.here, cards[index + 1]);
  },
  fact(scene, id) {
    const cards = column(scene);
    const index = cards.findIndex((each) => each.id === id);
    return between(scene, cards[index - 1], t.why, cards[index]);
  },
};

export const finale = {
  emblem: () => h("span.fan", ["7C", "KD", "AS"].map((code) => card(code))),
  cast: (state) => state.field?.characters,
  stage,
  board,
  choices,
  oneTap: ["agree", "hint"],
  leading: ["agree"],
  written: () => ({
    problem_suggested: "suggest_problem",
    problem_set: "set_problem",
    character_created: "create_character",
    fact_declared: "declare_fact",
    circumstance_proposed: "propose_circumstance",
    solution_proposed: "propose_solution",
    influence_narrated: "narrate_influence",
    epilogue_narrated: "narrate_epilogue",
  }),
  writtenInSecret: [],
  turningPoints: ["problem_drawn", "influence_decided", "problem_resolved"],
};
