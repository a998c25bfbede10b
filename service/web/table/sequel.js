// *Play again*: the first to ask opens the next table, and the others take seats there by asking too.

import { games } from "../games/index.js";
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { guides } from "../lib/guides.js";
import { KeyedRequest } from "../lib/keys.js";
import { bilingual } from "../lib/language.js";
import { keepSeat, keepSeatNote, keepTable, linkTo, seatNote, tableAt } from "../lib/seats.js";
import { choiceField } from "../ui/fields.js";
import { withOperatorKey } from "../ui/operator.js";
import { leaveFor, notify, once } from "../ui/page.js";
import { plain } from "../ui/prose.js";
import { textField } from "../ui/typing.js";
import { NAME, TITLE } from "./words.js";

const t = bilingual({
  again: ["もう一度遊ぶ", "Play again"],
  about: [
    "同じ顔ぶれで、次の卓を立てます。ほかの人は、このページからワンタップで席に着けます。",
    "Opens the next table for the same people. Each of them can take a seat from this page in one tap.",
  ],
  opened: [(name) => `${name}が次の卓を立てました。`, (name) => `${name} has opened the next table.`],
  join: ["次の卓の席に着く", "Take a seat at the next table"],
  late: [
    "その卓がもう始まっているか満席なら、あなたがホストの新しい卓が立ちます。",
    "If it has started or is full, you open another, as its host.",
  ],
  go: ["次の卓へ行く", "Go to the next table"],
  elsewhere: [
    "次の卓には、別の端末からもう着席しています。その端末の「あなたの席」にあるリンクを開くか、次の卓のホストに席のリンクを頼んでください。",
    "You took a seat at the next table on another device. Open the link under “Your seat” there, or ask that table's host for a seat link.",
  ],
  change: ["ゲーム・題名・名前を変える", "Change the game, the title or your name"],
  ifOpening: ["ゲームと題名は、あなたが卓を立てるときだけ使われます。", "The game and the title count only if you open the table."],
  game: ["ゲーム", "Game"],
});

const requestOf = ({ id, seat }) => new KeyedRequest(`${id}/${seat}/sequel`);

/** `{id, seat}` at the table that this seat went on to, `since` which seq, while this browser still has it. */
function nextOf(session) {
  const next = seatNote(session, "next");
  return next && tableAt(next.id) && next;
}

const linkToNext = ({ id, seat }) => linkTo(id, tableAt(id).seat !== seat && { sit: seat });

export function playAgain(session, scene) {
  if (!session.isOver || session.seat === null) return null;
  const draft = session.draft("sequel");
  const next = nextOf(session);
  const opening = session.replay?.events?.findLast(({ type }) => type === "sequel_opened");
  const isInvited = opening && opening.seat !== session.seat && !(next?.since >= opening.seq);
  const offered = [...guides.values()].filter(({ id }) => games[id]).map(({ id, title }) => ({ value: id, face: title }));
  const player = scene.player(session.seat);
  const game = { name: "game", label: t.game, hint: isInvited && t.ifOpening };
  const onsubmit = once(() => ask(session, draft));
  return h("form.panel.guarded.again", { id: "again", tabindex: -1, onsubmit },
    h("p", { role: "status" }, isInvited && t.opened(plain(scene.player(opening.seat)))),
    next && h("a.button", { class: !isInvited && "primary", href: linkToNext(next) }, t.go),
    h("button", { class: (isInvited || !next) && "primary" }, isInvited ? t.join : t.again),
    (isInvited || !next) && h("p.hint", isInvited ? t.late : t.about),
    h("details", { open: !player },
      h("summary", t.change),
      choiceField(draft, game, offered, draft.values.game ?? scene.state.game),
      textField(draft, TITLE),
      textField(draft, { ...NAME, hint: null, required: !player }, { placeholder: player && plain(player) })));
}

async function ask(session, draft) {
  const request = requestOf(session);
  const given = ["game", "title", "name"].map((name) => [name, draft.values[name]?.trim()]).filter(([, value]) => value);
  // An unanswered try goes again as it was: it may have taken the seat, whose token only it can bring.
  if (!request.unanswered) request.store({ path: `${session.path}/sequel`, body: Object.fromEntries(given) });
  const post = (path, options) =>
    withOperatorKey((operatorKey) => call(path, { ...options, token: session.token, operatorKey }));
  try {
    const seat = await request.send(post);
    keepSeat(seat.id, seat);
    keepTable(seat.id, { invite: seat.invite ?? tableAt(seat.id).invite, status: "lobby" });
    keepSeatNote(session, "next", { id: seat.id, seat: seat.seat, since: session.state.seq });
    draft.clear();
  } catch (problem) {
    if (problem.code !== "already_seated") throw problem;
    if (!nextOf(session)) return notify(t.elsewhere);
  }
  await leaveFor(linkToNext(nextOf(session)));
}
