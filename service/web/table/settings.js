// A player's own seat, and the host's controls.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { forgetSeat, keepSeat, linkTo } from "../lib/seats.js";
import { choiceField, fold, linkField, termOptions, textField } from "../ui/fields.js";
import { leaveFor, once } from "../ui/page.js";
import { plain } from "../ui/prose.js";
import { NAME } from "./words.js";

const t = bilingual({
  seat: ["あなたの席", "Your seat"],
  seatLink: ["席のリンク", "Seat link"],
  seatHint: [
    "別の端末で開くと、この席のまま続けられます。あなたの秘密も見えるので、人には渡さないでください。",
    "Open it on another device to carry on there. It shows your secrets, so keep it to yourself.",
  ],
  replace: ["席のリンクを作り直す", "Replace the seat link"],
  replaceSure: ["今のリンクと、ほかの端末の席は使えなくなります。", "The current link stops working, and other devices lose the seat."],
  watchLink: ["観戦用のリンク", "Link for spectators"],
  watchHint: ["開いた人は、秘密と雑談を除いて見られます。", "It shows the table without its secrets or its chatter."],
  host: ["ホストの操作", "Host's controls"],
  reissue: ["席を渡し直す", "Hand a seat over"],
  reissueHint: [
    "端末をなくした人や代わりに入る人に、新しいリンクを作ります。前のリンクは使えなくなり、全員に知らされます。",
    "Makes a new link, for a lost device or a substitute. The old one stops working, and everyone is told.",
  ],
  substitute: ["代わりに入る人の名前", "The substitute's name"],
  issued: [(name) => `${name}の新しい席のリンク`, (name) => `New seat link for ${name}`],
  issuedHint: ["本人にだけ送ってください。", "Send it to that player alone."],
  erase: ["卓を削除する", "Erase the table"],
  eraseSure: ["この卓の記録をすべて消します。元には戻せません。", "This erases the whole session for everyone, for good."],
});

let issued = null;

export function seatControls(session) {
  const replace = once(async () => {
    if (!confirm(t.replaceSure)) return;
    keepSeat(session.id, await session.call("POST", `/seats/${session.seat}/token`, {}));
    location.reload();
  });
  return fold("seat", t.seat,
    linkField("seat-link", t.seatLink, t.seatHint, linkTo(session.id, { seat: session.token })),
    h("button", { onclick: replace }, t.replace),
    session.state.visibility !== "private" && linkField("watch-link", t.watchLink, t.watchHint, linkTo(session.id)));
}

export function hostControls(session, scene) {
  const { state, guide } = scene;
  const field = guide.field("set_visibility", "visibility");
  const audience = { set: (_, visibility) => session.outbox.send("set_visibility", { visibility }) };
  const { label, guidance } = guide.command("abandon");
  const abandon = () => confirm(guidance) && session.outbox.send("abandon");
  const erase = once(async () => {
    if (!confirm(t.eraseSure)) return;
    await session.call("DELETE", "");
    forgetSeat(session.id);
    await leaveFor("/");
  });
  return fold("host", t.host,
    choiceField(audience, field, termOptions(field.values), state.visibility),
    state.players.length > 1 && handOver(session, scene),
    h("div.buttons",
      !session.isOver && h("button.danger.abandon", { onclick: abandon }, label),
      state.status !== "playing" && h("button.danger.erase", { onclick: erase }, t.erase)));
}

function handOver(session, scene) {
  const draft = session.draft("reissue");
  const others = scene.state.players.filter(({ seat }) => seat !== session.seat);
  const options = others.map(({ seat }) => ({ value: seat, face: scene.person(seat) }));
  const onsubmit = once(async () => {
    const { seat, name } = draft.values;
    issued = await session.call("POST", `/seats/${seat}/token`, name?.trim() ? { name } : {});
    draft.clear();
  });
  const link = issued && linkTo(session.id, { seat: issued.token });
  return h("form.reissue", { onsubmit },
    choiceField(draft, { name: "seat", label: t.reissue, hint: t.reissueHint }, options, draft.values.seat),
    textField(draft, { ...NAME, label: t.substitute, hint: null, required: false }),
    h("button", t.reissue),
    link && linkField("issued-link", t.issued(plain(scene.player(issued.seat))), t.issuedHint, link));
}
