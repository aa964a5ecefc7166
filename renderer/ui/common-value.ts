/** What all of `items` have in common; undefined if they differ. */
export function commonValue<Item, Value>(items: readonly Item[], valueFor: (item: Item) => Value): Value | undefined {
  const [first, ...others] = items.map(valueFor);
  return others.every((value) => value === first) ? first : undefined;
}
