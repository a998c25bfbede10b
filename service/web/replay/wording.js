// The download panel's words.

import { bilingual } from "../lib/language.js";

export const t = bilingual({
  title: ["物語を持ち帰る", "Download the story"],
  format: ["形式", "Format"],
  html: [["ウェブページ", "HTML"], ["Web page", "HTML"]],
  epub: [["電子書籍", "EPUB"], ["E-book", "EPUB"]],
  md: [["Markdown", "ブログやメモに"], ["Markdown", "For a blog or notes"]],
  txt: [["テキスト", "小説投稿サイトに"], ["Plain text", "For fiction sites"]],
  ccfolia: [["ココフォリア形式", "ログ整形ツールに"], ["CCFOLIA log", "For log formatters"]],
  json: [["JSON", "自作のツールに"], ["JSON", "For your own tools"]],
  archive: [["アーカイブ", "秘密を含む全記録"], ["Archive", "The whole log, secrets too"]],
  mechanics: [["判定や進行", "入れる", "入れない"], ["Game mechanics", "Include", "Leave out"]],
  names: [["プレイヤー名", "載せる", "伏せる"], ["Players' names", "Show", "Hide"]],
  chatter: [["雑談", "入れない", "入れる"], ["Chatter", "Leave out", "Include"]],
  sheets: [["巻末のシート", "付けない", "付ける"], ["Sheets, as an appendix", "Leave out", "Include"]],
  writing: [["組み方", "おまかせ", "縦書き", "横書き"], ["Writing", "Automatic", "Vertical", "Horizontal"]],
  site: [["投稿先", "カクヨム", "小説家になろう", "pixiv"], ["Site", "Kakuyomu", "Narou", "pixiv"]],
  tabs: [["タブの名前", "日本語", "英語"], ["Names of tabs", "Japanese", "English"]],
  chapter: ["章", "Chapter"],
  whole: ["すべての章", "The whole story"],
  secrets: ["秘密", "Secrets"],
  nobodys: ["入れない", "Leave out"],
  everyones: ["全員の秘密", "Everyone's"],
  seats: [(name) => `${name}の秘密`, (name) => `${name}'s`],
  holdsNone: [
    "このファイルは、卓の全員に見えていたことだけを収めます。誰の秘密も入りません。",
    "This file holds what the whole table saw, and nobody's secrets.",
  ],
  holdsAll: ["このファイルには、全員の秘密が入ります。", "This file holds everyone's secrets."],
  holdsSeats: [
    (name) => `このファイルは${name}の視点で、${name}だけが知っていた秘密も入ります。`,
    (name) => `This file holds ${name}'s view, with the secrets that only ${name} knew.`,
  ],
  stillPlaying: ["ゲームが終わるまで、ほかのプレイヤーには見せないでください。", " Keep it from the others until the game is over."],
  holdsLog: [
    "アーカイブは記録そのものです。全員の秘密とプレイヤー名、カットした箇所も入ります。",
    "An archive is the log itself. It holds everyone's secrets, the players' names, and what has been cut.",
  ],
  save: ["ダウンロード", "Download"],
});
