// The tables that this browser sits at. A table's record has every seat's token in `tokens`, and the seat that was
// last used in `seat` and `token`, which is all that records from format 1 have.

import { address } from "./address.js";
import { draftsUnder, dropRepeats, setAside, textsIn } from "./drafts.js";
import { load, namesUnder, save } from "./storage.js";

export const tableAt = (id) => load(`seat/${id}`);

export function keepTable(id, changes) {
  save(`seat/${id}`, { ...tableAt(id), ...changes, id });
}

export function forgetTable(id, folders = ["draft", "pending", "request"]) {
  const names = folders.flatMap((folder) => namesUnder(`${folder}/${id}`));
  for (const name of [`seat/${id}`, ...names]) save(name, null);
}

/** For a table that has gone, or that was left. What was typed here and never sent stays. */
export function leaveTable(id) {
  rescueUnsent(id);
  for (const draft of draftsUnder(id)) {
    for (const { field } of textsIn(draft.values)) dropRepeats(draft, field);
    if (!textsIn(draft.values).length) draft.clear();
  }
  forgetTable(id, ["pending", "request"]);
}

/** The token stays, in case the database is put back. The title goes, since no correction will reach it now. */
export function loseSeat(id, seat) {
  rescueUnsent(`${id}/${seat}`);
  if (tableAt(id)) keepTable(id, { title: null });
}

/** Has the page list the texts of moves that can no longer be sent. `folder` is a table's, or one seat's there. */
function rescueUnsent(folder) {
  for (const name of namesUnder(`pending/${folder}`)) {
    setAside(name.slice("pending/".length), load(name).typed);
    save(name, { ...load(name), typed: {} });
  }
}

export function allTables() {
  return namesUnder("seat").map(load).sort((a, b) => b.visited - a.visited);
}

/** `{seat, token}` for each seat that this browser holds at the table. */
export function seatsAt(id) {
  const { seat, token, tokens } = tableAt(id) ?? {};
  const held = { ...tokens, ...(token && { [seat]: token }) };
  return Object.entries(held).map(([each, its]) => ({ seat: Number(each), token: its }));
}

function keepSeats(id, seats, current) {
  const tokens = Object.fromEntries(seats.map(({ seat, token }) => [seat, token]));
  keepTable(id, { tokens, seat: current, token: tokens[current] });
}

/** Adds a seat or replaces its token, and has this tab play it. */
export function keepSeat(id, { seat, token }) {
  keepSeats(id, [...seatsAt(id), { seat, token }], seat);
  keepTable(id, { visited: Date.now() });
  // Two tabs can play two seats. In the tab's history, Back would bring back a seat that has been passed on.
  save(`tab/${id}/seat`, seat);
}

/** The last seat takes the table with it. */
export function forgetSeat(id, seat) {
  const rest = seatsAt(id).filter((each) => each.seat !== seat);
  if (!rest.length) return leaveTable(id);
  keepSeats(id, rest, rest[0].seat);
  rescueUnsent(`${id}/${seat}`);
  for (const name of namesUnder(`pending/${id}/${seat}`)) save(name, null);
}

/** The `{seat, token}` that this tab plays, if any. */
export function currentSeat(id) {
  const held = (wanted) => seatsAt(id).find(({ seat }) => seat === wanted);
  return held(load(`tab/${id}/seat`)) ?? held(tableAt(id)?.seat);
}

/** Whether this tab has changed seats, and the new seat's player has yet to say that they hold the device. */
export const isPassing = (id) => Boolean(load(`tab/${id}/passing`));

export const markPassing = (id, passing) => save(`tab/${id}/passing`, passing || null);

/** What the table's record notes of one seat, under a name such as `linkKept`. */
export const seatNote = ({ id, seat }, name) => tableAt(id)?.[name]?.[seat];

export function keepSeatNote({ id, seat }, name, value) {
  if (tableAt(id)) keepTable(id, { [name]: { ...tableAt(id)[name], [seat]: value } });
}

/** Invites and tokens go in the fragment, which a browser never sends to a server. */
export function linkTo(id, fragment) {
  return address(`s/${id}${fragment ? `#${new URLSearchParams(fragment)}` : ""}`);
}

export const fragment = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
