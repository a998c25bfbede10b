// `/s/ID/edit`: the story as its readers will see it, with the tools that this seat may use on it.

import { Editor } from "../editor/editor.js";
import { backMatter, frontMatter, lock } from "../editor/matter.js";
import { manuscript } from "../editor/passages.js";
import { t } from "../editor/wording.js";
import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { explain } from "../lib/guides.js";
import { downloads } from "../replay/downloads.js";
import { readingLink } from "../replay/links.js";
import { troubles } from "../table/bar.js";
import { Session } from "../table/session.js";
import { deadEnd, goTo, show, waiting } from "../ui/page.js";
import { plain } from "../ui/prose.js";

export async function openEditor(id) {
  const editor = new Editor(new Session(id));
  show(() => view(editor));
  await editor.session.follow();
}

function view(editor) {
  const { session } = editor;
  if (session.refusal) return deadEnd(explain(session.refusal));
  if (!session.isReady) return waiting(session.transcript.trouble);
  if (session.seat === null) return deadEnd(t.noSeat);
  editor.keepUp();
  if (!editor.story) return waiting(editor.trouble);
  const body = h("main.editor", { id: "top", "data-seq": editor.seq, "aria-busy": editor.isBehind, tabindex: -1 },
    h("header",
      h("h1", t.title),
      h("nav.story-links", h("a", { href: address(`s/${session.id}`) }, t.toTable), readingLink(session)),
      !session.isLockedOut && h("p.hint", t.how, " ", t.notHidden),
      lock(editor)),
    h("div.bar",
      editor.moving ? movingBar(editor) : contents(editor),
      h("p.trouble", { role: "status" }, session.connected && editor.trouble),
      troubles(session)),
    frontMatter(editor),
    manuscript(editor),
    backMatter(editor),
    downloads(session));
  return { title: `${t.title}: ${plain(editor.story.title)}`, body };
}

function contents(editor) {
  const chapters = editor.rows.filter(({ kind }) => kind === "chapter");
  const jump = ({ target }) => {
    goTo(target.value);
    target.value = "";
  };
  const onchange = ({ target }) => editor.settings.set("chatter", target.checked);
  return h("div.row",
    h("select", { name: "contents", "aria-label": t.contents, onchange: jump },
      h("option", { value: "" }, t.contents),
      h("option", { value: "top" }, t.top),
      chapters.map(({ key, title }) => h("option", { key, value: key }, plain(title)))),
    h("label.toggle",
      h("input", { type: "checkbox", name: "my-chatter", checked: Boolean(editor.settings.values.chatter), onchange }),
      t.myChatter));
}

function movingBar(editor) {
  return h("div.row",
    h("p", { role: "status" }, t.choosePlace),
    h("button", { value: "stay", onclick: () => editor.move(null) }, t.cancel));
}
