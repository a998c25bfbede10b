// What stays in sight at the top: whose move it is, the way to each part, the newest words, what is needed
// at a moment's notice, and any trouble.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { guides } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { once } from "../ui/page.js";
import { goTo } from "../ui/place.js";
import { plain } from "../ui/prose.js";
import { wayToRemedy } from "./absence.js";
import { uploads } from "./gallery.js";
import { showEarlierThan } from "./story.js";
import { lastMove } from "./takeback.js";
import { wordsIn } from "./words.js";

const t = bilingual({
  offline: ["接続が切れました。つなぎ直しています…", "The connection was lost. Reconnecting…"],
  sending: ["送信中…", "Sending…"],
  hurry: ["ボットを進める", "Bots, go on"],
  hurryHint: ["待たずに、ボットに次の手を打たせます。", "Has a bot make its next move without waiting."],
  phases: ["フェイズ", "Phases"],
  play: ["状況", "Now"],
  moves: ["手を打つ", "Move"],
  unsent: ["未送信", "Unsent"],
  secrets: ["秘密", "Secrets"],
  board: ["場", "Table"],
  story: ["物語", "Story"],
});

/** `parts` are the ids of what the page has to jump to. */
export function liveBar(session, scene, parts) {
  const { prompt, transcript } = session;
  const { state, guide } = scene;
  const phase = ({ id, label }) => h("li", { "aria-current": id === state.phase ? "step" : null }, label);
  const jump = (id) => h("button.plain", { key: id, "data-jump": id, onclick: () => jumpTo(id) }, t[id]);
  return [
    h("div.turn",
      h("p", { role: "status" }, prompt.waiting),
      h("ol.phases", { "aria-label": t.phases }, guide.phases.map(phase))),
    h("nav.jumps", parts.map(jump)),
    h("div.at-hand.guarded",
      lastWords(transcript, state.seq),
      prompt.may_hurry && h("button.hurry", { title: t.hurryHint, onclick: once(() => hurry(session)) }, t.hurry),
      wayToRemedy(session),
      lastMove(session, scene)),
  ];
}

function jumpTo(id) {
  document.querySelector("#secrets")?.removeAttribute("open");
  goTo(id);
}

/** With `if_seq`, two people who tap at once hurry only the move that both were waiting for. */
async function hurry({ path, token, prompt }) {
  try {
    await call(`${path}/hurry`, { method: "POST", token, query: { if_seq: prompt.seq } });
  } catch (problem) {
    if (problem.code !== "stale_state") throw problem;
  }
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
    if (!text) continue;
    return h("button.plain.harmless.latest", { onclick }, speaker && h("b", plain(speaker)), h("span", plain(text)));
  }
}

export function troubles(session) {
  const guide = guides.get(session.state.game);
  const sending = ({ key, command, body }) =>
    h("p.sending", { key }, t.sending, " ", plain(body.text ?? body.name ?? guide.command(command).label));
  return h("div.troubles", { role: "status" },
    !session.connected && h("p.offline", t.offline),
    session.connected && !session.replay && session.transcript.trouble && h("p.offline", session.transcript.trouble),
    session.outbox.moves.slice(-2).map(sending),
    uploads(session));
}
