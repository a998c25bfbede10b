// `/`: pick a game and open a table, or go back to one.

import { games } from "../games/index.js";
import { address } from "../lib/address.js";
import { call, insist } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Draft, draftsUnder } from "../lib/drafts.js";
import { guides } from "../lib/guides.js";
import { KeyedRequest } from "../lib/keys.js";
import { bilingual, language } from "../lib/language.js";
import { keepSeat, keepTable, linkTo, seatsAt } from "../lib/seats.js";
import { NAME, TITLE } from "../table/words.js";
import { choiceField, same, termOptions } from "../ui/fields.js";
import { withOperatorKey } from "../ui/operator.js";
import { leaveFor, once, show } from "../ui/page.js";
import { playerCount, rules } from "../ui/rules.js";
import { textField } from "../ui/typing.js";
import { unsentTexts } from "../ui/unsent.js";
import { refreshTables, yourTables } from "./tables.js";

const t = bilingual({
  headline: ["卓を囲んで、物語を。", "Gather round and tell a story."],
  lead: [
    "リンクひとつで仲間を招いて、ゲームマスターなしで遊べます。語り終えた物語は、何度でも読み返せます。",
    "Invite friends with one link and play with no game master. What you tell together stays, to be read again.",
  ],
  game: ["ゲームを選ぶ", "Pick a game"],
  open: ["卓を立てる", "Open a table"],
  alone: ["ひとりで試す", "Try it alone"],
  aloneHint: ["ほかの席はボットが務めます。すぐに始まります。", "Bots take the other seats, and the game starts at once."],
  guest: ["旅人", "Traveller"],
  docs: ["APIドキュメント", "API documentation"],
});

const draft = new Draft("home");

export function openHome() {
  show(view);
  refreshTables();
  document.addEventListener("visibilitychange", () => document.hidden || refreshTables());
}

function view() {
  const offered = [...guides.values()].filter((guide) => games[guide.id]);
  const guide = offered.find((each) => each.id === draft.values.game) ?? offered[0];
  const options = offered.map((each) => ({ value: each.id, face: cover(each) }));
  const form = openingForm(guide);
  const body = h("main.home", { tabindex: -1 },
    h("div.hero", h("h1", t.headline), h("p", t.lead)),
    h("div.alone", h("div.buttons", offered.map(aloneButton)), h("p.hint", t.aloneHint)),
    yourTables(),
    unsentTexts(draftsUnder().filter(hasNoSeat)),
    choiceField(draft, { name: "game", label: t.game }, options, guide.id),
    h("div.pair", form, rules(guide)),
    h("footer", h("a", { href: address("docs") }, t.docs)));
  return { body };
}

function hasNoSeat({ name }) {
  const [id, seat] = name.split("/");
  return !seatsAt(id).some((held) => String(held.seat) === seat);
}

function cover(guide) {
  return [
    h("span.emblem", { class: `of-${guide.id}`, "aria-hidden": true }, games[guide.id].emblem()),
    h("span.blurb", h("b", guide.title), h("span.tag", playerCount(guide)), h("small", guide.summary)),
  ];
}

function openingForm(guide) {
  const field = guide.field("set_visibility", "visibility");
  const visibility = draft.values.visibility ?? "private";
  const onsubmit = once(async () => {
    const { name, title } = draft.values;
    const { id } = await create({ game: guide.id, name, visibility, ...(title?.trim() && { title }) });
    // A real name that is later erased from the table must not linger here.
    draft.values = { game: guide.id, visibility };
    await leaveFor(linkTo(id));
  });
  return h("form.panel", { onsubmit },
    h("h2", t.open),
    textField(draft, NAME),
    textField(draft, TITLE),
    choiceField(draft, field, termOptions(field.values), visibility),
    h("button.primary", t.open));
}

function aloneButton(guide) {
  const onclick = once(async () => {
    const { id, token } = await create({ game: guide.id, name: t.guest, visibility: "private" });
    const bots = Array(guide.players.recommended[0] - 1).fill("add_bot");
    for (const [index, command] of [...bots, "start"].entries()) {
      await insist(`/sessions/${id}/commands/${command}`, { method: "POST", token, key: `alone-${index}`, body: {} });
    }
    await leaveFor(linkTo(id));
  });
  return h("button", { key: guide.id, value: guide.id, onclick }, h("b", t.alone), h("small", guide.title));
}

async function create(options) {
  const request = new KeyedRequest("create");
  const body = { ...options, language };
  if (!same(request.unanswered?.body, body)) request.store({ path: "/sessions", body });
  const host = await request.send((path, options) => withOperatorKey((token) => call(path, { ...options, token })));
  keepSeat(host.id, host);
  keepTable(host.id, { invite: host.invite, game: body.game, title: body.title, status: "lobby" });
  return host;
}
