/** Finds the pixels of a set's parts. */
import { naming, UserError } from '../../base/errors.ts';
import { liesWithin } from '../../base/geometry.ts';
import { basename } from '../../base/path.ts';
import { quoted } from '../../base/wording.ts';
import type { Image } from '../../image/image.ts';
import { recordSkinOrder } from '../../project/edits/skins.ts';
import { mapOwner } from '../../project/maps.ts';
import { type PartSheet, partCell, partSpriteId } from '../../project/parts.ts';
import {
  animationsOf,
  bodySourcesOf,
  describeFirstUse,
  findById,
  partsOf,
  sourcesOf,
  spriteIdsIn,
  spritesById,
} from '../../project/queries.ts';
import type { AnimationSet, Part, Project, Source, Sprite } from '../../project/schema.ts';
import { withSheet } from '../../project/skins.ts';
import type { AtlasSprite } from '../atlas/drawings.ts';
import type { BakeCache } from './cache.ts';
import { loadMaps } from './load-maps.ts';
import { partFitOf } from './part-fit.ts';

type LoadImages = (source: Source) => Promise<Image[]>;

/** A part's sheet for a source that the set's frames show. */
interface ShownSheet {
  part: Part;
  sheet: PartSheet;
  source: Source;
  /** The source's sprites that frames show. */
  sprites: Sprite[];
}

/** `order` lists sprite ids. Left out, they are in the order of first use. */
export function shownSheets(project: Project, set: AnimationSet, order?: readonly string[]): ShownSheet[] {
  if (set.slots.length === 0) return [];
  const [shown, index] = [spriteIdsIn(animationsOf(project, set)), spritesById(project)];
  const located = (order ?? [...shown]).flatMap((id) => (shown.has(id) && index.get(id)) || []);
  return partsOf(set).flatMap((part) =>
    (part.hung ? [] : part.sheets).flatMap((sheet) => {
      const source = findById(project.sources, sheet.source);
      const sprites = located.filter((each) => each.source.id === sheet.source).map(({ sprite }) => sprite);
      return source && sprites.length > 0 ? { part, sheet, source, sprites } : [];
    }),
  );
}

async function loadSheet(
  project: Project,
  set: AnimationSet,
  { source, sheet, sprites }: ShownSheet,
  load: LoadImages,
) {
  const base = { source, images: await load(source) };
  const images = await load(withSheet(source, sheet));
  const check = () => partFitOf(base, { sheet, images }, sprites, ({ id }) => describeFirstUse(project, set, id));
  return { base, images, check };
}

/**
 * Each part's cells for the sprites that the set shows, in the `order` of those sprites' ids. Throws a `UserError` that
 * names each file that does not fit.
 */
export async function partSprites(
  project: Project,
  set: AnimationSet,
  order: readonly string[],
  load: LoadImages,
  cache: BakeCache,
): Promise<AtlasSprite[]> {
  const found: AtlasSprite[] = [];
  const misfits: string[] = [];
  for (const shown of shownSheets(project, set, order)) {
    const { part, sheet, source, sprites } = shown;
    const { base, images, check } = await loadSheet(project, set, shown, load);
    const misfit = cache.misfitOf(set, part, [base, { ...sheet, source, images }], sprites, () => check().misfit);
    if (misfit) {
      misfits.push(misfit);
      continue;
    }
    const maps = await loadMaps([mapOwner(source, sheet, { setId: set.id, partId: part.id })], load);
    for (const sprite of sprites) {
      const { image: index, area } = partCell(source, sheet, sprite);
      if (!images[index] || !liesWithin(area, images[index])) continue;
      const label = () =>
        `The part ${quoted(part.name)} from ${basename(sheet.path)} (${describeFirstUse(project, set, sprite.id)} in the set "${set.name}")`;
      found.push({ id: partSpriteId(part, sprite.id), image: images[index], area, maps: maps[index], label });
    }
  }
  if (misfits.length > 0) throw new UserError(misfits.join(' '));
  return found;
}

/** Loads the art that no frame of a set shows and a part hangs on a point, so that an error can say why it is needed. */
export async function loadHungArt(project: Project, load: LoadImages): Promise<void> {
  const bodies = new Set(project.sets.flatMap((set) => bodySourcesOf(project, set)));
  for (const set of project.sets) {
    for (const slot of set.slots) {
      for (const part of slot.parts.filter(({ hung }) => hung)) {
        const sources = sourcesOf(project, { ...set, entries: [], slots: [{ ...slot, parts: [part] }] });
        const advice = `Delete the part ${quoted(part.name)} of the set ${quoted(set.name)}, or mend the art that it hangs`;
        for (const source of sources) if (!bodies.has(source)) await naming(advice, () => load(source));
      }
    }
  }
}

/** Records the order of the drawings of each part that fits, as the editor does. */
export async function rememberParts(project: Project, load: LoadImages): Promise<void> {
  for (const set of project.sets) {
    for (const shown of shownSheets(project, set)) {
      const { misfit, drawings } = (await loadSheet(project, set, shown, load)).check();
      if (drawings && !misfit) recordSkinOrder(shown.sheet, drawings);
    }
  }
}
