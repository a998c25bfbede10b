// The frame around every page, and the one way to redraw it.

import { h, render } from "../lib/dom.js";
import { explain } from "../lib/guides.js";
import { bilingual, language } from "../lib/language.js";
import { load, save } from "../lib/storage.js";

const t = bilingual({
  name: ["語り部", "Kataribe"],
  stories: ["物語を読む", "Stories"],
  otherLanguage: ["English", "日本語"],
  theme: ["明るさを切り替える", "Switch between light and dark"],
  loading: ["読み込んでいます…", "Loading…"],
  home: ["トップへ戻る", "Back to the start"],
});

let view;
let notice = null;

/** `next` returns `{title, body}`, and is called again at every redraw. */
export function show(next) {
  view = next;
  redraw();
}

export function redraw() {
  const { title, body } = view();
  const focused = document.activeElement;
  const region = focused?.closest("[tabindex='-1']");
  document.title = title ? `${title} | ${t.name}` : t.name;
  document.documentElement.dataset.theme = load("theme") ?? "";
  render(document.getElementById("page"), [
    masthead(),
    body,
    h("div.notices", { role: "alert" }, notice && h("p.notice", notice.text)),
  ]);
  // When a used control goes away, the keyboard carries on from its region and not from the top.
  if (focused && !focused.isConnected) region?.focus({ preventScroll: true });
}

export function notify(text) {
  clearTimeout(notice?.timer);
  notice = text && { text, timer: setTimeout(() => notify(null), 2500 + 80 * text.length) };
  redraw();
}

const running = new WeakSet();

/** A handler that ignores its element until it is done, and shows a refusal as a notice. */
export function once(work) {
  return async (event) => {
    const source = event.currentTarget;
    event.preventDefault();
    if (running.has(source)) return;
    running.add(source);
    source.ariaBusy = "true";
    try {
      await work(event);
      redraw();
    } catch (problem) {
      if (!problem.code) throw problem;
      notify(explain(problem));
    } finally {
      running.delete(source);
      source.ariaBusy = null;
    }
  };
}

/** Never settles, so a form that is sent `once` stays shut while the next page loads. */
export function leaveFor(url) {
  location.assign(url);
  // The back button may restore this page as it was left.
  addEventListener("pageshow", () => location.reload());
  return new Promise(() => {});
}

export const waiting = () => ({ body: h("main.narrow", h("p.empty.late", { role: "status" }, t.loading)) });

export function deadEnd(message) {
  return { body: h("main.narrow", h("div.empty", { role: "status" }, h("p", message), h("a", { href: "/" }, t.home))) };
}

function masthead() {
  const other = language === "ja" ? "en" : "ja";
  const switchLanguage = () => {
    save("language", other);
    location.reload();
  };
  return h("header.masthead",
    h("a.brand", { href: "/" }, h("span.stamp", { "aria-hidden": true, lang: "ja" }, "語"), t.name),
    h("nav",
      h("a", { href: "/stories" }, t.stories),
      h("button.plain", { lang: other, onclick: switchLanguage }, t.otherLanguage),
      h("button.plain", { "aria-label": t.theme, title: t.theme, onclick: switchTheme }, h("span.half-moon"))));
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (load("theme") ?? system) === "dark" ? "light" : "dark";
  save("theme", next === system ? null : next);
  redraw();
}
