// Lines in character, and chatter.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { choiceField, textField } from "../ui/fields.js";

const t = bilingual({ send: ["送る", "Send"] });

export function composer(session, { state, guide }) {
  const draft = session.draft("say");
  // Apart from the draft, so that it outlasts each line.
  const settings = session.draft("channel");
  const channel = settings.values.channel ?? (state.status === "lobby" ? "table" : "story");
  const field = guide.field("say", "channel");
  const options = field.values.map((term) => ({ value: term.id, face: term.label }));
  const onsubmit = async (event) => {
    event.preventDefault();
    const { text } = draft.values;
    if (text && (await session.outbox.send("say", { text, channel }))) session.replay?.seek(Infinity);
  };
  // The start of the game must not turn half-typed chatter into a line that spectators read.
  const oninput = ({ target }) => target.name === "text" && settings.set("channel", channel);
  return h("form.composer", { "data-command": "say", onsubmit, oninput },
    textField(draft, guide.field("say", "text"), {
      lang: state.language,
      placeholder: guide.term("channel", channel).guidance,
      // A touch keyboard has no Shift+Enter, so there Enter breaks the line.
      enterSends: !matchMedia("(pointer: coarse)").matches,
    }),
    h("div.row",
      choiceField(settings, { name: field.name, label: field.label }, options, channel),
      h("button.primary", { "aria-busy": session.outbox.isBusy("say") }, t.send)));
}
