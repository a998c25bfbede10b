import { h } from "../../lib/dom.js";
import { prose } from "../../ui/prose.js";
import { board, secrets } from "./board.js";
import { entryNotes, stage } from "./stage.js";
import { t } from "./wording.js";

const BELL = "M46 12a4 5 0 0 1 8 0v5c12 1 17 7 18 19l2 32 4 6v4H22v-4l4-6 2-32c1-12 6-18 18-19z";
const BANDS = "M28 34h44M27 56h46M26 68h48M44 34v34M56 34v34";

function dress(scene, command, field, { value }) {
  if (field === "day") return { sameAsNone: value === scene.state.royale.day };
  return field === "harm" && value?.seat === scene.me && { apart: t.ownHarm };
}

/** A prop is for one location, and a power is a counter only against one harm. */
function occasion({ step, royale: { battle, challenge } }, command) {
  if (command === "add_prop") return [challenge, battle?.location];
  return [challenge, step, step === "answer" && battle.entries.at(-1).id];
}

/** A duellist answers what the other wrote last. */
function stakes({ seat, royale: { battle } }, command) {
  return command !== "add_prop" && battle?.entries.findLast((entry) => entry.seat !== seat)?.id;
}

function notes(scene, { type, data }, isUndone) {
  if (type === "wish_told") return [h("span.tag", data.granted ? t.granted : t.denied)];
  if (type === "backstory_given") return [h("span.tag", "→ ", prose(scene.name(data.to)))];
  return data.props && entryNotes(scene, { ...data, overridden: isUndone });
}

export const bell = {
  emblem: () =>
    h("svg.bell", { viewBox: "0 0 100 90" },
      h("path.body", { d: BELL }),
      h("path.bands", { d: BANDS }),
      h("circle.boss", { cx: 50, cy: 56, r: 5 })),
  cast: (state) => state.royale?.fighters,
  stage,
  board,
  secrets,
  dress,
  oneTap: [],
  occasion,
  stakes,
  turningPoints: ["opponent_challenged", "ability_revealed", "fighter_died", "fates_revealed"],
  veiled: ["fate_drawn", "wish_written"],
  notes,
};
