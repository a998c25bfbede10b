// `/s/ID/edit`: the story as its readers will see it, with the tools that this seat may use on it.

import { Editor } from "../editor/editor.js";
import { backMatter, frontMatter, lock } from "../editor/matter.js";
import { manuscript } from "../editor/passages.js";
import { isHeading } from "../editor/rows.js";
import { styleButton, styleSheet } from "../editor/style.js";
import { t } from "../editor/wording.js";
import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { explain } from "../lib/guides.js";
import { downloads } from "../replay/downloads.js";
import { readingLink, watchLink } from "../replay/links.js";
import { troubles } from "../table/bar.js";
import { leaving, whyUnread } from "../table/leaving.js";
import { nameRemoval } from "../table/removal.js";
import { Session } from "../table/session.js";
import { deadEnd, show, waiting } from "../ui/page.js";
import { goTo, keepBookmarks, returnTo } from "../ui/place.js";
import { plain } from "../ui/prose.js";
import { unsentLabel, unsentTexts } from "../ui/unsent.js";

/** Where to return to, until the story has come. */
let bookmark = history.state?.bookmark;

export async function openEditor(id) {
  const editor = new Editor(new Session(id));
  show(() => view(editor));
  keepBookmarks(() => editor.story && !bookmark);
  await editor.session.follow();
}

function view(editor) {
  const { session } = editor;
  if (session.refusal) return deadEnd(explain(session.refusal), unsentTexts(session.drafts));
  if (!session.isReady) return waiting(session.transcript.trouble);
  if (session.seat === null) return deadEnd(t.noSeat, unsentTexts(session.drafts));
  editor.keepUp();
  if (!editor.story) return waiting(editor.trouble);
  if (bookmark) queueMicrotask(returnToBookmark);
  const removal = nameRemoval(session, editor.scene);
  const parts = [frontMatter(editor), manuscript(editor), backMatter(editor)];
  const unsent = unsentTexts(session.drafts);
  const body = h("main.editor", { id: "top", "data-seq": editor.seq, "aria-busy": editor.isBehind, tabindex: -1 },
    h("header",
      h("h1", t.title),
      h("nav.story-links",
        h("a", { href: address(`s/${session.id}`) }, t.toTable), readingLink(session), watchLink(session)),
      !session.isLockedOut && h("p.hint", t.how, " ", t.notHidden),
      whyUnread(session, editor.scene),
      h("div.buttons", styleButton(editor)),
      lock(editor)),
    h("div.bar",
      editor.moving ? movingBar(editor) : contents(editor),
      editor.styleHides && !editor.isStyling && toggle(editor, "hidden", "hidden", t.showHidden),
      unsent && h("button.plain.to-unsent", { onclick: () => goTo("unsent") }, unsentLabel),
      h("p.trouble", { role: "status" }, session.connected && editor.trouble),
      troubles(session)),
    removal,
    unsent,
    parts,
    h("div", downloads(session), leaving(session, editor.scene)),
    styleSheet(editor));
  return { title: `${t.title}: ${plain(editor.story.title)}`, body };
}

function returnToBookmark() {
  if (bookmark) returnTo(bookmark);
  bookmark = null;
}

function contents(editor) {
  const option = ({ key, kind, title }) => h("option", { key, value: key }, kind === "scene" && "\u3000", plain(title));
  const jump = ({ target }) => {
    goTo(target.value);
    target.value = "";
  };
  return h("div.row",
    h("select", { name: "contents", "aria-label": t.contents, onchange: jump },
      h("option", { value: "" }, t.contents),
      h("option", { value: "top" }, t.top),
      editor.rows.filter(isHeading).map(option)),
    toggle(editor, "chatter", "my-chatter", t.myChatter));
}

function toggle({ settings }, setting, name, label) {
  const onchange = ({ target }) => settings.set(setting, target.checked);
  return h("label.toggle", h("input", { type: "checkbox", name, checked: Boolean(settings.values[setting]), onchange }), label);
}

function movingBar(editor) {
  return h("div.row",
    h("p", { role: "status" }, t.choosePlace),
    h("button", { value: "stay", onclick: () => editor.move(null) }, t.cancel));
}
