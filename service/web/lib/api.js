import { address } from "./address.js";

const TIMEOUT = 30_000;
const LONGEST_WAIT = 5000;

/** A refusal by the API or, with the code `unreachable`, no answer from it. */
export class Problem extends Error {
  constructor(status = 0, { code = "unreachable", detail = code, errors = {}, line, id } = {}, retryAfter = 0) {
    super(detail);
    Object.assign(this, { status, code, errors, line, id, retryAfter });
  }

  get mayPass() {
    return this.code === "unreachable" || this.status >= 500 || [408, 429].includes(this.status);
  }
}

export function unreachable() {
  throw new Problem();
}

/** A server that is too busy has done nothing, so any request is sent again, for as long as it would be waited for. */
export async function request(path, { signal = AbortSignal.timeout(TIMEOUT), ...options } = {}) {
  const deadline = Date.now() + TIMEOUT;
  for (let failures = 0; ; failures++) {
    try {
      return await requestOnce(path, { ...options, signal });
    } catch (problem) {
      if (problem.code !== "overloaded" || Date.now() > deadline - 2 * LONGEST_WAIT) throw problem;
      await backOff(failures, problem);
    }
  }
}

async function requestOnce(path, { method = "GET", token, key, operatorKey, query = {}, body, signal }) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const isFile = body instanceof Blob;
  const response = await fetch(address(`v1${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`), {
    method,
    headers: {
      ...headersFor({ token, key, operatorKey }),
      ...(body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
    },
    body: isFile ? body : body && JSON.stringify(body),
    cache: "no-store",
    signal,
  }).catch(unreachable);
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new Problem(response.status, problem ?? {}, Number(response.headers.get("Retry-After")));
}

export const headersFor = ({ token, key, operatorKey }) => ({
  ...(token && { Authorization: `Bearer ${encodeLatin(token)}` }),
  ...(operatorKey && { "Operator-Key": encodeLatin(operatorKey) }),
  // The stream brings the state, so a command's answer need not.
  ...(key && { "Idempotency-Key": key, Prefer: "return=minimal" }),
});

// A header holds bytes, and `fetch` would throw on a key or a mangled token with Japanese in it.
const encodeLatin = (text) => String.fromCharCode(...new TextEncoder().encode(text.replace(/\p{Cc}/gu, "")));

export async function call(path, options) {
  const response = await request(path, options);
  return response.status === 204 ? null : response.json().catch(unreachable);
}

/** Those who were told to wait do not all come back at one moment. */
export function backOff(failures, problem) {
  const asked = 1000 * (problem?.retryAfter || 0);
  const wait = Math.max(Math.min(400 * 1.5 ** failures, LONGEST_WAIT), asked + Math.min(asked, 1000) * Math.random());
  return new Promise((resolve) => setTimeout(resolve, wait));
}

/** Calls until the API itself answers. Only for what is safe to repeat: reading, or a command with a key. */
export async function insist(path, options) {
  for (let failures = 0; ; failures++) {
    try {
      return await call(path, options);
    } catch (problem) {
      if (!problem.mayPass) throw problem;
      await backOff(failures, problem);
    }
  }
}
