// Taking in an archive file. Whoever imports it holds the host's seat.

import { address } from "../lib/address.js";
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { explain } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { keepSeat } from "../lib/seats.js";
import { fold } from "../ui/fields.js";
import { withOperatorKey } from "../ui/operator.js";
import { leaveFor, once, redraw } from "../ui/page.js";

const MOST_MEBIBYTES = 64;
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
  try {
    const post = (token) =>
      call("/stories", { method: "POST", token, body: new Blob([bytes]), signal: AbortSignal.timeout(TIMEOUT) });
    const seat = await withOperatorKey(post);
    keepSeat(seat.id, seat);
    await leaveFor(address(`s/${seat.id}`));
  } catch (problem) {
    report(refusal(problem));
  }
}

function refusal(problem) {
  if (problem.line) return [t.bad(problem.line), h("small", { lang: "en" }, problem.message)];
  return explain(problem);
}
