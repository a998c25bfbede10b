// What this seat may do now, straight from the state's `actions`.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { redraw } from "../ui/page.js";
import { hasText, ignoreDoubleClick, moveForm } from "./form.js";

const t = bilingual({ moves: ["できること", "Your moves"] });

export function moves(session, scene) {
  const { state, guide, game } = scene;
  const offered = state.actions.filter(({ command }) => guide.command(command)?.scope === "game");
  const isTap = ({ command }) => !guide.command(command).fields.length || game.oneTap.includes(command);
  const forms = offered.filter((action) => !isTap(action));
  const desk = session.draft("desk");
  const chosen = desk.values.form;
  const open = forms.find(({ command }) => command === chosen) ?? forms[0];
  // Someone else's move can take this one away in mid-sentence. Its form stays, though it cannot be sent.
  const held = chosen && chosen !== open?.command && hasText(session, guide.command(chosen));
  if (!offered.length && !held) return null;

  const send = async (command, body) => {
    const landed = await session.outbox.send(command, body);
    const typing = desk.values.form && document.activeElement.form?.dataset.command === desk.values.form;
    if (landed && !(typing && hasText(session, guide.command(desk.values.form)))) desk.clear();
    redraw();
    if (landed) showOutcome();
  };
  const form = (command, action) => moveForm(session, scene, guide.command(command), action, { send, desk });
  const taps = (leading) =>
    offered
      .filter((action) => isTap(action) && game.leading.includes(action.command) === leading)
      .map((action) => tap(scene, action, send, leading));
  return h("div.moves.panel", { role: "group", "aria-label": t.moves },
    held && form(chosen, null),
    taps(true),
    forms.length > 1 && h("div.tabs", forms.map((action) => tab(guide.command(action.command), action === open, desk))),
    forms.length === 1 && h("h3", guide.command(open.command).label),
    open && form(open.command, open),
    taps(false));
}

/** A long form that has just gone leaves a phone scrolled past what it brought about. */
function showOutcome() {
  const play = document.getElementById("play");
  if (play && play === document.activeElement && play.getBoundingClientRect().top < 0) play.scrollIntoView();
}

function tab(command, isOpen, desk) {
  const onclick = () => {
    desk.set("form", command.id);
    redraw();
  };
  return h("button", { key: command.id, "data-tab": command.id, "aria-pressed": isOpen, onclick }, command.label);
}

/** A move with nothing to write: one button, or one for each value of its only field. */
function tap({ guide }, action, send, leading) {
  const command = guide.command(action.command);
  const [[field, values] = [null, [null]]] = Object.entries(action.choices);
  const button = (value) => {
    const onclick = (event) => ignoreDoubleClick(event) || send(command.id, field ? { [field]: value } : {});
    const label = values.length > 1 ? guide.term(field, value).label : command.label;
    return h("button", { key: value, class: leading && "primary", value: JSON.stringify(value), onclick }, label);
  };
  return h("div.tap", { key: command.id, "data-command": command.id, role: "group", "aria-label": command.label },
    values.length > 1 && h("span.label", command.label),
    h("div.buttons", values.map(button)),
    h("p.hint", command.guidance));
}
