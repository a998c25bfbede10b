// The story as a file. It is fetched and then saved, since a plain link could not carry the token.

import { request, unreachable } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { choiceField, fold } from "../ui/fields.js";
import { once } from "../ui/page.js";
import { replayOf } from "./replay.js";

const t = bilingual({
  title: ["物語を持ち帰る", "Download the story"],
  html: [["ウェブページ", "HTML"], ["Web page", "HTML"]],
  epub: [["電子書籍", "EPUB"], ["E-book", "EPUB"]],
  md: [["Markdown", "ブログやメモに"], ["Markdown", "For a blog or notes"]],
  txt: [["テキスト", "小説投稿サイトに"], ["Plain text", "For fiction sites"]],
  ccfolia: [["ココフォリア形式", "ログ整形ツールに"], ["CCFOLIA log", "For log formatters"]],
  archive: [["アーカイブ", "秘密を含む全記録"], ["Archive", "The whole log, secrets too"]],
  mechanics: [["判定や進行", "入れる", "入れない"], ["Game mechanics", "Include", "Leave out"]],
  names: [["プレイヤー名", "載せる", "伏せる"], ["Players' names", "Show", "Hide"]],
  chatter: [["雑談", "入れない", "入れる"], ["Chatter", "Leave out", "Include"]],
  writing: [["組み方（HTML・EPUB）", "おまかせ", "縦書き", "横書き"], ["Writing (HTML, EPUB)", "Automatic", "Vertical", "Horizontal"]],
  site: [["投稿先（テキスト）", "カクヨム", "小説家になろう", "pixiv"], ["Site (plain text)", "Kakuyomu", "Narou", "pixiv"]],
});

const NARRATIVES = ["html", "epub", "md", "txt", "ccfolia"];
// The API's default comes first. Each one's wording is its label, and then a label for each value.
const OPTIONS = {
  mechanics: [true, false],
  names: ["both", "character"],
  chatter: [false, true],
  writing: [null, "vertical", "horizontal"],
  site: ["kakuyomu", "narou", "pixiv"],
};

export function downloads(session) {
  const draft = session.draft("download");
  const option = ([name, values]) => {
    const [label, ...faces] = t[name];
    const options = values.map((value, index) => ({ value, face: faces[index] }));
    return choiceField(draft, { name, label }, options, draft.values[name] ?? values[0]);
  };
  const button = (format) =>
    h("button", { key: format, value: format, onclick: once(() => download(session, format, draft.values)) },
      h("b", t[format][0]),
      h("small", t[format][1]));
  return fold("downloads", t.title,
    h("div.formats", [...NARRATIVES, ...(session.isOver ? ["archive"] : [])].map(button)),
    h("div.settings", Object.entries(OPTIONS).filter(([name]) => session.token || name !== "chatter").map(option)));
}

async function download(session, format, options) {
  const query = format === "archive" ? {} : { ...options, as: replayOf(session)?.wanted.perspective };
  const signal = AbortSignal.timeout(300_000);
  const response = await request(`${session.path}/export/${format}`, { token: session.token, query, signal });
  const [, name] = response.headers.get("Content-Disposition").match(/filename\*=UTF-8''([^;]+)/);
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
