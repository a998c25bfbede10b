// The fighters' sheets, the viewer's secrets, and the places fought in.

import { h } from "../../lib/dom.js";
import { plain, prose } from "../../ui/prose.js";
import { t } from "./wording.js";

export function board(scene) {
  const { fighters, locations, battle } = scene.state.royale;
  const own = fighters.find(({ seat }) => seat === scene.state.seat);
  const earlier = locations.filter(({ id }) => id !== battle?.location);
  return [
    own && (own.ability || own.fate) && h("details.secrets", { open: true },
      h("summary", own.seat === scene.me ? t.secrets : t.secretsOf(plain(scene.name(own.seat)))),
      h("dl", secretRows(scene, own))),
    h("h2.rubric", t.fighters),
    h("ul.sheets", fighters.map((fighter) => sheet(scene, fighter, fighter !== own))),
    earlier.length > 0 && h("details.places", h("summary", t.places), earlier.map((each) => locationSheet(scene, each))),
  ];
}

const row = (label, ...value) => h("div", h("dt", label), h("dd", value));

/** As much of a fighter's power, fate and wish as this viewer knows. */
function secretRows(scene, { ability, fate, wish }) {
  const notes = scene.guide.field("create_fighter", "ability").members.filter((member) => !member.required);
  return [
    fate && row(t.fate, h("b.fate", t.place(fate))),
    wish && row(t.wish, scene.text("p", wish)),
    ability && row(t.power,
      scene.text("b", ability.name),
      scene.text("p", ability.description),
      notes.map(({ name, label }) => ability[name] && h("p.detail", h("small", label), scene.text("span", ability[name])))),
  ];
}

export function conditionTag({ guide }, { condition, rank }) {
  const label = [condition !== "well" && guide.term("condition", condition).label, rank && t.place(rank)];
  return label.some(Boolean) && h("span.tag", { class: condition === "well" ? "good" : "bad" }, label.filter(Boolean).join(" · "));
}

function sheet(scene, fighter, withSecrets) {
  const { seat, trait, stage, backstories } = fighter;
  const pips = [1, 2, 3].map((each) => h("i", { class: each <= stage && "lit" }));
  return scene.sheet(seat, conditionTag(scene, fighter),
    trait && scene.text("p", trait),
    stage > 0 && h("p.stages", pips, scene.guide.term("stage", stage).label),
    h("dl",
      backstories.length > 0 && row(t.backstory, backstories.map(({ text }) => scene.text("p", text))),
      withSecrets && secretRows(scene, fighter)));
}

export function locationSheet(scene, { id, name, props }) {
  const prop = (each) =>
    h("li", { key: each.id }, each.used ? [h("s", prose(each.name)), h("span.unseen", t.used)] : prose(each.name));
  return h("div.location", { key: id },
    scene.text("h3", name),
    props.length ? h("ul.props", { lang: scene.state.language }, props.map(prop)) : h("p.hint", t.noProps));
}
