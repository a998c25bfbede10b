// All that the table knows of a game is one of these objects:
//
//   emblem()         its picture on a cover
//   cast(state)      its characters as `{seat, name}`; undefined before the start
//   stage(scene)     what is happening now
//   board(scene)     what lies on the table
//   choices          by field, `(scene, value)` to an option's face; false for a value that null stands for
//   oneTap, leading  commands with a field that are still only buttons; buttons that come before the form
//   written(guide)   by event type, the command whose text fields are its words, or those fields
//   writtenInSecret  event types whose secret is free text
//   turningPoints    event types whose caption stands out
//   annotate         optional: `(scene, event, log)` to a passage's `{notes, undone}`

import { bell } from "./bell/index.js";
import { finale } from "./finale/index.js";

export const games = { finale, bell };
