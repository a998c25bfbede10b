// A log in the order that its story is told: a moved line where it was put, and a scene's picture before its event.

import { groupedBy } from "../lib/lists.js";

/** Every event up to the state's, as `{seq, place}`. `place` is the seq that the table had come to by then. */
export function toldOrder(events, { seq: head, pictures }) {
  const moved = new Map();
  for (const { data } of events.filter(({ type }) => type === "line_moved")) {
    moved.delete(data.event); // lines that were moved to one place stand in the order moved
    if (data.after !== data.event) moved.set(data.event, data.after);
  }
  const scenes = pictures.filter(({ role }) => role === "scene");
  const linesAfter = groupedBy([...moved.keys()], (line) => moved.get(line));
  const scenesBefore = groupedBy(scenes, ({ event }) => event);
  const elsewhere = new Set([...moved.keys(), ...scenes.map(({ seq }) => seq)]);
  const order = [];
  const tell = (seq, place) => {
    for (const scene of scenesBefore.get(seq) ?? []) tell(scene.seq, order.at(-1)?.place ?? 1);
    order.push({ seq, place });
  };
  for (let seq = 1; seq <= head; seq++) {
    if (!elsewhere.has(seq)) tell(seq, seq);
    for (const line of linesAfter.get(seq) ?? []) tell(line, seq);
  }
  order.at(-1).place = head;
  return order;
}
