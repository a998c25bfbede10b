// `/stories`: the public archive.

import { games } from "../games/index.js";
import { insist } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { explain, guides } from "../lib/guides.js";
import { bilingual, dated, listed } from "../lib/language.js";
import { choiceField, onEnter } from "../ui/fields.js";
import { notify, once, redraw, show } from "../ui/page.js";
import { prose } from "../ui/prose.js";

const t = bilingual({
  title: ["物語の書架", "The reading room"],
  lead: ["語り終えられ、公開された物語です。", "Stories that were told to the end, and made public."],
  search: ["検索", "Search"],
  words: ["題名、名前、本文の言葉", "Title, name or any words"],
  game: ["ゲーム", "Game"],
  all: ["すべて", "All"],
  more: ["もっと見る", "Show more"],
  none: ["公開された物語はまだありません。", "No story has been made public yet."],
  noMatch: ["当てはまる物語はありません。", "No story matches."],
  count: [(n) => `${n}編を表示中`, (n) => `Showing ${n} ${n === 1 ? "story" : "stories"}`],
});

const asked = new URLSearchParams(location.search);
const form = { q: asked.get("q") ?? "", game: "" };
let query = null;
let shelf = null;

export async function openStories() {
  form.game = guides.has(asked.get("game")) ? asked.get("game") : "";
  show(view);
  await search();
}

async function search() {
  const mine = (query = { ...form });
  const given = new URLSearchParams(Object.entries(mine).filter(([, value]) => value));
  history.replaceState(null, "", `/stories${String(given) && `?${given}`}`);
  try {
    const page = await insist("/stories", { query: mine });
    if (mine === query) shelf = { ...page, query: mine };
    redraw();
  } catch (problem) {
    notify(explain(problem));
  }
}

async function more() {
  const before = shelf;
  const page = await insist("/stories", { query: { ...before.query, cursor: before.next } });
  if (shelf === before) shelf = { ...before, next: page.next, stories: [...before.stories, ...page.stories] };
}

function view() {
  const count = shelf?.stories.length;
  const body = h("main.library", { tabindex: -1 },
    h("div.hero", h("h1", t.title), h("p", t.lead)),
    searchForm(),
    h("p", { role: "status", class: count ? "hint" : "empty" },
      shelf && (count ? t.count(count) : shelf.query.q || shelf.query.game ? t.noMatch : t.none)),
    h("ul.shelf", shelf?.stories.map(book)),
    shelf?.next && h("button.more", { onclick: once(more) }, t.more));
  return { title: t.title, body };
}

function searchForm() {
  const options = [{ id: "", title: t.all }, ...guides.values()].map(({ id, title }) => ({ value: id, face: title }));
  const filter = {
    set(_, game) {
      form.game = game;
      search();
    },
  };
  const onsubmit = (event) => {
    event.preventDefault();
    search();
  };
  const oninput = ({ target }) => (form.q = target.value);
  const box = { type: "search", name: "q", maxlength: 200, placeholder: t.words, "aria-label": t.words };
  return h("form.search", { role: "search", onsubmit },
    h("div.row", h("input", { ...box, value: form.q, oninput, onkeydown: onEnter }), h("button.primary", t.search)),
    choiceField(filter, { name: "filter", label: t.game }, options, form.game));
}

function book(story) {
  const gameTitle = guides.get(story.game)?.title;
  return h("li", { key: story.id },
    h("a.book", { href: `/s/${story.id}` },
      h("span.emblem", { class: `of-${story.game}`, "aria-hidden": true }, games[story.game]?.emblem()),
      h("span.blurb",
        h("b", { lang: story.title && story.language }, prose(story.title ?? gameTitle)),
        story.title && h("small", gameTitle),
        h("span", listed(story.players.map((player) => prose(player.name)))),
        h("small", h("time", { datetime: story.finished_at }, dated(story.finished_at))))));
}
