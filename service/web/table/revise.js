// Correcting and erasing, in place in the story.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { redraw } from "../ui/page.js";
import { panel, showPanel } from "../ui/place.js";
import { correctionForm, isCorrectable, whyBarred } from "./correction.js";
import { removeButton } from "./gallery.js";

const t = bilingual({
  edit: ["編集", "Edit"],
  close: ["閉じる", "Close"],
  words: ["完全に消す", "Erase for good"],
  secret: ["秘密を完全に消す", "Erase the secret for good"],
  sure: ["この文章を記録から完全に消します。元には戻せません。", "This erases the text from the log for good."],
  sealed: [
    "伏せてある内容は、公開されるかゲームが終わるまで、書き直すことも消すこともできません。",
    "What is face down cannot be changed or erased until it is opened or the game is over.",
  ],
  stands: [
    "プレイ中は、これを消すことも覆すこともできません。誤字や実名は書き直せます。",
    "In play this can be neither erased nor overturned. You can still mend a typo or a real name.",
  ],
});

export function reviser(session, scene, entry) {
  if (entry.type === "picture_set") return entry.erasable.length > 0 && removeButton(session, entry.seq, "plain edit");
  const revising = session.tabDraft("revising");
  const isOpen = revising.values.event === entry.seq;
  const hasForm = (isOpen || entry.may.includes("amend")) && isCorrectable(session, scene, entry);
  const hasWords = entry.texts.some(({ secret }) => !secret);
  const erasable = entry.erasable.filter((part) => part === "secret" || hasWords);
  const isSealed = scene.guide.event(entry.type)?.has_secret_text && !session.isOver && !erasable.includes("secret");
  // The author of a secret is told why it cannot be changed yet.
  if (!hasForm && !erasable.length && !(isSealed && entry.seat === session.seat)) return null;

  const close = () => {
    if (revising.values.event === entry.seq) revising.clear();
    redraw();
  };
  const open = () => {
    revising.set("event", entry.seq);
    showPanel("reviser");
  };
  const erase = (part) => {
    const onclick = async () => {
      if (confirm(t.sure) && (await session.outbox.send("retract", { event: entry.seq, part }))) close();
    };
    return h("button.danger", { key: part, value: part, onclick }, t[part]);
  };
  const stands = hasWords && !erasable.includes("words");
  return [
    h("button.plain.edit", { "aria-expanded": isOpen, onclick: isOpen ? close : open }, isOpen ? t.close : t.edit),
    isOpen && panel("div.reviser.guarded", { name: "reviser", close },
      hasForm ? correctionForm(session, scene, [entry], close) : session.isLockedOut && whyBarred(session),
      stands && h("p.hint", t.stands),
      isSealed && h("p.hint", t.sealed),
      h("div.buttons", erasable.map(erase))),
  ];
}
