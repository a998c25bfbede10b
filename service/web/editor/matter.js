// What stands before and after the chapters, and the lock.

import { h } from "../lib/dom.js";
import { isText } from "../lib/guides.js";
import { listed } from "../lib/language.js";
import { portrait } from "../table/gallery.js";
import { beginRemoval } from "../table/removal.js";
import { choiceField, termOptions } from "../ui/fields.js";
import { likeness } from "../ui/names.js";
import { plain, prose } from "../ui/prose.js";
import { textField } from "../ui/typing.js";
import { each } from "./editor.js";
import { form, openForm } from "./forms.js";
import { figure, pictureButtons } from "./pictures.js";
import { corrections } from "./tools.js";
import { t } from "./wording.js";

const SESSION_CREATED = 1;

export function frontMatter(editor) {
  const { session, story, scene } = editor;
  const { label, values } = scene.guide.field("describe_story", "warnings");
  const warnings = values.filter(({ id }) => story.warnings?.includes(id)).map((term) => term.label);
  const isOpen = session.draft("matter").values.row;
  const write = () => openForm(editor, "matter", { key: "top" });
  return h("section.matter", { tabindex: -1 },
    figure(editor, story.cover),
    pictureButtons(editor, { role: "cover" }, "cover"),
    h("h2.story-title", { lang: story.lang }, prose(story.title)),
    story.subtitle && h("p.subtitle", { lang: story.lang }, prose(story.subtitle)),
    part(editor, "summary"),
    story.warnings && h("p.warnings", h("b", label), warnings.length ? listed(warnings) : t.noWarnings),
    story.tags.length > 0 && h("p.tags", story.tags.map((tag) => h("span.tag", "#", h("bdi", tag)))),
    part(editor, "foreword"),
    session.isHost && !isOpen && h("div.buttons",
      // The form begins from the story on show, and replaces all of the front matter.
      h("button", { value: "matter", disabled: editor.isBehind, onclick: write }, t.matter),
      h("button", { value: "title", onclick: () => editor.open("top", "correct") }, t.correctTitle)),
    editor.toolAt("top") && corrections(editor, [SESSION_CREATED]),
    isOpen && matterForm(editor),
    h("h3.rubric", t.cast),
    h("ul.roles", [...story.cast, ...unusedPortraits(editor)].map((each, index) => role(editor, each, `role-${index}`))));
}

/** Of NPCs who have since been renamed or cut, as roles, so that they can still be reached. */
function unusedPortraits({ session, story }) {
  const used = story.cast.map((each) => session.pictures.of(subjectOf(session, each)));
  return session.pictures.standing
    .filter((picture) => picture.speaker && !used.includes(picture))
    .map(({ speaker }) => ({ seat: null, name: speaker, billing: "", about: t.unused }));
}

/** An NPC who is called what a character is has a number in the cast, which is no part of the name. */
function subjectOf({ prompt, pictures }, { seat, name }) {
  if (seat !== null) return { role: "portrait", target: seat };
  const names = [...pictures.standing.flatMap(({ speaker }) => speaker ?? []), ...prompt.npcs];
  const look = likeness(name);
  const speaker = names.find((each) => likeness(each) === look) ?? name.replace(/（\d+）$/, "");
  return { role: "portrait", speaker };
}

/** An NPC has no event of its own, and is renamed by replacing its name. */
function role(editor, { seat, name, billing, about, events }, key) {
  const { session, story } = editor;
  const mayCorrect = !session.isLockedOut && (session.isHost || seat === session.seat || seat === null);
  const onclick = () => (seat === null ? beginRemoval(name) : editor.open(key, "correct"));
  const subject = subjectOf(session, { seat, name });
  const face = portrait(session, session.pictures.of(subject)?.seq);
  return h("li.passage-row", { key, "data-row": key, tabindex: -1 },
    h("div.told", { lang: story.lang },
      h("div", { class: face && "portrayed" },
        face,
        h("p", prose(name), h("small", prose(billing))),
        about && h("p.prose.about", prose(about)))),
    mayCorrect && h("button.handle", { "aria-label": `${t.correct}: ${plain(name)}`, onclick }, "✎"),
    pictureButtons(editor, subject, key),
    editor.toolAt(key) && corrections(editor, events));
}

export function backMatter(editor) {
  const { colophon, lang } = editor.story;
  const lines = h("div.colophon", { lang }, colophon.map((line) => h("p.hint", prose(line))));
  return h("section.matter", part(editor, "afterword"), part(editor, "credits"), lines);
}

function part({ story, scene }, name) {
  const { label } = scene.guide.field("describe_story", name);
  return story[name] && h("div", { key: name }, h("h3.rubric", label), scene.text("p", story[name]));
}

function matterForm(editor) {
  const { session, typed: { story }, scene } = editor;
  const draft = session.draft("matter");
  const fields = scene.guide.command("describe_story").fields.filter(isText);
  const before = { ...story, tags: story.tags.join(" ") };
  const warnings = warningsField(scene.guide.field("describe_story", "warnings"), draft, story.warnings);
  const commands = () => {
    const texts = fields.map(({ name }) => [name, draft.values[name] ?? before[name]]);
    const written = Object.fromEntries(texts.filter(([, text]) => text?.trim()));
    return each("describe_story", [{ ...written, ...warnings.body, erase: true }]);
  };
  return form(editor, "matter", t.save, commands,
    fields.map((field) => textField(draft, field, { initial: before[field.name] ?? "", lang: story.lang })),
    warnings.control);
}

/** Ticking nothing leaves the warnings unstated. To state that none applies, there is a box of its own. */
function warningsField(field, draft, before) {
  const NONE = "none";
  const ticked = draft.values.warnings ?? (before?.length === 0 ? [NONE] : (before ?? []));
  const exclusive = {
    set: (name, list) => draft.set(name, list.at(-1) === NONE ? [NONE] : list.filter((id) => id !== NONE)),
  };
  const options = [...termOptions(field.values), { value: NONE, face: h("b", t.noWarnings) }];
  return {
    control: choiceField(exclusive, { ...field, hint: null }, options, ticked),
    body: ticked.length ? { warnings: ticked.filter((id) => id !== NONE) } : {},
  };
}

export function lock(editor) {
  const { isHost, isOver, state: { locked } } = editor.session;
  const mayLock = isHost && isOver;
  const onclick = () => editor.send(each("lock_story", [{ locked: !locked }]));
  return h("div.lock.guarded",
    h("p", { role: "status", class: locked ? "locked" : "hint" }, locked ? t.locked : mayLock && t.lockHint),
    mayLock && h("button", { value: "lock", onclick }, locked ? t.unlock : t.lock));
}
