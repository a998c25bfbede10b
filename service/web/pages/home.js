// `/`: pick a game and open a table, or go back to one.

import { games } from "../games/index.js";
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { guides } from "../lib/guides.js";
import { bilingual, dated, language } from "../lib/language.js";
import { allSeats, forgetSeat, keepSeat } from "../lib/seats.js";
import { Draft } from "../lib/storage.js";
import { NAME, TITLE } from "../table/words.js";
import { choiceField, termOptions, textField } from "../ui/fields.js";
import { leaveFor, once, redraw, show } from "../ui/page.js";
import { plain, prose } from "../ui/prose.js";
import { playerCount, rules } from "../ui/rules.js";

const t = bilingual({
  headline: ["卓を囲んで、物語を。", "Gather round and tell a story."],
  lead: [
    "リンクひとつで仲間を招いて、ゲームマスターなしで遊べます。語り終えた物語は、何度でも読み返せます。",
    "Invite friends with one link and play with no game master. What you tell together stays, to be read again.",
  ],
  game: ["ゲームを選ぶ", "Pick a game"],
  open: ["卓を立てる", "Open a table"],
  yours: ["あなたの卓", "Your tables"],
  forget: ["一覧から外す", "Forget"],
  forgetSure: [
    "このブラウザから席と下書きを消します。戻るには席のリンクが必要です。",
    "This removes the seat and its drafts from this browser. You would need a seat link to return.",
  ],
  key: ["運営者のキー", "Operator's key"],
});

const draft = new Draft("home");
// The key is never stored.
const keyDraft = { values: {}, set: (name, value) => (keyDraft.values[name] = value) };
let needsKey = false;

export function openHome() {
  show(view);
  addEventListener("pageshow", redraw);
}

function view() {
  const offered = [...guides.values()].filter((guide) => games[guide.id]);
  const guide = offered.find((each) => each.id === draft.values.game) ?? offered[0];
  const options = offered.map((each) => ({ value: each.id, face: cover(each) }));
  const body = h("main.home", { tabindex: -1 },
    h("div.hero", h("h1", t.headline), h("p", t.lead)),
    tables(),
    choiceField(draft, { name: "game", label: t.game }, options, guide.id),
    h("div.pair", rules(guide), openingForm(guide)));
  return { body };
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
  const key = { name: "key", kind: "line", required: true, label: t.key, hint: guide.errors.operator_key_required };
  return h("form.panel", { onsubmit: once(() => create(guide.id, visibility)) },
    h("h2", t.open),
    textField(draft, NAME),
    textField(draft, TITLE),
    choiceField(draft, field, termOptions(field.values), visibility),
    needsKey && textField(keyDraft, key, { type: "password" }),
    h("button.primary", t.open));
}

async function create(game, visibility) {
  const { name, title } = draft.values;
  const body = { game, name, language, visibility, ...(title?.trim() && { title }) };
  try {
    const seat = await call("/sessions", { method: "POST", body, token: keyDraft.values.key });
    keepSeat(seat.id, { ...seat, game, title: body.title, status: "lobby" });
    draft.set("title", "");
    await leaveFor(`/s/${seat.id}`);
  } catch (problem) {
    needsKey ||= problem.code === "operator_key_required";
    throw problem;
  }
}

function tables() {
  const seats = allSeats();
  return seats.length > 0 && h("section.yours", h("h2.rubric", t.yours), h("ul", seats.map(tableRow)));
}

function tableRow(seat) {
  const guide = guides.get(seat.game);
  const title = seat.title ?? guide?.title ?? seat.id;
  const forget = () => {
    if (confirm(t.forgetSure)) forgetSeat(seat.id);
    redraw();
  };
  return h("li", { key: seat.id },
    h("a", { href: `/s/${seat.id}` },
      h("b", prose(title)),
      h("small", seat.title && guide && `${guide.title} · `, dated(seat.visited))),
    guide && h("span.tag", guide.term("status", seat.status).label),
    h("button.plain", { onclick: forget, "aria-label": `${t.forget}: ${plain(title)}` }, t.forget));
}
