// Before the start: the invite, the seats and their order.

import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { forgetSeat, keepTable, linkTo, tableAt } from "../lib/seats.js";
import { linkField } from "../ui/fields.js";
import { leaveFor, once } from "../ui/page.js";
import { plain } from "../ui/prose.js";
import { makeMove, moveButtons } from "./form.js";

const t = bilingual({
  invite: ["招待リンク", "Invite link"],
  inviteHint: ["一緒に遊ぶ人に送ってください。開いた人は席に着けます。", "Send it to your players. Whoever opens it can take a seat."],
  localOnly: [
    "このアドレスは、このコンピューターでしか開けません。ほかの端末を招くには、そこから届くアドレスでサーバーを公開してください。",
    "This address works only on this computer. To invite other devices, serve on an address that they can reach.",
  ],
  elsewhere: ["招待リンクは、それを作った端末にだけ残っています。", "The invite link is kept only on the device that made it."],
  renew: ["新しい招待リンクを作る（前のリンクは無効になります）", "Make a new invite link (the old one stops working)"],
  renewSure: ["今の招待リンクは使えなくなります。", "The current invite link stops working."],
  seats: ["席順", "Seating order"],
  host: ["ホスト", "Host"],
  vacant: ["空席", "Empty seat"],
  up: [(name) => `${name}をひとつ前の席へ`, (name) => `Move ${name} up`],
  leave: ["席を立つ", "Leave"],
  remove: ["外す", "Remove"],
  sure: [(name) => `${name}の席を外しますか？`, (name) => `Remove ${name} from the table?`],
  first: ["スタートプレイヤー", "Goes first"],
});

export function lobby(session, scene) {
  const { state, guide } = scene;
  const order = state.players.map((player) => player.seat);
  const missing = Math.max(0, guide.players.min - order.length);
  const moveUp = (index) =>
    session.outbox.send("arrange_seats", { order: order.toSpliced(index - 1, 2, order[index], order[index - 1]) });
  const [start, addBot] = [session.move("start"), session.move("add_bot")];
  const startButton = { disabled: !start, onclick: () => makeMove(session, start) };
  return [
    session.isHost && invitation(session),
    h("div.panel.lobby.guarded",
      h("h2", t.seats, h("small", `${order.length} / ${guide.players.max}`)),
      h("ol.seats",
        order.map((seat, index) => seatRow(session, scene, seat, index > 0 ? () => moveUp(index) : null)),
        Array.from({ length: missing }, () => h("li.vacant", h("span.avatar"), t.vacant))),
      addBot && moveButtons(session, addBot),
      h("ul.situation", session.prompt.situation.map((line) => h("li", line))),
      session.isHost && h("button.primary", startButton, guide.command("start").label)),
  ];
}

function invitation(session) {
  const invite = tableAt(session.id)?.invite;
  const renew = once(async () => {
    if (!invite || confirm(t.renewSure)) keepTable(session.id, await session.call("POST", "/invite"));
  });
  return h("div.panel.invitation",
    invite ? linkField("invite", t.invite, t.inviteHint, linkTo(session.id, { invite })) : h("p", t.elsewhere),
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && h("p.hint", t.localOnly),
    h("button.plain", { onclick: renew }, t.renew));
}

function seatRow(session, scene, seat, moveUp) {
  const name = plain(scene.player(seat));
  const isMe = seat === session.seat;
  const remove = async () => {
    if (!confirm(t.sure(name))) return;
    if (!isMe) return session.outbox.send("remove_player", { target: seat });
    // Not through the outbox: this ends the token that a retry would need.
    await session.call("POST", "/commands/remove_player", { target: seat });
    forgetSeat(session.id, seat);
    await leaveFor(address());
  };
  return h("li", { key: seat, "data-seat": seat },
    scene.person(seat),
    !moveUp && h("span.tag.first", t.first),
    seat === scene.state.host
      ? h("span.tag", t.host)
      : (session.isHost || isMe) && h("button.plain.remove", { onclick: once(remove) }, isMe ? t.leave : t.remove),
    session.isHost && h("button.plain", { "aria-label": t.up(name), disabled: !moveUp, onclick: moveUp }, "↑"));
}
