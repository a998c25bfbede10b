// Correcting the words of one entry or of several, with one Save.

import { h } from "../lib/dom.js";
import { dropText, only, textsIn } from "../lib/drafts.js";
import { bilingual } from "../lib/language.js";
import { mayDiscard, textField } from "../ui/typing.js";
import { fieldsOf, wordsIn } from "./words.js";

const t = bilingual({
  save: ["保存", "Save"],
  saving: ["保存しています…", "Saving…"],
  cancel: ["やめる", "Cancel"],
  forGood: ["保存すると、前の文章は記録から完全に消えます。", "Saving erases the earlier wording from the log for good."],
  locked: [
    "ホストが物語を確定したため、書き直せません。自分の文章を消すことはできます。",
    "The host has locked the story, so it cannot be reworded. You can still erase your own words.",
  ],
  barred: [
    "この文章は、もう書き直せません。書いた本人が消したか、ホストが交代したか、記録が上限に達しています。",
    "You can no longer reword this. Its author has erased it, the host has changed, or the session is full.",
  ],
});

const formOf = ({ seq }) => `amend-${seq}`;

/** Also while it cannot be saved, if something has been typed: the form must not go from under its author's hands. */
export function isCorrectable(session, scene, entry) {
  const isBegun = textsIn(session.draft(formOf(entry)).values).length > 0;
  return fieldsOf(scene, entry).length > 0 && (entry.may.includes("amend") || isBegun);
}

export const whyBarred = (session) => h("p.hint.barring", { role: "status" }, session.isLockedOut ? t.locked : t.barred);

/** Asks first if they hold any text. Says whether they were cleared. */
export function discard(drafts) {
  if (drafts.some(({ values }) => textsIn(values).length) && !mayDiscard()) return false;
  for (const draft of drafts) draft.clear();
  return true;
}

export const cancelButton = (onclick) => h("button", { type: "button", value: "cancel", onclick }, t.cancel);

export function correctionForm(session, scene, entries, close) {
  if (entries.some((entry) => session.outbox.isBusy(formOf(entry)))) return h("p.hint", { role: "status" }, t.saving);
  const isBarred = entries.some(({ may }) => !may.includes("amend"));
  const onsubmit = async (submitted) => {
    submitted.preventDefault();
    if (!isBarred && (await Promise.all(entries.flatMap((entry) => save(session, scene, entry)))).every(Boolean)) close();
  };
  const controls = (entry) =>
    fieldsOf(scene, entry).map((field) => {
      const initial = wordsIn(entry, field.name) ?? "";
      const shown = { ...field, hint: null, required: field.required && Boolean(initial) };
      return textField(session.draft(formOf(entry)), shown, { initial, lang: scene.state.language });
    });
  return h("form.correction", { onsubmit },
    entries.map((entry) => h("div.correction", { key: entry.seq }, controls(entry))),
    isBarred ? whyBarred(session) : h("p.hint", t.forGood),
    h("div.buttons",
      !isBarred && h("button.primary", t.save),
      cancelButton(() => discard(entries.map((entry) => session.draft(formOf(entry)))) && close())));
}

/** Each field's text travels with its own command, and comes back alone if that is refused. */
function save(session, scene, entry) {
  const draft = session.draft(formOf(entry));
  return fieldsOf(scene, entry).flatMap(({ name: field }) => {
    const typed = only(draft.values, field);
    const text = typed[field]?.trim() ? typed[field] : undefined;
    dropText(draft, field);
    if (typed[field] === undefined || text === wordsIn(entry, field)) return [];
    const [command, body] =
      field === "speaker" && entry.revoiced ? ["revoice", { voice: "npc", speaker: text }] : ["amend", { field, text }];
    return session.outbox.send(command, { event: entry.seq, ...body, erase: true }, formOf(entry), { typed });
  });
}
