import { address } from "./lib/address.js";
import { loadGuides } from "./lib/guides.js";
import { language } from "./lib/language.js";
import { show, waiting } from "./ui/page.js";

/** Fetches only the page that is asked for, and gives the function that opens it. */
async function pageAt([first, , last]) {
  if (first === "stories") return (await import("./pages/stories.js")).openStories;
  if (first !== "s") return (await import("./pages/home.js")).openHome;
  if (last === "edit") return (await import("./pages/editor.js")).openEditor;
  return (await import("./pages/session.js")).openSession;
}

document.documentElement.lang = language;
show(waiting);
const path = location.pathname.slice(new URL(address()).pathname.length).split("/");
Promise.all([pageAt(path), loadGuides()]).then(([open]) => open(path[1]));
