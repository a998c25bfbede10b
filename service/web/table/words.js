// What was written in each event, as it now stands. The API serves events as stored, so amendments are applied here.

import { isText } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";

const t = bilingual({
  name: ["プレイヤー名", "Player name"],
  nameHint: ["卓のみんなに表示されます。キャラクターの名前はあとで決めます。", "How the table knows you. Your character comes later."],
  title: ["物語の題名", "Title of the story"],
});

export const NAME = { name: "name", kind: "line", max_length: 100, required: true, label: t.name, hint: t.nameHint };
export const TITLE = { name: "title", kind: "line", max_length: 100, required: false, label: t.title };

export const REVISIONS = ["words_amended", "words_retracted"];

/** The table's own written events, which alone can be revised during play. */
export const TABLE_WORDS = {
  session_created: [TITLE],
  player_joined: [NAME],
  player_renamed: [NAME],
  line_spoken: "say",
};

/** The fields of an event's words, as the guide describes them. */
export function fieldsOf({ guide, game }, event) {
  const source = TABLE_WORDS[event.type] ?? game.written(guide)[event.type] ?? [];
  return Array.isArray(source) ? source : guide.command(source).fields.filter(isText);
}

/** Each event with `said`, its standing words; `player`, its seat's name at the time; and whether it was `amended`. */
export function standing(events) {
  const told = events.map((event) => ({ ...event, said: { ...event.words } }));
  for (const { type, data, words } of events) {
    const target = type === "words_amended" && words && told[data.event - 1];
    if (target) Object.assign(target, { amended: true, said: { ...target.said, [data.field]: words.text } });
  }
  const names = new Map();
  for (const event of told) {
    if (["player_joined", "player_renamed"].includes(event.type)) names.set(event.seat, event.said.name);
    event.player = names.get(event.seat);
  }
  return told;
}
