import { h } from "../lib/dom.js";

const PATHS = {
  back: "M6 6h2v12H6zM18 6v12l-9-6z",
  forward: "M16 6h2v12h-2zM6 6v12l9-6z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  close: "M6.4 5 12 10.6 17.6 5 19 6.4 13.4 12l5.6 5.6-1.4 1.4-5.6-5.6L6.4 19 5 17.6l5.6-5.6L5 6.4z",
};

export const icon = (name) => h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));

export const iconButton = (selector, name, label, onclick) =>
  h(selector, { "aria-label": label, title: label, onclick }, icon(name));
