// Removing a name: where it is, replacing it everywhere, and what is left.

import { insist } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keepText, markOf, noteKey, textsIn, UnsavedDraft } from "../lib/drafts.js";
import { freshKey } from "../lib/keys.js";
import { bilingual } from "../lib/language.js";
import { Latest } from "../ui/latest.js";
import { notify, once, redraw } from "../ui/page.js";
import { goTo, panel, showPanel } from "../ui/place.js";
import { plain, readingsOf } from "../ui/prose.js";
import { textField } from "../ui/typing.js";
import { correctionForm } from "./correction.js";
import { removeButton } from "./gallery.js";
import { wordsIn } from "./words.js";

const t = bilingual({
  find: ["探す", "Find"],
  searching: ["探しています…", "Searching…"],
  found: [(n) => `${n}か所で見つかりました。`, (n) => `Found in ${n} ${n === 1 ? "text" : "texts"}.`],
  left: [(n) => `置き換えました。まだ${n}か所に残っています。`, (n) => `Replaced. It is still in ${n} ${n === 1 ? "text" : "texts"}.`],
  none: ["あなたに読める文章の中には、見つかりません。", "It is in nothing that you can read."],
  noneLeft: ["置き換えました。この表記は、あなたに読める文章にはもう残っていません。", "Replaced. This spelling is left in nothing that you can read."],
  reading: [(name) => `ルビの「${name}」が残っています。これも探す`, (name) => `Its ruby “${name}” is still there. Find that too`],
  others: [
    "読みがなやローマ字など、別の書き方でも探してみてください。",
    "Try its other spellings too, such as its reading or a nickname.",
  ],
  secrets: [
    "伏せてある秘密は、ゲームが終わってからもう一度探してください。",
    "Search again once the game is over, for the secrets that are still face down.",
  ],
  replace: [(n) => `${n}か所を置き換える`, (n) => `Replace it in ${n} ${n === 1 ? "text" : "texts"}`],
  sure: [
    (find, text) => `「${find}」を「${text}」に置き換え、前の文章を記録から消します。元には戻せません。`,
    (find, text) => `This replaces “${find}” with “${text}”, and erases the earlier wordings for good.`,
  ],
  tooLong: [
    "置き換えると長すぎる文章ができるため、何も変えていません。もっと短い言葉にしてください。",
    "One of the texts would become too long, so nothing was changed. Choose a shorter replacement.",
  ],
  earlier: ["前の文章", "Earlier wording"],
  edit: ["編集", "Edit"],
  erase: ["この文章を消す", "Erase this wording"],
  spelling: ["この表記のまま上の欄に入れると、置き換えられます。", "Enter this exact spelling above to replace it."],
  theirs: [(name) => `直せるのは、${name}かホストです。`, (name) => `${name} or the host can change it.`],
  hosts: ["直せるのは、ホストです。", "Only the host can change it."],
  eraseSure: ["この箇所の文章を、記録からすべて消します。元には戻せません。", "This erases all of that passage from the log for good."],
  picture: [
    "絵に添えた言葉は、置き換えられません。絵ごと消してから、置き直してください。",
    "A picture's words cannot be replaced. Remove the picture, and then set it again.",
  ],
  sealed: ["伏せてある間は直せません。", "It cannot be changed while it is face down."],
  more: [(n) => `ほか${n}か所`, (n) => `And ${n} more`],
});

const MOST_SHOWN = 50;
const AROUND = 40; // characters before the name

// The name is the one text that the browser must not keep.
const entered = new UnsavedDraft();
const results = new Latest();
/** `{name, key, replaced, editing}` for the last search. A new `key` has it asked again. */
let search = null;

export function nameRemoval(session, scene) {
  const { label, guidance } = scene.guide.command("replace_words");
  const onsubmit = (event) => {
    event.preventDefault();
    seek(entered.values.find.trim());
    redraw();
  };
  const ontoggle = ({ target }) => target.open || (search = null);
  return h("details.fold", { id: "removal", ontoggle },
    h("summary", label),
    h("form", { onsubmit },
      h("p.hint", guidance),
      textField(entered, lineOf(scene, "find"), { enter: "send" }),
      h("button", { value: "find" }, t.find)),
    search && findings(session, scene));
}

export function beginRemoval(name) {
  entered.set("find", name);
  seek(name);
  goTo("removal");
}

/** `replaced` are the matches that the name has just been replaced in. */
function seek(name, replaced) {
  search = { name, key: freshKey(), replaced };
}

const lineOf = ({ guide }, name) => ({ ...guide.field("replace_words", name), kind: "line" });

function findings(session, scene) {
  const asked = search;
  const read = async () => ({ asked, ...(await session.call("POST", "/find", { text: asked.name })) });
  const answer = results.keepUp([asked.key, session.state.seq], read);
  if (answer?.asked !== asked) return h("p.hint", { role: "status" }, results.trouble ?? t.searching);
  const { matches } = answer;
  const [some, none] = asked.replaced ? [t.left, t.noneLeft] : [t.found, t.none];
  const exact = matches.filter((match) => match.may_change && match.text.includes(asked.name));
  // Ruby over a name stays when the name is replaced, and gives it away.
  const readings = new Set(asked.replaced?.flatMap(({ text }) => readingsOf(asked.name, text)));
  const reading = (name) =>
    h("button.danger", { key: name, value: "reading", onclick: () => beginRemoval(name) }, t.reading(name));
  return h("div.findings",
    h("p", { role: "status" }, matches.length ? some(matches.length) : none),
    [...readings].map(reading),
    exact.length > 0 && replacing(session, scene, exact),
    h("ul", matches.slice(0, MOST_SHOWN).map((match, index) => finding(session, scene, match, index))),
    matches.length > MOST_SHOWN && h("p.hint", t.more(matches.length - MOST_SHOWN)),
    h("p.hint", t.others, " ", session.state.status === "playing" && t.secrets));
}

/** Past the outbox, which would store the name. */
function replacing(session, scene, matches) {
  const onsubmit = once(async () => {
    const body = { find: search.name, text: entered.values.text.trim() };
    if (!confirm(t.sure(body.find, body.text))) return;
    const request = { method: "POST", token: session.token, key: freshKey(), body };
    try {
      await insist(`${session.path}/commands/replace_words`, request);
      replaceInDrafts(session, body);
      seek(body.find, matches);
    } catch (problem) {
      if (problem.code !== "invalid_body") throw problem;
      notify(t.tooLong);
    }
  });
  return h("form", { onsubmit },
    textField(entered, lineOf(scene, "text"), { enter: "send" }),
    h("button.primary", { value: "replace" }, t.replace(matches.length)));
}

function replaceInDrafts(session, { find, text: replacement }) {
  for (const draft of session.drafts) {
    for (const { field, label, text } of textsIn(draft.values)) {
      keepText(draft, { name: field, label }, text.split(find).join(replacement));
    }
  }
}

function finding(session, scene, match, index) {
  const { event, field, text, seat, standing } = match;
  const entry = session.transcript.get(event);
  const label = entry?.texts.find((each) => each.field === field)?.label;
  const before = [...text.slice(0, Math.max(0, text.indexOf(search.name)))];
  const shown = before.length > AROUND ? `…${[...text].slice(before.length - AROUND).join("")}` : text;
  return h("li", { key: `${event} ${field} ${standing || index}` },
    h("small", [plain(scene.player(seat)), label, !standing && t.earlier].filter(Boolean).join(" · ")),
    scene.text("p", shown, text.includes(search.name) ? undefined : Infinity),
    entry && remedy(session, scene, entry, match));
}

function remedy(session, scene, entry, { event, field, text, seat, standing, may_change: mayChange }) {
  const isSecret = !scene.guide.event(entry.type).words.some(({ name }) => name === field);
  const theirs = seat === scene.state.host ? t.hosts : t.theirs(plain(scene.player(seat)));
  const erasing = (onclick) => h("button", { value: "erase", onclick }, t.erase);
  if (entry.type === "picture_set" && entry.erasable.length) return [h("p.hint", t.picture), removeButton(session, event)];
  if (isSecret) return h("p.hint", mayChange ? t.spelling : session.isOver ? theirs : t.sealed);
  if (!entry.may.includes("amend")) {
    const retract = () => confirm(t.eraseSure) && session.outbox.send("retract", { event });
    return entry.erasable.includes("words") ? erasing(retract) : h("p.hint", session.isLockedOut ? t.hosts : theirs);
  }
  if (!standing) {
    // Writing a field again as it now reads erases its earlier wordings. One that an edit has replaced is emptied.
    const now = entry.revoiced && field === "speaker" ? undefined : wordsIn(entry, field);
    const body = { event, field, text: now === text ? undefined : now, erase: true };
    const typed = { [noteKey(field)]: { over: markOf(wordsIn(entry, field) ?? "") } };
    return erasing(() => session.outbox.send("amend", body, "amend", { typed }));
  }
  const name = `finding-${event}-${field}`;
  const edit = (editing) => () => {
    search.editing = editing;
    showPanel(name);
    redraw();
  };
  if (search.editing !== name) return h("button", { value: "edit", onclick: edit(name) }, t.edit);
  return panel("div.reviser", { name, close: edit(null) }, correctionForm(session, scene, [entry], edit(null)));
}
