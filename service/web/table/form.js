// One of the prompt's moves, as a form or as buttons.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { groupedBy } from "../lib/lists.js";
import { choiceField, same } from "../ui/fields.js";
import { notify } from "../ui/page.js";
import { mayDiscard, textField } from "../ui/typing.js";
import { MoveDraft } from "./drafts.js";
import { situationOf } from "./situation.js";
import { lastTime } from "./suggested.js";

const t = bilingual({
  pickOne: [(label) => `「${label}」をひとつ以上選んでください。`, (label) => `${label}: choose at least one.`],
  closed: [
    (move) => `場面が進んだため、今は「${move}」を送れません。書きかけの文章は残してあります。`,
    (move) => `The game has moved on, so “${move}” cannot be sent now. Your text is kept.`,
  ],
  outdated: [
    "この文章を書いたあとで、場面が変わりました。今の場面で使うかどうか、選んでください。",
    "The game has moved on since you wrote this. Choose whether it fits what is happening now.",
  ],
  carryOver: [(move) => `この文章を「${move}」に使う`, (move) => `Use this text for “${move}”`],
  discard: ["下書きを捨てる", "Discard the draft"],
});

/** Asks what the prompt says to ask, and sends the move. Resolves to the answer, or null. */
export async function makeMove(session, move, chosen = {}) {
  const isChosen = (field, { value }) => [chosen[field.name]].flat().some((each) => same(each, value));
  const options = move.fields.flatMap((field) => field.options?.filter((option) => isChosen(field, option)) ?? []);
  const questions = [move, ...options].map((each) => each.confirm).filter(Boolean);
  if (questions.length && !confirm(questions.join("\n\n"))) return null;
  const body = {};
  for (const [path, value] of Object.entries(chosen)) {
    const [name, member] = path.split(".");
    body[name] = member ? { ...body[name], [member]: value } : value;
  }
  return session.outbox.send(move.command, body);
}

/** A move with nothing to write: one button, or one for each option of its only field. */
export function moveButtons(session, move, { leading = false, make = makeMove } = {}) {
  const [field] = move.fields;
  const isChoice = field?.options.length > 1;
  const button = ({ value = null, label }) =>
    h("button", {
      // A button that would now mean something else is a new button.
      key: `${value} ${situationOf(session, move.command)}`,
      class: leading && "primary",
      value: JSON.stringify(value),
      onclick: () => make(session, move, field && { [field.name]: value }),
    }, isChoice ? label : move.label);
  return h("div.tap", { key: move.command, "data-command": move.command, role: "group", "aria-label": move.label },
    isChoice && h("span.label", move.label),
    h("div.buttons", (field?.options ?? [{}]).map(button)),
    h("p.hint", move.guidance));
}

/** For a command that is no longer open, or a text from another occasion, the form only holds what was written. */
export function moveForm(session, scene, command, { make = makeMove } = {}) {
  const move = session.move(command);
  const draft = new MoveDraft(session, command);
  const isHeld = !move || draft.isOutdated;
  const send = (values) => {
    const chosen = chosenIn(move, values);
    const empty = move.fields.find(({ name, required }) => required && chosen[name]?.length === 0);
    if (empty) notify(t.pickOne(empty.label));
    else make(session, move, chosen);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    if (!isHeld) send(draft.values);
  };
  const fields = isHeld ? draft.textFields : move.fields;
  // Enter in the first of several fields would send the move half written.
  const more = { lang: scene.state.language, enter: fields.length > 1 ? "next" : null };
  const control = (field) =>
    field.options
      ? choices(scene, draft, move, field)
      : textField(draft, field.one_line ? { ...field, kind: "line" } : field, more);
  const about = move ? (isHeld ? t.outdated : move.guidance) : t.closed(scene.guide.command(command).label);
  const submit = { key: situationOf(session, command), "aria-busy": session.outbox.isBusy(command) };
  return h("form.move", { key: command, class: isHeld && "held", "data-command": command, onsubmit },
    h("p.about", { role: isHeld ? "status" : null }, about),
    !isHeld && lastTime(move, draft, send),
    grouped(scene.guide.command(command), fields, control),
    isHeld ? heldButtons(draft, move) : h("button.primary", submit, move.label));
}

/** Fields such as `ability.name` stand together under their parent's label. */
function grouped(command, fields, control) {
  const parents = groupedBy(fields, ({ name }) => name.split(".")[0]);
  return [...parents].map(([name, members]) => {
    if (members[0].name === name) return control(members[0]);
    const { label, hint } = command.fields.find((field) => field.name === name);
    return h("fieldset.group", { key: name }, h("legend", label), h("span.hint", hint), members.map(control));
  });
}

function heldButtons(draft, move) {
  return h("div.buttons",
    move && h("button.carry", { type: "button", onclick: () => draft.carryOver() }, t.carryOver(move.label)),
    h("button", { type: "button", onclick: () => mayDiscard() && draft.clear() }, t.discard));
}

function choices(scene, draft, move, field) {
  const none = field.kind === "one" && !field.required ? [{ value: null, label: field.if_empty }] : [];
  const options = [...none, ...field.options].map((option) => ({
    value: option.value,
    face: [h("span", option.label), option.hint && h("small", option.hint)],
    ...(!move.table && scene.game.dress(scene, move.command, field.name, option)),
  }));
  const distinct = options.filter(({ sameAsNone }) => !sameAsNone);
  return choiceField(draft, field, distinct, selection(move, field, draft.values[field.name]));
}

/** What was picked, as far as it is still allowed; else the obvious value, if there is one. */
function selection(move, field, picked) {
  const allowed = (value) => field.options.some((option) => same(option.value, value));
  if (field.kind === "many") return (picked ?? []).filter(allowed);
  if (allowed(picked)) return picked;
  // What is weighty enough to ask about, or decides over someone's seat, is never chosen for the player.
  const [only, another] = field.options;
  if (field.required) return another || move.table || move.confirm || only.confirm ? undefined : only.value;
  // Where the choice is the whole move, even "none" has to be picked on purpose.
  return picked === null || move.fields.length > 1 ? null : undefined;
}

/** By field, what is written or chosen. What is left empty is left out. */
function chosenIn(move, typed) {
  const valueOf = (field) => {
    const value = typed[field.name];
    return field.options ? selection(move, field, value) : value?.trim() ? value : null;
  };
  return Object.fromEntries(move.fields.map((field) => [field.name, valueOf(field)]).filter(([, value]) => value != null));
}
