import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";

const t = bilingual({ withheld: ["〔非表示〕", "[withheld]"] });
const RUBY = /[｜|]([^｜|《》\n]+)《([^《》\n]+)》/g;

/** What a player wrote, with its ruby. Null is text that was retracted, or is not for this viewer. */
export function prose(text) {
  if (text == null) return h("span.withheld", t.withheld);
  const parts = text.split(RUBY);
  return parts.map((part, index) => {
    if (index % 3 === 0) return part;
    return index % 3 === 1 && h("ruby", part, h("rp", "（"), h("rt", parts[index + 1]), h("rp", "）"));
  });
}

/** The same for places that take only a string. */
export const plain = (text) => text?.replace(RUBY, "$1") ?? t.withheld;
