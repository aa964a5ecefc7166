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

export function removeWhere<Item>(items: Item[], shouldRemove: (item: Item) => boolean): void {
  for (let at = items.length - 1; at >= 0; at--) if (shouldRemove(items[at])) items.splice(at, 1);
}

/** A deep copy of a value in the document. Unlike `structuredClone`, it also accepts an Immer draft. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
