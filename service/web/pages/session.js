// `/s/ID`: works out who is here, from the link and from storage, and then shows the table.

import { insist } from "../lib/api.js";
import { explain } from "../lib/guides.js";
import { currentSeat, fragment, keepSeat, keepSeatNote, markPassing, seatsAt } from "../lib/seats.js";
import { tableView } from "../table/layout.js";
import { finishGuestReissue } from "../table/reissue.js";
import { finishOwnReissue } from "../table/seat.js";
import { Session } from "../table/session.js";
import { notify, show } from "../ui/page.js";
import { join } from "./join.js";

export async function openSession(id) {
  // A link pasted over this page's own address changes only the fragment, and would load nothing.
  addEventListener("hashchange", () => location.reload());
  const { seat: token, invite, another, sit } = fragment();
  await attempt(finishOwnReissue(id));
  const chosen = seatsAt(id).find(({ seat }) => String(seat) === sit) ?? currentSeat(id);
  if (chosen?.seat !== currentSeat(id)?.seat) markPassing(id, true);
  if (chosen) keepSeat(id, chosen);
  if (token) await attempt(adopt(id, token));
  if (invite && (another || !(await isCurrent(id, chosen?.token)))) await join(id, invite);
  if (token || invite || sit) history.replaceState(history.state, "", location.pathname);
  await attempt(finishGuestReissue(id));
  const session = new Session(id);
  show(() => tableView(session));
  await session.follow();
}

/** A refusal is told, and the table is shown all the same. */
const attempt = (work) => work.catch((problem) => notify(explain(problem)));

const isCurrent = (id, token) => token && insist(`/sessions/${id}`, { token }).catch(() => false);

async function adopt(id, token) {
  const { seat } = await insist(`/sessions/${id}`, { token });
  keepSeat(id, { seat, token });
  keepSeatNote({ id, seat }, "linkKept", true);
}
