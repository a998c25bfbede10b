// A state with what is needed to put it into words. Every view of the table takes one.

import { games } from "../games/index.js";
import { h } from "../lib/dom.js";
import { guides } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { foldedIfLong } from "../ui/long.js";
import { toldApart } from "../ui/names.js";
import { bare, prose } from "../ui/prose.js";
import { ownPortrait, portrait } from "./gallery.js";

const t = bilingual({
  you: ["あなた", "you"],
  bot: ["ボット", "bot"],
  wasBot: ["一部ボット", "partly a bot"],
});

export const seatClass = (seat) => `seat-${seat % 6}`;

export class Scene {
  #players;
  #characters;

  /** `me` is this browser's own seat; in a replay, `state.seat` may be another. */
  constructor(state, session) {
    Object.assign(this, { state, session, me: session.seat, guide: guides.get(state.game), game: games[state.game] });
    this.#players = toldApart(state.players);
    this.#characters = toldApart(this.game.cast(state) ?? []);
  }

  player(seat) {
    return this.#players.get(seat);
  }

  character(seat) {
    return this.#characters.get(seat);
  }

  name(seat) {
    return this.character(seat) ?? this.player(seat);
  }

  /** Whether an entry's caption tells a secret of this player's, which someone beside them should not see. */
  isVeiled({ type, seat }) {
    return seat === this.me && this.state.status === "playing" && this.game.veiled.includes(type);
  }

  /** Says that a bot plays the seat, or has played it. */
  botNote(seat) {
    if (this.state.players.find((player) => player.seat === seat)?.bot) return t.bot;
    return this.state.bot_played.includes(seat) && t.wasBot;
  }

  /** What a player wrote, marked with the table's language, which decides the shapes of kanji. */
  text(selector, text, mostLines = 4) {
    return foldedIfLong(h(`${selector}.prose`, { lang: this.state.language }, prose(text)), text, mostLines);
  }

  /** Of a seat's character, as `{target}`, or of an NPC, as `{speaker}`. */
  portrait(whose) {
    return portrait(this.session, this.session.pictures.of({ role: "portrait", ...whose })?.seq);
  }

  avatar(seat, name = this.name(seat)) {
    const [first] = new Intl.Segmenter().segment(bare(name ?? ""));
    const face = this.portrait({ target: seat }) ?? first?.segment ?? "?";
    return h("span.avatar", { class: seatClass(seat), "aria-hidden": true }, face);
  }

  /** A seat's character, with its player beneath. */
  person(seat) {
    const player = this.name(seat) !== this.player(seat) && prose(this.player(seat));
    const notes = [player, seat === this.me && t.you, this.botNote(seat)];
    const dotted = notes.filter(Boolean).map((note, index) => [index > 0 && " · ", note]);
    return h("span.person", this.avatar(seat), h("span", h("b", prose(this.name(seat))), h("small", dotted)));
  }

  /** The frame of a character sheet. */
  sheet(seat, badge, ...body) {
    return h("li.sheet", { key: seat, class: seatClass(seat), "data-seat": seat },
      h("div.heading", this.person(seat), badge),
      body,
      seat === this.me && ownPortrait(this.session));
  }
}
