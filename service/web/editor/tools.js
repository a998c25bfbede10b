// What this seat can do to one row.

import { h } from "../lib/dom.js";
import { correctionForm } from "../table/revise.js";
import { each } from "./editor.js";
import { openForm } from "./forms.js";
import { isHeading, movesAfter } from "./rows.js";
import { t } from "./wording.js";

/** Each tool's work, by the name of its label. */
function toolsFor(editor, row, index) {
  const { key, events, passages: [first] } = row;
  const [seq] = events;
  if (first?.chatter) return { bring: () => openForm(editor, `bring-${seq}`, row) };
  const may = (command) => !isHeading(row) && events.every((event) => editor.may(command, event));
  const omit = (omitted) => () => editor.send(each("omit", events.map((event) => ({ event, omitted }))));
  const heading = editor.may("set_heading", seq) && (() => openForm(editor, `heading-${seq}`, row));
  const isSpeech = row.passages.some(({ kind }) => kind === "speech");
  const tools = {
    cut: may("omit") && !first.omitted && omit(true),
    restore: may("omit") && first.omitted && omit(false),
    correct: !isHeading(row) && correctable(editor, events).length > 0 && (() => editor.open(key, "correct")),
    voice: isSpeech && editor.may("revoice", seq) && (() => openForm(editor, `voice-${seq}`, row)),
    move: may("move_line") && row.line && (() => editor.move(seq)),
    putBack: may("move_line") && row.line?.after && (() => editor.send(each("move_line", [{ event: seq, after: seq }]))),
    rename: isHeading(row) && heading,
    unname: row.renamed && heading && (() => editor.send(each("set_heading", [{ event: seq }]))),
    insert: editor.mayPlace(index) && (() => openForm(editor, "insert", row)),
    scene: !row.isHeaded && heading,
  };
  return Object.fromEntries(Object.entries(tools).filter(([, work]) => work));
}

const correctable = (editor, events) =>
  events.filter((seq) => editor.may("amend", seq)).map((seq) => editor.session.transcript.get(seq));

export function corrections(editor, events) {
  const close = () => editor.open();
  const one = (entry) => h("div", { key: entry.seq }, correctionForm(editor.session, editor.scene, entry, close));
  return h("div.tool", correctable(editor, events).map(one), h("button", { onclick: close }, t.close));
}

/** A row's entries are read when its menu is opened, since a long story has thousands. */
function menu(editor, row, index) {
  if (row.events.toReversed().some((seq) => editor.session.transcript.get(seq) === undefined)) {
    return h("div.tool", h("p.hint.late", { role: "status" }, t.loading));
  }
  const button = ([name, onclick]) => h("button", { key: name, value: name, onclick }, t[name]);
  const buttons = Object.entries(toolsFor(editor, row, index)).map(button);
  return h("div.tool.menu", buttons.length ? buttons : h("p.hint", t.noTools));
}

/** The button beside a row, and what it has opened. */
export function tools(editor, row, index) {
  if (editor.moving) return destination(editor, row, index);
  const open = editor.toolAt(row.key);
  const toggle = () => (open ? editor.open() : editor.open(row.key, "menu"));
  const mayHaveTools = isHeading(row) ? editor.session.isHost || editor.mayPlace(index) : !editor.session.isLockedOut;
  return row.events.length > 0 && mayHaveTools && [
    h("button.handle", { "aria-label": t.tools, "aria-expanded": Boolean(open), onclick: toggle }, open ? "✕" : "⋯"),
    open === "menu" && menu(editor, row, index),
    open === "correct" && corrections(editor, row.events),
  ];
}

function destination(editor, row, index) {
  const { moving, rows } = editor;
  const staysPut = [row, rows[index + 1]].some((near) => near?.events.includes(moving));
  if (staysPut || !editor.mayPlace(index, moving)) return null;
  const onclick = () => editor.send(each("move_line", movesAfter(rows, index, moving)));
  return h("button.handle.place", { "aria-label": t.here, title: t.here, disabled: editor.isBehind, onclick }, "↓");
}
