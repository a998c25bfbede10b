import { address } from "./lib/address.js";
import { loadGuides } from "./lib/guides.js";
import { language } from "./lib/language.js";
import { watch } from "./lib/storage.js";
import { giveUp, redraw, show, waiting } from "./ui/page.js";

/** Fetches only the page that is asked for, and gives the function that opens it. */
async function pageAt([first, , last]) {
  if (document.querySelector("meta[name=problem]")) return (await import("./pages/problem.js")).openProblem;
  if (first === "stories" && last === "watch") return (await import("./pages/theatre.js")).openTheatre;
  if (first === "stories") return (await import("./pages/stories.js")).openStories;
  if (first !== "s") return (await import("./pages/home.js")).openHome;
  if (last === "edit") return (await import("./pages/editor.js")).openEditor;
  return (await import("./pages/session.js")).openSession;
}

function start() {
  document.documentElement.lang = language;
  show(waiting);
  watch("draft", redraw);
  // The back button may restore a page as it was left, with whatever has been erased since.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    document.body.style.opacity = 0;
    location.reload();
  });
  const path = location.pathname.slice(new URL(address()).pathname.length).split("/");
  Promise.all([pageAt(path), loadGuides()]).then(([open]) => open(path[1])).catch(giveUp);
}

if (document.getElementById("too-old").hidden) start();
