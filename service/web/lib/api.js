import { address } from "./address.js";

const TIMEOUT = 30_000;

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

export async function request(path, { method = "GET", token, key, operatorKey, query = {}, body, signal } = {}) {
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
    signal: signal ?? AbortSignal.timeout(TIMEOUT),
  }).catch(unreachable);
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new Problem(response.status, problem ?? {}, Number(response.headers.get("Retry-After")));
}

export const headersFor = ({ token, key, operatorKey }) => ({
  ...(token && { Authorization: `Bearer ${encodeLatin(token)}` }),
  ...(operatorKey && { "Operator-Key": encodeLatin(operatorKey) }),
  ...(key && { "Idempotency-Key": key }),
});

// A header holds bytes, and `fetch` would throw on a key or a mangled token with Japanese in it.
const encodeLatin = (text) => String.fromCharCode(...new TextEncoder().encode(text.replace(/\p{Cc}/gu, "")));

export async function call(path, options) {
  const response = await request(path, options);
  return response.status === 204 ? null : response.json().catch(unreachable);
}

export function backOff(failures, problem) {
  const wait = Math.max(Math.min(400 * 1.5 ** failures, 5000), 1000 * (problem?.retryAfter || 0));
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
