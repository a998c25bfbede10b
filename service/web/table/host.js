// The host's controls.

import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { forgetTable, keepSeatNote, seatNote } from "../lib/seats.js";
import { choiceField, termOptions } from "../ui/fields.js";
import { leaveFor, once } from "../ui/page.js";
import { hooks, loadHooks } from "./hooks.js";
import { whyUnread } from "./leaving.js";
import { handOver } from "./reissue.js";
import { tableMove } from "./seat.js";

const t = bilingual({
  host: ["ホストの操作", "Host's controls"],
  nowHost: ["あなたがホストになりました", "You are now the host"],
  nowHostHint: [
    "ゲームを始めること、来ない人の席をボットや別の人に任せること、公開範囲を決めることができます。",
    "You can start the game, hand an absent player's seat to a bot or a substitute, and choose who may read.",
  ],
  understood: ["わかりました", "Got it"],
  openSure: [
    (label) => `「${label}」にしますか？\n誰かが読んだり保存したりしたものは、あとから取り戻せません。`,
    (label) => `Change to “${label}”? What someone has read or saved cannot be called back.`,
  ],
  erase: ["卓を削除する", "Erase the table"],
  eraseSure: ["この卓の記録をすべて消します。元には戻せません。", "This erases the whole session for everyone, for good."],
});

/** Until it is dismissed, so that it also reaches whoever was away when the role came to them. */
export function hostNotice(session) {
  const knows = seatNote(session, "knowsHosting") ?? session.seat === 0;
  if (knows && !session.isHost) keepSeatNote(session, "knowsHosting", false);
  return session.isHost && !knows && h("div.panel.guarded.now-host", { role: "status" },
    h("div", h("h3", t.nowHost), h("p.hint", t.nowHostHint)),
    h("button", { onclick: () => keepSeatNote(session, "knowsHosting", true) }, t.understood));
}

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
  return h("details.fold.guarded", { id: "host", tabindex: -1, ontoggle },
    h("summary", t.host),
    h("div", audience(session, scene), whyUnread(session, scene)),
    tableMove(session, scene, "hand_to_bot"),
    state.players.length > 1 && handOver(session, scene),
    tableMove(session, scene, "pass_host"),
    hooks(session, scene, "table"),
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
