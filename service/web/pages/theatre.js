// `/stories/ID/watch`: the edited story, a passage at a time.

import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { explain } from "../lib/guides.js";
import { openPanel, panel, PANELS } from "../theatre/panels.js";
import { backdrop, figure, words } from "../theatre/stage.js";
import { Theatre } from "../theatre/theatre.js";
import { t } from "../theatre/wording.js";
import { icon, iconButton } from "../ui/icons.js";
import { speedMenu } from "../ui/pace.js";
import { deadEnd, redraw, show, waiting } from "../ui/page.js";
import { plain, prose } from "../ui/prose.js";

export function openTheatre(id) {
  const theatre = new Theatre(id);
  addEventListener("keydown", (event) => onKey(theatre, event));
  show(() => view(theatre));
}

function view(theatre) {
  theatre.keepUp();
  if (theatre.refusal) return deadEnd(explain(theatre.refusal));
  if (!theatre.story) return waiting(theatre.trouble);
  const { story, slide, isStale, isWarning } = theatre;
  const onclick = ({ target }) => target.closest("a, button") || theatre.forward();
  const body = h("main.theatre", { "data-at": slide.key, "aria-busy": isStale, tabindex: -1 },
    backdrop(theatre),
    h("header.flies", { "data-theme": "dark" },
      h("a.round", { href: address(`s/${theatre.id}`), "aria-label": t.leave, title: t.leave }, icon("close")),
      h("h1", { lang: story.lang }, prose(story.title)),
      !isWarning && Object.keys(PANELS).map((name) =>
        h("button", { "aria-haspopup": "dialog", onclick: () => openPanel(theatre, name) }, t[name]))),
    h("div.boards", { lang: story.lang, onclick },
      figure(theatre),
      h("div.lines", { "aria-live": "polite", "aria-atomic": true }, words(theatre))),
    h("p.interval", { role: "status" }, isStale && (theatre.trouble ?? h("span.late", t.checking))),
    !isWarning && controls(theatre),
    panel(theatre));
  return { title: `${plain(story.title)} (${t.theatre})`, body };
}

function controls(theatre) {
  const { playing, index, slides } = theatre;
  const toggle = playing ? "pause" : "play";
  const position = { type: "range", "aria-label": t.position, min: 1, max: slides.length, value: String(index + 1) };
  return h("div.footlights", { "data-theme": "dark" },
    iconButton("button.round", "back", t.back, () => theatre.back()),
    iconButton("button.round.primary", toggle, t[toggle], () => theatre.play(!playing)),
    iconButton("button.round", "forward", t.forward, () => theatre.forward()),
    h("input", { ...position, oninput: ({ target }) => theatre.seek(target.value - 1) }),
    speedMenu());
}

function onKey(theatre, event) {
  const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
  const isControls = target.closest(["Enter", " "].includes(key) ? "a, button, select" : "select");
  if (isControls || altKey || ctrlKey || metaKey) return;
  if (!theatre.story || theatre.panel || (repeat && theatre.isWarning)) return;
  const [forward, back] = [() => theatre.forward(), () => theatre.back()];
  const onward = { ArrowRight: forward, ArrowDown: forward, PageDown: forward, Enter: forward, " ": forward };
  const others = {
    ArrowLeft: back,
    ArrowUp: back,
    PageUp: back,
    Home: () => theatre.seek(0),
    End: () => theatre.seek(theatre.slides.length - 1),
    p: () => theatre.play(!theatre.playing),
    c: () => openPanel(theatre, "chapters"),
    b: () => openPanel(theatre, "backlog"),
  };
  const act = onward[key] ?? (!theatre.isWarning && others[key]);
  if (!act) return;
  event.preventDefault();
  act();
  redraw();
}
