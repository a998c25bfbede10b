import { load } from "./storage.js";

export const language = (load("language") ?? navigator.language).startsWith("ja") ? "ja" : "en";

/** Turns `{name: [Japanese, English]}` into `{name: wording}`. A wording with blanks is a function. */
export function bilingual(pairs) {
  const side = language === "ja" ? 0 : 1;
  return Object.fromEntries(Object.entries(pairs).map(([name, pair]) => [name, pair[side]]));
}

export function listed(items) {
  const comma = language === "ja" ? "、" : ", ";
  return items.flatMap((item, index) => (index ? [comma, item] : [item]));
}

export const dated = (time) => new Date(time).toLocaleDateString(language, { dateStyle: "long" });
