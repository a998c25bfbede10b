// The page at `/s/ID`. Lobby, play and replay share one layout, so that whatever is being typed stays put.

import { games } from "../games/index.js";
import { h } from "../lib/dom.js";
import { anyGuide, explain } from "../lib/guides.js";
import { bilingual, listed } from "../lib/language.js";
import { replayTools, spotlight, transport } from "../replay/controls.js";
import { downloads } from "../replay/downloads.js";
import { fold } from "../ui/fields.js";
import { deadEnd, waiting } from "../ui/page.js";
import { plain, prose } from "../ui/prose.js";
import { rules } from "../ui/rules.js";
import { composer } from "./composer.js";
import { lobby } from "./lobby.js";
import { moves } from "./moves.js";
import { Scene } from "./scene.js";
import { hostControls, seatControls } from "./settings.js";
import { story } from "./story.js";
import { standing } from "./words.js";

const t = bilingual({
  yourMove: ["あなたの番です", "Your move"],
  waitingFor: [(names) => [names, "の番です"], (names) => ["Waiting for ", names]],
  gathering: ["参加者を待っています", "Waiting for players"],
  watching: ["観戦中", "Watching"],
  offline: ["接続が切れました。つなぎ直しています…", "The connection was lost. Reconnecting…"],
  sending: ["送信中…", "Sending…"],
  seatLost: [
    "このブラウザの席は使えなくなりました。戻るには、ホストに新しい席のリンクを頼んでください。",
    "This browser's seat no longer works. To return, ask the host for a new seat link.",
  ],
  play: ["手元", "Play"],
  board: ["場", "Table"],
  story: ["物語", "Story"],
  rules: ["遊び方", "How to play"],
  phases: ["フェイズ", "Phases"],
});

export function tableView(session) {
  if (session.refusal) return deadEnd(session.seatLost ? t.seatLost : explain(session.refusal));
  if (!session.state) return waiting();
  if (!games[session.state.game]) return deadEnd(anyGuide().errors.game_not_found);
  const replay = session.replay?.state ? session.replay : null;
  const live = new Scene(session.state, session.seat);
  const scene = replay ? new Scene(replay.state, session.seat) : live;
  const log = standing((replay ?? session).events);
  const started = Boolean(scene.game.cast(scene.state));
  const myMove = live.state.waiting_for.includes(session.seat);
  const body = h("main.table", { class: `game-${live.state.game}`, "data-seq": live.state.seq, tabindex: -1 },
    heading(live),
    h("div.bar", { class: myMove && "mine" },
      replay ? transport(live, replay) : [turn(live, myMove), lastWords(log)],
      troubles(session)),
    h("section.play", { id: "play", "aria-label": t.play, tabindex: -1 },
      replay ? spotlight(scene, log, replay.at) : guidance(live),
      started && scene.game.stage(scene),
      live.state.status === "lobby" && lobby(session, live),
      moves(session, live)),
    h("section.board", { id: "board", "aria-label": t.board, tabindex: -1 },
      started ? scene.game.board(scene) : rules(scene.guide)),
    h("section.story", { id: "story", "aria-label": t.story, tabindex: -1 },
      h("h2.rubric", t.story),
      story(session, scene, log, replay?.at),
      session.seat !== null && composer(session, live)),
    h("div.tools", { tabindex: -1 },
      replay && replayTools(live, replay),
      live.state.status !== "lobby" && [downloads(session), fold("rules", t.rules, rules(live.guide))],
      session.seat !== null && seatControls(session),
      session.isHost && hostControls(session, live)));
  return { title: `${myMove ? "● " : ""}${plain(live.state.title ?? live.guide.title)}`, body };
}

function heading({ state, guide, me }) {
  return h("div.title",
    h("h1", { lang: state.title && state.language }, prose(state.title ?? guide.title)),
    h("p",
      state.title && h("span", guide.title),
      h("span.tag", guide.term("status", state.status).label),
      h("span.tag", guide.term("visibility", state.visibility).label),
      me === null && state.status === "playing" && h("span.tag", t.watching)));
}

function turn(scene, myMove) {
  const { state, guide } = scene;
  const names = listed(state.waiting_for.map((seat) => plain(scene.player(seat))));
  const idle = state.status === "lobby" ? t.gathering : guide.term("status", state.status).label;
  const phase = ({ id, label }) => h("li", { "aria-current": id === state.phase ? "step" : null }, label);
  const jump = (id) => h("button.plain", { onclick: () => goTo(id) }, t[id]);
  return h("div.turn",
    h("p", { role: "status" }, myMove ? t.yourMove : names.length ? t.waitingFor(names) : idle),
    h("ol.phases", { "aria-label": t.phases }, guide.phases.map(phase)),
    h("nav.jumps", ["play", "board", "story"].map(jump)));
}

/** On a phone the story is out of sight, so the newest words come to the bar. */
function lastWords(log) {
  const last = log.findLast(({ type, said }) => said.text && type !== "words_amended");
  const onclick = () => goTo("story");
  return last && h("button.plain.latest", { onclick }, h("b", plain(last.player)), plain(last.said.text));
}

function goTo(id) {
  const section = document.getElementById(id);
  section.focus({ preventScroll: true });
  section.scrollIntoView();
}

function guidance({ state, guide }) {
  const phase = guide.phase(state.phase);
  const step = phase?.steps.find((each) => each.id === state.step);
  return step && h("div.guidance",
    h("details", h("summary", phase.label), h("p", phase.guidance)),
    h("h2", step.label),
    h("p", step.guidance));
}

function troubles(session) {
  return h("div.troubles", { role: "status" },
    session.seatLost && h("p", t.seatLost),
    !session.connected && h("p.offline", t.offline),
    session.outbox.moves.map(({ key, body }) => h("p.sending.late", { key }, t.sending, " ", body.text)));
}
