// What was written in each event, as it now stands. The API serves events as stored, so amendments are applied here.

import { bilingual } from "../lib/language.js";
import { load, namesUnder, save } from "../lib/storage.js";

const t = bilingual({
  name: ["プレイヤー名", "Player name"],
  nameHint: ["卓のみんなに表示されます。キャラクターの名前はあとで決めます。", "How the table knows you. Your character comes later."],
  title: ["物語の題名", "Title of the story"],
});

export const NAME = { name: "name", kind: "line", max_length: 100, required: true, label: t.name, hint: t.nameHint };
export const TITLE = { name: "title", kind: "line", max_length: 100, required: false, label: t.title };

export const REVISIONS = ["words_amended", "words_retracted"];

/** The fields of an event's words, as the guide describes them. Only an NPC's line has a speaker. */
export function fieldsOf({ guide }, { type, data }) {
  return guide.event(type)?.words.filter(({ name }) => name !== "speaker" || data.voice === "npc") ?? [];
}

/**
 * Each event with `said`, its standing words, and whether they were `amended`; `player`, its seat's name at the time,
 * and whether it was made `byBot`; and `takenBackAt`, the seq that undid the move it belongs to.
 */
export function standing(events) {
  const told = events.map((event) => ({ ...event, said: withoutSalt(event.words) }));
  for (const { seq, type, data, words } of events) {
    const target = told[data.event - 1];
    if (type === "words_amended" && words) {
      Object.assign(target, { amended: true, said: { ...target.said, [data.field]: words.text } });
    } else if (type === "move_taken_back") {
      for (const event of sameCommand(told, target)) event.takenBackAt = seq;
    }
  }
  const [names, bots] = [new Map(), new Set()];
  for (const event of told) {
    const { type, seat, data } = event;
    if (["player_joined", "player_renamed"].includes(type)) names.set(seat, event.said.name);
    if (["bot_added", "seat_handed_to_bot"].includes(type)) bots.add(data.target);
    if (type === "seat_resumed") bots.delete(seat);
    // A player can still talk while a bot has their seat.
    Object.assign(event, { player: names.get(seat), byBot: bots.has(seat) && type !== "line_spoken" });
  }
  return told;
}

const withoutSalt = (words) => Object.fromEntries(Object.entries(words ?? {}).filter(([name]) => name !== "salt"));

/** The events of one command follow each other, and bear one time. */
function* sameCommand(log, first) {
  for (let index = first.seq - 1; log[index]?.at === first.at; index++) yield log[index];
}

/** An unsent correction repeats most of the text, so it goes when that is erased, whichever seat began it. */
export function dropErasedCorrections({ id, log }) {
  for (const name of namesUnder(`draft/${id}`)) {
    const [, seq] = name.match(/\/amend-(\d+)/) ?? [];
    const event = log[seq - 1];
    if (!event) continue;
    const since = log.slice(load(name).begun ?? 0).filter(({ type }) => type === "words_retracted");
    // Words that opened a secret are also erased by way of that secret's event.
    const isBlank = !Object.values(event.said).some(Boolean);
    if (since.some(({ data }) => data.event === event.seq || isBlank)) save(name, null);
  }
}
