// What a replay reads from the API. Each call is tried once, so that a failure can be shown.

import { call } from "../lib/api.js";
import { language } from "../lib/language.js";
import { firstBroken } from "./chain.js";
import { patched } from "./patch.js";

async function readAll({ path, token }, route, member, query) {
  const items = [];
  for (;;) {
    const page = await call(`${path}/${route}`, { token, query: { ...query, after: items.length } });
    items.push(...page[member]);
    if (items.length >= page.head || !page[member].length) return items;
  }
}

export const isEnding = ({ type }) => type === "session_finished" || type === "session_abandoned";

/** The story as the `json` export gives it: by default, as its readers see it. */
export function readStory({ path, token }, options) {
  return call(`${path}/export/json`, { token, query: { secrets: false, ...options } });
}

/** Each event with its caption, the state after each, and the seqs that a step or Play stops at. */
export async function readFrames(session, { perspective, storyOnly }) {
  const [frames, story] = await Promise.all([
    readAll(session, "replay", "frames", { as: perspective, lang: language }),
    storyOnly && readStory(session, { mechanics: false }),
  ]);
  let state = {};
  const states = frames.map(({ patch }) => (state = patched(state, patch)));
  const events = frames.map(({ event, caption }) => ({ ...event, caption }));
  const ending = events.find(isEnding).seq;
  return { perspective, events, states, ending, stops: story ? toldUpTo(ending, story) : events.map(({ seq }) => seq) };
}

function toldUpTo(ending, { chapters }) {
  const told = chapters.flatMap(({ event, passages }) => [event, ...passages.flatMap(({ events }) => events)]);
  return [...told.filter((seq) => seq && seq < ending), ending].sort((a, b) => a - b);
}

/** Only `as=all` opens every seal. What is on show, and what the stream told, must be that same log. */
export async function verify(session, shown) {
  const { id, events: heard } = session;
  const whole = await readAll(session, "events", "events", { as: "all" });
  const differs = [...shown, ...heard].find(({ seq, hash }) => whole[seq - 1]?.hash !== hash);
  const seq = (await firstBroken(id, whole)) ?? (await firstBroken(id, shown)) ?? differs?.seq;
  if (seq) return { result: "broken", seq };
  const seals = whole.filter((event) => event.secret).length;
  return { result: "sound", events: whole.length, seals, hash: whole.at(-1).hash };
}
