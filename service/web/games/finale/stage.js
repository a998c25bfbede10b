// What the table is deciding now: suggestions, a proposal or a check; and the viewer's hand.

import { h } from "../../lib/dom.js";
import { plain } from "../../ui/prose.js";
import { card, faceValue } from "./cards.js";
import { t } from "./wording.js";

export function stage(scene) {
  const { field, seat } = scene.state;
  const own = field.characters.find((each) => each.seat === seat);
  const holdsCards = own?.hand?.length > 0 && field.solved === null;
  const felt = [field.check && check(scene, field.check), holdsCards && hand(own)].filter(Boolean);
  return [
    !field.problem && field.suggestions.length > 0 && suggestions(scene),
    field.proposal && proposal(scene, field.proposal),
    felt.length > 0 && h("div.felt", { "data-theme": "dark" }, felt),
  ];
}

function suggestions(scene) {
  const slip = ({ id, seat, text }) =>
    h("li.slip", { key: id }, h("small", t.suggestions), scene.avatar(seat), scene.text("p", text));
  return h("ul.suggestions", scene.state.field.suggestions.map(slip));
}

function proposal(scene, { seat, fact, text, agreed }) {
  const explained = scene.state.field.facts.find((each) => each.id === fact);
  return h("div.slip.proposal",
    h("small", `${t.proposal} · ${plain(scene.name(seat))}`),
    scene.text("p", text),
    explained && h("p.hint.brief", t.explains(plain(explained.text))),
    h("p.agreed",
      `${t.agreed} ${agreed.length} / ${scene.state.players.length}`,
      agreed.map((each) => [scene.avatar(each), h("span.unseen", plain(scene.name(each)))])));
}

function check(scene, { fact, min, max, cards, total }) {
  const { field } = scene.state;
  const circumstance = field.facts.find((each) => each.id === fact)?.circumstance;
  const subject = circumstance?.text ?? field.solution;
  const ours = cards.filter(({ source }) => source !== "bad").map((each) => played(scene, each));
  const against = cards.filter(({ source }) => source === "bad").map((each) => played(scene, each));
  return h("div.check",
    subject && h("div.subject", h("small", circumstance ? t.circumstance : t.solution), scene.text("p", subject)),
    h("div.score",
      h("p.total", h("small", t.total), h("b", total)),
      h("p.target", h("small", t.target), h("b", max === null ? t.atLeast(min) : t.range(min, max)))),
    gauge(total, min, max),
    h("div.cards", ours),
    against.length > 0 && h("div.cards.against", h("small", t.targetCards), against),
    verdict(scene, circumstance),
    ["redraw", "commit"].includes(scene.state.step) && signals(scene));
}

function played(scene, { card: code, value, source, seat }) {
  const from = seat === null ? scene.guide.term("influence", source).label : plain(scene.name(seat));
  const worth = value === faceValue(code) ? h("b", value) : h("b.changed", `${faceValue(code)}→${value}`);
  return h("figure", { key: code }, card(code), h("figcaption", worth, source !== "bad" && h("small", from)));
}

function gauge(total, min, max) {
  const end = Math.max(total, max ?? min, 1) * 1.3;
  const percent = (value) => `${(100 * value) / end}%`;
  const from = Math.max(0, min - 0.5);
  return h("svg.gauge", { "aria-hidden": true },
    h("rect.track", { y: 6, width: "100%", height: 6, rx: 3 }),
    h("rect.goal", { x: percent(from), width: percent((max === null ? end : max + 0.5) - from), height: 18, rx: 3 }),
    h("rect.reached", { y: 6, width: percent(total), height: 6, rx: 3 }));
}

function verdict({ state, guide }, circumstance) {
  const { solved } = state.field;
  if (circumstance?.influence) {
    const { label, guidance } = guide.term("influence", circumstance.influence);
    return h("p.verdict", { class: circumstance.influence }, h("b", label), h("small", guidance));
  }
  return solved !== null && h("p.verdict", { class: solved ? "good" : "bad" }, h("b", solved ? t.solved : t.unsolved));
}

function signals(scene) {
  const line = ({ seat, hint, committed }) => {
    const said = [hint.size, hint.intent].filter(Boolean).map((signal) => scene.guide.term("signal", signal).label);
    return (said.length > 0 || committed) && h("li", { key: seat },
      plain(scene.name(seat)),
      said.map((signal) => h("span.signal", signal)),
      committed && h("small", t.committed));
  };
  return h("ul.signals", scene.state.field.characters.map(line));
}

function hand({ hand: cards, committed_card: chosen }) {
  return h("div.hand", { role: "group", "aria-label": t.hand },
    h("small", t.hand),
    h("div.cards", cards.map((code) => card(code, code === chosen && "chosen"))));
}
