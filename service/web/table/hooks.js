// Discord webhooks, for the host, where the operator allows them.

import { h } from "../lib/dom.js";
import { UnsavedDraft } from "../lib/drafts.js";
import { bilingual } from "../lib/language.js";
import { notify, once, redraw } from "../ui/page.js";
import { plain } from "../ui/prose.js";
import { textField } from "../ui/typing.js";

const t = bilingual({
  title: ["Discordに知らせる", "Post to Discord"],
  url: ["ウェブフックのURL", "Webhook URL"],
  urlHint: [
    "チャンネルの設定の「連携サービス」で作れます。観戦者に見える内容と、誰の番かが届きます。",
    "Make one under Integrations in the channel's settings. It gets what a spectator sees, and whose move it is.",
  ],
  mentions: ["番が来た人にメンションする", "Mention whoever is to move"],
  userId: [(name) => `${name}のユーザーID`, (name) => `User ID of ${name}`],
  digits: ["ユーザーIDは数字だけです。", "A user ID is digits alone."],
  refused: [
    "このURLには送れません。ウェブフックのURLを、そのまま貼り付けてください。",
    "This server cannot post to that URL. Paste the webhook's URL just as it is.",
  ],
  sure: [
    "この先に書かれる物語が、そのチャンネルに届きます。届いたものは、ここで消してもDiscordに残ります。",
    "The story from here on goes to that channel. What has arrived stays in Discord, even if it is erased here.",
  ],
  add: ["追加する", "Add"],
  remove: ["外す", "Remove"],
  removeSure: ["このウェブフックへの送信をやめますか？", "Stop posting to this webhook?"],
  failing: ["届いていません", "Not getting through"],
});

// Whoever has the URL can post to the channel.
const draft = new UnsavedDraft();
/** Null until it is known that this server has webhooks. */
let listed = null;

export async function loadHooks(session) {
  try {
    ({ hooks: listed } = await session.read("/hooks"));
  } catch (problem) {
    if (!problem.code) throw problem;
  }
  redraw();
}

export function hooks(session, scene) {
  if (!listed) return null;
  const people = scene.state.players.filter(({ bot }) => !bot).map(({ seat }) => seat);
  const userId = (seat) => {
    const field = { name: `user-${seat}`, kind: "line", label: t.userId(plain(scene.player(seat))) };
    return textField(draft, field, { inputmode: "numeric", pattern: "\\s*[0-9０-９]*\\s*", title: t.digits });
  };
  const url = { name: "url", kind: "line", required: true, label: t.url, hint: t.urlHint };
  return h("form.hooks", { onsubmit: once(() => confirm(t.sure) && add(session, people)) },
    h("h3", t.title),
    h("ul", listed.map((hook) => row(session, hook))),
    textField(draft, url, { type: "url" }),
    h("details", h("summary", t.mentions), people.map(userId)),
    h("button", t.add));
}

async function add(session, people) {
  const ids = people.map((seat) => [seat, draft.values[`user-${seat}`]?.normalize("NFKC").trim()]);
  const mentions = Object.fromEntries(ids.filter(([, id]) => id));
  try {
    await session.call("POST", "/hooks", { url: draft.values.url.trim(), format: "discord", mentions });
    draft.values = {};
  } catch (problem) {
    if (problem.status !== 422) throw problem;
    notify(Object.keys(problem.errors).some((field) => field.startsWith("mentions")) ? t.digits : t.refused);
  } finally {
    await loadHooks(session);
  }
}

function row(session, { id, origin, failing }) {
  const remove = once(async () => {
    if (!confirm(t.removeSure)) return;
    await session.call("DELETE", `/hooks/${id}`);
    await loadHooks(session);
  });
  return h("li.row", { key: id },
    h("span", origin),
    failing && h("span.tag.bad", t.failing),
    h("button.plain", { type: "button", onclick: remove }, t.remove));
}
