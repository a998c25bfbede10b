import { bilingual } from "../../lib/language.js";

const ordinal = (n) => ["1st", "2nd", "3rd"][n - 1] ?? `${n}th`;

export const t = bilingual({
  fighters: ["参戦者", "Fighters"],
  location: ["戦いの場所", "Where the battle is"],
  turnOver: ["タップして運命を見る", "Tap to see your fate"],
  locations: ["これまでの場所", "Earlier places"],
  date: [(day) => `12月${day}日`, (day) => `${day} December`],
  versus: ["対", "vs"],
  noProps: ["背景物はまだありません。", "No props yet."],
  ownHarm: ["自分の参戦者を傷つける", "Hurt your own fighter"],
  used: ["（使用済み）", " (used)"],
  undone: ["覆された", "Undone"],
  toChallenge: ["この一巡の手番がまだ", "Yet to challenge this round"],
  offeredEnd: ["切り上げを申し出中", "Offers to end"],
  secrets: ["あなただけの秘密", "For your eyes only"],
  sheetOf: [(name) => `${name}のシート`, (name) => `${name}'s sheet`],
  power: ["異能力", "Power"],
  fate: ["運命", "Fate"],
  rank: ["順位", "Rank"],
  wish: ["願い", "Wish"],
  backstories: [(n) => `背景 ${n}件`, (n) => `Backstories: ${n}`],
  ordinal: [(n) => `${n}位`, ordinal],
  granted: ["叶った", "Granted"],
  denied: ["叶わなかった", "Not granted"],
});
