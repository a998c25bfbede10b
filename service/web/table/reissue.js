// The host hands a seat over. The server tells its new link only once, so it is kept until it is dismissed.

import { insist } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { KeyedRequest } from "../lib/keys.js";
import { bilingual } from "../lib/language.js";
import { keepSeatNote, linkTo, seatNote } from "../lib/seats.js";
import { choiceField, linkField } from "../ui/fields.js";
import { once } from "../ui/page.js";
import { showPart } from "../ui/place.js";
import { plain } from "../ui/prose.js";
import { textField } from "../ui/typing.js";
import { NAME } from "./words.js";

const t = bilingual({
  reissue: ["席を渡し直す", "Hand a seat over"],
  reissueHint: [
    "端末をなくした人や代わりに入る人に、新しいリンクを作ります。ボットの席は、名前を書くとその人の席になります。",
    "Makes a new link, for a lost device or a substitute. With a name, a bot's seat goes to that person.",
  ],
  reissueSure: [
    (name) => `${name}の今のリンクは使えなくなり、全員に知らされます。`,
    (name) => `The link that ${name} has now stops working, and everyone is told.`,
  ],
  substitute: ["代わりに入る人の名前", "The substitute's name"],
  issued: [(name) => `${name}の新しい席のリンク`, (name) => `New seat link for ${name}`],
  issuedHint: ["本人にだけ送ってください。", "Send it to that player alone."],
  sent: ["送りました", "I have sent it"],
});

const guestReissue = (id) => new KeyedRequest(`${id}/guest-link`);

export async function finishGuestReissue(id) {
  const request = guestReissue(id);
  if (!request.unanswered) return;
  const { seat, token } = await request.send(insist);
  keepSeatNote({ id, seat }, "issued", token);
  showPart(`[data-issued="${seat}"]`);
}

/** For the host alone, since other seats may be played on this device too. */
export function issuedLinks({ id, isHost }, scene) {
  const panel = ({ seat }) => {
    const token = seatNote({ id, seat }, "issued");
    return token && h("div.panel.guarded.issued", { key: seat, "data-issued": seat },
      linkField("issued-link", t.issued(plain(scene.player(seat))), t.issuedHint, linkTo(id, { seat: token })),
      h("button", { onclick: () => keepSeatNote({ id, seat }, "issued", undefined) }, t.sent));
  };
  return isHost && scene.state.players.map(panel);
}

export function handOver(session, scene) {
  const draft = session.draft("reissue");
  const others = scene.state.players.filter(({ seat }) => seat !== session.seat);
  const options = others.map(({ seat }) => ({ value: seat, face: scene.person(seat) }));
  const onsubmit = once(async () => {
    const { seat, name } = draft.values;
    if (!confirm(t.reissueSure(plain(scene.player(seat))))) return;
    const body = name?.trim() ? { name } : {};
    guestReissue(session.id).store({ path: `${session.path}/seats/${seat}/token`, token: session.token, body });
    await finishGuestReissue(session.id);
    draft.clear();
  });
  return h("form.reissue", { onsubmit },
    choiceField(draft, { name: "seat", label: t.reissue, hint: t.reissueHint }, options, draft.values.seat),
    textField(draft, { ...NAME, label: t.substitute, hint: null, required: false }),
    h("button", t.reissue));
}
