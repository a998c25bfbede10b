// The invite that this browser holds. Another device may have replaced it, so it is tried before it is shown.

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
  elsewhere: ["今の招待リンクは、それを作った端末にだけ残っています。", "The current invite link is kept only on the device that made it."],
  renew: ["新しい招待リンクを作る（前のリンクは無効になります）", "Make a new invite link (the old one stops working)"],
  renewSure: ["今の招待リンクは使えなくなります。", "The current invite link stops working."],
});

/** The occasion on which the invite was last tried, and the invite if it worked. */
const tried = { occasion: null, invite: null };

document.addEventListener("visibilitychange", () => {
  tried.occasion = null;
  if (!document.hidden) redraw();
});

/** Null while it is first being tried, and if this browser has none that works. */
export function workingInvite(session) {
  const invite = tableAt(session.id)?.invite;
  const occasion = `${invite} ${session.state.host}`;
  if (invite && tried.occasion !== occasion) tryInvite(session, invite);
  tried.occasion = occasion;
  return tried.invite === invite ? invite : null;
}

async function tryInvite({ id, path }, invite) {
  // A full table refuses a good invite too.
  const refusal = await insist(`${path}/seats`, { token: invite }).catch((problem) => problem);
  if (tableAt(id)?.invite !== invite) return;
  if (refusal.code === "wrong_invite") keepTable(id, { invite: null });
  else tried.invite = invite;
  redraw();
}

export function invitation(session) {
  const invite = workingInvite(session);
  const isHeld = Boolean(tableAt(session.id)?.invite);
  const renew = once(async () => {
    if (isHeld && !confirm(t.renewSure)) return;
    ({ invite: tried.invite } = await session.call("POST", "/invite"));
    keepTable(session.id, { invite: tried.invite });
  });
  return h("div.panel.invitation",
    invite && linkField("invite", t.invite, t.inviteHint, linkTo(session.id, { invite })),
    !isHeld && h("p", t.elsewhere),
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && h("p.hint", t.localOnly),
    h("button", { class: isHeld && "plain", onclick: renew }, t.renew));
}
