import { loadGuides } from "./lib/guides.js";
import { language } from "./lib/language.js";
import { openHome } from "./pages/home.js";
import { openSession } from "./pages/session.js";
import { openStories } from "./pages/stories.js";
import { show, waiting } from "./ui/page.js";

async function open([first, id]) {
  await loadGuides();
  if (first === "s") await openSession(id);
  else if (first === "stories") await openStories();
  else openHome();
}

document.documentElement.lang = language;
show(waiting);
open(location.pathname.split("/").slice(1));
