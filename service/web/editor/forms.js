// The editor's forms. A form is open while its draft names a row. The outbox takes the draft with the command and
// gives it back after a refusal, so a form closes when it is sent, and reopens by itself with what was typed.

import { h } from "../lib/dom.js";
import { speakerField } from "../table/composer.js";
import { cancelButton, discard } from "../table/correction.js";
import { choiceField, termOptions } from "../ui/fields.js";
import { redraw } from "../ui/page.js";
import { panel, showPanel } from "../ui/place.js";
import { textField } from "../ui/typing.js";
import { each } from "./editor.js";
import { movesAfter } from "./rows.js";
import { t } from "./wording.js";

/** A form that is open elsewhere comes along with what it holds. */
export function openForm(editor, name, { key, place }) {
  const draft = editor.session.draft(name);
  draft.values = { ...draft.values, row: key, place };
  showPanel(name);
  editor.open();
}

export const isOpenAt = ({ session }, name, { key }) => session.draft(name).values.row === key;

/** `commands` gives what to send when it is submitted. */
export function form(editor, name, label, commands, ...controls) {
  const onsubmit = (event) => {
    event.preventDefault();
    const row = event.target.parentElement;
    editor.send(commands(), name);
    // A long form that closes would leave the screen somewhere further down the story.
    row.scrollIntoView({ block: "nearest" });
  };
  return formThat(editor, name, label, onsubmit, controls);
}

export function formThat({ session }, name, label, onsubmit, controls) {
  const draft = session.draft(name);
  const close = () => {
    draft.set("row", undefined);
    redraw();
  };
  return panel("form.tool", { name, close, "data-form": name, onsubmit },
    controls,
    session.isLockedOut && h("p.hint.barring", { role: "status" }, t.locked),
    h("div.buttons", h("button.primary", label), cancelButton(() => discard([draft]))));
}

/** The forms that are open on a row, but for the one that inserts a line. */
export function formsAt(editor, row, index) {
  const [seq] = row.events;
  const isHere = (name) => isOpenAt(editor, name, row);
  return [
    isHere(`heading-${seq}`) && headingForm(editor, row),
    isHere(`voice-${seq}`) && voiceForm(editor, row),
    isHere(`bring-${seq}`) && lineForm(editor, `bring-${seq}`, index, row.passages[0].sources[0].words.text),
  ];
}

/** The row that the new line is to follow. If that has been erased since, it is the one before. */
export function insertionPoint({ session, rows }) {
  const { row, place } = session.draft("insert").values;
  if (!row) return null;
  const index = rows.findIndex(({ key }) => key === row);
  return index >= 0 ? index : Math.max(0, rows.findLastIndex((other) => other.place <= place));
}

export function lineForm(editor, name, index, initial = "") {
  const { session, scene, rows } = editor;
  const draft = session.draft(name);
  const voice = voiceFields(editor, draft, { voice: initial ? "character" : "narrator" });
  const moves = movesAfter(rows, index).filter(({ event }) => !event || editor.may("move_line", event));
  const commands = () => {
    const body = { text: draft.values.text ?? initial, channel: "story", ...voice.body() };
    return [{ command: "say", body }, ...each("move_line", moves)];
  };
  const field = { ...scene.guide.field("say", "text"), hint: initial && t.bringHint };
  return form(editor, name, t.add, commands,
    textField(draft, field, { initial, lang: scene.state.language }),
    voice.controls);
}

function voiceForm(editor, { events: [event] }) {
  const name = `voice-${event}`;
  const { voice, npc: speaker } = editor.session.transcript.get(event) ?? {};
  const fields = voiceFields(editor, editor.session.draft(name), { voice, speaker });
  return form(editor, name, t.save, () => each("revoice", [{ event, ...fields.body(), erase: true }]), fields.controls);
}

function voiceFields({ session, scene: { guide } }, draft, before) {
  const field = guide.field("say", "voice");
  const voice = draft.values.voice ?? before.voice;
  const speaker = voice === "npc" && speakerField(session, draft, guide.field("say", "speaker"), before.speaker);
  return {
    controls: [choiceField(draft, { ...field, hint: null }, termOptions(field.values), voice), speaker.control],
    body: () => ({ voice, ...(speaker && { speaker: speaker.name() }) }),
  };
}

function headingForm(editor, { events: [event], key }) {
  const initial = editor.typed.rows.find((row) => row.key === key)?.title ?? "";
  const name = `heading-${event}`;
  const draft = editor.session.draft(name);
  const field = { ...editor.scene.guide.field("set_heading", "text"), hint: null, required: true };
  const commands = () => each("set_heading", [{ event, text: draft.values.text ?? initial, erase: true }]);
  return form(editor, name, t.save, commands, textField(draft, field, { initial, lang: editor.scene.state.language }));
}
