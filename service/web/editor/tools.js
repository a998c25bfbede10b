// What this seat can do to one row.

import { h } from "../lib/dom.js";
import { correctionForm, isCorrectable, whyBarred } from "../table/correction.js";
import { panel } from "../ui/place.js";
import { each } from "./editor.js";
import { openForm } from "./forms.js";
import { pictureTools } from "./pictures.js";
import { isHeading, movesAfter } from "./rows.js";
import { t } from "./wording.js";

/** Each tool's work, by the name of its label, or a falsy value for one that is not offered. */
function toolsFor(editor, row, index) {
  const { key, events, passages: [first] } = row;
  const [seq] = events;
  const { pictures } = editor.session;
  if (first?.chatter) return { bring: () => openForm(editor, `bring-${seq}`, row) };
  const may = (command) => !isHeading(row) && events.every((event) => editor.may(command, event));
  const { tone, wording } = row;
  const entries = editor.entriesOf(events);
  const omit = (body) => () => editor.send(each("omit", entries.map((entry) => ({ event: entry.seq, ...body(entry) }))));
  // Words that only the referee's sentence tells, such as a prop's, may be recalled elsewhere too.
  const tellsWords = tone === "story" && entries.some(({ voice, texts }) => voice && texts.length > 0) &&
    !editor.rows.some((other) => other.kind === "entry" && !other.tone && other.events.includes(seq));
  const mayReword = wording && editor.may("reword", wording.event);
  const heading = editor.may("set_heading", seq) && (() => openForm(editor, `heading-${seq}`, row));
  const isSpeech = row.passages.some(({ kind }) => kind === "speech");
  const hasWords = correctable(editor, editor.entriesOf(row.words)).length > 0;
  const send = (command, body) => () => editor.send(each(command, [{ event: seq, ...body }]));
  const { after, inserted } = row.line ?? {};
  const cutting = {
    cut: may("omit") && !first.omitted && omit(() => ({ tone })),
    cutWords: may("omit") && !first.omitted && tellsWords && omit(() => ({})),
    restore: may("omit") && first.omitted && omit((entry) => ({ omitted: false, tone: entry.omitted ? undefined : tone })),
  };
  const shown = pictures.get(seq);
  if (row.kind === "picture") return shown ? { ...cutting, ...pictureTools(editor, shown, row) } : {};
  const before = { role: "scene", event: seq };
  const opensEvent = editor.rows.find((other) => !isHeading(other) && other.events.includes(seq)) === row;
  return {
    ...cutting,
    [isHeading(row) ? "correctPlace" : "correct"]: hasWords && (() => editor.open(key, "correct")),
    reword: mayReword && (() => openForm(editor, `reword-${wording.event}`, row)),
    unreword: mayReword && wording.reworded &&
      (() => confirm(t.unrewordSure) && send("reword", { event: wording.event, erase: true })()),
    voice: isSpeech && editor.may("revoice", seq) && (() => openForm(editor, `voice-${seq}`, row)),
    move: may("move_line") && row.line && (() => editor.move(seq)),
    putBack: may("move_line") && after && !inserted && send("move_line", { after: seq }),
    uninsert: may("retract") && inserted && (() => confirm(t.uninsertSure) && send("retract")()),
    rename: isHeading(row) && heading,
    unname: row.renamed && heading && send("set_heading", { erase: true }),
    insert: editor.mayPlace(index) && (() => openForm(editor, "insert", row)),
    scene: !row.isHeaded && heading,
    ...(opensEvent && !pictures.of(before) && pictureTools(editor, before, row)),
  };
}

const correctable = ({ session, scene }, entries) => entries.filter((entry) => isCorrectable(session, scene, entry));
const loading = () => h("p.hint.late", { role: "status", "aria-busy": true }, t.loading);

export function corrections(editor, events) {
  const { session, scene } = editor;
  const close = editor.closing;
  const entries = editor.entriesOf(events);
  const forms = entries && correctable(editor, entries);
  const closing = h("button", { onclick: close }, t.close);
  const body = forms?.length ? correctionForm(session, scene, forms, close) : [whyBarred(session), closing];
  return panel("div.tool", { name: "correct", close }, entries ? body : loading());
}

function menu(editor, row, index) {
  const button = ([name, onclick]) => h("button", { key: name, value: name, onclick }, t[name]);
  const isRead = editor.entriesOf([...row.events, ...row.words]);
  const buttons = isRead && Object.entries(toolsFor(editor, row, index)).filter(([, work]) => work).map(button);
  const none = h("p.hint", editor.session.isLockedOut ? t.locked : t.noTools);
  const props = { name: "menu", close: editor.closing };
  return panel("div.tool", { ...props, class: isRead && "menu" }, isRead ? (buttons.length ? buttons : none) : loading());
}

/** The button beside a row, and what it has opened. */
export function tools(editor, row, index) {
  if (editor.moving) return destination(editor, row, index);
  const open = editor.toolAt(row.key);
  const toggle = () => (open ? editor.open() : editor.open(row.key, "menu"));
  const mayHaveTools = !isHeading(row) || editor.session.isHost || row.words.length > 0 || editor.mayPlace(index);
  return row.events.length > 0 && [
    mayHaveTools && !editor.session.isLockedOut &&
      h("button.handle", { "aria-label": t.tools, "aria-expanded": Boolean(open), onclick: toggle }, open ? "✕" : "⋯"),
    open === "menu" && menu(editor, row, index),
    open === "correct" && corrections(editor, row.words),
  ];
}

function destination(editor, row, index) {
  const { moving, rows } = editor;
  const staysPut = [row, rows[index + 1]].some((near) => near?.events.includes(moving));
  if (staysPut || !editor.mayPlace(index, moving)) return null;
  // A heading goes along with a line that is only moved again to the place that it has, so that line leaves first.
  const { isHeaded, place } = rows.find(({ line }) => line?.event === moving);
  const leaving = isHeaded && place === row.place && place !== moving ? [{ event: moving, after: moving }] : [];
  const onclick = () => editor.send(each("move_line", [...leaving, ...movesAfter(rows, index, moving)]));
  return h("button.handle.place", { "aria-label": t.here, title: t.here, disabled: editor.isBehind, onclick }, "↓");
}
