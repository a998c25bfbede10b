// Telling a player who is looking elsewhere that the game needs them.

import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { bilingual, language } from "../lib/language.js";
import { load, save } from "../lib/storage.js";
import { once, redraw } from "../ui/page.js";
import { hooks, loadHooks } from "./hooks.js";

const t = bilingual({
  title: ["番が来たら知らせる", "Tell me when I am needed"],
  called: [(table) => `【あなたの番】${table}`, (table) => `Your move! ${table}`],
  notify: ["このブラウザの通知で知らせる", "By a notification from this browser"],
  notifyHint: [
    "このページを開いたまま、ほかの画面を見ているときに届きます。",
    "It comes while this page is open and you are looking at something else.",
  ],
  blocked: [
    "通知がブロックされています。ブラウザの設定で、このサイトの通知を許可してください。",
    "Notifications are blocked. Allow them for this site in the browser's settings.",
  ],
  unable: [
    "このブラウザでは通知を出せません。番が来ると、タブの題名が変わります。",
    "This browser cannot show notifications here. The tab's title changes when you are needed.",
  ],
});

/** Undefined where there are no notifications. Asking the browser is slow, so a redraw does not while the fold is shut. */
const permission = () => (isSecureContext ? window.Notification?.permission : undefined);
let isOpen = false;
const isWanted = () => Boolean(load("notify")) && permission() === "granted";

/** The seq of the last call that was answered by looking, or announced. */
let seen = null;
let announced = null;

document.addEventListener("visibilitychange", () => redraw());

/** The page's title. A call that comes while the tab is out of sight stays in it until the tab is looked at. */
export function titleWithCall(session, table) {
  const { calledAt, prompt } = session;
  if (!document.hidden || !prompt.urgent) seen = calledAt;
  if (calledAt === seen) return prompt.urgent ? `● ${table}` : table;
  if (calledAt !== announced && isWanted()) {
    // Under one tag, a call replaces the last, and two tabs show one.
    showNotification(t.called(table), { body: prompt.waiting, lang: language, tag: `${session.id}/${session.seat}` });
  }
  announced = calledAt;
  return t.called(table);
}

async function showNotification(title, options) {
  try {
    const shown = new window.Notification(title, { ...options, renotify: true });
    shown.onclick = () => window.focus();
    document.addEventListener("visibilitychange", () => shown.close(), { once: true });
  } catch {
    // On Android only a service worker may show one.
    const worker = await notifier();
    await worker.showNotification(title, { ...options, renotify: true, data: location.pathname });
  }
}

async function notifier() {
  const registration = await navigator.serviceWorker.register(address("web/notifier.js"));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (!registration.active) await new Promise((resolve) => (worker.onstatechange = resolve));
  return registration;
}

export function callSettings(session, scene) {
  const ontoggle = ({ target }) => (isOpen = target.open) && loadHooks(session);
  return h("details.fold.guarded", { id: "calls", tabindex: -1, ontoggle },
    h("summary", t.title),
    isOpen && (permission() ? notifications() : h("p.hint", t.unable)),
    hooks(session, scene, "seat"));
}

function notifications() {
  const onchange = once(async ({ target }) => {
    save("notify", target.checked || null);
    if (target.checked) await window.Notification.requestPermission();
  });
  return h("div",
    h("label.toggle", h("input", { type: "checkbox", name: "notify", checked: isWanted(), onchange }), t.notify),
    permission() === "denied" ? h("p.fault", t.blocked) : h("p.hint", t.notifyHint));
}
