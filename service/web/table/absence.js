// What can be done when the game waits for someone who does not come.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { fold } from "../ui/fields.js";
import { goTo } from "../ui/place.js";
import { plain } from "../ui/prose.js";
import { tableMove } from "./seat.js";

const t = bilingual({
  remedy: ["待っても来ないときは", "Waiting too long?"],
  title: ["戻らない人がいるとき", "If someone has gone"],
  about: [
    (host) => `ホストの${host}は、その人の席をボットや別の人に任せられます。ホスト自身が戻らないときは、ここで新しいホストを選んでください。`,
    (host) => `The host, ${host}, can hand their seat to a bot or a substitute. If the host has gone, choose a new one here.`,
  ],
});

/** For the bar, while this seat waits for another person. */
export function wayToRemedy(session) {
  const { state, prompt, isHost } = session;
  const awaited = state.status === "lobby" ? [state.host] : state.waiting_for;
  const isForOthers = state.players.some(({ seat, bot }) => !bot && seat !== session.seat && awaited.includes(seat));
  if (prompt.urgent || prompt.may_hurry || !isForOthers || !(isHost || session.move("claim_host"))) return null;
  return h("button.plain.harmless.remedy", { onclick: () => goTo(isHost ? "host" : "new-host") }, t.remedy);
}

export function newHost(session, scene) {
  return session.move("claim_host") && fold("new-host", t.title,
    h("p.about", t.about(plain(scene.player(scene.state.host)))),
    tableMove(session, scene, "claim_host"));
}
