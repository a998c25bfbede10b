// Taking back one's own last move, for as long as the prompt offers it.

import { h } from "../lib/dom.js";
import { keepText, UnsavedDraft } from "../lib/drafts.js";
import { guides } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { notify } from "../ui/page.js";
import { goTo, isOnScreen } from "../ui/place.js";

const t = bilingual({ last: ["直前の手：", "Your last move: "] });

/** The entry that the button stands beside, if there is one. */
export const takeable = (session) => session.move("take_back") && session.transcript.get(session.move("take_back").event);

export function takeBackButton(session, entry) {
  const move = session.move("take_back");
  const onclick = async () => {
    if (move.confirm && !confirm(move.confirm)) return;
    const answer = await session.outbox.send("take_back", {}, "take_back", { returns: asDraft(session, entry) });
    // On a phone, the form that the move has gone back to may be far out of sight.
    const forms = document.getElementById("moves");
    if (answer && forms && !isOnScreen(forms)) goTo("moves");
  };
  return h("button.take-back", { key: entry.seq, title: move.guidance, onclick }, move.label);
}

/** From the entry, so that it comes back on any device, and as it has been corrected since. */
function asDraft({ state }, { type, data, texts }) {
  const draft = Object.assign(new UnsavedDraft(), { values: { ...data } });
  for (const { field, label, text } of texts) keepText(draft, { name: field, label }, text);
  return { form: guides.get(state.game).event(type).command, typed: draft.values };
}

const closed = ({ prompt }) => prompt.barred.find(({ command }) => command === "take_back");

export function whyNoTakeBack(session) {
  const barred = closed(session);
  return barred && h("p.hint.no-take-back", h("b", barred.label), barred.reason);
}

/** For the bar. Once the move can no longer be taken back, the button stays to say why. */
export function lastMove(session, scene) {
  const [entry, barred] = [takeable(session), closed(session)];
  if (!entry) return barred && h("button.harmless.closed-move", { onclick: () => notify(barred.reason) }, barred.label);
  return h("div.last-move", !scene.isVeiled(entry) && h("small", t.last, entry.caption), takeBackButton(session, entry));
}
