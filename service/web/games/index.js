// All that the table knows of a game is one of these objects:
//
//   emblem()         its picture on a cover
//   cast(state)      its characters as `{seat, name}`; undefined before the start
//   stage(scene)     what is happening now
//   board(scene)     what lies on the table
//   secrets(scene)   optional: the viewer's own hidden sheet, with the id `secrets`
//   dress            `(scene, command, field, option)` to any of `{face, apart, sameAsNone}` for a prompt's option
//   oneTap           commands with a field that are still only buttons
//   occasion         `(state, command)` to what a draft is written for, within its phase
//   stakes           `(state, command)` to what else must not change while a move is on its way
//   turningPoints    event types whose caption stands out
//   veiled           event types whose caption tells their author's secret, and is folded in play
//   notes            optional: `(scene, entry, isUndone)` to the tags beneath a passage

import { bell } from "./bell/index.js";
import { finale } from "./finale/index.js";

export const games = { finale, bell };
