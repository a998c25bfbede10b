// "Your tables" on the front page: what storage remembers at once, and then how each stands now.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { guides } from "../lib/guides.js";
import { bilingual, dated } from "../lib/language.js";
import { allTables, forgetTable, keepTable, leaveTable, linkTo, loseSeat, seatsAt, tableAt } from "../lib/seats.js";
import { redraw } from "../ui/page.js";
import { plain, prose } from "../ui/prose.js";

const t = bilingual({
  yours: ["あなたの卓", "Your tables"],
  yourMove: ["あなたの番", "Your move"],
  lost: ["席が使えません", "Seat no longer works"],
  bots: [(n) => `ボット${n}席`, (n) => (n === 1 ? "1 bot" : `${n} bots`)],
  forget: ["一覧から外す", "Forget"],
  forgetSure: [
    "このブラウザから席と下書きを消します。戻るには席のリンクが必要です。",
    "This removes the seat and its drafts from this browser. You would need a seat link to return.",
  ],
});

/** By table, `{toMove, bots}` where a seat answered, and `{lost: true}` where none does any more. */
const news = new Map();

export async function refreshTables() {
  // One at a time, so that a long list leaves the browser's connections to whatever is tapped.
  for (const { id } of allTables()) {
    await refresh(id);
    redraw();
  }
}

async function refresh(id) {
  let found = { lost: true };
  for (const { seat, token } of seatsAt(id)) {
    try {
      const { game, title, status, bot_played: bots, waiting_for: waited } = await call(`/sessions/${id}`, { token });
      if (tableAt(id)) keepTable(id, { game, title, status });
      found = { toMove: found.toMove, bots: bots.length };
      if (waited.includes(seat) && (await call(`/sessions/${id}/prompt`, { token })).urgent) found.toMove ??= seat;
    } catch (problem) {
      if (!problem.code) throw problem;
      if (problem.code === "session_erased") return leaveTable(id);
      if (problem.mayPass) return;
    }
  }
  if (found.lost) for (const { seat } of seatsAt(id)) loseSeat(id, seat);
  news.set(id, found);
}

export function yourTables() {
  const tables = allTables();
  return tables.length > 0 && h("section.yours", h("h2.rubric", t.yours), h("ul", tables.map(row)));
}

function row(table) {
  const guide = guides.get(table.game);
  const title = table.title ?? guide?.title ?? table.id;
  const { toMove, bots, lost } = news.get(table.id) ?? {};
  const notes = [table.title && guide?.title, bots && t.bots(bots), dated(table.visited)].filter(Boolean);
  const forget = () => confirm(t.forgetSure) && forgetTable(table.id);
  const status = lost ? t.lost : guide?.term("status", table.status).label;
  return h("li", { key: table.id },
    h("a", { href: linkTo(table.id, toMove !== undefined && toMove !== table.seat && { sit: toMove }) },
      h("b", prose(title)),
      h("small", notes.join(" · "))),
    toMove === undefined ? status && h("span.tag", status) : h("span.tag.urgent", t.yourMove),
    h("button.plain", { onclick: forget, "aria-label": `${t.forget}: ${plain(title)}` }, t.forget));
}
