import { h } from "../../lib/dom.js";
import { prose } from "../../ui/prose.js";
import { board } from "./board.js";
import { entryNotes, stage } from "./stage.js";
import { t } from "./wording.js";

const BELL = "M46 12a4 5 0 0 1 8 0v5c12 1 17 7 18 19l2 32 4 6v4H22v-4l4-6 2-32c1-12 6-18 18-19z";
const BANDS = "M28 34h44M27 56h46M26 68h48M44 34v34M56 34v34";

const byId = (things, id) => things.find((each) => each.id === id);

const choices = {
  opponent: (scene, seat) => scene.person(seat),
  location({ state }, id) {
    const { name, props } = byId(state.royale.locations, id);
    return [h("b", prose(name)), h("small", t.propsLeft(props.filter((prop) => !prop.used).length))];
  },
  day({ state }, day) {
    if (day === state.royale.day) return false;
    return day === null ? t.today(state.royale.day) : t.day(day);
  },
  props: ({ state }, id) => prose(byId(state.royale.locations.flatMap(({ props }) => props), id).name),
  overrides: (scene, id) => id && scene.text("span", byId(scene.state.royale.battle.entries, id).text),
  harm: (scene, harm) =>
    harm && [h("small", prose(scene.name(harm.seat))), h("b", scene.guide.term("level", harm.level).label)],
};

function annotate(scene, event, log) {
  if (event.type === "wish_told") return { notes: [h("span.tag", event.data.granted ? t.granted : t.denied)] };
  if (event.type === "backstory_given") return { notes: [h("span.tag", "→ ", prose(scene.name(event.data.to)))] };
  if (!event.data.props) return {};
  const undone = log.slice(event.seq, scene.state.seq).some(({ data }) => data.overrides === event.seq);
  return { notes: entryNotes(scene, { ...event.data, overridden: undone }), undone };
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
  choices,
  oneTap: [],
  leading: ["accept_harm", "ring_bell"],
  written: (guide) => ({
    fighter_created: "create_fighter",
    location_opened: "open_location",
    prop_added: "add_prop",
    action_described: "describe",
    ability_used: "use_ability",
    ability_revealed: guide.field("create_fighter", "ability").members.filter((member) => member.required),
    backstory_given: "give_backstory",
    fighter_revived: "revive",
    wish_told: [{ ...guide.field("write_wish", "text"), name: "wish" }, guide.field("tell_wish", "text")],
  }),
  writtenInSecret: ["fighter_created", "wish_written"],
  turningPoints: ["opponent_challenged", "ability_revealed", "fighter_died", "fates_revealed"],
  annotate,
};
