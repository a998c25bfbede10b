// From a table to its story's other pages.

import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";

const t = bilingual({
  read: ["物語を通して読む", "Read the story"],
  watch: ["シアターで観る", "Watch in the theatre"],
  edit: ["物語を編集する", "Edit the story"],
  report: ["この物語を通報する", "Report this story"],
});

const contact = document.querySelector("meta[name=contact]")?.content;

export function readingLink({ id, state, isShown }) {
  return state.status === "finished" && isShown && h("a", { href: address(`stories/${id}`) }, t.read);
}

export function watchLink({ id, state }) {
  return state.status !== "lobby" && h("a", { href: address(`stories/${id}/watch`) }, t.watch);
}

export function storyLinks(session) {
  const { id, seat, state } = session;
  const editing = state.status !== "lobby" && seat !== null && h("a", { href: address(`s/${id}/edit`) }, t.edit);
  const reporting = contact && h("span", h("a", { href: contact, rel: "nofollow" }, t.report), h("small", ` (ID: ${id})`));
  const links = [readingLink(session), watchLink(session), editing, reporting].filter(Boolean);
  return links.length > 0 && h("nav.story-links", links);
}
