// The story as a file. It is fetched and then saved, since a plain link could not carry the token.

import { request, unreachable } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { UnsavedDraft } from "../lib/drafts.js";
import { guides } from "../lib/guides.js";
import { Scene } from "../table/scene.js";
import { choiceField } from "../ui/fields.js";
import { Latest } from "../ui/latest.js";
import { once } from "../ui/page.js";
import { plain } from "../ui/prose.js";
import { overriding, ownZone, STYLE_CHOICES, styleChoice } from "../ui/style.js";
import { excerpt, excerptMenus } from "./excerpt.js";
import { t } from "./wording.js";

// The API's default comes first. Each one's wording is its label, and then a label for each value.
const VALUES = {
  chatter: [false, true],
  sheets: [false, true],
  writing: [null, "vertical", "horizontal"],
  site: ["kakuyomu", "narou", "pixiv"],
  tabs: ["ja", "en"],
  readings: [false, true],
};
const DEFAULTS = Object.fromEntries(Object.entries(VALUES).map(([name, [first]]) => [name, first]));
const TELLING = [...STYLE_CHOICES, "chatter", "sheets"];
/** The options that each format obeys. Every format but the archive also takes `secrets` and `chapter`. */
const FORMATS = {
  html: [...TELLING, "writing"],
  epub: [...TELLING, "writing"],
  md: TELLING,
  txt: ["site", ...TELLING],
  ccfolia: [...TELLING, "tabs"],
  csv: ["readings", ...TELLING],
  json: TELLING,
  archive: ["chatter"],
};

// Secrets must be asked for again after a reload.
const passing = new UnsavedDraft();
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
  const defaults = { ...DEFAULTS, ...session.state.style };
  const chosen = Object.fromEntries(obeyed.map((name) => [name, draft.values[name] ?? defaults[name]]));
  const { controls, holds, query } = format === "archive" ? archive(chosen) : narrative(session, chosen);
  const kinds = formats.map((value) => ({ value, face: [h("b", t[value][0]), h("small", t[value][1])] }));
  const option = (name) => {
    if (!VALUES[name]) return styleChoice(guides.get(session.state.game), overriding(draft, defaults), name, chosen[name]);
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
  const scene = new Scene(state, session);
  const seats = state.players.map((player) => player.seat).filter((each) => isOver || each === seat);
  const secrets = [
    { value: null, face: t.nobodys },
    ...seats.map((value) => ({ value, face: t.seats(plain(scene.player(value))) })),
    ...(isOver ? [{ value: "all", face: t.everyones }] : []),
  ];
  const whose = secrets.find(({ value }) => value === passing.values.secrets)?.value ?? null;
  const query = { ...chosen, secrets: whose !== null, as: isOver ? whose : null };
  return {
    controls: [
      secrets.length > 1 && choiceField(passing, { name: "secrets", label: t.secrets }, secrets, whose),
      excerptMenus(chaptersOf(session, query), chosen.site === "narou"),
    ],
    holds: whoseView(whose, scene, isOver),
    query,
  };
}

function whoseView(whose, scene, isOver) {
  if (whose === null) return t.holdsNone;
  if (whose === "all") return t.holdsAll;
  return t.holdsSeats(plain(scene.player(whose))) + (isOver ? "" : t.stillPlaying);
}

/** Lines and corrections only change a length a little, and are not worth reading a long story again for. */
function chaptersOf(session, query) {
  const canChange = ({ isRevision, type }) => (isRevision ? type === "heading_set" : type !== "line_spoken");
  const change = session.lastChange(canChange);
  if (openedAt) outline.keepUp([openedAt, change, toldBy(query)], () => readStory(session, query));
  return outline.value?.chapters ?? [];
}

const toldBy = (query) => Object.fromEntries([...TELLING, "secrets", "as"].map((name) => [name, query[name]]));
const readStory = (session, query) => session.read("/export/json", toldBy(query));

async function download(session, format, query) {
  const chapter = format === "archive" ? null : await excerpt(() => readStory(session, query));
  const options = { token: session.token, signal: AbortSignal.timeout(300_000) };
  const fetchIn = (tz) => request(`${session.path}/export/${format}`, { ...options, query: { ...query, chapter, tz } });
  // The browser's zone stands in where the host has chosen none, unless the server has not heard of it.
  const response = await fetchIn(session.state.style.tz === "UTC" ? ownZone() : null).catch((problem) => {
    if (!problem.errors?.tz) throw problem;
    return fetchIn(null);
  });
  const [, name] = response.headers.get("Content-Disposition").match(/filename\*=UTF-8''([^;]+)/);
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
