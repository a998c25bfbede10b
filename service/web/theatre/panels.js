// The dialogs: the chapters, the backlog and the link.

import { h } from "../lib/dom.js";
import { language } from "../lib/language.js";
import { linkField } from "../ui/fields.js";
import { iconButton } from "../ui/icons.js";
import { redraw } from "../ui/page.js";
import { prose } from "../ui/prose.js";
import { isHeading } from "./slides.js";
import { colourOf, headingOf, passage } from "./stage.js";
import { t } from "./wording.js";

const MORE = 100;
let backlogLength;

export const PANELS = { chapters, backlog, share: ({ link }) => linkField("passage", t.link, t.linkHint, link) };

const element = () => document.querySelector(".programme");

export function openPanel(theatre, name) {
  [theatre.panel, backlogLength] = [name, MORE];
  redraw();
  element().showModal();
  const current = element().querySelector("[aria-current]");
  current?.focus({ preventScroll: true });
  current?.scrollIntoView({ block: "center" });
}

export function panel(theatre) {
  const onclose = () => {
    theatre.panel = null;
    redraw();
  };
  const close = () => element().close();
  const onclick = ({ target }) => target === element() && close();
  return h("dialog.programme", { "aria-label": t[theatre.panel], onclose, onclick },
    theatre.panel && [
      h("header", h("h2", t[theatre.panel]), iconButton("button.round", "close", t.close, close)),
      h("div.leaves", PANELS[theatre.panel](theatre)),
    ]);
}

const goTo = (theatre, index) => () => {
  theatre.seek(index);
  element().close();
  document.querySelector(".theatre").focus();
};

function chapters(theatre) {
  const item = (slide, index) => {
    const go = { "aria-current": slide.key === theatre.slide.heading.key || null, onclick: goTo(theatre, index) };
    // The heading of a scene to come may give the ending away.
    const isListed = slide.kind === "scene" ? index <= theatre.index : isHeading(slide);
    return isListed && h("li", { class: `shows-${slide.kind}` }, h("button", go, headingOf(slide)));
  };
  return h("ol.contents", { lang: theatre.story.lang }, theatre.slides.map(item));
}

function backlog(theatre) {
  const first = Math.max(0, theatre.index + 1 - backlogLength);
  const told = (slide, isNow) => {
    if (slide.kind === "picture") return h("small", h("span", { lang: language }, t.picture), " ", prose(slide.text));
    if (isHeading(slide) && slide.kind !== "note") return h("h3", headingOf(slide));
    return passage(slide, isNow ? theatre.pages.slice(0, theatre.page + 1).join("\n") : slide.text);
  };
  const item = (slide, offset) => {
    const isNow = first + offset === theatre.index;
    const back = { lang: language, "aria-label": t.backHere, title: t.backHere, "aria-current": isNow || null };
    return h("li", { key: slide.key, class: slide.kind === "speech" && colourOf(theatre.story, slide) },
      h("div", told(slide, isNow)),
      h("button.plain", { ...back, onclick: goTo(theatre, first + offset) }, "↩\ufe0e"));
  };
  return [
    first > 0 && h("button.plain.earlier", { onclick: () => (backlogLength += MORE) }, t.earlier),
    h("ol.backlog", { lang: theatre.story.lang }, theatre.slides.slice(first, theatre.index + 1).map(item)),
  ];
}
