// The tables that this browser sits at.

import { load, namesUnder, save } from "./storage.js";

export const seatAt = (id) => load(`seat/${id}`);

export function keepSeat(id, changes) {
  save(`seat/${id}`, { ...seatAt(id), ...changes, id, visited: Date.now() });
}

export function forgetSeat(id) {
  for (const name of [`seat/${id}`, ...namesUnder(`draft/${id}`), ...namesUnder(`pending/${id}`)]) save(name, null);
}

export function allSeats() {
  return namesUnder("seat").map(load).sort((a, b) => b.visited - a.visited);
}

/** Invites and tokens go in the fragment, which a browser never sends to a server. */
export function linkTo(id, fragment) {
  return `${location.origin}/s/${id}${fragment ? `#${new URLSearchParams(fragment)}` : ""}`;
}

export const fragment = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
