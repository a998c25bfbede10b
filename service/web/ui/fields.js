// Choices that are kept in a Draft, links to copy, and folds.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { notify } from "./page.js";

const t = bilingual({
  copy: ["コピー", "Copy"],
  copied: ["コピーしました。", "Copied."],
  copyByHand: ["選択された部分をコピーしてください。", "Copy what is selected."],
});

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Radio buttons or, when `chosen` is a list, checkboxes. `options` are `{value, face, apart?}`, and those with
 * `apart` stand last, under it as a heading. */
export function choiceField(draft, field, options, chosen) {
  const many = Array.isArray(chosen);
  const option = ({ value, face }) => {
    const checked = many ? chosen.includes(value) : same(chosen, value);
    const onchange = () =>
      draft.set(field.name, !many ? value : checked ? chosen.filter((each) => each !== value) : [...chosen, value]);
    const input = { type: many ? "checkbox" : "radio", name: field.name, value: JSON.stringify(value) };
    return h("label.option", { key: input.value },
      h("input", { ...input, required: !many, checked, onchange }),
      h("span.face", face));
  };
  const apart = options.filter((each) => each.apart);
  return h("fieldset.field", { key: field.name, class: `choose-${field.name}` },
    h("legend.label", field.label),
    field.hint && h("span.hint", field.hint),
    h("div.options", options.filter((each) => !each.apart).map(option)),
    apart.length > 0 && h("div.apart", h("small", apart[0].apart), h("div.options", apart.map(option))));
}

const termFace = (term) => [h("b", term.label), term.guidance && h("small", term.guidance)];

export const termOptions = (terms) => terms.map((term) => ({ value: term.id, face: termFace(term) }));

/** An empty `url` holds the place of one that is on its way. */
export function linkField(name, label, hint, url) {
  const onclick = ({ currentTarget }) => copy(currentTarget.previousSibling);
  const onfocus = ({ target }) => target.select();
  return h("div.field", { key: name },
    h("span.label", label),
    h("span.hint", hint),
    h("div.row",
      h("input", { name: url && name, readonly: true, "aria-label": label, value: url, onfocus }),
      h("button.harmless", { type: "button", disabled: !url, onclick }, t.copy)));
}

export async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    notify(t.copied);
  } catch {
    // Plain HTTP has no Clipboard API, but the selection can still be copied.
    notify(document.execCommand("copy") ? t.copied : t.copyByHand);
  }
}

export const fold = (name, title, ...body) =>
  h("details.fold", { key: name, id: name, tabindex: -1 }, h("summary", title), body);
