// Taking back one's own last move, for as long as the prompt offers it.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { redraw } from "../ui/page.js";
import { makeMove } from "./form.js";
import { lastMove } from "./situation.js";

const t = bilingual({ last: ["あなたの直前の手", "Your last move"] });

/** The event that the button stands beside, if there is one. */
export const takeable = (session) => session.move("take_back") && lastMove(session);

export function takeBackButton(session, event) {
  const move = session.move("take_back");
  const onclick = async () => {
    // Words that have been corrected or erased since must not come back.
    const isIntact = !event.amended && event.words !== null;
    if ((await makeMove(session, move)) && isIntact) session.outbox.reopen(event.seq);
    redraw();
  };
  return h("button.take-back", { key: event.seq, title: move.guidance, onclick }, move.label);
}

export function lastMoveRow(session) {
  const event = takeable(session);
  return event && h("div.last-move.guarded",
    h("p", h("small", t.last), h("span.brief", event.caption)),
    takeBackButton(session, event));
}
