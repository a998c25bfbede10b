// `/stories`: the public archive.

import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { guides } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { book } from "../library/book.js";
import { importForm } from "../library/importing.js";
import { Shelf, shelfAddress } from "../library/shelf.js";
import { choiceField } from "../ui/fields.js";
import { show } from "../ui/page.js";
import { keepBookmarks } from "../ui/place.js";
import { onEnter } from "../ui/typing.js";

const t = bilingual({
  title: ["物語の書架", "The reading room"],
  lead: ["語り終えられ、公開された物語です。", "Stories that were told to the end, and made public."],
  search: ["検索", "Search"],
  words: ["題名、名前、本文の言葉", "Title, name or any words"],
  game: ["ゲーム", "Game"],
  all: ["すべて", "All"],
  anyTag: ["タグの絞り込みを外す", "Remove the tag filter"],
  more: ["もっと見る", "Show more"],
  retry: ["もう一度試す", "Try again"],
  loading: ["探しています…", "Searching…"],
  none: ["公開された物語はまだありません。", "No story has been made public yet."],
  noMatch: ["当てはまる物語はありません。", "No story matches."],
  noMatchYet: ["ここまでには見つかりませんでした。続きを探せます。", "Nothing so far. There are more stories to search."],
  count: [(n) => `${n}編を表示中`, (n) => `Showing ${n} ${n === 1 ? "story" : "stories"}`],
  feed: ["新着のフィード（Atom・OPDS）", "Feed of new stories (Atom, OPDS)"],
});

let shelf;
let words;

export function openStories() {
  addEventListener("popstate", openShelf);
  keepBookmarks(() => !shelf.bookmark);
  openShelf();
}

function openShelf() {
  shelf = new Shelf();
  words = shelf.query.q;
  show(view);
  shelf.more();
}

function search(changes) {
  const next = shelfAddress({ ...shelf.query, q: words, ...changes });
  history[next === location.href ? "replaceState" : "pushState"](null, "", next);
  openShelf();
}

function view() {
  const { stories, next, trouble, loading, query } = shelf;
  const feed = new URL(shelfAddress({ game: query.game, tag: query.tag })).search;
  const body = h("main.library", { tabindex: -1 },
    h("div.hero", h("h1", t.title), h("p", t.lead)),
    h("div.counter", searchForm(), importForm()),
    h("p", { role: "status", class: stories.length ? "hint" : "empty" }, tally()),
    h("ul.volumes", stories.map((story) => book(story, (tag) => search({ tag })))),
    h("p.trouble", { role: "alert" }, trouble),
    (next || trouble) &&
      h("button.more", { "aria-busy": loading, onclick: () => shelf.more() }, trouble ? t.retry : t.more),
    h("a.feed", { href: address(`stories/feed.atom${feed}`) }, t.feed));
  return { title: t.title, body };
}

function tally() {
  if (shelf.stories.length) return t.count(shelf.stories.length);
  if (shelf.next === null) return Object.values(shelf.query).some(Boolean) ? t.noMatch : t.none;
  // A long search answers before it has read every story.
  return shelf.loading ? h("span.late", t.loading) : shelf.next && t.noMatchYet;
}

function searchForm() {
  const { game, tag } = shelf.query;
  const options = [{ id: "", title: t.all }, ...guides.values()].map(({ id, title }) => ({ value: id, face: title }));
  const onsubmit = (event) => {
    event.preventDefault();
    search();
  };
  const oninput = ({ target }) => (words = target.value);
  const box = { type: "search", name: "q", maxlength: 200, placeholder: t.words, "aria-label": t.words };
  const untag = { type: "button", title: t.anyTag, onclick: () => search({ tag: "" }) };
  return h("form.search", { role: "search", onsubmit },
    h("div.row", h("input", { ...box, value: words, oninput, onkeydown: onEnter }), h("button.primary", t.search)),
    choiceField({ set: (_, id) => search({ game: id }) }, { name: "filter", label: t.game }, options, game),
    tag && h("button.tag.chosen", untag, "#", h("bdi", tag), " ✕"));
}
