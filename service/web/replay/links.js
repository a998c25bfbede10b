// From a table to its story's other pages.

import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";

const t = bilingual({
  read: ["物語を通して読む", "Read the story"],
  edit: ["物語を編集する", "Edit the story"],
});

export function storyLinks({ id, seat, state }) {
  const links = [
    state.status === "finished" && state.visibility !== "private" && h("a", { href: address(`stories/${id}`) }, t.read),
    state.status !== "lobby" && seat !== null && h("a", { href: address(`s/${id}/edit`) }, t.edit),
  ];
  return links.some(Boolean) && h("nav.story-links", links);
}
