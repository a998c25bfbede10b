// Before the start: the invite, the seats and their order.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { forgetSeat, keepSeat, linkTo, seatAt } from "../lib/seats.js";
import { linkField } from "../ui/fields.js";
import { leaveFor, once, redraw } from "../ui/page.js";
import { plain } from "../ui/prose.js";

const t = bilingual({
  invite: ["招待リンク", "Invite link"],
  inviteHint: ["一緒に遊ぶ人に送ってください。開いた人は席に着けます。", "Send it to your players. Whoever opens it can take a seat."],
  localOnly: [
    "このアドレスは、このコンピューターでしか開けません。ほかの端末を招くには、そこから届くアドレスでサーバーを公開してください。",
    "This address works only on this computer. To invite other devices, serve on an address that they can reach.",
  ],
  elsewhere: ["招待リンクは、それを作った端末にだけ残っています。", "The invite link is kept only on the device that made it."],
  renew: ["新しい招待リンクを作る（前のリンクは無効になります）", "Make a new invite link (the old one stops working)"],
  seats: ["席順", "Seating order"],
  host: ["ホスト", "Host"],
  vacant: ["空席", "Empty seat"],
  up: [(name) => `${name}をひとつ前の席へ`, (name) => `Move ${name} up`],
  leave: ["席を立つ", "Leave"],
  remove: ["外す", "Remove"],
  sure: [(name) => `${name}の席を外しますか？`, (name) => `Remove ${name} from the table?`],
  short: [(n) => `あと${n}人そろうと始められます。`, (n) => `${n} more ${n === 1 ? "player" : "players"} needed to start.`],
});

export function lobby(session, scene) {
  const { state, guide } = scene;
  const joined = state.players.map((player) => player.seat);
  const draft = session.draft("start");
  const order = [...new Set([...(draft.values.order ?? []), ...joined])].filter((seat) => joined.includes(seat));
  const missing = Math.max(0, guide.players.min - joined.length);
  const moveUp = (index) => {
    draft.set("order", order.toSpliced(index - 1, 2, order[index], order[index - 1]));
    redraw();
  };
  const canStart = state.actions.some(({ command }) => command === "start");
  const start = { disabled: !canStart, onclick: () => session.outbox.send("start", { order }) };
  return [
    session.isHost && invitation(session),
    h("div.panel.lobby",
      h("h2", t.seats, h("small", `${joined.length} / ${guide.players.max}`)),
      h("ol.seats",
        order.map((seat, index) => seatRow(session, scene, seat, index > 0 ? () => moveUp(index) : null)),
        Array.from({ length: missing }, () => h("li.vacant", h("span.avatar"), t.vacant))),
      h("p.hint", missing ? t.short(missing) : guide.command("start").guidance),
      session.isHost && h("button.primary", start, guide.command("start").label)),
  ];
}

function invitation(session) {
  const invite = seatAt(session.id)?.invite;
  const renew = once(async () => keepSeat(session.id, await session.call("POST", "/invite")));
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
    forgetSeat(session.id);
    await leaveFor("/");
  };
  return h("li", { key: seat, "data-seat": seat },
    scene.person(seat),
    seat === scene.state.host
      ? h("span.tag", t.host)
      : (session.isHost || isMe) && h("button.plain.remove", { onclick: once(remove) }, isMe ? t.leave : t.remove),
    session.isHost && h("button.plain", { "aria-label": t.up(name), disabled: !moveUp, onclick: moveUp }, "↑"));
}
