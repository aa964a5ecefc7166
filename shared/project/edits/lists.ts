/** Moves the items that `ids` names, in their order, to stand before what is now at `index`. */
export function moveBefore<Item extends { id: string }>(items: Item[], ids: readonly string[], index: number): void {
  const moving = new Set(ids);
  const stays = (item: Item) => !moving.has(item.id);
  const moved = [
    ...items.slice(0, index).filter(stays),
    ...items.filter((item) => !stays(item)),
    ...items.slice(index).filter(stays),
  ];
  // Writing only what differs lets a move that changes nothing leave no undo step.
  moved.forEach((item, at) => {
    if (items[at] !== item) items[at] = item;
  });
}

export function removeWhere<Item>(items: Item[], doomed: (item: Item) => boolean): void {
  for (let at = items.length - 1; at >= 0; at--) if (doomed(items[at])) items.splice(at, 1);
}

/** A deep copy of part of a document. Unlike `structuredClone`, it also takes a draft. */
export function copyOf<Part>(part: Part): Part {
  return JSON.parse(JSON.stringify(part));
}
