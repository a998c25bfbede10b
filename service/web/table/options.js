// What the rulebook leaves to the table. The host chooses in the lobby, and everyone can see the choices.

import { h } from "../lib/dom.js";
import { dropText, only } from "../lib/drafts.js";
import { bilingual } from "../lib/language.js";
import { choiceField } from "../ui/fields.js";
import { prose } from "../ui/prose.js";
import { textField } from "../ui/typing.js";

const t = bilingual({
  title: ["この卓のルール", "This table's rules"],
  hostChooses: ["ルールブックが卓に任せていることです。始める前に、ホストが決めます。", "The rulebook leaves these to the table. The host chooses before the start."],
  words: ["呼び名を変える", "Call things by other names"],
});

export function lobbyOptions(session, scene) {
  return scene.guide.options.length > 0 && h("div.panel.guarded.table-options", { id: "options" },
    h("div", h("h2", t.title), h("p.hint", t.hostChooses)),
    session.isHost ? optionsForm(session, scene) : chosen(scene));
}

export const optionsInPlay = (scene) =>
  scene.guide.options.length > 0 && h("div.rules.table-options", h("h2.rubric", t.title), chosen(scene));

const face = ({ label, hint }) => [h("span", label), h("span.hint", hint)];

function chosen({ guide, state }) {
  const row = ({ name, label, kind, options }) => {
    const value = state.options[name];
    const shown = kind === "text" ? value && prose(value) : face(options.find((each) => each.value === value));
    return shown && h("div", { key: name }, h("dt.label", label), h("dd", shown));
  };
  return h("dl", guide.options.map(row));
}

/** Each change is sent as it is made, so none is left behind when the game starts. */
function optionsForm(session, { guide, state }) {
  const draft = session.draft("set_options");
  // The command replaces every option, so it builds on any that is still on its way.
  const standing = () =>
    session.outbox.moves.findLast(({ command }) => command === "set_options")?.body ?? session.state.options;
  const set = (name, value) => {
    const typed = only(draft.values, name);
    dropText(draft, name);
    const given = Object.entries({ ...standing(), [name]: value }).filter(([, each]) => each);
    session.outbox.send("set_options", Object.fromEntries(given), "set_options", { typed });
  };
  const keep = ({ target: { name, value, validity } }) => {
    // A field also loses the focus when its form goes.
    const isOpen = session.state?.status === "lobby" && session.isHost;
    if (isOpen && name in draft.values && validity.valid) set(name, value.trim());
  };
  const choice = (option) =>
    choiceField({ set }, option, option.options.map((each) => ({ ...each, face: face(each) })), standing()[option.name]);
  const word = (option) =>
    textField(draft, { ...option, kind: "line" }, {
      initial: standing()[option.name] ?? "",
      lang: state.language,
      onchange: keep,
      onblur: keep,
    });
  const words = guide.options.filter(({ kind }) => kind === "text");
  return h("form", { onsubmit: (event) => event.preventDefault() },
    guide.options.filter(({ kind }) => kind === "one").map(choice),
    words.length > 0 && h("details", h("summary", t.words), words.map(word)));
}
