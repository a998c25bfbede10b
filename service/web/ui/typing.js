// A text field, which keeps what is typed in a Draft and says what is wrong with it.

import { h } from "../lib/dom.js";
import { dropRepeats, dropText, isOvertaken, keepText, markOf, noteKey, only, setAside } from "../lib/drafts.js";
import { bilingual } from "../lib/language.js";
import { redraw } from "./page.js";

const t = bilingual({
  optional: ["任意", "optional"],
  tooLong: [
    (label, most, length) => `「${label}」は${most}文字までです。今は${length}文字あります。`,
    (label, most, length) => `“${label}” takes at most ${most} characters, and has ${length}.`,
  ],
  tooMany: [
    (label, most, count) => `「${label}」は${most}個までです。今は${count}個あります。`,
    (label, most, count) => `“${label}” takes at most ${most} words, and has ${count}.`,
  ],
  changed: ["書いている間に、元の文章がこう変わりました。", "While you were writing, the text was changed to this:"],
  erased: ["書いている間に、元の文章が消されました。", "While you were writing, the text was erased."],
  choose: ["どちらの文章を残すか、下で選んでください。", "Choose below which text to keep."],
  keepMine: ["自分の文章で続ける", "Go on with mine"],
  take: ["こちらに合わせる", "Take this one"],
  dropMine: ["自分の文章も捨てる", "Discard mine too"],
  discardSure: ["書きかけの文章を捨てますか？", "Discard what you have written?"],
  blank: [(label) => `「${label}」が空白だけです。`, (label) => `“${label}” holds nothing but spaces.`],
  unprintable: [
    (label) => `「${label}」に、目に見えない制御文字が入っています。貼り付けた部分を打ち直してください。`,
    (label) => `“${label}” holds an invisible control character. Type the pasted part again.`,
  ],
});

const BLANK = /^[\p{White_Space}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]+$/u;
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

export const mayDiscard = () => confirm(t.discardSure);

export const fieldId = (draft, name) => `${draft.name} ${name}`;

const onShow = [];

/** `{id, draft, field, initial}` for each stored text field that has been made since this was last asked. */
export const takeFieldsOnShow = () => onShow.splice(0);

/**
 * `field` is as a game's guide describes one. `more` goes to the input itself, but for its `initial` text and what
 * `enter` does: "send" the form, go to the "next" control, or as the browser has it.
 */
export function textField(draft, field, more = {}) {
  const { initial = "", enter, ...attributes } = more;
  const { name } = field;
  const isLine = field.kind === "line";
  if (!initial) dropRepeats(draft, name);
  let known = draft.values[name];
  const value = known ?? initial;
  const fault = faultIn(field, value);
  const mustChoose = isOvertaken(draft.values, name, initial);
  const oninput = ({ target }) => {
    // Another tab has written here, and this one has yet to hear of it.
    const isBehind = draft.values[name] !== known;
    if (isBehind) setAside(draft.name, only(draft.values, name));
    keepText(draft, field, target.value, initial);
    known = draft.values[name];
    if (isBehind || faultIn(field, target.value) !== fault) redraw();
  };
  const id = draft.name && fieldId(draft, name);
  if (id) onShow.push({ id, draft, field, initial });
  return [
    h("label.field", { key: name, "data-field": id },
      h("span.label", field.label, !field.required && h("small", t.optional)),
      field.hint && h("span.hint", field.hint),
      h(isLine ? "input" : "textarea", {
        name,
        required: field.required,
        autocomplete: "off",
        enterkeyhint: isLine && enter,
        rows: isLine ? null : 2,
        value,
        fault: fault || (mustChoose ? t.choose : ""),
        oninput,
        onkeydown: (event) => onEnter(event, enter),
        ...attributes,
      }),
      fault && h("span.fault", fault)),
    mustChoose && otherWording(draft, field, initial, attributes.lang),
  ];
}

function otherWording(draft, field, words, lang) {
  const keep = () => {
    const key = noteKey(field.name);
    draft.set(key, { ...draft.values[key], over: markOf(words) });
  };
  const take = () => mayDiscard() && dropText(draft, field.name);
  return h("div.overtaken.guarded", { key: field.name, role: "status" },
    h("p.hint", words ? t.changed : t.erased),
    words && h("p.prose", { lang }, words),
    h("div.buttons",
      h("button", { type: "button", value: "mine", onclick: keep }, t.keepMine),
      h("button", { type: "button", value: "theirs", onclick: take }, words ? t.take : t.dropMine)));
}

// `maxlength` would count UTF-16 units where the API counts code points, and would cut a paste short unseen.
function faultIn({ label, kind, required, max_length: most, max_words: mostWords }, text) {
  const { length } = [...(kind === "line" ? text.trim() : text)];
  if (length > most) return t.tooLong(label, most.toLocaleString(), length.toLocaleString());
  const words = text.match(/\S+/g)?.length;
  if (mostWords && words > mostWords) return t.tooMany(label, mostWords, words);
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
