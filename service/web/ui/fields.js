// Form controls that keep what is entered in a Draft.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { notify, redraw } from "./page.js";

const t = bilingual({
  optional: ["任意", "optional"],
  tooLong: [(most) => `${most}文字までです。`, (most) => `The most is ${most} characters.`],
  blank: ["空白だけでは送れません。", "Write something besides spaces."],
  copy: ["コピー", "Copy"],
  copied: ["リンクをコピーしました。", "Link copied."],
  copyByHand: ["選択されたリンクをコピーしてください。", "Copy the selected link."],
});

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** `field` is as a game's guide describes one. `more` goes to the input itself. */
export function textField(draft, field, more = {}) {
  const { initial = "", enterSends = false, ...attributes } = more;
  const isLine = field.kind === "line";
  return h("label.field", { key: field.name },
    h("span.label", field.label, !field.required && h("small", t.optional)),
    field.hint && h("span.hint", field.hint),
    h(isLine ? "input" : "textarea", {
      name: field.name,
      required: field.required,
      autocomplete: "off",
      rows: isLine ? null : 2,
      value: draft.values[field.name] ?? initial,
      oninput: ({ target }) => {
        draft.set(field.name, target.value);
        target.setCustomValidity(fault(field, target.value));
      },
      onkeydown: (event) => onEnter(event, enterSends),
      ...attributes,
    }));
}

// `maxlength` would count UTF-16 units where the API counts code points, and would cut a paste short unseen.
function fault(field, text) {
  if (field.max_length && [...text].length > field.max_length) return t.tooLong(field.max_length);
  return field.required && text && !text.trim() ? t.blank : "";
}

export function onEnter(event, enterSends = false) {
  if (event.key !== "Enter") return;
  // Safari ends the composition first, and leaves only the key code to tell by.
  if (event.isComposing || event.keyCode === 229) {
    if (event.target.tagName === "INPUT") event.preventDefault();
  } else if (event.ctrlKey || event.metaKey || (enterSends && !event.shiftKey)) {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
}

/** Radio buttons or, when `chosen` is a list, checkboxes. `options` are `{value, face}`. */
export function choiceField(draft, field, options, chosen) {
  const many = Array.isArray(chosen);
  const option = ({ value, face }) => {
    const checked = many ? chosen.includes(value) : same(chosen, value);
    const onchange = () => {
      draft.set(field.name, !many ? value : checked ? chosen.filter((each) => each !== value) : [...chosen, value]);
      redraw();
    };
    const input = { type: many ? "checkbox" : "radio", name: field.name, value: JSON.stringify(value) };
    return h("label.option", { key: input.value },
      h("input", { ...input, required: !many, checked, onchange }),
      h("span.face", face));
  };
  return h("fieldset.field", { key: field.name, class: `choose-${field.name}` },
    h("legend.label", field.label),
    field.hint && h("span.hint", field.hint),
    h("div.options", options.map(option)));
}

export const termFace = (term) => [h("b", term.label), term.guidance && h("small", term.guidance)];

export const termOptions = (terms) => terms.map((term) => ({ value: term.id, face: termFace(term) }));

export function linkField(name, label, hint, url) {
  const onclick = ({ currentTarget }) => {
    currentTarget.previousSibling.select();
    copy(url);
  };
  return h("div.field", { key: name },
    h("span.label", label),
    h("span.hint", hint),
    h("div.row",
      h("input", { name, readonly: true, "aria-label": label, value: url, onfocus: ({ target }) => target.select() }),
      h("button", { type: "button", onclick }, t.copy)));
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t.copied);
  } catch {
    // Plain HTTP has no Clipboard API, but the selection can still be copied.
    notify(document.execCommand("copy") ? t.copied : t.copyByHand);
  }
}

export const fold = (name, title, ...body) => h("details.fold", { key: name, id: name }, h("summary", title), body);
