/** Keeps parts' sheets with their sprites when a source changes. */
import { isEqual } from '../../base/equality.ts';
import { type Point, unionOf } from '../../base/geometry.ts';
import { gridPlace, type PartSheet, partPlace } from '../parts.ts';
import { partsOf } from '../queries.ts';
import type { Project, Source } from '../schema.ts';

const sheetsFor = ({ sets }: Project, sourceId: string): PartSheet[] =>
  sets.flatMap(partsOf).flatMap(({ sheets }) => sheets.filter(({ source }) => source === sourceId));

const cornerOf = (places: Point[]) => unionOf(places.map((place) => ({ ...place, width: 1, height: 1 })));

/**
 * Call it once a source has its new sprites, with a copy of it from `before`. A part with an anchor stays on the block
 * of sprites that it drew on, wherever that has gone, and whatever has become of the anchor's own sprite.
 */
export function followPartCells(project: Project, before: Source, source: Source, scale?: number): void {
  const live = new Map(source.sprites.flatMap((sprite) => (sprite.retired ? [] : [[sprite.id, sprite]])));
  for (const sheet of sheetsFor(project, source.id)) {
    const { cells, drawings } = sheet;
    if (!cells) continue;
    if (scale) {
      const scaled = (length: number) => Math.round(length * scale);
      [cells.width, cells.height] = [Math.max(1, scaled(cells.width)), Math.max(1, scaled(cells.height))];
      cells.offset = [scaled(cells.offset[0]), scaled(cells.offset[1])];
      sheet.unconfirmed = true;
    }
    if (!cells.anchor) continue;
    const kept = before.sprites.flatMap((old) => {
      const [sprite, cell] = [live.get(old.id), partPlace(before, cells, old)];
      const isDrawnOn = drawings ? drawings[old.id] : old.id === cells.anchor?.sprite;
      return sprite && isDrawnOn && cell.x >= 0 && cell.y >= 0
        ? { sprite, cell, place: gridPlace(source, sprite) }
        : [];
    });
    const [cell, place] = [cornerOf(kept.map((it) => it.cell)), cornerOf(kept.map((it) => it.place))];
    if (!cell || !place) {
      // Nothing says where its drawings belong now.
      if (!live.has(cells.anchor.sprite)) Object.assign(sheet, { unconfirmed: true, drawings: undefined });
      continue;
    }
    const [first] = kept;
    const wanted = { x: cell.x + first.place.x - place.x, y: cell.y + first.place.y - place.y };
    if (live.has(cells.anchor.sprite) && isEqual(partPlace(source, cells, first.sprite), wanted)) continue;
    cells.anchor = { sprite: first.sprite.id, column: wanted.x, row: wanted.y };
  }
}

/** Gives the sheets of the source `fromId` to another with the same art. `twins` maps its sprites' ids to that one's. */
export function movePartSheets(
  project: Project,
  fromId: string,
  toId: string,
  twins: ReadonlyMap<string, string>,
): void {
  for (const { sheets } of project.sets.flatMap(partsOf)) {
    const sheet = sheets.find(({ source }) => source === fromId);
    if (!sheet || sheets.some(({ source }) => source === toId)) continue;
    sheet.source = toId;
    const anchor = sheet.cells?.anchor;
    if (anchor) anchor.sprite = twins.get(anchor.sprite) ?? anchor.sprite;
    const seen = Object.entries(sheet.drawings ?? {});
    if (sheet.drawings) sheet.drawings = Object.fromEntries(seen.map(([id, hash]) => [twins.get(id) ?? id, hash]));
    if (anchor && ![...twins.values()].includes(anchor.sprite))
      Object.assign(sheet, { unconfirmed: true, drawings: undefined });
  }
}
