import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";

const t = bilingual({
  flow: ["ゲームの流れ", "How it goes"],
  manners: ["語りの心得", "Keep in mind"],
  players: [(least, most) => `${least}〜${most}人`, (least, most) => `${least}–${most} players`],
});

export const playerCount = (guide) => t.players(guide.players.min, guide.players.max);

export function rules(guide) {
  return h("div.rules",
    h("h2.rubric", t.flow),
    h("ol.steps", guide.how_it_goes.map((step) => h("li", step))),
    h("h2.rubric", t.manners),
    h("ul.manners", guide.guidance.map((line) => h("li", line))));
}
