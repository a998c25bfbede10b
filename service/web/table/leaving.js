// A player's say over being read: the veto, and erasing all their words.

import { h } from "../lib/dom.js";
import { bilingual, listed } from "../lib/language.js";
import { fold } from "../ui/fields.js";
import { prose } from "../ui/prose.js";

const t = bilingual({
  title: ["読まれたくないとき", "If you do not want to be read"],
  lift: ["公開の拒否を取り下げる", "Lift my veto"],
  vetoSure: [
    "この卓を非公開にします。あなたが取り下げるまで、ホストも公開できなくなります。",
    "This makes the session private. Not even the host can publish it until you lift your veto.",
  ],
  withdrawSure: [
    "この席で書いた台詞、描写、名前、秘密と、置いた絵を、すべて記録から消します。元には戻せません。",
    "This erases every line, description, name and secret that your seat wrote, and its pictures. It cannot be undone.",
  ],
  vetoes: ["公開を拒否している人：", "Publication is vetoed by "],
  hidden: [
    "このサイトの運営者が、この卓を非表示にしました。今は、席のある人だけが見られます。",
    "This site's operator has hidden this session. Only its players can see it now.",
  ],
});

export function leaving(session, { guide, state }) {
  const [veto, withdraw] = ["veto", "withdraw"].map((command) => guide.command(command));
  const hasVetoed = state.vetoes.includes(session.seat);
  const toggle = () => (hasVetoed || confirm(t.vetoSure)) && session.outbox.send("veto", { vetoed: !hasVetoed });
  const erase = () => confirm(t.withdrawSure) && session.outbox.send("withdraw");
  return fold("leaving", t.title,
    h("div.tap.guarded",
      h("button", { value: "veto", onclick: toggle }, hasVetoed ? t.lift : veto.label),
      h("p.hint", veto.guidance)),
    h("div.tap.guarded",
      h("button.danger", { value: "withdraw", disabled: !session.isOver, onclick: erase }, withdraw.label),
      h("p.hint", withdraw.guidance)));
}

/** What keeps readers out, whatever the host would choose. */
export function whyUnread({ prompt }, scene) {
  const names = scene.state.vetoes.map((seat) => prose(scene.player(seat)));
  return [
    prompt.hidden && h("p.barring.hidden", { role: "status" }, t.hidden),
    names.length > 0 && h("p.barring.vetoes", { role: "status" }, t.vetoes, listed(names)),
  ];
}
