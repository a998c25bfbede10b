// Unsent texts whose form has gone, to copy, carry over or discard.

import { h } from "../lib/dom.js";
import { dropText, keepText, textsIn } from "../lib/drafts.js";
import { bilingual } from "../lib/language.js";
import { copy } from "./fields.js";
import { showPart } from "./place.js";
import { fieldId, mayDiscard, takeFieldsOnShow } from "./typing.js";

const t = bilingual({
  title: ["未送信の文章", "Unsent text"],
  about: [
    "書いていた入力欄は閉じましたが、文章はこの端末に残っています。",
    "The form that it was written in has closed, but the text is kept on this device.",
  ],
  copy: ["コピー", "Copy"],
  carry: ["入力欄に移す…", "Carry over to…"],
  discard: ["捨てる", "Discard"],
});

/** Call it once the rest of the page has been made, since it lists those of `drafts` that nothing there shows. */
export function unsentTexts(drafts) {
  const fields = takeFieldsOnShow();
  const shown = new Set(fields.map(({ id }) => id));
  const targets = fields.filter(({ draft }) => drafts.some(({ name }) => folderOf(name) === folderOf(draft.name)));
  const items = drafts.flatMap((draft) =>
    textsIn(draft.values)
      .filter(({ field }) => !shown.has(fieldId(draft, field)))
      .map((text) => item(draft, text, targets)));
  return items.length > 0 && h("section.panel.unsent.guarded", { id: "unsent", "aria-label": t.title, tabindex: -1 },
    h("div", h("h3", t.title), h("p.hint", t.about)),
    items);
}

const folderOf = (name) => name.split("/").slice(0, 2).join("/");

function item(draft, { field, label = t.title, text }, targets) {
  const remove = () => {
    dropText(draft, field);
    if (!textsIn(draft.values).length) draft.clear();
  };
  const carry = ({ target }) => {
    const to = targets.find(({ id }) => id === target.value);
    const before = to.draft.values[to.field.name] ?? to.initial;
    const both = [before, text].filter(Boolean).join("\n");
    keepText(to.draft, to.field, to.field.kind === "line" ? both.replaceAll("\n", " ") : both, to.initial);
    remove();
    showPart(`[data-field="${to.id}"]`);
  };
  const onclick = ({ currentTarget }) => copy(currentTarget.closest(".field").querySelector("textarea"));
  return h("div.field", { key: fieldId(draft, field) },
    h("span.label", label),
    h("textarea", { readonly: true, "aria-label": label, value: text }),
    h("div.row",
      h("button.harmless", { value: "copy", onclick }, t.copy),
      targets.length > 0 && h("select", { name: "carry", "aria-label": t.carry, value: "", onchange: carry },
        h("option", { value: "" }, t.carry),
        targets.map((to) => h("option", { key: to.id, value: to.id }, to.field.label))),
      h("button", { value: "discard", onclick: () => mayDiscard() && remove() }, t.discard)));
}

export const unsentLabel = t.title;
