// What this seat can do to one row.

import { h } from "../lib/dom.js";
import { correctionForm } from "../table/revise.js";
import { fieldsOf } from "../table/words.js";
import { each } from "./editor.js";
import { openForm } from "./forms.js";
import { isHeading, movesAfter } from "./rows.js";
import { t } from "./wording.js";

/** Each tool's work, by the name of its label. */
function toolsFor(editor, row, index) {
  const { key, events, passages: [first] } = row;
  const [seq] = events;
  if (!seq || !editor.mayWrite) return {};
  if (first?.chatter) return { bring: () => openForm(editor, `bring-${seq}`, row) };
  const mine = !isHeading(row) && events.every((event) => editor.mayEdit(event));
  const omit = (omitted) => () => editor.send(each("omit", events.map((event) => ({ event, omitted }))));
  const heading = editor.session.isHost && (() => openForm(editor, `heading-${seq}`, row));
  const tools = {
    cut: mine && !first.omitted && omit(true),
    restore: mine && first.omitted && omit(false),
    correct: !isHeading(row) && correctable(editor, events).length > 0 && (() => editor.open(key, "correct")),
    voice: mine && row.passages.some(({ kind }) => kind === "speech") && (() => openForm(editor, `voice-${seq}`, row)),
    move: mine && row.line && (() => editor.move(seq)),
    putBack: mine && row.line?.after && (() => editor.send(each("move_line", [{ event: seq, after: seq }]))),
    rename: isHeading(row) && heading,
    unname: row.renamed && heading && (() => editor.send(each("set_heading", [{ event: seq }]))),
    insert: editor.mayPlace(index) && (() => openForm(editor, "insert", row)),
    scene: !row.isHeaded && heading,
  };
  return Object.fromEntries(Object.entries(tools).filter(([, work]) => work));
}

function correctable(editor, events) {
  const mine = events.filter((seq) => editor.mayEdit(seq)).map((seq) => editor.session.log[seq - 1]);
  return mine.filter((event) => event && fieldsOf(editor.scene, event).length > 0);
}

export function corrections(editor, events) {
  const close = () => editor.open();
  const one = (event) => h("div", { key: event.seq }, correctionForm(editor.session, editor.scene, event, close));
  return h("div.tool", correctable(editor, events).map(one), h("button", { onclick: close }, t.close));
}

/** The button beside a row, and what it has opened. */
export function tools(editor, row, index) {
  if (editor.moving) return destination(editor, row, index);
  const open = editor.toolAt(row.key);
  const offered = Object.entries(toolsFor(editor, row, index));
  const toggle = () => (open ? editor.open() : editor.open(row.key, "menu"));
  const button = ([name, onclick]) => h("button", { key: name, value: name, onclick }, t[name]);
  return offered.length > 0 && [
    h("button.handle", { "aria-label": t.tools, "aria-expanded": Boolean(open), onclick: toggle }, open ? "✕" : "⋯"),
    open === "menu" && h("div.tool.menu", offered.map(button)),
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
