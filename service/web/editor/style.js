// The story's style. The host chooses it in a sheet at the foot of the screen, and the story above shows each choice.

import { h } from "../lib/dom.js";
import { cancelButton } from "../table/correction.js";
import { redraw } from "../ui/page.js";
import { goTo, showPart } from "../ui/place.js";
import { overriding, ownZone, STYLE_CHOICES, styleChoice } from "../ui/style.js";
import { each } from "./editor.js";
import { t } from "./wording.js";

export function styleButton({ session, scene, rows, isStyling }) {
  const onclick = () => {
    // The button is a screen or more above the story, and a speech shows the most choices.
    const sample = rows.find(({ passages: [first] }) => first?.speaker && !first.omitted) ?? rows[0];
    if (sample) goTo(sample.key);
    session.draft("style").set("isOpen", true);
    showPart(".style-sheet");
  };
  const { label } = scene.guide.command("set_style");
  return session.isHost && h("button", { value: "style", "aria-expanded": isStyling, onclick }, label);
}

export function styleSheet(editor) {
  if (!editor.isStyling) return null;
  const { session, style, scene: { guide } } = editor;
  const draft = session.draft("style");
  const choices = overriding(draft, session.state.style);
  const onsubmit = (event) => {
    event.preventDefault();
    editor.send(each("set_style", [style]), "style");
  };
  const close = () => {
    draft.clear();
    redraw();
  };
  const onkeydown = ({ key }) => key === "Escape" && close();
  return h("form.style-sheet", { "aria-label": guide.command("set_style").label, onsubmit, onkeydown },
    h("div.choices",
      h("p.hint", t.previewing),
      STYLE_CHOICES.map((name) => styleChoice(guide, choices, name, style[name])),
      zoneMenu(guide.field("set_style", "tz"), choices, style.tz, session.state.style.tz)),
    h("p.hint", t.noPrivacy),
    h("div.buttons", h("button.primary", t.save), cancelButton(close)));
}

function zoneMenu({ name, label }, choices, value, saved) {
  const zones = new Set([saved, ownZone(), "UTC", ...Intl.supportedValuesOf("timeZone"), value].filter(Boolean));
  return h("label.field",
    h("span.label", label),
    h("select", { name, value, onchange: ({ target }) => choices.set(name, target.value) },
      [...zones].map((zone) => h("option", { key: zone, value: zone }, zone))));
}
