// What this seat may do in the game now, and what it may not, straight from the prompt.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { redraw } from "../ui/page.js";
import { goTo } from "../ui/place.js";
import { MoveDraft } from "./drafts.js";
import { makeMove, moveButtons, moveForm } from "./form.js";
import { isGameMove } from "./situation.js";

const t = bilingual({ moves: ["できること", "Your moves"] });

export function moves(session, scene) {
  const offered = session.prompt.moves.filter(({ command }) => isGameMove(session, command));
  const barred = session.prompt.barred.filter(({ command }) => isGameMove(session, command));
  const isTap = ({ command, fields }) => !fields.length || scene.game.oneTap.includes(command);
  const forms = offered.filter((move) => !isTap(move));
  const desk = session.draft("desk");
  const chosen = desk.values.form;
  const open = forms.find(({ command }) => command === chosen) ?? forms[0];
  // Someone else's move can take this one away in mid-sentence. Its form stays, though it cannot be sent.
  const held = chosen && chosen !== open?.command && new MoveDraft(session, chosen).hasText;
  if (!offered.length && !barred.length && !held) return null;

  // The prompt puts first what moves the game on.
  const leads = (move) => move === offered[0] && session.prompt.urgent;
  const taps = (leading) =>
    offered
      .filter((move) => isTap(move) && leads(move) === leading)
      .map((move) => moveButtons(session, move, { leading, make }));
  const oninput = ({ target }) => desk.set("form", target.form.dataset.command);
  return h("div.moves.panel.guarded", { id: "moves", role: "group", "aria-label": t.moves, tabindex: -1, oninput },
    held && moveForm(session, scene, chosen),
    taps(true),
    forms.length > 1 && h("div.tabs", forms.map((move) => tab(move, move === open, desk))),
    forms.length === 1 && h("h3", open.label),
    open && moveForm(session, scene, open.command, { make }),
    taps(false),
    barred.length > 0 && h("ul.barred", barred.map(({ label, reason }) => h("li", h("b", label), reason))));
}

async function make(session, move, chosen) {
  if (!(await makeMove(session, move, chosen)) || !session.state) return;
  const desk = session.draft("desk");
  const { form } = desk.values;
  const isTyping = form && document.activeElement.form?.dataset.command === form;
  if (!(isTyping && new MoveDraft(session, form).hasText)) desk.clear();
  redraw();
  // A long form that has just gone leaves a phone scrolled past what it brought about.
  const play = document.getElementById("play");
  if (play === document.activeElement && play.getBoundingClientRect().top < 0) goTo("play");
}

function tab({ command, label }, isOpen, desk) {
  const onclick = () => desk.set("form", command);
  return h("button.harmless", { key: command, "data-tab": command, "aria-pressed": isOpen, onclick }, label);
}
