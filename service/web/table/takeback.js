// Taking back one's own last move, for as long as the prompt offers it.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { redraw } from "../ui/page.js";
import { makeMove } from "./form.js";

const t = bilingual({ last: ["あなたの直前の手", "Your last move"] });

/** The entry that the button stands beside, if there is one. */
export const takeable = (session) => session.move("take_back") && session.transcript.get(session.move("take_back").event);

export function takeBackButton(session, { seq }) {
  const move = session.move("take_back");
  const onclick = async () => {
    const entry = (await makeMove(session, move)) && session.transcript.get(seq);
    // Words that have been corrected or erased since must not come back.
    if (entry?.revised_by === null && !entry.erased_seq) session.outbox.reopen(seq);
    redraw();
  };
  return h("button.take-back", { key: seq, title: move.guidance, onclick }, move.label);
}

export function lastMoveRow(session) {
  const entry = takeable(session);
  return entry && h("div.last-move.guarded",
    h("p", h("small", t.last), h("span.brief", entry.caption)),
    takeBackButton(session, entry));
}
