// Any address that the server refused. It names the problem's code in the page.

import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { explain } from "../lib/guides.js";
import { bilingual } from "../lib/language.js";
import { deadEnd, show } from "../ui/page.js";

const t = bilingual({
  nothing: [
    "このアドレスにページはありません。リンクが途中で切れていないか、確かめてください。",
    "There is no page at this address. Check that the link is not cut short.",
  ],
  stories: ["物語の書架へ", "To the reading room"],
});

export function openProblem() {
  const code = document.querySelector("meta[name=problem]").content;
  const message = code === "route_not_found" ? t.nothing : explain({ code, message: code });
  show(() => deadEnd(message, h("a", { href: address("stories") }, t.stories)));
}
