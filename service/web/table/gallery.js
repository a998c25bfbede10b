// Showing a picture, choosing one from the device, and telling how its upload goes.

import { h } from "../lib/dom.js";
import { explain } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { loadAgain } from "../lib/pictures.js";
import { notify } from "../ui/page.js";
import { plain } from "../ui/prose.js";
import { MOST_MEBIBYTES } from "./pictures.js";

const t = bilingual({
  add: ["自分の立ち絵を選ぶ", "Choose your portrait"],
  change: ["立ち絵を替える", "Change the portrait"],
  remove: ["絵を消す", "Remove the picture"],
  sure: ["この絵を、説明とともに記録から完全に消します。", "This erases the picture and its words from the log for good."],
  picture: ["絵", "Picture"],
  sending: ["絵を送信中…", "Sending the picture…"],
  working: ["絵を処理中…", "Preparing the picture…"],
  cancel: ["中止", "Stop"],
  retry: ["もう一度送る", "Try again"],
  close: ["閉じる", "Close"],
  wordsKept: [
    "説明と描いた人は、前の絵から引き継ぎました。編集ページの「説明・描いた人」で直せます。",
    "It keeps the old picture's description and credit. “Words and credit”, in the editor, changes them.",
  ],
  wordsGone: [
    "ほかの人が書いた説明と描いた人は、前の絵とともに消えました。編集ページの「説明・描いた人」で書けます。",
    "Its sender's description and credit went with the old picture. “Words and credit”, in the editor, adds yours.",
  ],
  tooLarge: [
    `ファイルが大きすぎます。${MOST_MEBIBYTES} MiB以下に縮小してから、選び直してください。`,
    `That file is too large. Choose a copy of ${MOST_MEBIBYTES} MiB or less.`,
  ],
  tooOften: [
    (minutes) => `短い間に送れる絵の数を超えました。${minutes}分ほど待ってから、もう一度送ってください。`,
    (minutes) => `Too many pictures have been sent in a short time. Try again in about ${minutes} min.`,
  ],
});

// Safari converts a HEIC photo to the first of these.
const ACCEPT = "image/jpeg,image/png,image/webp,image/gif";
// It stands outside the page, which may be redrawn without the button while the photo library is open.
const chooser = Object.assign(document.createElement("input"), { type: "file", accept: ACCEPT, hidden: true });
document.body.append(chooser);

/** Nothing once it has been erased. */
export function picture({ pictures }, seq, props) {
  const shown = pictures.get(seq);
  const alt = shown?.alt ? plain(shown.alt) : t.picture;
  return shown && h("img.picture", { key: seq, alt, loading: "lazy", ...props, src: pictures.url(seq), onerror: loadAgain });
}

/** Beside a name, which says all that it would. */
export const portrait = (session, seq) => picture(session, seq, { class: "portrait", alt: "" });

export function choosePicture({ pictures }, subject) {
  const old = pictures.of(subject);
  chooser.value = "";
  chooser.onchange = () => chooser.files[0] && send(pictures, subject, chooser.files[0], old);
  chooser.click();
}

/** The words of one's own picture pass to the next. Either way they may need mending, so the person is told. */
async function send(pictures, subject, file, old) {
  const words = old ? await pictures.wordsOf(old) : {};
  if (!Object.keys(words).length) return pictures.set(subject, file);
  const isOwn = pictures.isOwn(old);
  return pictures.set(subject, file, isOwn ? words : {}, () => notify(isOwn ? t.wordsKept : t.wordsGone));
}

export const removePicture = ({ outbox }, event) => confirm(t.sure) && outbox.send("retract", { event });

export const removeButton = (session, seq, look = "danger") =>
  h("button", { class: look, value: "remove-picture", onclick: () => removePicture(session, seq) }, t.remove);

export function ownPortrait(session) {
  const subject = { role: "portrait", target: session.seat };
  const standing = session.pictures.of(subject);
  const onclick = () => choosePicture(session, subject);
  return h("div.own-portrait",
    session.pictures.maySet(subject) && h("button.plain", { value: "portrait", onclick }, standing ? t.change : t.add),
    standing && removeButton(session, standing.seq, "plain"));
}

export function uploads({ pictures }) {
  const row = (sending) => {
    const { key, share, problem } = sending;
    const label = share < 1 ? t.sending : t.working;
    return h("div.upload", { key, class: problem && "failed" },
      problem ? h("span", why(problem)) : [label, h("progress", { "aria-label": label, value: share })],
      problem?.mayPass && h("button", { value: "retry", onclick: () => pictures.send(sending) }, t.retry),
      h("button", { key: "drop", value: "drop", onclick: () => pictures.drop(sending) }, problem ? t.close : t.cancel));
  };
  return [...pictures.uploads.values()].map(row);
}

/** By the status, since a proxy may refuse in words of its own. */
function why(problem) {
  if (problem.status === 413) return t.tooLarge;
  return problem.status === 429 ? t.tooOften(Math.ceil(problem.retryAfter / 60) || 1) : explain(problem);
}
