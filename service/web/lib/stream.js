// Server-Sent Events over `fetch`. Unlike an EventSource, this sends the token as a header, tells a refusal
// from an outage, and sees the heartbeats, whose absence gives away a connection that died in silence.

import { request, unreachable } from "./api.js";

const LONGEST_SILENCE = 25_000;

/** Yields `{name, data}` until the server ends the stream. Throws a Problem if it is refused, breaks or is aborted. */
export async function* stream(path, options, connection) {
  let heardAt = Date.now();
  // By the wall clock, because timers stand still while a phone sleeps.
  const watchdog = setInterval(() => Date.now() - heardAt > LONGEST_SILENCE && connection.abort(), 1000);
  addEventListener("pagehide", () => connection.abort(), { signal: connection.signal });
  try {
    const response = await request(path, { ...options, signal: connection.signal });
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (;;) {
      const { value, done } = await reader.read().catch(unreachable);
      if (done) return;
      heardAt = Date.now();
      const blocks = (unfinished + decoder.decode(value, { stream: true })).split("\n\n");
      unfinished = blocks.pop();
      yield* blocks.flatMap(parse);
    }
  } finally {
    clearInterval(watchdog);
    connection.abort();
  }
}

function parse(block) {
  const lines = block.split("\n");
  const field = (name) => lines.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);
  return field("data") ? [{ name: field("event") ?? "message", data: JSON.parse(field("data")) }] : [];
}
