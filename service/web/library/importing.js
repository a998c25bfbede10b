// Taking in an archive file. Whoever imports it holds the host's seat.

import { address } from "../lib/address.js";
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { explain } from "../lib/guides.js";
import { freshKey } from "../lib/keys.js";
import { bilingual } from "../lib/language.js";
import { keepSeat } from "../lib/seats.js";
import { load, save } from "../lib/storage.js";
import { fold } from "../ui/fields.js";
import { withOperatorKey } from "../ui/operator.js";
import { leaveFor, once, redraw } from "../ui/page.js";

const MOST_MEBIBYTES = 96;
const TIMEOUT = 900_000;

const t = bilingual({
  title: ["アーカイブを取り込む", "Import an archive"],
  file: ["アーカイブのファイル（.jsonl）", "The archive file (.jsonl)"],
  hint: [
    "「物語を持ち帰る」で保存したアーカイブを検証して、ここに収めます。公開範囲は元の卓のままで、このブラウザがホストの席に着きます。",
    "An archive from “Download the story” is verified and stored here, as public or private as it was. " +
      "This browser gets the host's seat.",
  ],
  send: ["取り込む", "Import"],
  working: ["検証しています…", "Verifying…"],
  tooLarge: [`アーカイブは${MOST_MEBIBYTES} MiBまでです。`, `An archive is ${MOST_MEBIBYTES} MiB at most.`],
  unreadable: ["ファイルを読めませんでした。選び直してください。", "The file could not be read. Choose it again."],
  lost: [
    "取り込めたかどうか、返事が届きませんでした。同じファイルをもう一度送れば、二重にならずにホストの席を受け取れます。",
    "No answer came. Send the same file again: it will not be stored twice, and you will get the host's seat.",
  ],
  taken: ["この物語は、すでにここにあります。", "This story is already here. "],
  open: ["物語を開く", "Open it"],
  bad: [
    (line) => `このファイルは${line}行目に問題があり、取り込めません。`,
    (line) => `The file cannot be imported: line ${line} is at fault.`,
  ],
});

let status = null;

export function importForm() {
  return fold("import", t.title,
    h("form", { onsubmit: once(({ target }) => send(target.elements.archive.files[0])) },
      h("label.field",
        h("span.label", t.file),
        h("span.hint", t.hint),
        h("input", { type: "file", name: "archive", required: true, onchange: () => report(null) })),
      h("p.outcome", { role: "status" }, status),
      h("button.primary", t.send)));
}

function report(...message) {
  status = message;
  redraw();
}

async function send(file) {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) return report(t.tooLarge);
  report(t.working);
  // A file that was changed after it was chosen would otherwise fail as if the network were down.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return report(t.unreadable);
  const unanswered = `request/import/${fingerprintOf(bytes)}`;
  const key = load(unanswered) ?? freshKey();
  save(unanswered, key);
  try {
    const post = (token) =>
      call("/stories", { method: "POST", token, key, body: new Blob([bytes]), signal: AbortSignal.timeout(TIMEOUT) });
    const seat = await withOperatorKey(post);
    keepSeat(seat.id, seat);
    save(unanswered, null);
    await leaveFor(address(`s/${seat.id}`));
  } catch (problem) {
    // After any other refusal, such as a key not given, an earlier try may still have stored the story.
    if (problem.line || problem.code === "id_taken") save(unanswered, null);
    report(refusal(problem));
  }
}

/** Knows a file again under any name, by its size and the hash in its header. Web Crypto is missing on plain HTTP. */
function fingerprintOf(bytes) {
  const header = new TextDecoder().decode(bytes.slice(0, 1024));
  return `${bytes.byteLength}-${header.match(/[0-9a-f]{64}/)?.[0]}`;
}

function refusal(problem) {
  if (problem.line) return [t.bad(problem.line), h("small", { lang: "en" }, problem.message)];
  if (problem.id) return [t.taken, h("a", { href: address(`s/${problem.id}`) }, t.open)];
  return problem.code === "unreachable" ? t.lost : explain(problem);
}
