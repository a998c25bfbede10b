// The invite that this browser holds. Another device may have replaced it, so it is tried before it is shown.
// A host who has none that works gets a further one, which leaves those already sent out working.

import { insist } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { keepTable, linkTo, tableAt } from "../lib/seats.js";
import { linkField } from "../ui/fields.js";
import { once, redraw } from "../ui/page.js";

const t = bilingual({
  invite: ["招待リンク", "Invite link"],
  inviteHint: ["一緒に遊ぶ人に送ってください。開いた人は席に着けます。", "Send it to your players. Whoever opens it can take a seat."],
  localOnly: [
    "このアドレスは、このコンピューターでしか開けません。ほかの端末を招くには、そこから届くアドレスでサーバーを公開してください。",
    "This address works only on this computer. To invite other devices, serve on an address that they can reach.",
  ],
  renew: ["新しい招待リンクを作る（前のリンクは無効になります）", "Make a new invite link (the old one stops working)"],
  renewSure: ["今の招待リンクは使えなくなります。", "The current invite link stops working."],
});

/** The occasion on which the invite was last tried, and the invite that worked then. */
const tried = { occasion: null, invite: null };

function tryAgain() {
  tried.occasion = null;
  if (!document.hidden) redraw();
}
document.addEventListener("visibilitychange", tryAgain);
addEventListener("focus", tryAgain);

const held = ({ id }) => tableAt(id)?.invite;
const occasionOf = (session) => `${held(session)} ${session.state?.host}`;

/** Null until it has been tried, and for a guest who has none that works. */
export function workingInvite(session) {
  if (tried.occasion !== occasionOf(session)) findInvite(session);
  return tried.invite === held(session) ? tried.invite : null;
}

async function findInvite(session) {
  const { path, token, isHost } = session;
  const invite = held(session);
  tried.occasion = occasionOf(session);
  // A full table refuses a good invite too.
  const works = invite && (await insist(`${path}/seats`, { token: invite }).catch(({ code }) => code !== "wrong_invite"));
  const further = () => insist(`${path}/invite`, { method: "POST", token, query: { keep: true } }).catch(() => ({}));
  const found = works ? invite : isHost ? (await further()).invite : undefined;
  if (held(session) === invite) keep(session, found);
  redraw();
}

function keep(session, invite) {
  if (tableAt(session.id)) keepTable(session.id, { invite });
  Object.assign(tried, { invite, occasion: occasionOf(session) });
}

export function invitation(session) {
  const invite = workingInvite(session);
  const renew = once(async () => confirm(t.renewSure) && keep(session, (await session.call("POST", "/invite")).invite));
  return h("div.panel.invitation",
    linkField("invite", t.invite, t.inviteHint, invite ? linkTo(session.id, { invite }) : ""),
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && h("p.hint", t.localOnly),
    h("button.plain", { disabled: !invite, onclick: renew }, t.renew));
}
