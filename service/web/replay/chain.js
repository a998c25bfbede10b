// Checks a log's hash chain, and each digest and seal whose text is shown.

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

/** The seq of the first event that does not hold, or null if all do. */
export async function firstBroken(id, events) {
  const holds = async ({ seq, type, v, at, seat, data, words, secret, digest, seal, hash }, index) =>
    seq === index + 1 &&
    (!words || (await sha256(words)) === digest) &&
    (!secret || (await sha256(secret)) === seal) &&
    (await sha256({ prev: events[index - 1]?.hash ?? id, seq, type, v, at, seat, data, digest, seal })) === hash;
  return (await Promise.all(events.map(holds))).indexOf(false) + 1 || null;
}
