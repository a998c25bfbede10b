// The fields that people write in.

import { bilingual } from "../lib/language.js";

const t = bilingual({
  name: ["プレイヤー名", "Player name"],
  nameHint: ["卓のみんなに表示されます。キャラクターの名前はあとで決めます。", "How the table knows you. Your character comes later."],
  title: ["物語の題名", "Title of the story"],
});

export const NAME = { name: "name", kind: "line", max_length: 100, required: true, label: t.name, hint: t.nameHint };
export const TITLE = { name: "title", kind: "line", max_length: 100, required: false, label: t.title };

/** The fields of an event's words, as the guide describes them. Only what an NPC says has a speaker. */
export function fieldsOf({ guide }, { type, data, voice }) {
  const words = guide.event(type)?.words.filter(({ name }) => name !== "speaker") ?? [];
  return (voice ?? data.voice) === "npc" ? [...words, { ...guide.field("say", "speaker"), required: true }] : words;
}

/** What one field of an entry's words now says. Undefined if it is empty or erased. */
export function wordsIn({ texts, revoiced, npc }, name) {
  if (name === "speaker" && revoiced) return npc ?? undefined;
  return texts.find(({ field, secret }) => field === name && !secret)?.text;
}
