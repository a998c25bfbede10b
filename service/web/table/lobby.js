// Before the start: the invite, the seats and their order, and the options.

import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { forgetSeat } from "../lib/seats.js";
import { leaveFor, once } from "../ui/page.js";
import { plain } from "../ui/prose.js";
import { makeMove, moveButtons } from "./form.js";
import { ownPortrait } from "./gallery.js";
import { invitation } from "./invite.js";
import { lobbyOptions } from "./options.js";

const t = bilingual({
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
      ownPortrait(session),
      addBot && moveButtons(session, addBot),
      h("ul.situation", session.prompt.situation.map((line) => h("li", line)))),
    lobbyOptions(session, scene),
    session.isHost && h("div.tap.guarded", h("button.primary", startButton, guide.command("start").label)),
  ];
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
