// The cover, portraits and scenes' pictures: what this seat can do to each.

import { h } from "../lib/dom.js";
import { choosePicture, picture, removePicture } from "../table/gallery.js";
import { WORDS } from "../table/pictures.js";
import { wordsIn } from "../table/words.js";
import { once } from "../ui/page.js";
import { prose } from "../ui/prose.js";
import { textField } from "../ui/typing.js";
import { formThat, isOpenAt, openForm } from "./forms.js";
import { t } from "./wording.js";

const ADDING = { portrait: "addPortrait", scene: "addPicture", cover: "addCover" };

/** Each tool's work, by the name of its label. `row` is where its form is to open. */
export function pictureTools(editor, subject, row) {
  const { session } = editor;
  const standing = session.pictures.of(subject);
  const maySet = session.pictures.maySet(subject);
  const choose = () => {
    choosePicture(session, subject);
    editor.open();
  };
  if (!standing) return { [ADDING[subject.role]]: maySet && choose };
  // Describing sets it again, which would undo a cut, or a replacement that is being sent.
  const mayDescribe = maySet && session.pictures.isOwn(standing) &&
    !row.passages?.[0].omitted && !session.pictures.isOnItsWay(subject);
  return {
    replacePicture: maySet && choose,
    describePicture: mayDescribe && (() => openForm(editor, `picture-${standing.seq}`, row)),
    removePicture: !session.isLockedOut && session.pictures.mayRemove(standing) &&
      (() => removePicture(session, standing.seq) && editor.open()),
  };
}

/** The same tools in plain sight, where a menu would cost a tap, and the form that they open. */
export function pictureButtons(editor, subject, key) {
  const button = ([name, onclick]) => onclick && h("button.plain", { key: name, value: name, onclick }, t[name]);
  return [
    h("div.picture-tools", Object.entries(pictureTools(editor, subject, { key })).map(button)),
    pictureForm(editor, editor.session.pictures.of(subject), { key }),
  ];
}

export function figure({ session, story }, seq) {
  const { alt, credit, width, height } = story.pictures.find((each) => each.seq === seq) ?? {};
  const image = picture(session, seq, { width, height });
  const words = [alt, credit].filter(Boolean).map((text) => h("span", prose(text)));
  return image && h("figure", image, h("figcaption.hint", { lang: story.lang }, words));
}

export function pictureForm(editor, standing, row) {
  const { session, scene } = editor;
  const name = `picture-${standing?.seq}`;
  const entry = standing && isOpenAt(editor, name, row) && session.transcript.get(standing.seq);
  if (!entry) return null;
  const draft = session.draft(name);
  const fields = scene.guide.event(entry.type).words.filter((field) => WORDS.includes(field.name));
  const onsubmit = once(({ target }) => {
    if (!WORDS.some((field) => field in draft.values)) return draft.clear();
    const words = WORDS.map((field) => [field, (draft.values[field] ?? wordsIn(entry, field))?.trim()]);
    let hasUnsent = false;
    target.addEventListener("input", () => (hasUnsent = true), { once: true });
    return session.pictures.describe(standing, Object.fromEntries(words), () => hasUnsent || draft.clear());
  });
  return formThat(editor, name, t.save, onsubmit,
    fields.map((field) => textField(draft, field, { initial: wordsIn(entry, field.name), lang: scene.state.language })));
}
