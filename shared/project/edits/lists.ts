/** Moves the items with these ids, in their order, to just before the item that is at `index`. */
export function moveBefore<Item extends { id: string }>(items: Item[], ids: readonly string[], index: number): void {
  const moving = new Set(ids);
  const stays = (item: Item) => !moving.has(item.id);
  const moved = [
    ...items.slice(0, index).filter(stays),
    ...items.filter((item) => !stays(item)),
    ...items.slice(index).filter(stays),
  ];
  // Only changed positions are written, so a move that changes nothing makes no undo step.
  moved.forEach((item, at) => {
    if (items[at] !== item) items[at] = item;
  });
}

/** It takes one pass however many go, and writes nothing if none does. */
export function removeWhere<Item>(items: Item[], shouldRemove: (item: Item) => boolean): void {
  const kept = items.filter((item) => !shouldRemove(item));
  if (kept.length === items.length) return;
  for (const [at, item] of kept.entries()) items[at] = item;
  items.length = kept.length;
}

/** A deep copy of a value in the document. Unlike `structuredClone`, it also accepts an Immer draft. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
