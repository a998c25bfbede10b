// One move's form: the guide says what its fields are, and the action which values they may take now.

import { h } from "../lib/dom.js";
import { isText } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { choiceField, same, termFace, textField } from "../ui/fields.js";
import { notify, redraw } from "../ui/page.js";

const t = bilingual({
  none: ["なし", "None"],
  pickOne: [(label) => `「${label}」をひとつ以上選んでください。`, (label) => `${label}: choose at least one.`],
  held: [
    (move) => `場面が進んだため、今は「${move}」を送れません。書きかけの文章は残してあります。`,
    (move) => `The game has moved on, so “${move}” cannot be sent now. Your text is kept.`,
  ],
  discard: ["下書きを捨てる", "Discard the draft"],
});

/** By its second click, another move's button may lie under the pointer. */
export function ignoreDoubleClick(event) {
  if (event.detail > 1) event.preventDefault();
  return event.detail > 1;
}

/** A field's own text, or that of its members under names such as `ability.name`. */
function textsOf(field, required = field.required) {
  if (isText(field)) return [{ ...field, required }];
  return field.members.filter(isText).map((member) => ({ ...member, name: `${field.name}.${member.name}` }));
}

export function hasText(session, command) {
  const { values } = session.draft(command.id);
  return command.fields.flatMap((field) => textsOf(field)).some(({ name }) => values[name]);
}

/** `action` is null for a form that is only being held. */
export function moveForm(session, scene, command, action, { send, desk }) {
  const draft = session.draft(command.id);
  const onsubmit = (event) => {
    event.preventDefault();
    if (!action) return;
    const body = bodyOf(command, action, draft.values);
    const empty = command.fields.find(({ name }) => action.required.includes(name) && body[name]?.length === 0);
    if (empty) notify(t.pickOne(empty.label));
    else send(command.id, body);
  };
  const discard = () => {
    draft.clear();
    redraw();
  };
  const busy = session.outbox.isBusy(command.id);
  const oninput = () => desk.set("form", command.id);
  const control = (field) =>
    action?.choices[field.name] ? choices(scene, draft, command, field, action) : texts(scene, draft, field, action);
  return h("form.move", { key: command.id, class: !action && "held", "data-command": command.id, onsubmit, oninput },
    h("p.about", { role: action ? null : "status" }, action ? command.guidance : t.held(command.label)),
    command.fields.map(control),
    action
      ? h("button.primary", { "aria-busy": busy, onclick: ignoreDoubleClick }, command.label)
      : h("button", { type: "button", onclick: discard }, t.discard));
}

function texts({ state }, draft, field, action) {
  const required = action?.required.includes(field.name) ?? field.required;
  const controls = textsOf(field, required).map((each) => textField(draft, each, { lang: state.language }));
  if (isText(field) || !controls.length) return controls;
  return h("fieldset.group", { key: field.name }, h("legend", field.label), h("span.hint", field.hint), controls);
}

function choices(scene, draft, command, field, action) {
  const values = action.choices[field.name];
  if (values.every((value) => value === null)) return null;
  const fallback = (value) => (value === null ? t.none : termFace(scene.guide.term(field.name, value)));
  const face = (value) => scene.game.choices[field.name]?.(scene, value) ?? fallback(value);
  // A value that means the same as null has no face, and null takes its place.
  const distinct = new Set(values.map((value) => (face(value) === false ? null : value)));
  const options = [...distinct].map((value) => ({ value, face: face(value) }));
  return choiceField(draft, field, options, selection(command, field, values, draft.values[field.name]));
}

/** What was picked, as far as it is still allowed; else the obvious value, if there is one. */
function selection(command, field, values, picked) {
  const allowed = (value) => values.some((each) => same(each, value));
  if (field.kind === "numbers") return (picked ?? []).filter(allowed);
  if (allowed(picked)) return picked;
  if (values.length === 1) return values[0];
  // Where the choice is the whole move, even "none" has to be picked on purpose.
  return allowed(null) && command.fields.length > 1 ? null : undefined;
}

function bodyOf(command, action, typed) {
  const body = {};
  for (const field of command.fields) {
    const values = action.choices[field.name];
    if (values) body[field.name] = selection(command, field, values, typed[field.name]);
    for (const { name } of textsOf(field).filter((text) => typed[text.name]?.trim())) {
      const [, member] = name.split(".");
      body[field.name] = member ? { ...body[field.name], [member]: typed[name] } : typed[name];
    }
  }
  return body;
}
