// One story in the list.

import { games } from "../games/index.js";
import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { guides } from "../lib/guides.js";
import { bilingual, dated, language, listed } from "../lib/language.js";
import { loadAgain, pictureUrl } from "../lib/pictures.js";
import { toldApart } from "../ui/names.js";
import { prose } from "../ui/prose.js";
import { warningLabel } from "./warnings.js";

const t = bilingual({
  read: ["読む", "Read"],
  watch: ["シアターで観る", "Theatre"],
  replay: ["リプレイ", "Replay"],
  cast: ["登場人物", "Cast"],
  players: ["プレイヤー", "Players"],
  bot: ["（ボット）", " (bot)"],
  bots: [
    (count) => `${count}席をボットが担当`,
    (count) => `${count} ${count === 1 ? "seat" : "seats"} played by a bot`,
  ],
  warnings: ["注意", "Warnings"],
  length: [(count) => `${count}字`, (count) => `${count} characters`],
  tagged: [(tag) => `タグ「${tag}」の物語`, (tag) => `Stories tagged ${tag}`],
});

export function book(story, filterByTag) {
  const gameTitle = guides.get(story.game)?.title;
  const page = address(`stories/${story.id}`);
  const facts = [story.title && gameTitle, dated(story.finished_at), t.length(story.length.toLocaleString(language))];
  const names = toldApart(story.players);
  const player = ({ seat }) => [prose(names.get(seat)), story.bot_played.includes(seat) && t.bot];
  const named = story.players.filter(({ name }) => name !== null);
  const unnamedBots = story.bot_played.filter((seat) => !names.has(seat)).length;
  const tag = (name) =>
    h("button.tag", { "aria-label": t.tagged(name), onclick: () => filterByTag(name) }, "#", h("bdi", name));
  return h("li.volume", { key: story.id, "data-story": story.id, "data-row": story.id },
    story.cover
      ? h("img.volume-cover", { loading: "lazy", src: pictureUrl(story.id, story.cover), alt: "", onerror: loadAgain })
      : h("span.emblem", { class: `of-${story.game}`, "aria-hidden": true }, games[story.game]?.emblem()),
    h("header",
      h("h2", { lang: story.title && story.language }, h("a", { href: page }, prose(story.title ?? gameTitle))),
      h("small", facts.filter(Boolean).join(" · "))),
    line("p.warnings", t.warnings, story.warnings?.map(warningLabel)),
    story.summary && h("p.prose.summary", { lang: story.language }, prose(story.summary)),
    line("p.people", t.cast, story.cast.map((name) => prose(name))),
    line("p.people", t.players, [...named.map(player), ...(unnamedBots ? [t.bots(unnamedBots)] : [])]),
    story.tags.length > 0 && h("p.tags", story.tags.map(tag)),
    h("footer",
      h("a.read", { href: page }, t.read),
      h("a", { href: `${page}/watch` }, t.watch),
      h("a", { href: address(`s/${story.id}`) }, t.replay)));
}

function line(selector, label, items) {
  return items?.length > 0 && h(selector, h("small", label), listed(items));
}
