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

/** `{events, states}` from one perspective: each event with its caption, and the state after it. */
export async function readFrames(session, perspective) {
  const frames = await readAll(session, "replay", "frames", { as: perspective, lang: language });
  let state = {};
  return {
    events: frames.map(({ event, caption }) => ({ ...event, caption })),
    states: frames.map(({ patch }) => (state = patched(state, patch))),
  };
}

/** The seqs of the events that the story tells, without its mechanics and what has been cut. */
export async function readTold({ path, token }) {
  const { chapters } = await call(`${path}/export/json`, { token, query: { mechanics: false, secrets: false } });
  return new Set(chapters.flatMap((chapter) => [chapter, ...chapter.passages]).map(({ event }) => event));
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
