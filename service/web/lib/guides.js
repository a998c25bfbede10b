// What `GET /v1/games` says of each game: every label, piece of guidance and error message.

import { insist } from "./api.js";
import { bilingual, language } from "./language.js";

const t = bilingual({
  unreachable: ["サーバーにつながりません。少し待ってからお試しください。", "The server is out of reach. Try again soon."],
});

export const guides = new Map();

class Guide {
  constructor(given) {
    Object.assign(this, given);
  }

  command(id) {
    return this.commands.find((command) => command.id === id);
  }

  field(command, name) {
    return this.command(command).fields.find((field) => field.name === name);
  }

  phase(id) {
    return this.phases.find((phase) => phase.id === id);
  }

  term(kind, id) {
    return this.terms[kind]?.find((term) => term.id === String(id)) ?? { label: String(id) };
  }
}

export async function loadGuides() {
  const { games } = await insist("/games", { query: { lang: language } });
  for (const game of games) guides.set(game.id, new Guide(game));
}

export const anyGuide = () => guides.values().next().value;

export const isText = (field) => field.kind === "line" || field.kind === "text";

export function explain(problem) {
  return problem.code === "unreachable" ? t.unreachable : (anyGuide().errors[problem.code] ?? problem.message);
}
