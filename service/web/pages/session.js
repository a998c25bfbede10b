// `/s/ID`: works out who is here, from the link and from storage, and then shows the table.

import { call, insist } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { anyGuide } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { fragment, keepSeat, seatAt } from "../lib/seats.js";
import { Draft } from "../lib/storage.js";
import { tableView } from "../table/layout.js";
import { Session } from "../table/session.js";
import { NAME } from "../table/words.js";
import { textField } from "../ui/fields.js";
import { notify, once, show } from "../ui/page.js";

const t = bilingual({
  invited: ["卓に招かれています", "You are invited to a table"],
  lead: ["名前を決めて、席に着きましょう。", "Choose a name and take a seat."],
  join: ["席に着く", "Take a seat"],
  watch: ["席に着かずに観戦する", "Watch without a seat"],
  swap: [
    "このブラウザは、すでにこの卓の別の席に着いています。その席を離れて、リンクの席に移りますか？",
    "This browser already has another seat at this table. Give it up for the seat in the link?",
  ],
});

export async function openSession(id) {
  // A link pasted over this page's own address changes only the fragment, and would load nothing.
  addEventListener("hashchange", () => location.reload());
  const { seat: token, invite } = fragment();
  const refusedLink = token && !(await adopt(id, token));
  if (invite && !(await seatOf(id, seatAt(id)?.token))) await join(id, invite);
  if (token || invite) history.replaceState(null, "", location.pathname);
  const session = new Session(id);
  show(() => tableView(session));
  if (refusedLink) notify(anyGuide().errors.bad_token);
  await session.follow();
}

/** `{seat}` if the token is a current one. */
async function seatOf(id, token) {
  return token && insist(`/sessions/${id}`, { token }).catch(() => null);
}

async function adopt(id, token) {
  const offered = await seatOf(id, token);
  if (!offered) return false;
  const held = seatAt(id);
  const displaces = held && held.seat !== offered.seat && (await seatOf(id, held.token));
  if (!displaces || confirm(t.swap)) keepSeat(id, { token, seat: offered.seat });
  return true;
}

function join(id, invite) {
  const draft = new Draft("home");
  const known = seatAt(id)?.token;
  return new Promise((resolve) => {
    const onsubmit = once(async () => {
      const joinedInAnotherTab = seatAt(id)?.token !== known;
      const body = { invite, name: draft.values.name };
      if (!joinedInAnotherTab) keepSeat(id, await call(`/sessions/${id}/seats`, { method: "POST", body }));
      resolve();
    });
    show(() => ({
      title: t.invited,
      body: h("main.narrow",
        h("div.hero", h("h1", t.invited), h("p", t.lead)),
        h("form.panel", { onsubmit },
          textField(draft, NAME),
          h("button.primary", t.join),
          h("a", { href: `/s/${id}` }, t.watch))),
    }));
  });
}
