// Form controls that keep what is entered in a Draft.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { notify, redraw } from "./page.js";

const t = bilingual({
  optional: ["任意", "optional"],
  tooLong: [
    (label, most, length) => `「${label}」は${most}文字までです。今は${length}文字あります。`,
    (label, most, length) => `“${label}” takes at most ${most} characters, and has ${length}.`,
  ],
  blank: [(label) => `「${label}」が空白だけです。`, (label) => `“${label}” holds nothing but spaces.`],
  unprintable: [
    (label) => `「${label}」に、目に見えない制御文字が入っています。貼り付けた部分を打ち直してください。`,
    (label) => `“${label}” holds an invisible control character. Type the pasted part again.`,
  ],
  copy: ["コピー", "Copy"],
  copied: ["リンクをコピーしました。", "Link copied."],
  copyByHand: ["選択されたリンクをコピーしてください。", "Copy the selected link."],
});

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const BLANK = /^[\p{White_Space}\p{Default_Ignorable_Code_Point}\u2800]+$/u;
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

/**
 * `field` is as a game's guide describes one. `more` goes to the input itself, but for its `initial` text and what
 * `enter` does: "send" the form, go to the "next" control, or as the browser has it.
 */
export function textField(draft, field, more = {}) {
  const { initial = "", enter, ...attributes } = more;
  const isLine = field.kind === "line";
  const value = draft.values[field.name] ?? initial;
  const fault = faultIn(field, value);
  return h("label.field", { key: field.name },
    h("span.label", field.label, !field.required && h("small", t.optional)),
    field.hint && h("span.hint", field.hint),
    h(isLine ? "input" : "textarea", {
      name: field.name,
      required: field.required,
      autocomplete: "off",
      enterkeyhint: isLine && enter,
      rows: isLine ? null : 2,
      value,
      fault,
      oninput: ({ target }) => {
        draft.set(field.name, target.value);
        if (faultIn(field, target.value) !== fault) redraw();
      },
      onkeydown: (event) => onEnter(event, enter),
      ...attributes,
    }),
    fault && h("span.fault", fault));
}

// `maxlength` would count UTF-16 units where the API counts code points, and would cut a paste short unseen.
function faultIn({ label, kind, required, max_length: most }, text) {
  const { length } = [...(kind === "line" ? text.trim() : text)];
  if (length > most) return t.tooLong(label, most.toLocaleString(), length.toLocaleString());
  if (UNPRINTABLE.test(text)) return t.unprintable(label);
  if (kind === "line" && /[\u2028\u2029]/.test(text.trim())) return t.unprintable(label);
  // An optional field of spaces alone is left out.
  return BLANK.test(text) && (required || text.trim()) ? t.blank(label) : "";
}

export function onEnter(event, enter) {
  if (event.key !== "Enter") return;
  const { target } = event;
  // Safari ends the composition first, and leaves only the key code to tell by.
  if (event.isComposing || event.keyCode === 229) {
    if (target.tagName === "INPUT") event.preventDefault();
  } else if (event.ctrlKey || event.metaKey || (enter === "send" && !event.shiftKey)) {
    event.preventDefault();
    target.form.requestSubmit();
  } else if (enter === "next" && target.tagName === "INPUT") {
    event.preventDefault();
    const controls = [...target.form.querySelectorAll("textarea, input:not([type=radio]), :checked, .primary")];
    controls[controls.indexOf(target) + 1]?.focus();
  }
}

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
      h("button.harmless", { type: "button", onclick }, t.copy)));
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
