// JSON in localStorage or, for names under `tab/`, in this tab's sessionStorage.
// What the browser refuses to keep is held in memory, so play goes on until a reload.

const PREFIX = "kataribe/";
const unsaved = new Map();

const areaOf = (name) => (name.startsWith("tab/") ? sessionStorage : localStorage);

export function load(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(areaOf(name).getItem(PREFIX + name));
  } catch {
    return null;
  }
}

/** Saving null removes the entry. */
export function save(name, value) {
  try {
    if (value === null) areaOf(name).removeItem(PREFIX + name);
    else areaOf(name).setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

export function namesUnder(folder) {
  const names = new Set([...storedNames(), ...unsaved.keys()]);
  return [...names].filter((name) => name.startsWith(`${folder}/`) && load(name) !== null);
}

function storedNames() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

/** Calls `react` when another tab changes anything in that folder. */
export function watch(folder, react) {
  addEventListener("storage", ({ key }) => key?.startsWith(`${PREFIX}${folder}/`) && react());
}
