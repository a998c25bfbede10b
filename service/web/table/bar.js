// What stays in sight at the top: whose move it is, the way to each part, the newest words, and any trouble.

import { h } from "../lib/dom.js";
import { guides } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { goTo } from "../ui/place.js";
import { plain } from "../ui/prose.js";
import { showEarlierThan } from "./story.js";
import { wordsIn } from "./words.js";

const t = bilingual({
  offline: ["接続が切れました。つなぎ直しています…", "The connection was lost. Reconnecting…"],
  sending: ["送信中…", "Sending…"],
  phases: ["フェイズ", "Phases"],
  play: ["状況", "Now"],
  moves: ["手を打つ", "Move"],
  unsent: ["未送信", "Unsent"],
  secrets: ["秘密", "Secrets"],
  board: ["場", "Table"],
  story: ["物語", "Story"],
});

/** `parts` are the ids of what the page has to jump to. */
export function liveBar({ prompt, transcript }, scene, parts) {
  const { state, guide } = scene;
  const phase = ({ id, label }) => h("li", { "aria-current": id === state.phase ? "step" : null }, label);
  const jump = (id) => h("button.plain", { key: id, "data-jump": id, onclick: () => goTo(id) }, t[id]);
  return [
    h("div.turn",
      h("p", { role: "status" }, prompt.waiting),
      h("ol.phases", { "aria-label": t.phases }, guide.phases.map(phase))),
    h("nav.jumps", parts.map(jump)),
    lastWords(transcript, state.seq),
  ];
}

/** On a phone the story is out of sight, so the newest words come to the bar. */
function lastWords(transcript, head) {
  for (const entry of transcript.backFrom(head)) {
    const { seq, speaker } = entry;
    const text = entry.voice && !entry.taken_back && wordsIn(entry, "text");
    const shown = () => document.querySelector(`[data-event='${seq}']`);
    const onclick = () => {
      if (!shown()) showEarlierThan(seq + 1);
      goTo("story");
      shown().scrollIntoView({ block: "nearest" });
    };
    if (text) return h("button.plain.latest", { onclick }, speaker && h("b", plain(speaker)), h("span", plain(text)));
  }
}

export function troubles(session) {
  const guide = guides.get(session.state.game);
  const sending = ({ key, command, body }) =>
    h("p.sending", { key }, t.sending, " ", plain(body.text ?? body.name ?? guide.command(command).label));
  return h("div.troubles", { role: "status" },
    !session.connected && h("p.offline", t.offline),
    session.connected && !session.replay && session.transcript.trouble && h("p.offline", session.transcript.trouble),
    session.outbox.moves.slice(-2).map(sending));
}
