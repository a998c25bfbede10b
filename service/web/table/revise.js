// Amending and retracting, in place in the story.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { textField } from "../ui/fields.js";
import { redraw } from "../ui/page.js";
import { fieldsOf, TABLE_WORDS } from "./words.js";

const t = bilingual({
  edit: ["編集", "Edit"],
  close: ["閉じる", "Close"],
  secret: ["秘密を取り消す", "Retract the secret"],
  difference: [
    "書き直しても、元の文章は記録に残ります。残したくない文章は取り消してください。",
    "Amending leaves the first wording in the log. To be rid of it, retract.",
  ],
  sure: ["この文章を記録から完全に消します。元には戻せません。", "This erases the text from the log for good."],
});

export function reviser(session, scene, event) {
  const mine = session.seat !== null && (session.isHost || event.seat === session.seat);
  if (!mine || !(session.isOver || event.type in TABLE_WORDS)) return null;
  const fields = fieldsOf(scene, event);
  const hasSecret = scene.game.writtenInSecret.includes(event.type);
  if (!fields.length && !hasSecret) return null;

  const revising = session.draft("revising");
  const isOpen = revising.values.event === event.seq;
  const toggle = (open) => {
    revising.set("event", open ? event.seq : null);
    redraw();
  };
  const send = async (command, body, form) => {
    if (await session.outbox.send(command, { event: event.seq, ...body }, form)) toggle(false);
  };
  const retract = (part, label) =>
    h("button.danger", { value: part, onclick: () => confirm(t.sure) && send("retract", { part }) }, label);
  const amend = (field) => amendForm(session, scene, event, field, send);
  return [
    h("button.plain.edit", { "aria-expanded": isOpen, onclick: () => toggle(!isOpen) }, isOpen ? t.close : t.edit),
    isOpen && h("div.reviser",
      fields.map(amend),
      fields.length > 0 && h("p.hint", t.difference),
      h("div.buttons",
        fields.some(({ name }) => event.said[name]) && retract("words", scene.guide.command("retract").label),
        hasSecret && retract("secret", t.secret))),
  ];
}

function amendForm(session, { guide, state }, event, field, send) {
  const form = `amend-${event.seq}-${field.name}`;
  const draft = session.draft(form);
  const onsubmit = (submitted) => {
    submitted.preventDefault();
    send("amend", { field: field.name, text: submitted.target.elements[field.name].value }, form);
  };
  const more = { initial: event.said[field.name] ?? "", lang: state.language };
  return h("form", { key: field.name, onsubmit },
    textField(draft, { ...field, hint: null, required: true }, more),
    h("button", guide.command("amend").label));
}
