// A player's own seat: its link, the other seats in this browser, and a bot standing in.

import { insist } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { KeyedRequest } from "../lib/keys.js";
import { bilingual } from "../lib/language.js";
import { keepSeat, keepSeatNote, linkTo, markPassing, seatNote, seatsAt, tableAt } from "../lib/seats.js";
import { fold, linkField } from "../ui/fields.js";
import { once } from "../ui/page.js";
import { plain, prose } from "../ui/prose.js";
import { moveButtons, moveForm } from "./form.js";
import { workingInvite } from "./invite.js";

const t = bilingual({
  seat: ["あなたの席", "Your seat"],
  seatLink: ["席のリンク", "Seat link"],
  seatHint: [
    "別の端末で開くと、この席のまま続けられます。あなたの秘密も見えるので、人には渡さないでください。",
    "Open it on another device to carry on there. It shows your secrets, so keep it to yourself.",
  ],
  keep: ["席のリンクを控えてください", "Keep your seat link"],
  keepHint: [
    "しばらく開かないと、ブラウザが席を忘れることがあります。自分だけのメモに貼っておけば、いつでも戻れます。",
    "A browser may forget your seat after a week away. Paste this into a private note, and you can always return.",
  ],
  kept: ["控えました", "I have kept it"],
  replace: ["席のリンクを作り直す", "Replace the seat link"],
  replaceSure: ["今のリンクと、ほかの端末の席は使えなくなります。", "The current link stops working, and other devices lose the seat."],
  watchLink: ["観戦用のリンク", "Link for spectators"],
  watchHint: ["開いた人は、秘密と雑談を除いて見られます。", "It shows the table without its secrets or its chatter."],
  another: ["この端末で、もうひとり席に着く", "Seat another player on this device"],
  seats: ["この端末の席", "Seats on this device"],
  numbered: [(n) => `${n}番目の席に移る`, (n) => `Go to seat ${n}`],
  pass: [(name) => `端末を${name}に渡してください`, (name) => `Pass this device to ${name}`],
  passHint: ["この先には、その人の手札や秘密が表示されます。", "What comes next shows their hand and their secrets."],
  take: [(name) => `${name}です。席を開く`, (name) => `I am ${name}: show my seat`],
  replaced: [
    "このブラウザの席は使えなくなりました。戻るには、ホストに新しい席のリンクを頼んでください。",
    "This browser's seat no longer works. To return, ask the host for a new seat link.",
  ],
  removed: [
    "あなたの席は、この卓から外されました。ゲームが始まる前なら、招待リンクからもう一度参加できます。",
    "Your seat was removed from this table. Until the game starts, an invite link lets you join again.",
  ],
  removedOrReplaced: [
    "このブラウザの席は使えなくなりました。卓から外されたか、席が別の端末に渡されています。ゲームが始まる前なら、招待リンクからもう一度参加できます。",
    "This browser's seat no longer works: it was removed, or handed to another device. Until the game starts, an invite link lets you join again.",
  ],
});

const linkOf = ({ id, token }) => linkTo(id, { seat: token });

export function seatControls(session, scene) {
  const { id, state } = session;
  const replace = once(async () => {
    if (!confirm(t.replaceSure)) return;
    const request = ownReissue(id);
    request.store({ path: `${session.path}/seats/${session.seat}/token`, token: session.token, body: {} });
    await finishOwnReissue(id);
    location.reload();
  });
  const invite = state.status === "lobby" && workingInvite(session);
  return fold("seat", t.seat,
    linkField("seat-link", t.seatLink, t.seatHint, linkOf(session)),
    h("button", { onclick: replace }, t.replace),
    session.isShown && linkField("watch-link", t.watchLink, t.watchHint, linkTo(id)),
    invite && h("p", h("a", { href: linkTo(id, { invite, another: 1 }) }, t.another)),
    !session.isHost && tableMove(session, scene, "hand_to_bot"));
}

const ownReissue = (id) => new KeyedRequest(`${id}/own-link`);

/** Its first try may have ended the only token that this browser has, so it goes before anything else. */
export async function finishOwnReissue(id) {
  const request = ownReissue(id);
  if (!request.unanswered) return;
  const seat = await request.send(insist);
  keepSeat(id, seat);
  keepSeatNote({ id, seat: seat.seat }, "linkKept", false);
}

export function tableMove(session, scene, command) {
  const move = session.move(command);
  return move && h("div.guarded", { key: command, id: command, tabindex: -1 },
    h("h3", move.label),
    moveForm(session, scene, command));
}

export function comeBack(session) {
  const move = session.move("resume_seat");
  return move && h("div.panel.guarded.come-back", moveButtons(session, move, { leading: true }));
}

export function keepLink(session) {
  const { id, seat } = session;
  if (seat === null || !tableAt(id) || seatNote(session, "linkKept")) return null;
  return h("div.panel.guarded.keep-link",
    linkField("keep-link", t.keep, t.keepHint, linkOf(session)),
    h("button", { onclick: () => keepSeatNote(session, "linkKept", true) }, t.kept));
}

/** Without a `scene` the table is out of sight, and with it the seats' names. */
export function otherSeats(session, scene) {
  const isSeated = ({ seat }) => !scene || scene.state.players.some((player) => player.seat === seat);
  const held = seatsAt(session.id).filter((each) => each.seat !== session.lostSeat && isSeated(each));
  const link = ({ seat }) =>
    h("a", { key: seat, href: linkTo(session.id, { sit: seat }), "aria-current": seat === session.seat },
      scene ? prose(scene.player(seat)) : t.numbered(seat + 1));
  return held.some(({ seat }) => seat !== session.seat) &&
    h("nav.own-seats", { "aria-label": t.seats }, h("small", t.seats), held.map(link));
}

/** Stands in place of the table until the seat's own player has the device. */
export function passing(session, scene) {
  const name = plain(scene.player(session.seat));
  return h("main.narrow.passing", { tabindex: -1 },
    h("div.hero", h("h1", t.pass(name)), h("p", t.passHint)),
    h("div.panel.guarded", h("button.primary", { onclick: () => markPassing(session.id, false) }, t.take(name))),
    otherSeats(session, scene));
}

/** Why this browser's seat stopped working. Only in the lobby can one be removed, and a private table does not say. */
export function lostSeat({ id, lostSeat: seat, state }) {
  if (seat === null) return null;
  if (state) return state.players.some((player) => player.seat === seat) ? t.replaced : t.removed;
  return tableAt(id)?.status === "lobby" ? t.removedOrReplaced : t.replaced;
}
