// An invite: asks for a name, if there is a seat to be had.

import { call, insist } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Draft } from "../lib/drafts.js";
import { explain, guides } from "../lib/guides.js";
import { KeyedRequest } from "../lib/keys.js";
import { bilingual } from "../lib/language.js";
import { keepSeat, keepTable, linkTo, seatsAt } from "../lib/seats.js";
import { NAME } from "../table/words.js";
import { deadEnd, once, show } from "../ui/page.js";
import { prose } from "../ui/prose.js";
import { textField } from "../ui/typing.js";

const t = bilingual({
  invited: ["卓に招かれています", "You are invited to a table"],
  lead: ["名前を決めて、席に着きましょう。", "Choose a name and take a seat."],
  join: ["席に着く", "Take a seat"],
  watch: ["席に着かずに観戦する", "Watch without a seat"],
  started: [
    "このゲームはもう始まっているため、新しい席には着けません。参加していた人や代わりに入る人は、ホストに席のリンクを頼んでください。",
    "This game has already started, so there are no new seats. To return to yours, or to stand in, ask the host for a seat link.",
  ],
});

const draft = new Draft("home");

/** Resolves once this browser has a new seat, and never if there is none for it. */
export async function join(id, invite) {
  const request = new KeyedRequest(`${id}/join`);
  const isWatchable = () => insist(`/sessions/${id}`).then(() => true, () => false);
  const watchLink = (await isWatchable()) && h("a", { href: linkTo(id) }, t.watch);
  try {
    // An earlier try may have taken the last seat, so it goes before asking whether there is one.
    if (request.unanswered) await takeSeat(id, request, insist);
    else await askName(id, invite, request, await insist(`/sessions/${id}/seats`, { token: invite }), watchLink);
    keepTable(id, { invite });
  } catch (problem) {
    show(() => deadEnd(problem.code === "not_in_lobby" ? t.started : explain(problem), watchLink));
    await new Promise(() => {});
  }
}

async function takeSeat(id, request, how) {
  keepSeat(id, await request.send(how));
  draft.set("name", "");
}

function askName(id, invite, request, { game, title }, watchLink) {
  const tokens = () => seatsAt(id).map(({ token }) => token).join();
  const known = tokens();
  return new Promise((resolve, reject) => {
    const onsubmit = once(async () => {
      const joinedInAnotherTab = tokens() !== known;
      if (joinedInAnotherTab) return resolve();
      // An unanswered try goes again as it was, or a changed name would take a second seat.
      const body = { invite, name: draft.values.name };
      if (!request.unanswered) request.store({ path: `/sessions/${id}/seats`, body });
      try {
        resolve(await takeSeat(id, request, call));
      } catch (problem) {
        if (problem.mayPass || problem.status === 422) throw problem;
        reject(problem);
      }
    });
    show(() => ({
      title: t.invited,
      body: h("main.narrow",
        h("div.hero", h("h1", t.invited), h("p", h("b", title ? prose(title) : guides.get(game)?.title)), h("p", t.lead)),
        h("form.panel", { onsubmit }, textField(draft, NAME), h("button.primary", t.join), watchLink)),
    }));
  });
}
