// A move means something else once the game has moved on, though the rules may still take it.

import { games } from "../games/index.js";
import { guides } from "../lib/guides.js";

export const isGameMove = ({ state }, command) => guides.get(state.game).command(command)?.scope === "game";

export const beginsMove = ({ state }, event) => guides.get(state.game).event(event.type)?.begins_move;

/** What a draft is written for, such as one battle. Its choices do not outlast that, and its text only if asked to. */
export function occasionOf(session, command) {
  const { state, log } = session;
  if (!isGameMove(session, command) || state.status !== "playing") return state.status;
  return JSON.stringify([state.phase, games[state.game].occasion(state, command, log)]);
}

/** What must be as the player saw it when the move arrives. Undefined for a command that fits any moment. */
export function situationOf(session, command, body = {}) {
  const { state, log } = session;
  if (["start", "arrange_seats"].includes(command)) return state.players.map(({ seat }) => seat).sort().join();
  if (command === "take_back") return String(lastMove(session)?.seq);
  if (command === "amend") {
    // This seat's own corrections erase too, and one Save may make several.
    const isOwnCorrection = ({ seq, seat, at }) => seat === session.seat && log[seq]?.at === at;
    const erasures = log.filter(({ type, data }) => type === "words_retracted" && data.event === body.event);
    return String(erasures.filter((event) => !isOwnCorrection(event)).length);
  }
  if (!isGameMove(session, command)) return undefined;
  const stakes = state.status === "playing" && games[state.game].stakes(state, command);
  return occasionOf(session, command) + JSON.stringify(stakes);
}

/** The first event of the latest game move that stands. */
export const lastMove = (session) => session.log.findLast((event) => !event.takenBackAt && beginsMove(session, event));
