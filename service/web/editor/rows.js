// The story as one list of rows, and where a line can be put among them.

/**
 * A row is a chapter's heading, a scene's, a picture, or the passages in a row that tell of the same events in one
 * `tone`, which only the referee's have:
 * `{key, kind, events, title, renamed, passages, tone, wording, words, line, place, isHeaded}`.
 * `words` are the events whose text it shows. `line` is the source of a story line, which alone can move. `place` is
 * the seq that the row stands at, or just after. `isHeaded` says that its event opens a chapter or a scene.
 */
export function rowsOf({ chapters }) {
  const rows = [];
  const counts = new Map();
  const add = (kind, events, more) => {
    const name = `${more.tone ?? kind}-${events[0]}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    rows.push({ key: `${name}-${counts.get(name)}`, kind, events, passages: [], words: [], place: events.at(-1), ...more });
  };
  for (const { event, title, renamed, passages } of chapters) {
    add("chapter", event ? [event] : [], { title, renamed });
    for (const [index, passage] of passages.entries()) {
      const { kind, events, sources, chatter, tone, wording } = passage;
      const source = sources.at(-1);
      const place = source?.after ?? source?.event;
      const line = source?.type === "line_spoken" && !chatter ? source : null;
      const last = rows.at(-1);
      if (kind === "scene") {
        const isLeftBehind = Boolean(line) && passages[index + 1]?.event !== line.event;
        const scene = { title: passage.text, renamed: passage.renamed, words: [passage.named_in].filter(Boolean) };
        add("scene", events, { ...scene, isLeftBehind, place: isLeftBehind ? last.place : place });
      } else if (passage.picture) add("picture", events, { passages: [passage], place: last.place });
      else if (last.kind === "entry" && last.tone === tone && String(last.events) === String(events)) {
        last.passages.push(passage);
        last.wording ??= wording;
      } else add("entry", events, { passages: [passage], tone, wording, words: events, line, place });
    }
  }
  const headed = new Set(rows.filter(isHeading).map(({ events }) => events[0]));
  return rows.map((row) => ({ ...row, isHeaded: headed.has(row.events[0]) }));
}

export const isHeading = ({ kind }) => kind === "chapter" || kind === "scene";

/**
 * Nothing can come between two rows that tell of one event, nor between a picture and what it stands before.
 * A heading whose line has left marks no place.
 */
export function hasGapAfter(rows, index) {
  const { kind, events, isLeftBehind } = rows[index];
  let next;
  do next = rows[++index];
  while (next?.kind === "picture");
  return kind !== "picture" && events.length > 0 && !isLeftBehind && !next?.events.some((seq) => events.includes(seq));
}

/**
 * The bodies of the `move_line` commands that put a line just after `rows[index]`. `seq` is undefined for a line
 * that is yet to be said. Lines that were moved to one place stand in the order moved, so those that are to follow
 * this one are moved again.
 */
export function movesAfter(rows, index, seq) {
  const { place } = rows[index];
  let [first, end] = [index, index + 1];
  while (rows[first - 1]?.place === place) first--;
  while (rows[end]?.place === place) end++;
  const movedHere = (from, until) => rows.slice(from, until).filter(({ line }) => line?.after && line.event !== seq);
  const to = (after) => ({ line }) => ({ event: line.event, after });
  // Moving a line after its own seq puts it back, ahead of lines that were moved there. So those go to the seq before.
  if (place === seq) return [...movedHere(first, index + 1).map(to(seq - 1)), { event: seq, after: seq }];
  return [{ ...(seq && { event: seq }), after: place }, ...movedHere(index + 1, end).map(to(place))];
}
