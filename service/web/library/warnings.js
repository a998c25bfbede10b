import { anyGuide } from "../lib/guides.js";

export function warningLabel(id) {
  return anyGuide().field("describe_story", "warnings").values.find((term) => term.id === id)?.label ?? id;
}
