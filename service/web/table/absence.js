// What can be done when the game waits for someone who does not come.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { fold } from "../ui/fields.js";
import { notify } from "../ui/page.js";
import { goTo } from "../ui/place.js";
import { tableMove } from "./seat.js";

const t = bilingual({
  remedy: ["待っても来ないときは", "Waiting too long?"],
  newHost: ["ホストが戻らないとき", "If the host has gone"],
});

/** For the bar, while this seat waits for another person. */
export function wayToRemedy(session) {
  const { remedy } = session.prompt;
  const onclick = () => {
    if (session.move(remedy.command)) goTo(remedy.command);
    notify(remedy.text);
  };
  return remedy && h("button.plain.harmless.remedy", { title: remedy.text, onclick }, t.remedy);
}

export function newHost(session, scene) {
  return session.move("claim_host") && fold("new-host", t.newHost, tableMove(session, scene, "claim_host"));
}
