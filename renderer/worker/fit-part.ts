/** Checks a part's sheet as a bake would, and finds its drawings, so that the editor can draw them with nothing packed. */

import type { LoadArt } from '../../shared/bake/art/follow-art.ts';
import { partDrawing } from '../../shared/bake/art/part-drawings.ts';
import { type PartFit, partFitOf } from '../../shared/bake/art/part-fit.ts';
import type { Placed } from '../../shared/bake/blob/layout.ts';
import type { PartSheet } from '../../shared/project/parts.ts';
import { animationsOf, describeFirstUse, getById, spriteIdsIn } from '../../shared/project/queries.ts';
import type { AnimationSet, Project } from '../../shared/project/schema.ts';
import { withSheet } from '../../shared/project/skins.ts';

export interface PlacedPart extends PartFit {
  /** By the id of the source's sprite, trimmed. Each `page` is one of the sheet's images. Blank cells are left out. */
  placed: Map<string, Placed>;
}

export async function fitPart(
  project: Project,
  set: AnimationSet,
  sheet: PartSheet,
  load: LoadArt,
): Promise<PlacedPart> {
  const source = getById(project.sources, sheet.source);
  const base = { source, images: (await load(source)).images };
  const art = { sheet, images: (await load(withSheet(source, sheet))).images };
  const placed = new Map<string, Placed>();
  for (const sprite of source.sprites) {
    const drawing = partDrawing(source, art, sprite);
    if (!drawing) continue;
    const { image, ink, area } = drawing;
    placed.set(sprite.id, {
      ...ink,
      page: art.images.indexOf(image),
      offsetX: ink.x - area.x,
      offsetY: ink.y - area.y,
    });
  }
  const shown = spriteIdsIn(animationsOf(project, set));
  const sprites = source.sprites.filter(({ id }) => shown.has(id));
  return { ...partFitOf(base, art, sprites, ({ id }) => describeFirstUse(project, set, id)), placed };
}
