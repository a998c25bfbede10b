// Discord webhooks, where the operator allows them: the table's, for the host, and each player's own.

import { h } from "../lib/dom.js";
import { UnsavedDraft } from "../lib/drafts.js";
import { bilingual, language } from "../lib/language.js";
import { keepSeatNote, seatNote } from "../lib/seats.js";
import { notify, once, redraw } from "../ui/page.js";
import { goTo } from "../ui/place.js";
import { plain } from "../ui/prose.js";
import { textField } from "../ui/typing.js";

const BY_SCOPE = {
  table: bilingual({
    title: ["Discordに知らせる", "Post to Discord"],
    hint: [
      "チャンネルの設定の「連携サービス」で作れます。観戦者に見える内容と、誰の番かが届きます。",
      "Make one under Integrations in the channel's settings. It gets what a spectator sees, and whose move it is.",
    ],
    refused: [
      "このURLには送れません。誰も自分用に使っていないウェブフックのURLを、そのまま貼り付けてください。",
      "This server cannot post to that URL. Paste the whole URL of a webhook that no player uses as their own.",
    ],
    mentions: ["番が来た人にメンションする", "Mention whoever is to move"],
    sure: [
      "この先に書かれる物語が、そのチャンネルに届きます。届いたものは、ここで消してもDiscordに残ります。",
      "The story from here on goes to that channel. What has arrived stays in Discord, even if it is erased here.",
    ],
  }),
  seat: bilingual({
    title: ["自分のDiscordに知らせる", "Tell me in Discord"],
    hint: [
      "自分しか読めないチャンネルの設定の「連携サービス」で作ってください。あなたの番が来たときだけ届きます。",
      "Make one under Integrations, in the settings of a channel that only you can read. It posts only when you are needed.",
    ],
    refused: [
      "このURLには送れません。ほかの誰も使っていないウェブフックを作り、そのURLをそのまま貼り付けてください。",
      "This server cannot post your calls there. Paste the whole URL of a webhook that nobody else here uses.",
    ],
    mentions: ["自分にメンションする", "Mention me"],
    sure: [
      "知らせには、あなたの手札や秘密も入ります。そのチャンネルを読めるのは、あなただけですか？",
      "These messages hold your hand and your secrets too. Are you the only one who can read that channel?",
    ],
  }),
};
const t = bilingual({
  url: ["ウェブフックのURL", "Webhook URL"],
  userId: [(name) => `${name}のユーザーID`, (name) => `User ID of ${name}`],
  digits: ["ユーザーIDは、19桁までの数字です。", "A user ID is a number of up to 19 digits."],
  add: ["追加する", "Add"],
  remove: ["外す", "Remove"],
  removeSure: ["このウェブフックへの送信をやめますか？", "Stop posting to this webhook?"],
  failing: ["届いていません", "Not getting through"],
  ended: ["停止しました", "Stopped"],
  troubled: ["Discordへの知らせに問題があります", "There is trouble posting to Discord"],
  look: ["設定を見る", "See the settings"],
  dismiss: ["閉じる", "Dismiss"],
});

// In milliseconds. A new hook posts a greeting at once, which shows whether it works.
const [SOON, WHILE_NEW, LATER] = [1000, 15_000, 20_000];

// Whoever has the URL can post to the channel.
const drafts = { table: new UnsavedDraft(), seat: new UnsavedDraft() };
/** Null until it is known that this server has webhooks. */
let listed = null;
let isAsked = false;
let addedAt = 0;
let timer;

/** Those that this seat looks after. */
const own = (session) => listed?.filter(({ scope }) => scope === "seat" || session.isHost) ?? [];

/** Reads the list, and goes on reading it while a hook is live, since the stream says nothing of hooks. */
export async function loadHooks(session) {
  isAsked = true;
  let mayPass = false;
  try {
    ({ hooks: listed } = await session.read("/hooks", { ended: true, lang: language }));
  } catch (problem) {
    if (!problem.code) throw problem;
    ({ mayPass } = problem);
    if (!mayPass) listed = null;
  }
  clearTimeout(timer);
  const wait = Date.now() - addedAt < WHILE_NEW ? SOON : LATER;
  if (session.state && (mayPass || own(session).some(({ ended }) => !ended))) timer = setTimeout(loadHooks, wait, session);
  redraw();
}

/** For the top of the page, as nobody opens a fold to look for trouble. */
export function hookTroubles(session) {
  if (!isAsked && session.seat !== null) loadHooks(session);
  const seen = seatNote(session, "seenTroubles") ?? [];
  const troubleKey = ({ id, failing, ended, trouble }) => `${id} ${ended} ${trouble.code} ${failing || trouble.at}`;
  const troubled = own(session).filter(({ trouble }) => trouble);
  const fresh = troubled.filter((hook) => !seen.includes(troubleKey(hook)));
  return fresh.length > 0 && h("div.panel.guarded.hook-trouble", { role: "status" },
    h("div", h("h3", t.troubled), fresh.map(({ trouble }) => h("p.fault", trouble.detail))),
    h("div.buttons",
      h("button.harmless", { onclick: () => goTo(fresh[0].scope === "seat" ? "calls" : "table-hooks") }, t.look),
      h("button", { onclick: () => keepSeatNote(session, "seenTroubles", troubled.map(troubleKey)) }, t.dismiss)));
}

export function hooks(session, scene, scope) {
  if (!listed) return null;
  const [draft, words] = [drafts[scope], BY_SCOPE[scope]];
  const shown = listed.filter((hook) => hook.scope === scope);
  const people = scope === "seat" ? [session.seat] : scene.state.players.filter(({ bot }) => !bot).map(({ seat }) => seat);
  const userId = (seat) => {
    const field = { name: `user-${seat}`, kind: "line", label: t.userId(plain(scene.player(seat))) };
    return textField(draft, field, { inputmode: "numeric", pattern: "\\s*[0-9０-９]*\\s*", title: t.digits });
  };
  const url = { name: "url", kind: "line", required: true, label: t.url, hint: words.hint };
  const hasRoom = scope === "table" || shown.every(({ ended }) => ended);
  return h("form.hooks", { id: `${scope}-hooks`, tabindex: -1, onsubmit: once(() => confirm(words.sure) && add(session, scope, people)) },
    h("h3", words.title),
    h("ul", { "aria-live": "polite" }, shown.map((hook) => row(session, hook))),
    hasRoom && [
      textField(draft, url, { type: "url" }),
      h("details", h("summary", words.mentions), people.map(userId)),
      h("button", t.add),
    ]);
}

async function add(session, scope, people) {
  const draft = drafts[scope];
  const ids = people.map((seat) => [seat, draft.values[`user-${seat}`]?.normalize("NFKC").trim()]);
  const mentions = Object.fromEntries(ids.filter(([, id]) => id));
  try {
    await session.call("POST", "/hooks", { url: draft.values.url.trim(), format: "discord", mentions, scope });
    draft.values = {};
    addedAt = Date.now();
  } catch (problem) {
    if (problem.status !== 422) throw problem;
    notify(Object.keys(problem.errors).some((field) => field.startsWith("mentions")) ? t.digits : BY_SCOPE[scope].refused);
  } finally {
    await loadHooks(session);
  }
}

function row(session, { id, origin, failing, ended, trouble }) {
  const remove = once(async () => {
    if (!ended && !confirm(t.removeSure)) return;
    await session.call("DELETE", `/hooks/${id}`);
    await loadHooks(session);
  });
  return h("li", { key: id },
    h("div.row",
      h("span", origin),
      (ended || failing) && h("span.tag.bad", ended ? t.ended : t.failing),
      h("button.plain", { type: "button", onclick: remove }, t.remove)),
    trouble && h("p.fault", trouble.detail));
}
