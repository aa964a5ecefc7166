/** Exports a project's sets in other programs' formats, in memory. The same input gives the same bytes anywhere. */

import { BakeCache } from '../bake/art/cache.ts';
import { createArtLoader, followArt, type LoadArt } from '../bake/art/follow-art.ts';
import type { LoadImages } from '../bake/art/set-sprites.ts';
import type { ReadSound } from '../bake/sounds.ts';
import { UserError } from '../base/errors.ts';
import { areaOf } from '../base/geometry.ts';
import { MAX_IMAGE_SIDE } from '../base/limits.ts';
import { Notices } from '../base/notices.ts';
import { quoted } from '../base/wording.ts';
import { pixelFromHex } from '../image/color.ts';
import { wearingOnly } from '../project/parts.ts';
import { bakedSources } from '../project/queries.ts';
import type { Project } from '../project/schema.ts';
import { exportedOutfit, flattenSet } from './flatten/flat-set.ts';
import { type Export, type ExportOptions, FORMATS, type FormatId, MAX_EXPORT_SCALE } from './formats.ts';
import { chooseSets, defaultName } from './selection.ts';
import { copySounds } from './sounds.ts';
import { planApng } from './writers/apng.ts';
import { planAseprite } from './writers/aseprite.ts';
import { checkPixels, checkSides, type Plan, type Writer } from './writers/common/job.ts';
import { planFrames } from './writers/frames.ts';
import { planGif } from './writers/gif.ts';
import { planGodotScene } from './writers/godot/scene.ts';
import { planGodot } from './writers/godot/sprite-frames.ts';
import { planPhaser } from './writers/phaser.ts';
import { planPixi } from './writers/pixi.ts';
import { planStrip } from './writers/strip.ts';

const WRITERS: Record<FormatId, Writer> = {
  gif: planGif,
  apng: planApng,
  frames: planFrames,
  strip: planStrip,
  aseprite: planAseprite,
  godot: planGodot,
  'godot-scene': planGodotScene,
  pixi: planPixi,
  phaser: planPhaser,
};

function checkedCount(subject: string, count: number | undefined, most: number): number | undefined {
  if (count === undefined || (Number.isInteger(count) && count >= 1 && count <= most)) return count;
  throw new UserError(`${subject} must be a whole number from 1 to ${most}.`);
}

function opaquePixel(color: string): number {
  if (!/^#[0-9a-f]{6}$/i.test(color)) throw new UserError('The background must be a colour such as #203040.');
  return pixelFromHex(color);
}

interface Reading {
  cache?: BakeCache;
  /** Without it, a scene has no sounds. */
  readSound?: ReadSound;
  /** Told of each of several sets, as it is drawn and as it is written. */
  onProgress?(share: number): void;
}

/** Throws a `UserError` if the options choose nothing, or too much. */
export async function exportProject(
  project: Project,
  loadImages: LoadImages,
  options: ExportOptions,
  { cache = new BakeCache(), readSound, onProgress }: Reading = {},
): Promise<Export> {
  const { format } = options;
  const supported: Partial<ExportOptions> = Object.fromEntries(
    FORMATS[format].options.map((key) => [key, options[key]]),
  );
  const zoom = checkedCount('The scale', supported.scale, MAX_EXPORT_SCALE) ?? 1;
  const columns = checkedCount('The number of columns', supported.columns, MAX_IMAGE_SIDE);
  const background = supported.background === undefined ? 0 : opaquePixel(supported.background);
  const { sets, claimStem, groups } = chooseSets(project, options);
  const notices = new Notices();

  const report = (done: number) => sets.length > 1 && onProgress?.(done / (2 * sets.length));
  const plans: Plan[] = [];
  let pixels = 0;
  for (const chosen of sets) {
    for (const sequence of chosen.sequences.filter((it) => it.name !== defaultName(it))) {
      const renaming = `${quoted(sequence.animation)} facing ${sequence.facing} is ${quoted(sequence.name)}`;
      notices.addItem('Some facings were numbered, since an animation has their name', renaming);
    }
    const isScene = format === 'godot-scene';
    const copies = isScene && readSound ? await copySounds(project, chosen, readSound, claimStem) : undefined;
    const flattening = { loadImages, cache, zoom, notices, sounds: copies, isExact: isScene };
    const flatSet = await flattenSet(project, chosen, flattening);
    checkSides(`A frame of ${quoted(chosen.set.name)}`, flatSet);
    const sounds = [...new Set(copies?.values())];
    const plan = WRITERS[format]({ flatSet, sounds, background, columns, loop: supported.loop, notices, claimStem });
    pixels += plan.canvases * areaOf(flatSet);
    report(plans.push(plan));
  }
  checkPixels(pixels);
  const files = plans.flatMap((plan, index) => {
    report(sets.length + index);
    return plan.write().map(({ name, bytes, group }) => ({ name, bytes, group }));
  });
  return { files, groups, notices: notices.sentences() };
}

/**
 * Updates the project to match its art, as a bake does, and then exports it. `artFiles` lists the files that the output
 * must not overwrite.
 */
export async function exportFromArt(
  original: Project,
  load: LoadArt,
  options: ExportOptions,
  { cache = new BakeCache(), readSound, onProgress }: Reading = {},
): Promise<Export & { artFiles: string[] }> {
  const { loadOnce, loadImages, artFilesOf, keyDoubts } = createArtLoader(load);
  const dressed = chooseSets(original, options).sets.map((chosen) => wearingOnly(chosen.set, exportedOutfit(chosen)));
  const sources = bakedSources({ ...original, sets: dressed });
  const { project } = await followArt(original, sources, loadOnce, { cache });
  const exported = await exportProject(project, loadImages, options, { cache, readSound, onProgress });
  return { ...exported, notices: [...exported.notices, ...keyDoubts()], artFiles: artFilesOf(original) };
}
