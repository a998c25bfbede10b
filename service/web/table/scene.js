// A state with what is needed to put it into words. Every view of the table takes one.

import { games } from "../games/index.js";
import { h } from "../lib/dom.js";
import { guides } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { plain, prose } from "../ui/prose.js";

const t = bilingual({ you: ["あなた", "you"], waited: ["考え中", "to move"] });

export const seatClass = (seat) => `seat-${seat % 6}`;

export class Scene {
  /** `me` is this browser's own seat; in a replay, `state.seat` may be another. */
  constructor(state, me) {
    Object.assign(this, { state, me, guide: guides.get(state.game), game: games[state.game] });
  }

  player(seat) {
    return this.state.players.find((player) => player.seat === seat)?.name;
  }

  character(seat) {
    return this.game.cast(this.state)?.find((each) => each.seat === seat)?.name;
  }

  name(seat) {
    return this.character(seat) ?? this.player(seat);
  }

  /** What a player wrote, marked with the table's language, which decides the shapes of kanji. */
  text(selector, text) {
    return h(`${selector}.prose`, { lang: this.state.language }, prose(text));
  }

  avatar(seat, name = this.name(seat)) {
    return h("span.avatar", { class: seatClass(seat), "aria-hidden": true }, name ? [...plain(name)][0] : "?");
  }

  /** A seat's character, with its player beneath. */
  person(seat) {
    const notes = [this.character(seat) && plain(this.player(seat)), seat === this.me && t.you].filter(Boolean);
    return h("span.person",
      this.avatar(seat),
      h("span", h("b", prose(this.name(seat))), h("small", notes.join(" · "))));
  }

  /** The frame of a character sheet. */
  sheet(seat, badge, ...body) {
    const waited = this.state.waiting_for.includes(seat);
    return h("li.sheet", { key: seat, class: seatClass(seat), "data-seat": seat },
      h("div.heading", this.person(seat), waited && h("span.tag.waited", t.waited), badge),
      body);
  }
}
