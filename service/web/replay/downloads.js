// The story as a file. It is fetched and then saved, since a plain link could not carry the token.

import { request, unreachable } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Scene } from "../table/scene.js";
import { choiceField } from "../ui/fields.js";
import { once } from "../ui/page.js";
import { plain } from "../ui/prose.js";
import { Latest } from "./latest.js";
import { t } from "./wording.js";

// The API's default comes first. Each one's wording is its label, and then a label for each value.
const VALUES = {
  mechanics: [true, false],
  names: ["both", "character"],
  chatter: [false, true],
  sheets: [false, true],
  writing: [null, "vertical", "horizontal"],
  site: ["kakuyomu", "narou", "pixiv"],
  tabs: ["ja", "en"],
};
const TELLING = ["mechanics", "names", "chatter", "sheets"];
/** The options that each format obeys. Every format but the archive also takes `secrets` and `chapter`. */
const FORMATS = {
  html: [...TELLING, "writing"],
  epub: [...TELLING, "writing"],
  md: TELLING,
  txt: ["site", ...TELLING],
  ccfolia: [...TELLING, "tabs"],
  json: TELLING,
  archive: ["chatter"],
};

// These are not stored: secrets must be asked for again after a reload, and chapters may have been numbered anew.
const passing = { values: { secrets: null, chapter: "" }, set: (name, value) => (passing.values[name] = value) };
const outline = new Latest();
let openedAt = null;

export function downloads(session) {
  const ontoggle = ({ target }) => (openedAt = target.open ? session.state.seq : null);
  return h("details.fold", { key: "downloads", id: "downloads", ontoggle }, h("summary", t.title), panel(session));
}

function panel(session) {
  const draft = session.draft("download");
  const formats = Object.keys(FORMATS).filter((format) => session.isOver || format !== "archive");
  const format = formats.includes(draft.values.format) ? draft.values.format : formats[0];
  const obeyed = FORMATS[format].filter((name) => session.token || name !== "chatter");
  const chosen = Object.fromEntries(obeyed.map((name) => [name, draft.values[name] ?? VALUES[name][0]]));
  const { controls, holds, query } = format === "archive" ? archive(chosen) : narrative(session, chosen);
  const kinds = formats.map((value) => ({ value, face: [h("b", t[value][0]), h("small", t[value][1])] }));
  const option = (name) => {
    const [label, ...faces] = t[name];
    const options = VALUES[name].map((value, index) => ({ value, face: faces[index] }));
    return choiceField(draft, { name, label }, options, chosen[name]);
  };
  return h("form.downloads", { onsubmit: once(() => download(session, format, query)) },
    choiceField(draft, { name: "format", label: t.format }, kinds, format),
    h("div.settings", obeyed.map(option), controls),
    h("p.holds", { role: "status", class: query.secrets !== false && "secret" }, holds),
    h("button.primary", t.save));
}

// A spectator's archive is the one without chatter.
const archive = ({ chatter }) => ({ holds: t.holdsLog, query: { as: chatter ? null : "spectator" } });

function narrative(session, chosen) {
  const { state, seat, isOver } = session;
  const scene = new Scene(state, seat);
  const seats = state.players.map((player) => player.seat).filter((each) => isOver || each === seat);
  const secrets = [
    { value: null, face: t.nobodys },
    ...seats.map((value) => ({ value, face: t.seats(plain(scene.player(value))) })),
    ...(isOver ? [{ value: "all", face: t.everyones }] : []),
  ];
  const whose = secrets.find(({ value }) => value === passing.values.secrets)?.value ?? null;
  const view = { secrets: whose !== null, as: isOver ? whose : null };
  const chapters = chaptersOf(session, { ...view, mechanics: chosen.mechanics, chatter: chosen.chatter });
  const chapter = chapters.find(({ number }) => String(number) === passing.values.chapter)?.number;
  return {
    controls: [
      secrets.length > 1 && choiceField(passing, { name: "secrets", label: t.secrets }, secrets, whose),
      chapterMenu(chapters, chapter),
    ],
    holds: whoseView(whose, scene, isOver),
    query: { ...chosen, ...view, chapter, tz: Intl.DateTimeFormat().resolvedOptions().timeZone },
  };
}

function whoseView(whose, scene, isOver) {
  if (whose === null) return t.holdsNone;
  if (whose === "all") return t.holdsAll;
  return t.holdsSeats(plain(scene.player(whose))) + (isOver ? "" : t.stillPlaying);
}

/** Options can empty a chapter, and so change the numbers of those after it. */
function chaptersOf(session, options) {
  const canChange = ({ isRevision, type }) => (isRevision ? type === "heading_set" : type !== "line_spoken");
  const change = session.lastChange(canChange);
  if (openedAt) outline.keepUp([openedAt, change, options], () => session.read("/export/json", options));
  return outline.value?.chapters ?? [];
}

function chapterMenu(chapters, chosen) {
  const onchange = ({ target }) => passing.set("chapter", target.value);
  return h("label.field", { key: "chapter" },
    h("span.label", t.chapter),
    h("select", { name: "one-chapter", value: String(chosen ?? ""), onchange },
      h("option", { value: "" }, t.whole),
      chapters.map(({ number, title }) => h("option", { value: String(number) }, `${number}. ${plain(title)}`))));
}

async function download(session, format, query) {
  const signal = AbortSignal.timeout(300_000);
  const response = await request(`${session.path}/export/${format}`, { token: session.token, query, signal });
  const [, name] = response.headers.get("Content-Disposition").match(/filename\*=UTF-8''([^;]+)/);
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
