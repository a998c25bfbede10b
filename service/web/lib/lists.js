/** As `Map.groupBy`, which iOS has only from 17.4. */
export function groupedBy(items, keyOf) {
  const groups = new Map(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item)).push(item);
  return groups;
}
