// RFC 6902 without mutation: each state shares all that did not change with the one before it.

export const patched = (document, patch) => patch.reduce(apply, document);

function apply(document, { op, path, from, value }) {
  if (op === "test") return document;
  if (op !== "move" && op !== "copy") return edit(document, keys(path), op, value);
  const taken = keys(from).reduce((node, key) => node[key], document);
  return edit(op === "move" ? edit(document, keys(from), "remove") : document, keys(path), "add", taken);
}

function keys(pointer) {
  return pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function edit(node, [key, ...deeper], op, value) {
  if (key === undefined) return value;
  const isList = Array.isArray(node);
  const copy = isList ? [...node] : { ...node };
  if (deeper.length) copy[key] = edit(node[key], deeper, op, value);
  else if (isList && op === "add") copy.splice(key === "-" ? copy.length : Number(key), 0, value);
  else if (isList && op === "remove") copy.splice(Number(key), 1);
  else if (op === "remove") delete copy[key];
  else copy[key] = value;
  return copy;
}
