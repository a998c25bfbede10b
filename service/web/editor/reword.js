// The host's own words in place of the referee's.

import { h } from "../lib/dom.js";
import { prose } from "../ui/prose.js";
import { textField } from "../ui/typing.js";
import { each } from "./editor.js";
import { form } from "./forms.js";
import { t } from "./wording.js";

export function rewordForm(editor, { wording: { event, text: initial, blanks } }) {
  const { session, scene } = editor;
  const name = `reword-${event}`;
  const draft = session.draft(name);
  const field = { ...scene.guide.field("reword", "text"), hint: null, required: true };
  const commands = () => each("reword", [{ event, text: draft.values.text ?? initial, erase: true }]);
  const blank = ([key, text]) => h("div", { key }, h("dt", h("code", `{${key}}`)), h("dd", prose(text)));
  const listed = Object.entries(blanks);
  return form(editor, name, t.save, commands,
    textField(draft, field, { initial, lang: scene.state.language }),
    listed.length > 0 && h("div", h("p.hint", t.blanks), h("dl.blanks", { lang: scene.state.language }, listed.map(blank))),
    h("p.hint", t.rewordErases));
}
