// The log as stored, read once and then only as it grows, with its hash chain, digests and seals checked.

import { groupedBy } from "../lib/lists.js";

/** RFC 8785, for the ASCII keys and safe integers that events hold. */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{${Object.keys(value).sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

async function sha256(value) {
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(canonical(value)));
  return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Browsers offer Web Crypto only over HTTPS and on localhost. */
export const canVerify = () => Boolean(crypto.subtle);

/** `log` is `{events, broken}`, with the seq of the first event that does not hold. Gives it with what is new. */
export async function readOn(session, { events: known, broken }) {
  const events = [...known];
  for (let head = Infinity; events.length < head; ) {
    // Only `as=all` opens every seal.
    const page = await session.read("/events", { as: "all", after: events.length });
    events.push(...page.events);
    head = page.events.length && page.head;
  }
  const holds = async ({ seq, type, v, at, seat, data, words, secret, digest, seal, hash }, index) =>
    seq === known.length + index + 1 &&
    (!words || (await sha256(words)) === digest) &&
    (!secret || (await sha256(secret)) === seal) &&
    (await sha256({ prev: events[seq - 2]?.hash ?? session.id, seq, type, v, at, seat, data, digest, seal })) === hash;
  const failed = canVerify() ? (await Promise.all(events.slice(known.length).map(holds))).indexOf(false) : -1;
  return { events, broken: broken ?? (failed < 0 ? null : known.length + failed + 1) };
}

/** The stream's last event must be the log's, and each entry must hold its event's data and words written for it. */
export function verdict({ events, broken }, last, entries) {
  const amendments = groupedBy(events.filter(({ type }) => type === "words_amended"), ({ data }) => data.event);
  const isWritten = (seq, { field, text }) =>
    events[seq - 1].words?.[field] === text || amendments.get(seq)?.some(({ words }) => words?.text === text);
  const differs = ({ seq, data, texts }) =>
    canonical(data) !== canonical(events[seq - 1].data) || texts.some((each) => !each.secret && !isWritten(seq, each));
  const { hash } = events.at(-1);
  const seq = broken ?? entries.find(differs)?.seq ?? (last.hash !== hash && last.seq);
  if (seq) return { result: "broken", seq };
  return { result: "sound", events: events.length, seals: events.filter(({ secret }) => secret).length, hash };
}
