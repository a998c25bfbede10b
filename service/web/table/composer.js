// The line box: the story in any of its voices, and chatter.

import { h } from "../lib/dom.js";
import { dropText, markOf, only } from "../lib/drafts.js";
import { bilingual } from "../lib/language.js";
import { choiceField } from "../ui/fields.js";
import { prose } from "../ui/prose.js";
import { textField } from "../ui/typing.js";

const t = bilingual({
  send: ["送る", "Send"],
  locked: ["物語は確定済みなので、雑談になります。", "The story is locked, so this is chatter."],
});

const MOST_NPCS = 8;

export function composer(session, { state, guide }) {
  const draft = session.draft("say");
  // Apart from the draft, so that they outlast each line.
  const settings = session.draft("channel");
  const { channel: chosen = state.status === "lobby" ? "table" : "story", voice = "character" } = settings.values;
  const channel = session.isLockedOut ? "table" : chosen;
  const isStory = channel === "story";
  const speaker = isStory && voice === "npc" && speakerField(session, draft, guide.field("say", "speaker"));
  const onsubmit = async (event) => {
    event.preventDefault();
    const { text } = draft.values;
    const body = { text, channel, ...(isStory && { voice }), ...(speaker && { speaker: speaker.name() }) };
    if (!text) return;
    // An NPC's name that was typed waits for a line that uses it.
    const typed = speaker ? undefined : only(draft.values, "text");
    if (typed) dropText(draft, "text");
    if (await session.outbox.send("say", body, "say", { typed })) session.replay?.seek(Infinity);
  };
  // The start of the game must not turn half-typed chatter into a line that spectators read.
  const oninput = ({ target }) => target.name === "text" && settings.set("channel", channel);
  const pills = (name, value) => {
    const { label, values } = guide.field("say", name);
    return choiceField(settings, { name, label }, values.map((term) => ({ value: term.id, face: term.label })), value);
  };
  return h("form.composer", { "data-command": "say", onsubmit, oninput },
    isStory && pills("voice", voice),
    speaker.control,
    textField(draft, guide.field("say", "text"), {
      lang: state.language,
      placeholder: (isStory ? guide.term("voice", voice) : guide.term("channel", channel)).guidance,
      // A touch keyboard has no Shift+Enter, so there Enter breaks the line.
      enter: matchMedia("(pointer: coarse)").matches ? null : "send",
    }),
    h("div.row",
      session.isLockedOut ? h("small", t.locked) : pills("channel", channel),
      h("button.primary", { "aria-busy": session.outbox.isBusy("say") }, t.send)));
}

/**
 * `{control, name}` for who speaks. The NPC that it is first filled with stays, whoever voices another meanwhile.
 * `current` is the one that a line already has.
 */
export function speakerField({ prompt, outbox }, draft, field, current) {
  const sending = outbox.moves.map(({ body }) => body.speaker).reverse();
  const npcs = [...new Set([current, ...sending, ...prompt.npcs].filter(Boolean))];
  const picked = () => npcs.find((name) => markOf(name) === draft.values.npc);
  const pick = (name = "") => {
    dropText(draft, "speaker");
    draft.set("npc", markOf(name));
  };
  const { npc, text, speaker } = draft.values;
  const isGone = npcs.length > 0 && !picked() && !text;
  if (speaker === undefined && (npc === undefined || isGone)) pick(npcs[0]);
  const chip = (name) => h("button", { key: name, type: "button", onclick: () => pick(name) }, prose(name));
  const more = { initial: picked(), placeholder: field.label, enter: "next", list: "npcs" };
  const control = h("div.speakers",
    textField(draft, { ...field, hint: null, required: true }, more),
    h("datalist", { id: "npcs" }, npcs.map((name) => h("option", { key: name, value: name }))),
    npcs.slice(0, MOST_NPCS).map(chip));
  return { control, name: () => draft.values.speaker ?? picked() };
}
