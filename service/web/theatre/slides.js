// The `json` export as the slides that the theatre shows in turn, and the addresses that find one again.

/**
 * A slide is a passage, or has the `kind` "title", "cast", "chapter", "note" or "credits". It gains:
 * `key`, which names it by its event and kind, so that it outlasts other passages' edits;
 * `heading`, the slide that it stands under; `act`, which counts chapters; `backdrop`, a picture's seq or null;
 * and `isInScene`, which says that the picture is the scene, and not only a haze behind the title or the credits.
 */
export function slidesOf(story) {
  const note = (kind) => story[kind] && { kind: "note", name: kind, text: story[kind] };
  // The drawn diagram is not in the export, and a column or a grid has told what it shows.
  const isShown = ({ kind, picture }) => kind !== "picture" || picture;
  const chapter = ({ event, title, passages }) => [
    { kind: "chapter", event, events: [event], text: title },
    ...passages.filter(isShown).map((passage) => ({ ...passage, event: passage.event ?? nextEvent(story) })),
  ];
  const all = [
    { kind: "title" },
    note("foreword"),
    story.cast.length > 0 && { kind: "cast" },
    ...story.chapters.flatMap(chapter),
    note("afterword"),
    { kind: "credits" },
  ];
  return staged(keyed(all.filter(Boolean)), story.cover);
}

/** "To be continued" tells of no event. It stands for the next, so that one who comes back goes on from there. */
const nextEvent = ({ chapters }) =>
  1 + chapters.flatMap(({ passages }) => passages).reduce((last, { events }) => Math.max(last, ...events), 0);

function keyed(slides) {
  const counts = new Map();
  return slides.map((slide) => {
    const name = [slide.event, slide.name ?? slide.tone ?? slide.kind].filter(Boolean).join("-");
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { events: [], ...slide, key: counts.get(name) > 1 ? `${name}-${counts.get(name)}` : name };
  });
}

export const isHeading = ({ kind }) => ["title", "note", "cast", "chapter", "scene", "credits"].includes(kind);

/** Whether its text goes in the box at the foot of the stage. */
export const isBoxed = ({ kind }) => ["speech", "narration", "card", "note"].includes(kind);

function staged(slides, cover) {
  let set = { backdrop: cover, act: 0 };
  return slides.map((slide) => {
    if (isHeading(slide)) set = { ...set, heading: slide };
    if (slide.kind === "chapter") set = { ...set, act: set.act + 1 };
    if (slide.kind === "picture") set = { ...set, backdrop: slide.picture, isInScene: true };
    if (slide.kind === "credits") set = { ...set, backdrop: cover ?? set.backdrop, isInScene: false };
    return { ...slide, ...set };
  });
}

/** `{at, near?}`. A line or a picture that was put in later has a late seq, so `near` says where to go if it is cut. */
export function addressOf(slides, index) {
  const { key, event } = slides[index];
  const near = slides.find((slide, later) => later > index && slide.event && slide.event < event)?.event;
  return { at: key, ...(near && { near }) };
}

/** `{index, isGone}`: the slide itself, or else another of its event, or else that of the next event that is told. */
export function find(slides, { at = "title", near }) {
  const seq = parseInt(at);
  const tests = [({ key }) => key === at, ({ events }) => events.includes(seq)];
  const index = tests.map((test) => slides.findIndex(test)).find((found) => found >= 0);
  if (index !== undefined) return { index, isGone: false };
  const from = parseInt(near ?? at);
  const next = slides.reduce((least, { event }) => (event >= from ? Math.min(least, event) : least), Infinity);
  if (at === "afterword" || (from > 0 && next === Infinity)) return { index: slides.length - 1, isGone: true };
  return { index: Math.max(0, slides.findIndex(({ event }) => event === next)), isGone: true };
}
