// A move means something else once the game has moved on, though the rules may still take it.

import { games } from "../games/index.js";
import { guides } from "../lib/guides.js";

export const isGameMove = ({ state }, command) => guides.get(state.game).command(command)?.scope === "game";

/** What a draft is written for, such as one battle. Its choices do not outlast that, and its text only if asked to. */
export function occasionOf(session, command) {
  const { state } = session;
  if (!isGameMove(session, command) || state.status !== "playing") return state.status;
  return JSON.stringify([state.phase, games[state.game].occasion(state, command)]);
}

/** What must be as the player saw it when the move arrives. Undefined for a command that fits any moment. */
export function situationOf(session, command) {
  const { state } = session;
  if (["start", "arrange_seats"].includes(command)) return state.players.map(({ seat }) => seat).sort().join();
  // So that it goes ahead of a start that is tapped just after it.
  if (command === "set_options") return state.status;
  if (command === "take_back") return String(session.move(command)?.event);
  // It sends all of the front matter again, and must not bring back what has been corrected since.
  if (command === "describe_story") return session.lastChange(({ isRevision }) => isRevision);
  if (!isGameMove(session, command)) return undefined;
  const stakes = state.status === "playing" && games[state.game].stakes(state, command);
  return occasionOf(session, command) + JSON.stringify(stakes);
}
