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
  csv: [["動画の台本", "ゆっくりMovieMaker4"], ["Script for video", "CSV for Yukkuri MovieMaker 4"]],
  json: [["JSON", "自作のツールに"], ["JSON", "For your own tools"]],
  archive: [["アーカイブ", "秘密を含む全記録"], ["Archive", "The whole log, secrets too"]],
  chatter: [["雑談", "入れない", "入れる"], ["Chatter", "Leave out", "Include"]],
  sheets: [["巻末のシート", "付けない", "付ける"], ["Sheets, as an appendix", "Leave out", "Include"]],
  writing: [["組み方", "おまかせ", "縦書き", "横書き"], ["Writing", "Automatic", "Vertical", "Horizontal"]],
  site: [["投稿先", "カクヨム", "小説家になろう", "pixiv"], ["Site", "Kakuyomu", "Narou", "pixiv"]],
  tabs: [["タブの名前", "日本語", "英語"], ["Names of tabs", "Japanese", "English"]],
  readings: [["ルビのある言葉", "表記のまま", "読みがなにする"], ["Words with ruby", "As written", "As read aloud"]],
  chapter: ["章", "Chapter"],
  lastChapter: ["どの章まで", "Up to"],
  measured: [(title, n) => `${title}（${n}字）`, (title, n) => `${title} (${n} characters)`],
  length: [(n) => `本文は、空白を除いて${n}字です。`, (n) => `The text has ${n} characters, not counting spaces.`],
  tooShort: [
    (least) => `小説家になろうには、${least}字未満の話を投稿できません。前後の章とまとめてください。`,
    (least) => ` Narou refuses an episode of under ${least}. Take it together with a chapter beside it.`,
  ],
  emptyChapter: ["選んだ章は、この設定では空になります。章を選び直してください。", "With these options that chapter is empty. Choose another."],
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
