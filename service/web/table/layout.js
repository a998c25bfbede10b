// The page at `/s/ID`. Lobby, play and replay share one layout, so that whatever is being typed stays put.

import { games } from "../games/index.js";
import { h } from "../lib/dom.js";
import { anyGuide, explain } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { isPassing } from "../lib/seats.js";
import { replayTools, spotlight, transport } from "../replay/controls.js";
import { downloads } from "../replay/downloads.js";
import { storyLinks } from "../replay/links.js";
import { replayOf } from "../replay/replay.js";
import { fold } from "../ui/fields.js";
import { deadEnd, waiting } from "../ui/page.js";
import { plain, prose } from "../ui/prose.js";
import { rules } from "../ui/rules.js";
import { unsentTexts } from "../ui/unsent.js";
import { newHost } from "./absence.js";
import { liveBar, troubles } from "./bar.js";
import { callSettings, titleWithCall } from "./calls.js";
import { composer } from "./composer.js";
import { hookTroubles } from "./hooks.js";
import { hostControls, hostNotice } from "./host.js";
import { leaving, whyUnread } from "./leaving.js";
import { lobby } from "./lobby.js";
import { moves } from "./moves.js";
import { optionsInPlay } from "./options.js";
import { issuedLinks } from "./reissue.js";
import { nameRemoval } from "./removal.js";
import { Scene } from "./scene.js";
import { comeBack, keepLink, lostSeat, otherSeats, passing, seatControls } from "./seat.js";
import { playAgain } from "./sequel.js";
import { story } from "./story.js";
import { whyNoTakeBack } from "./takeback.js";

const t = bilingual({
  watching: ["観戦中", "Watching"],
  play: ["手元", "Play"],
  board: ["場", "Table"],
  story: ["物語", "Story"],
  rules: ["遊び方", "How to play"],
});

export function tableView(session) {
  if (session.refusal) {
    return deadEnd(lostSeat(session) || explain(session.refusal), otherSeats(session), unsentTexts(session.drafts));
  }
  if (!session.isReady) return waiting(session.transcript.trouble);
  if (!games[session.state.game]) return deadEnd(anyGuide().errors.game_not_found);
  const live = new Scene(session.state, session);
  if (session.seat !== null && isPassing(session.id)) return { body: passing(session, live) };
  const replay = replayOf(session);
  if (session.replay?.hidesTable) return waiting(session.replay.trouble);
  const scene = replay ? new Scene(replay.state, session) : live;
  const started = Boolean(scene.game.cast(scene.state)) && !replay?.isBoardLost;
  const { urgent } = session.prompt;
  const myMoves = moves(session, live);
  const secrets = started && scene.game.secrets?.(scene);
  const told = [story(session, live, replay), session.seat !== null && composer(session, live)];
  const tools = [
    storyLinks(session),
    replay && replayTools(live, replay),
    live.state.status !== "lobby" && [downloads(session), fold("rules", t.rules, optionsInPlay(live), rules(live.guide))],
    session.seat !== null && [callSettings, nameRemoval, leaving, seatControls, newHost].map((part) => part(session, live)),
    session.isHost && hostControls(session, live),
  ];
  const unsent = unsentTexts(session.drafts);
  const parts = ["play", myMoves && "moves", unsent && "unsent", secrets && "secrets", "board", "story"].filter(Boolean);
  const body = h("main.table", { class: `game-${live.state.game}`, "data-seq": live.state.seq, tabindex: -1 },
    heading(session, live),
    h("div.bar", { class: urgent && "mine" },
      replay ? transport(live, replay) : liveBar(session, live, parts),
      troubles(session)),
    h("section.play", { id: "play", "aria-label": t.play, tabindex: -1 },
      session.lostSeat !== null && h("p.panel.lost", { role: "status" }, lostSeat(session)),
      hostNotice(session),
      issuedLinks(session, live),
      hookTroubles(session),
      replay ? spotlight(live, replay) : guidance(session, live),
      playAgain(session, live),
      comeBack(session),
      started && scene.game.stage(scene),
      live.state.status === "lobby" && lobby(session, live),
      myMoves,
      unsent,
      whyNoTakeBack(session),
      keepLink(session)),
    h("section.board", { id: "board", "aria-label": t.board, tabindex: -1 },
      secrets,
      started ? scene.game.board(scene) : rules(scene.guide)),
    h("section.story", { id: "story", "aria-label": t.story, tabindex: -1 }, h("h2.rubric", t.story), told),
    h("div.tools", { id: "tools", tabindex: -1 }, tools));
  return { title: titleWithCall(session, plain(live.state.title ?? live.guide.title)), body };
}

function heading(session, scene) {
  const { state, guide, me } = scene;
  return h("div.title",
    h("h1", { lang: state.title && state.language }, prose(state.title ?? guide.title)),
    h("p",
      state.title && h("span", guide.title),
      h("span.tag", guide.term("status", state.status).label),
      h("span.tag", guide.term("visibility", state.visibility).label),
      me === null && state.status === "playing" && h("span.tag", t.watching)),
    me !== null && whyUnread(session, scene),
    otherSeats(session, scene));
}

function guidance({ prompt }, { state, guide }) {
  const phase = guide.phase(state.phase);
  const step = phase?.steps.find((each) => each.id === state.step);
  return step && h("div.guidance",
    h("details", h("summary", phase.label), h("p", phase.guidance), h("p", step.guidance)),
    h("h2", step.label),
    h("ul.situation", prompt.brief.map((line) => h("li", line))));
}
