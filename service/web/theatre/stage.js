// One slide on the stage: what is behind, who speaks, and the words.

import { games } from "../games/index.js";
import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { language, listed } from "../lib/language.js";
import { loadAgain } from "../lib/pictures.js";
import { warningLabel } from "../library/warnings.js";
import { bare, prose } from "../ui/prose.js";
import { isBoxed } from "./slides.js";
import { t } from "./wording.js";

const LOOK_AHEAD = 8; // slides, whose pictures are fetched before they are needed

const image = (selector, picture, alt = "") => picture && h(selector, { ...picture, key: picture.src, alt, onerror: loadAgain });
const ours = (selector, ...words) => h(selector, { lang: language }, words);

export const headingOf = ({ kind, name, text }) =>
  ["chapter", "scene"].includes(kind) ? prose(text) : ours("span", t[name ?? kind]);

export function backdrop(theatre) {
  const { slide, slides, index, story } = theatre;
  const pictureOf = (seq) => !theatre.isWarning && theatre.picture(seq);
  const picture = pictureOf(slide.backdrop);
  const coming = new Set(slides.slice(index, index + LOOK_AHEAD).flatMap((each) => [each.backdrop, each.portrait]));
  return h("div.backdrop", { class: [`of-${story.game}`, `act-${slide.act % 5}`], "aria-hidden": true },
    picture ? image("img.haze", picture) : [h("div.lights"), h("div.curtains")],
    slide.isInScene && slide.kind !== "picture" && image("img.scenery", picture),
    h("div", { hidden: true }, [...coming].map((seq) => image("img", pictureOf(seq)))));
}

/** What stands above the words. It tells a screen reader nothing that they do not. */
export function figure(theatre) {
  const { slide, story } = theatre;
  if (theatre.isWarning || !isBoxed(slide)) return null;
  const portrait = theatre.picture(slide.portrait);
  const isSpoken = slide.speaker && slide.voice !== "player";
  const isBare = !portrait && !slide.isInScene;
  return h("div.figure", { "aria-hidden": true },
    !slide.isInScene && slide.kind !== "note" && h("p.whereabouts", { key: slide.heading.key }, headingOf(slide.heading)),
    image("img.standing", portrait),
    isBare && (isSpoken ? monogram(slide.speaker, colourOf(story, slide)) : !slide.backdrop && crest(story)));
}

const crest = ({ game }) => h("span.crest", { "aria-hidden": true }, games[game]?.emblem());

function monogram(name, colour) {
  const [first] = new Intl.Segmenter().segment(bare(name).replace(/^[\p{P}\p{Z}\p{C}]+(?=.)/u, ""));
  return h("span.monogram", { key: bare(name), class: colour, "aria-hidden": true }, first?.segment);
}

/** An NPC has one colour, whoever voices it. */
export function colourOf({ cast }, { voice, seat, speaker }) {
  const isIt = (role) =>
    voice === "npc" ? role.seat === null && bare(role.name) === bare(speaker) : role.seat === seat;
  return `seat-${Math.max(0, cast.findIndex(isIt)) % 6}`;
}

export function words(theatre) {
  const { slide, story, page, pages } = theatre;
  if (theatre.isWarning) return h("div.billing.boxful", { key: "warnings" }, warnings(theatre));
  const key = `${slide.key} ${page}`;
  const look = `shows-${slide.kind}`;
  if (!isBoxed(slide)) return h("div.billing.boxful", { key, class: look }, billing(theatre));
  return h("div.box", { class: [look, slide.kind === "speech" && colourOf(story, slide)] },
    h("div.boxful", { key }, passage(slide, pages[page])),
    h("small.onward", { "aria-hidden": true }, pages.length > 1 && `${page + 1} / ${pages.length}`));
}

/** A passage that is words alone, on the stage or in the backlog. */
export function passage(slide, text = slide.text) {
  const { kind, speaker, cue, label, tone, voice, undone, rows } = slide;
  if (rows) return table(slide);
  const name = kind === "note" ? headingOf(slide) : (speaker ?? label) && prose(speaker ?? label);
  return [
    (name || cue) && h("p.who", name && h("b", name), cue && h("small", prose(cue))),
    h("p.prose.said", { class: [tone && `shows-${tone}`, voice === "player" && "shows-aside"] },
      undone ? h("del", prose(text)) : prose(text)),
  ];
}

function table({ kind, rows }) {
  const isGrid = kind === "grid";
  const head = (text) => h("th", { scope: isGrid ? "col" : "row" }, prose(text));
  const cell = (text, row, column) => ((isGrid ? row : column) ? h("td", prose(text)) : head(text));
  const line = (texts, row) => h("tr", texts.map((text, column) => cell(text, row, column)));
  return h("table.tally", { class: `shows-${kind}` }, rows.map(line));
}

function billing(theatre) {
  const { slide, story } = theatre;
  switch (slide.kind) {
    case "title":
      return title(theatre);
    case "cast":
      return [h("h2", headingOf(slide)), h("ul.company", story.cast.map((role) => member(theatre, role)))];
    case "chapter":
    case "scene":
      return h(slide.kind === "scene" ? "h3" : "h2", headingOf(slide));
    case "picture":
      return h("figure",
        image("img", theatre.picture(slide.picture), slide.text ? bare(slide.text) : t.picture),
        slide.text && h("figcaption", { "aria-hidden": true }, prose(slide.text)));
    case "credits":
      return credits(theatre);
    default:
      return h("div.board-sheet", passage(slide));
  }
}

function warnings(theatre) {
  return [
    h("h2", prose(theatre.story.title)),
    ours("div.caution", h("p", t.warnings), h("ul", theatre.story.warnings.map((id) => h("li", warningLabel(id))))),
    ours("div.buttons", h("button.primary", { onclick: () => theatre.forward() }, t.goOn), allStories()),
  ];
}

const allStories = () => h("a.button", { href: address("stories") }, t.stories);

function title(theatre) {
  const { story } = theatre;
  const cover = theatre.picture(story.cover);
  return [
    cover ? image("img.jacket", cover, bare(cover.alt ?? "")) : crest(story),
    h("div.blazon",
      h("h2", prose(story.title)),
      story.subtitle && h("p.byline", prose(story.subtitle)),
      story.summary && h("p.prose.synopsis", prose(story.summary)),
      ours("p.how", matchMedia("(hover: hover)").matches ? t.keyHint : t.tapHint)),
  ];
}

function member(theatre, role) {
  const portrait = theatre.picture(role.portrait);
  const colour = `seat-${theatre.story.cast.indexOf(role) % 6}`;
  return h("li", { class: colour },
    portrait ? image("img.monogram", portrait, bare(portrait.alt ?? "")) : monogram(role.name, colour),
    h("p", h("b", prose(role.name)), role.about && h("span", prose(role.about))));
}

function credits(theatre) {
  const { cast, credits: thanks, colophon } = theatre.story;
  const role = ({ name, players, bot }) => {
    const others = players.filter((each) => each !== name);
    const people = [...others.map((each) => prose(each)), bot && ours("span", t.bot)].filter(Boolean);
    return h("li", h("b", prose(name)), people.length > 0 && h("span", listed(people)));
  };
  return [
    h("h2", prose(theatre.story.title)),
    h("ul.roll", cast.map(role)),
    thanks && h("section", ours("h3", t.credits), h("p.prose", prose(thanks))),
    h("div.small-print", colophon.map((line) => h("p", prose(line)))),
    ours("div.buttons.guarded",
      h("button.primary", { onclick: () => theatre.seek(0) }, t.again),
      h("a.button", { href: address(`s/${theatre.id}`) }, t.replay),
      allStories()),
  ];
}
