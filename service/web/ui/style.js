// The choices that make up a story's style, which the editor saves and a download begins from.

import { bilingual } from "../lib/language.js";
import { choiceField } from "./fields.js";

const t = bilingual({
  mechanics: [["入れる", "入れない"], ["Include", "Leave out"]],
  tidy: [["入力のまま", "整える"], ["As typed", "Tidy it"]],
});

const FLAGS = { mechanics: [true, false], tidy: [false, true] };

export const STYLE_CHOICES = ["names", "mechanics", "referee", "tidy", "quotes"];

/** Undefined where the browser cannot tell. */
export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function styleChoice(guide, draft, name, chosen) {
  const { label, values } = guide.field("set_style", name);
  const flag = (value, index) => ({ value, face: t[name][index] });
  const options = FLAGS[name]?.map(flag) ?? values.map((term) => ({ value: term.id, face: term.label }));
  return choiceField(draft, { name, label }, options, chosen);
}

/** A draft that keeps only what differs from `defaults`, so that the rest follows them when they change. */
export const overriding = (draft, defaults) => ({
  set: (name, value) => draft.set(name, value === defaults[name] ? undefined : value),
});
