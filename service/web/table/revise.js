// Correcting and erasing, in place in the story.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { textField } from "../ui/fields.js";
import { redraw } from "../ui/page.js";
import { fieldsOf, wordsIn } from "./words.js";

const t = bilingual({
  edit: ["編集", "Edit"],
  close: ["閉じる", "Close"],
  save: ["保存", "Save"],
  forGood: ["保存すると、前の文章は記録から完全に消えます。", "Saving erases the earlier wording from the log for good."],
  words: ["完全に消す", "Erase for good"],
  secret: ["秘密を完全に消す", "Erase the secret for good"],
  sure: ["この文章を記録から完全に消します。元には戻せません。", "This erases the text from the log for good."],
  sealed: [
    "伏せてある内容は、公開されるかゲームが終わるまで、書き直すことも消すこともできません。",
    "What is face down cannot be changed or erased until it is opened or the game is over.",
  ],
  locked: [
    "ホストが物語を確定したため、書き直せません。自分の文章を消すことはできます。",
    "The host has locked the story, so it cannot be reworded. You can still erase your own words.",
  ],
  stands: [
    "プレイ中は、これを消すことも覆すこともできません。誤字や実名は書き直せます。",
    "In play this can be neither erased nor overturned. You can still mend a typo or a real name.",
  ],
});

export function reviser(session, scene, entry) {
  const mayAmend = entry.may.includes("amend") && fieldsOf(scene, entry).length > 0;
  const hasWords = entry.texts.some(({ secret }) => !secret);
  const erasable = entry.erasable.filter((part) => part === "secret" || hasWords);
  const isSealed = scene.guide.event(entry.type)?.has_secret_text && !session.isOver && !erasable.includes("secret");
  // The author of a secret is told why it cannot be changed yet.
  if (!mayAmend && !erasable.length && !(isSealed && entry.seat === session.seat)) return null;

  const revising = session.draft("revising");
  const isOpen = revising.values.event === entry.seq;
  const toggle = () => revising.set("event", isOpen ? null : entry.seq);
  const close = () => {
    revising.clear();
    redraw();
  };
  const erase = (part) => {
    const onclick = async () => {
      if (confirm(t.sure) && (await session.outbox.send("retract", { event: entry.seq, part }))) close();
    };
    return h("button.danger", { key: part, value: part, onclick }, t[part]);
  };
  const stands = hasWords && !erasable.includes("words");
  return [
    h("button.plain.edit", { "aria-expanded": isOpen, onclick: toggle }, isOpen ? t.close : t.edit),
    isOpen && h("div.reviser.guarded",
      mayAmend ? correctionForm(session, scene, entry, close) : session.isLockedOut && h("p.hint", t.locked),
      stands && h("p.hint", t.stands),
      isSealed && h("p.hint", t.sealed),
      h("div.buttons", erasable.map(erase))),
  ];
}

/** Every field of an entry's words, with one Save. */
export function correctionForm(session, scene, entry, done) {
  const form = `amend-${entry.seq}`;
  const draft = session.draft(form);
  const fields = fieldsOf(scene, entry);
  const oninput = () => draft.set("begun", draft.values.begun ?? session.state.seq);
  const onsubmit = async (submitted) => {
    submitted.preventDefault();
    const typed = draft.values;
    const changed = fields.filter(({ name }) => typed[name]?.trim() && typed[name] !== wordsIn(entry, name));
    const amend = ({ name }) => {
      // Each field's text travels with its own amendment, and comes back alone if that is refused.
      draft.values = { [name]: typed[name], begun: typed.begun };
      return session.outbox.send("amend", { event: entry.seq, field: name, text: typed[name], erase: true }, form);
    };
    if ((await Promise.all(changed.map(amend))).every(Boolean)) done();
  };
  const control = (field) => {
    const initial = wordsIn(entry, field.name) ?? "";
    return textField(draft, { ...field, hint: null, required: Boolean(initial) }, { initial, lang: scene.state.language });
  };
  return h("form.correction", { onsubmit, oninput },
    fields.map(control),
    h("p.hint", t.forGood),
    h("button.primary", { "aria-busy": session.outbox.isBusy(form) }, t.save));
}
