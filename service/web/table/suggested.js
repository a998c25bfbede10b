// What the player wrote in this form in the last episode. None of it is stored or sent until they ask.

import { h } from "../lib/dom.js";
import { keepText } from "../lib/drafts.js";
import { bilingual } from "../lib/language.js";
import { plain } from "../ui/prose.js";

const t = bilingual({
  title: ["前回の内容", "Last time"],
  same: ["前回と同じにする", "Same as last time"],
  edit: ["書き写して直す", "Copy it in to edit"],
  fill: ["空欄に書き写す", "Fill the empty fields"],
});

/** `send` makes the move from values such as a draft's. A form that is in use is only ever filled in. */
export function lastTime(move, draft, send) {
  const unfilled = () => move.fields.filter(({ name, suggested }) => suggested && !draft.values[name]?.trim());
  const offered = unfilled();
  if (!offered.length) return null;
  const isWhole = !draft.hasText && move.fields.every((field) => !field.required || field.suggested);
  const fill = () => unfilled().forEach((field) => keepText(draft, field, field.suggested));
  const values = Object.fromEntries(offered.map(({ name, suggested }) => [name, suggested]));
  // Typing draws nothing, so the form may have come into use since.
  const same = () => (draft.hasText ? fill() : send(values));
  return h("div.last-time",
    h("small", t.title),
    h("p.brief", offered.map(({ suggested }) => plain(suggested)).join(" / ")),
    h("div.buttons",
      isWhole && h("button", { type: "button", value: "same", onclick: same }, t.same),
      h("button.harmless", { type: "button", value: "fill", onclick: fill }, isWhole ? t.edit : t.fill)));
}
