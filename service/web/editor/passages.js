// The story's rows, set as a reader sees them.

import { h } from "../lib/dom.js";
import { language } from "../lib/language.js";
import { portrait } from "../table/gallery.js";
import { seatClass } from "../table/scene.js";
import { prose } from "../ui/prose.js";
import { formsAt, insertionPoint, isOpenAt, lineForm } from "./forms.js";
import { figure, pictureForm } from "./pictures.js";
import { rewordForm } from "./reword.js";
import { tools } from "./tools.js";
import { t } from "./wording.js";

export function manuscript(editor) {
  const inserting = insertionPoint(editor);
  const row = (each, index) => {
    const { key, kind, events, title, passages, line, wording } = each;
    const isCut = passages[0]?.omitted;
    const moved = line?.after && (line.inserted ? t.isInserted : t.isMoved);
    const marks = [isCut && t.isCut, moved, wording?.reworded && t.isReworded].filter(Boolean);
    const look = [`is-${kind}`, isCut && "cut", line && line.event === editor.moving && "moving"];
    return h("div.passage-row", { key, id: key, class: look, "data-row": key, "data-event": events[0], tabindex: -1 },
      h("div.told", { lang: editor.story.lang },
        title && h(kind === "chapter" ? "h2" : "h3", prose(title)),
        passages.map((told) => passage(editor, told)),
        marks.map((mark) => h("span.tag", { lang: language }, mark))),
      tools(editor, each, index),
      formsAt(editor, each, index),
      wording && isOpenAt(editor, `reword-${wording.event}`, each) && rewordForm(editor, each),
      kind === "picture" && pictureForm(editor, editor.session.pictures.get(events[0]), each),
      index === inserting && lineForm(editor, "insert", index));
  };
  return h("div.manuscript", editor.rows.map(row));
}

const text = (words, look) => h("p.prose", { class: look }, prose(words));

function speech(session, { voice, seat, speaker, cue, continues, chatter, undone, text: words, portrait: seq }) {
  const look = [voice, seatClass(seat), chatter && "chatter", undone && "undone"];
  const face = portrait(session, seq);
  return h("div.speech", { class: [...look, face && "portrayed"] },
    !continues && face,
    (speaker || cue) && !continues && h("b", speaker && prose(speaker), h("small", prose(cue))),
    text(words));
}

function passage(editor, told) {
  switch (told.kind) {
    case "speech":
      return speech(editor.session, told);
    case "card":
      return h("div.settled", h("small", prose(told.label)), text(told.text));
    case "column":
    case "grid":
      return h("table", told.rows.map((cells) => h("tr", cells.map((cell) => h("td", prose(cell))))));
    case "picture":
      return told.picture ? figure(editor, told.picture) : h("div.settled", h("small", t.picture), text(told.text));
    default:
      return text(told.text, `tone-${told.tone}`);
  }
}
