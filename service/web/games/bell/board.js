// The fighters' sheets, the viewer's secrets, and the locations fought in.

import { h } from "../../lib/dom.js";
import { plain, prose } from "../../ui/prose.js";
import { t } from "./wording.js";

export function board(scene) {
  const { fighters, locations, battle } = scene.state.royale;
  const current = locations.find(({ id }) => id === battle?.location);
  const earlier = locations.filter((each) => each !== current).map((each) => locationSheet(scene, each));
  return [
    current && [h("h2.rubric", t.location), locationSheet(scene, current)],
    h("h2.rubric", t.fighters),
    h("ul.sheets", fighters.map((fighter) => sheet(scene, fighter))),
    earlier.length > 0 && h("details.locations", h("summary", t.locations), earlier),
  ];
}

/** While they are secret they stay folded, since others may see the screen. A revealed power is on the sheet. */
export function secrets(scene) {
  const own = scene.state.royale.fighters.find(({ seat }) => seat === scene.state.seat);
  if (!own?.ability && !own?.fate) return null;
  const isSecret = own.seat === scene.me && own.granted === null;
  return h("details.secrets", { id: "secrets", open: !isSecret, tabindex: -1 },
    h("summary", isSecret ? t.secrets : t.sheetOf(plain(scene.name(own.seat)))),
    h("dl", secretRows(scene, own.stage === 3 ? { ...own, ability: { ...own.ability, name: undefined } } : own)));
}

const row = (label, ...value) => h("div", h("dt", label), h("dd", value));

/** As much of a fighter's power, fate and wish as this viewer knows. */
function secretRows(scene, { ability, fate, wish }) {
  const notes = scene.guide.field("create_fighter", "ability").members.filter((member) => !member.required);
  const note = ({ name, label }) =>
    ability[name] && h("div.detail", h("small", label), scene.text("p", ability[name]));
  const told = ability?.name !== undefined && [scene.text("b", ability.name), scene.text("p", ability.description)];
  const power = ability ? [told, ...notes.map(note)].filter(Boolean) : [];
  return [
    fate && row(t.fate, h("b.fate", t.ordinal(fate))),
    wish && row(t.wish, scene.text("p", wish)),
    power.length > 0 && row(t.power, power),
  ];
}

export function conditionTag({ guide }, { condition, rank }) {
  const isWell = condition === "well";
  const parts = [!isWell && guide.term("condition", condition).label, rank && t.ordinal(rank)].filter(Boolean);
  return parts.length > 0 && h("span.tag", { class: isWell ? "good" : "bad" }, parts.join(" · "));
}

function sheet(scene, fighter) {
  const { seat, trait, stage, ability, backstories } = fighter;
  const pips = [1, 2, 3].map((each) => h("i", { class: each <= stage && "lit" }));
  const isOwn = seat === scene.state.seat;
  const revealed = stage === 3 && ability && { name: ability.name, description: ability.description };
  const { options, step, waiting_for: awaited } = scene.state;
  const mayChallenge = options.turn_order === "free" && step === "challenge" && awaited.includes(seat);
  return scene.sheet(seat, [mayChallenge && h("span.tag.to-challenge", t.toChallenge), conditionTag(scene, fighter)],
    trait && scene.text("p", trait),
    stage > 0 && h("p.stages", pips, scene.guide.term("stage", stage).label),
    h("dl", secretRows(scene, isOwn ? { ability: revealed } : fighter)),
    backstories.length > 0 && h("details.past", { open: isOwn },
      h("summary", t.backstories(backstories.length)),
      h("ul.backstories", backstories.map(({ text }) => h("li", scene.text("p", text))))));
}

function locationSheet(scene, { id, name, props }) {
  const prop = (each) =>
    h("li", { key: each.id }, each.used ? [h("s", prose(each.name)), h("span.unseen", t.used)] : prose(each.name));
  return h("div.location", { key: id },
    scene.text("h3", name),
    props.length ? h("ul.props", { lang: scene.state.language }, props.map(prop)) : h("p.hint", t.noProps));
}
