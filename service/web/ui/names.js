import { bare } from "./prose.js";

export const likeness = (name) =>
  bare(name).replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFKC").trim().replace(/\s+/g, " ");

/** From `{seat, name}`s, each seat's name. Of those that look alike, the later seats get a number, as in captions. */
export function toldApart(people) {
  const named = people.filter(({ name }) => name).sort((a, b) => a.seat - b.seat);
  const taken = new Set(named.map(({ name }) => likeness(name)));
  const seen = new Set();
  const apart = ({ seat, name }) => {
    if (seen.has(likeness(name))) {
      let number = 2;
      while (taken.has(likeness(`${name}（${number}）`))) number++;
      name = `${name}（${number}）`;
      taken.add(likeness(name));
    }
    seen.add(likeness(name));
    return [seat, name];
  };
  return new Map(named.map(apart));
}
