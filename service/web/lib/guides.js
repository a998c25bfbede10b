// What `GET /v1/games` says of each game: every label, piece of guidance and error message.

import { insist } from "./api.js";
import { bilingual, language, listed } from "./language.js";

// The API's messages are for those who write clients, and these few would puzzle a player.
const messages = bilingual({
  unreachable: ["サーバーにつながりません。少し待ってからお試しください。", "The server is out of reach. Try again soon."],
  bad_token: [
    "この席のリンクは使えません。途中で切れているか、新しいものに変わっています。",
    "This seat link does not work. It is cut short, or has been replaced.",
  ],
  operator_key_required: ["運営者のキーがないため、新しい卓は作れません。", "No table was opened, since that needs the operator's key."],
  token_required: ["その操作には、この卓の席が必要です。", "That needs a seat at this table."],
  session_not_found: [
    "卓が見つかりません。非公開の卓は、席のリンクか招待リンクから開いてください。",
    "No table was found. A private one opens only from a seat link or an invite.",
  ],
  stale_state: [
    "届く前に場面が進んだため、送りませんでした。書いた文章があれば、入力欄に戻してあります。",
    "The game moved on before this arrived, so it was not sent. Anything you wrote is back in its form.",
  ],
});
const t = bilingual({
  invalid: [(labels) => `「${labels}」の内容を確かめてください。`, (labels) => `Check what is in “${labels}”.`],
  retry: [(minutes) => `あと${minutes}分ほどでできるようになります。`, (minutes) => ` Try again in about ${minutes} min.`],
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

  event(type) {
    return this.events.find((event) => event.id === type);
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

/** `fields` are those of the form that was sent, to name the ones at fault. What is no Problem is thrown on. */
export function explain(problem, fields = []) {
  const { code, message, status, errors = {}, retryAfter } = problem;
  if (!code) throw problem;
  const faulty = fields.filter(({ name }) => Object.keys(errors).some((path) => path.split(".")[0] === name));
  if (faulty.length) return t.invalid(listed(faulty.map(({ label }) => label)).join(""));
  const wait = status === 409 && retryAfter ? t.retry(Math.ceil(retryAfter / 60)) : "";
  return (messages[code] ?? anyGuide().errors[code] ?? message) + wait;
}
