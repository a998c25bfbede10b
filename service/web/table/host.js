// The host's controls.

import { address } from "../lib/address.js";
import { insist } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { KeyedRequest } from "../lib/keys.js";
import { bilingual } from "../lib/language.js";
import { forgetTable, linkTo } from "../lib/seats.js";
import { choiceField, linkField, termOptions } from "../ui/fields.js";
import { leaveFor, once } from "../ui/page.js";
import { plain } from "../ui/prose.js";
import { textField } from "../ui/typing.js";
import { hooks, loadHooks } from "./hooks.js";
import { whyUnread } from "./leaving.js";
import { tableMove } from "./seat.js";
import { NAME } from "./words.js";

const t = bilingual({
  host: ["ホストの操作", "Host's controls"],
  openSure: [
    (label) => `「${label}」にしますか？\n誰かが読んだり保存したりしたものは、あとから取り戻せません。`,
    (label) => `Change to “${label}”? What someone has read or saved cannot be called back.`,
  ],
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
  erase: ["卓を削除する", "Erase the table"],
  eraseSure: ["この卓の記録をすべて消します。元には戻せません。", "This erases the whole session for everyone, for good."],
});

let issued = null;

export function hostControls(session, scene) {
  const { state, guide } = scene;
  const { label, guidance } = guide.command("abandon");
  const abandon = () => confirm(guidance) && session.outbox.send("abandon");
  const erase = once(async () => {
    if (!confirm(t.eraseSure)) return;
    await session.call("DELETE", "");
    forgetTable(session.id);
    await leaveFor(address());
  });
  const ontoggle = ({ target }) => target.open && loadHooks(session);
  return h("details.fold.guarded", { id: "host", open: Boolean(issued), ontoggle },
    h("summary", t.host),
    h("div", audience(session, scene), whyUnread(session, scene)),
    tableMove(session, scene, "hand_to_bot"),
    state.players.length > 1 && handOver(session, scene),
    tableMove(session, scene, "pass_host"),
    hooks(session, scene),
    h("div.buttons",
      !session.isOver && h("button.danger.abandon", { onclick: abandon }, label),
      state.status !== "playing" && h("button.danger.erase", { onclick: erase }, t.erase)));
}

function audience(session, { state, guide }) {
  const field = guide.field("set_visibility", "visibility");
  const reach = (id) => field.values.findIndex((term) => term.id === id);
  const set = (_, visibility) => {
    const widens = reach(visibility) > reach(state.visibility);
    if (widens && !confirm(t.openSure(guide.term("visibility", visibility).label))) return;
    session.outbox.send("set_visibility", { visibility });
  };
  return choiceField({ set }, field, termOptions(field.values), state.visibility);
}

const guestReissue = (id) => new KeyedRequest(`${id}/guest-link`);

export async function finishGuestReissue(id) {
  const request = guestReissue(id);
  if (request.unanswered) issued = await request.send({}, insist);
}

function handOver(session, scene) {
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
  const link = issued && linkTo(session.id, { seat: issued.token });
  return h("form.reissue", { onsubmit },
    choiceField(draft, { name: "seat", label: t.reissue, hint: t.reissueHint }, options, draft.values.seat),
    textField(draft, { ...NAME, label: t.substitute, hint: null, required: false }),
    h("button", t.reissue),
    link && linkField("issued-link", t.issued(plain(scene.player(issued.seat))), t.issuedHint, link));
}
