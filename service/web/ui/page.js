// The frame around every page, and the one way to redraw it.

import { address } from "../lib/address.js";
import { h, render } from "../lib/dom.js";
import { explain } from "../lib/guides.js";
import { bilingual, language } from "../lib/language.js";
import { load, save } from "../lib/storage.js";
import { keepingPlace } from "./place.js";
import { guardTaps } from "./taps.js";

const t = bilingual({
  name: ["語り部", "Kataribe"],
  stories: ["物語を読む", "Stories"],
  otherLanguage: ["English", "日本語"],
  theme: ["明るさを切り替える", "Switch between light and dark"],
  loading: ["読み込んでいます…", "Loading…"],
  broken: [
    "このページを表示できませんでした。読み込み直すか、ブラウザを新しくしてください。",
    "This page could not be shown. Reload it, or try a newer browser.",
  ],
  home: ["トップへ戻る", "Back to the start"],
});

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (prefersDark.matches ? "dark" : "light");
const theme = () => load("theme") ?? systemTheme();
prefersDark.addEventListener("change", () => redraw());

let view;
let notice = null;

/** `next` returns `{title, body}`, and is called again at every redraw. */
export function show(next) {
  view = next;
  redraw();
}

export function redraw() {
  const { title, body } = view();
  document.title = title ? `${title} | ${t.name}` : t.name;
  document.documentElement.dataset.theme = theme();
  const notices = h("div.notices", { role: "alert" }, notice && h("p.notice", notice.text));
  guardTaps(() => keepingPlace(() => render(document.getElementById("page"), [masthead(), body, notices], redraw)));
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
  return new Promise(() => {});
}

/** `trouble` says why what is awaited has not come. */
export const waiting = (trouble) =>
  trouble ? deadEnd(trouble) : { body: h("main.narrow", h("p.empty.late", { role: "status" }, t.loading)) };

export function deadEnd(message, ...waysOn) {
  const home = h("a", { href: address() }, t.home);
  return { body: h("main.narrow", h("div.empty", { role: "status" }, h("p", message), waysOn, home)) };
}

/** For a fault in the pages themselves, which would otherwise leave them loading for ever. */
export function giveUp(error) {
  show(() => deadEnd(t.broken));
  throw error;
}

function masthead() {
  const other = language === "ja" ? "en" : "ja";
  const switchLanguage = () => {
    save("language", other);
    location.reload();
  };
  return h("header.masthead",
    h("a.brand", { href: address() }, h("span.stamp", { "aria-hidden": true, lang: "ja" }, "語"), t.name),
    h("nav",
      h("a", { href: address("stories") }, t.stories),
      h("button.plain", { lang: other, onclick: switchLanguage }, t.otherLanguage),
      h("button.plain", { "aria-label": t.theme, title: t.theme, onclick: switchTheme }, h("span.half-moon"))));
}

function switchTheme() {
  const next = theme() === "dark" ? "light" : "dark";
  save("theme", next === systemTheme() ? null : next);
}
