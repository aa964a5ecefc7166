/** Groups the items' indices by key. Each group is in rising order. */
export function indicesBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  items.forEach((item, index) => {
    const key = keyOf(item);
    if (!groups.get(key)?.push(index)) groups.set(key, [index]);
  });
  return groups;
}

export function groupedBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  return new Map([...indicesBy(items, keyOf)].map(([key, indices]) => [key, indices.map((index) => items[index])]));
}

/** The largest group of items with one key. In a tie it is the one that starts first. */
export function largestGroup<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Item[] {
  return [...groupedBy(items, keyOf).values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}

/** The pair of numbers that makes up more than half of `pairs`, if there is one. */
export function majorityOf(pairs: readonly [number, number][]): [number, number] | undefined {
  const group = [...indicesBy(pairs, String).values()].find(({ length }) => 2 * length > pairs.length);
  return group && [...pairs[group[0]]];
}
