// The operator's key, asked for when the server turns out to want it. It is never stored.

import { h, render } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";

const t = bilingual({
  key: ["運営者のキー", "Operator's key"],
  needed: [
    "このサーバーで新しい卓を作るには、運営者のキーが必要です。サーバーを動かしている人に聞いてください。",
    "A new table on this server needs its operator's key. Ask whoever runs the server for it.",
  ],
  wrong: ["運営者のキーが違います。", "That is not the operator's key."],
  go: ["続ける", "Go on"],
  cancel: ["やめる", "Cancel"],
});

let key;

/** Calls `attempt` with the key, if one is known, and again after asking for it until the person gives up. */
export async function withOperatorKey(attempt) {
  for (;;) {
    try {
      return await attempt(key);
    } catch (problem) {
      if (problem.code !== "operator_key_required") throw problem;
      key = await ask(Boolean(key));
      if (!key) throw problem;
    }
  }
}

function ask(wasWrong) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  render(dialog, [
    h("form.panel", { method: "dialog" },
      h("label.field",
        h("span.label", t.key),
        h("span.hint", t.needed),
        h("input", { name: "key", type: "password", required: true, autocomplete: "off" })),
      wasWrong && h("p.fault", { role: "alert" }, t.wrong),
      h("div.buttons",
        h("button.primary", { value: "go" }, t.go),
        h("button", { value: "cancel", formnovalidate: true }, t.cancel))),
  ]);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "go" ? dialog.querySelector("input").value.trim() : undefined);
    };
  });
}
