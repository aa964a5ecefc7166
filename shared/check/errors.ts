/** Finds the errors that would stop a bake, with the same messages, but without packing any pages. */
import { BakeCache } from '../bake/art/cache.ts';
import type { LoadImages } from '../bake/art/set-sprites.ts';
import { type AtlasSprite, SpriteTooLarge, trimSprites } from '../bake/atlas/drawings.ts';
import { blobSettings } from '../bake/atlas/page-groups.ts';
import { missingEffects, unplayableEntries } from '../bake/blob/playable.ts';
import { bakedNameClashes, pageNameClashes } from '../bake/file-names.ts';
import { lookOf } from '../bake/look.ts';
import { UserError } from '../base/errors.ts';
import { scaleFactorsOf } from '../project/atlases.ts';
import { artOfSets } from '../project/other-art.ts';
import { animationsOf, entryName, firstUse, sourcesOf, spritesById } from '../project/queries.ts';
import type { AnimationSet, Project, Skin, Source } from '../project/schema.ts';
import type { Place, Problem } from './problem.ts';

function placeOfSprite(project: Project, set: AnimationSet, spriteId: string | undefined): Place {
  const use = spriteId === undefined ? undefined : firstUse(project, set, spriteId);
  if (!use) return {};
  return {
    entryId: use.entry.id,
    animationId: use.entry.animation,
    frameIds: [use.frame.id],
    facing: use.pose.facing,
    spriteId,
  };
}

async function artError(
  project: Project,
  set: AnimationSet,
  skin: Skin | undefined,
  load: LoadImages,
  cache: BakeCache,
) {
  const index = spritesById(project);
  const sideOf = (id: string) => {
    const { ink = [], width = 0, height = 0 } = index.get(id)?.sprite ?? {};
    return set.bake.trim ? Math.max(...ink.slice(2)) : Math.max(width, height);
  };
  let sourceId: string | undefined;
  try {
    const { sprites } = await lookOf(
      project,
      { set, skin },
      (source) => {
        sourceId = source.id;
        return load(source);
      },
      cache,
    );
    const largest = () => sprites.reduce((most, sprite) => (sideOf(sprite.id) > sideOf(most.id) ? sprite : most));
    sourceId = undefined;
    for (const factor of scaleFactorsOf(set)) {
      const settings = blobSettings(project, { set, skin, factor });
      // If the largest sprite fits a page, all do. But every sprite is checked for a skin, parts, maps or an alpha threshold,
      // whose trimmed sizes the project does not store, and for an enlarged set, whose limit is on the total.
      const needsAll =
        skin ||
        set.slots.length > 0 ||
        settings.alphaThreshold > 0 ||
        settings.scale > 1 ||
        sprites.length === 0 ||
        sprites.some(({ maps }) => maps);
      // Painting a flattened pose is slow, so that is done only if it is anywhere near the size of a page.
      const isAtRisk = ({ recipe, area }: AtlasSprite) =>
        !recipe ||
        2 * (Math.max(area.width, area.height) * settings.scale + 2 * settings.extrusion) > settings.pageLimit;
      trimSprites(needsAll ? sprites.filter(isAtRisk) : [largest()], settings);
    }
    return [];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const spriteId = error instanceof SpriteTooLarge ? error.facts.spriteId : undefined;
    if (spriteId) sourceId = index.get(spriteId)?.source.id;
    const subject = skin ? `The skin "${skin.name}" of "${set.name}"` : `The set "${set.name}"`;
    const place = { setId: set.id, skinId: skin?.id, sourceId, ...placeOfSprite(project, set, spriteId) };
    return [{ check: 'error' as const, ...place, subject, fault: error.message }];
  }
}

/** A bake stops at the first sheet that it cannot read. This finds all of a set's. */
async function unreadableSheets(set: AnimationSet, sources: Source[], load: LoadImages): Promise<Problem[]> {
  const errors: Problem[] = [];
  for (const source of sources) {
    try {
      await load(source);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const subject = `The set "${set.name}"`;
      errors.push({ check: 'error', setId: set.id, sourceId: source.id, subject, fault: error.message });
    }
  }
  return errors;
}

/** Art that is not `isAtHand` is never loaded, so the errors that only its pixels would show are left out. */
export async function findErrors(
  project: Project,
  load: LoadImages,
  cache = new BakeCache(),
  isAtHand = (_art: Source) => true,
): Promise<Problem[]> {
  const clashes = [...bakedNameClashes(project.sets), ...pageNameClashes(project)];
  const errors: Problem[] = clashes.map(({ set, skin, subject, fault }) => ({
    check: 'error',
    setId: set.id,
    skinId: skin?.id,
    subject,
    fault,
  }));
  for (const set of project.sets) {
    const animations = animationsOf(project, set);
    const names = set.entries.map((entry) => entryName(project, entry));
    for (const [index, fault] of unplayableEntries(set.name, animations, names)) {
      const place = { setId: set.id, entryId: set.entries[index].id, animationId: animations[index].id };
      errors.push({ check: 'error', ...place, subject: `"${names[index]}"`, fault });
    }
    for (const [animationId, fault] of missingEffects(project, set)) {
      errors.push({ check: 'error', setId: set.id, animationId, subject: `The set "${set.name}"`, fault });
    }
    errors.push(...(await unreadableSheets(set, sourcesOf(project, set).filter(isAtHand), load)));
    if (!artOfSets(project, [set]).every(isAtHand)) continue;
    for (const skin of [undefined, ...set.skins]) errors.push(...(await artError(project, set, skin, load, cache)));
  }
  // A missing file gives the same error for every set and skin that shows it, so report each message once.
  const seen = new Set<string>();
  return errors.filter(({ fault }) => !seen.has(fault) && seen.add(fault));
}
