/** `flipbake import --part`: dresses the imported sets. */

import { createArtLoader } from '../../shared/bake/art/follow-art.ts';
import { type PartChoice, proposePartFile } from '../../shared/bake/parts/propose-part.ts';
import { UserError } from '../../shared/base/errors.ts';
import { basename } from '../../shared/base/path.ts';
import { listed, quoted } from '../../shared/base/wording.ts';
import { type FoundFile, nameOfSource } from '../../shared/import/batch.ts';
import type { ArtFiles } from '../../shared/import/formats/art.ts';
import { addLayerSlots, planLayerSlots } from '../../shared/import/layer-slots.ts';
import { type ArtLink, loadSource } from '../../shared/import/load-source.ts';
import { layerNamedFor, linksIn } from '../../shared/import/map-files.ts';
import { suggestSkinName } from '../../shared/project/edits/skins.ts';
import { addPart, slotNamed } from '../../shared/project/edits/slots.ts';
import { checkedName } from '../../shared/project/names.ts';
import { bodySourcesOf, getById } from '../../shared/project/queries.ts';
import type { AnimationSet, Project, Source } from '../../shared/project/schema.ts';
import { describeSpritesAnew } from '../../shared/slice/sprites/apply-slicing.ts';
import { surveyArt } from '../disk/art/art-files.ts';
import { absolutePath } from '../disk/files.ts';
import type { NamedFile } from './option-values.ts';

interface PartFlag {
  slot: string;
  found: FoundFile[];
}

type Loader = ReturnType<typeof createArtLoader>;

export async function surveyParts(flags: NamedFile[]): Promise<PartFlag[]> {
  const parts: PartFlag[] = [];
  for (const { name, file } of flags)
    parts.push({ slot: checkedName(name, [], String), found: await surveyArt([absolutePath(file)]) });
  return parts;
}

/** Makes slots of the layers that have their names. */
async function addLayers(project: Project, source: Source, slots: string[], { loadOnce, loadImages }: Loader) {
  const { layers = [] } = await loadOnce(source);
  const paths = slots.map((slot) => {
    const layer = layerNamedFor(slot, layers);
    if (layer) return layer.path;
    throw new UserError(
      `${basename(source.path)} is the body, and has no layer named ${quoted(slot)}; name one so, or give the part in a file of its own.`,
    );
  });
  addLayerSlots(project, source.id, planLayerSlots(source, layers, paths));
  describeSpritesAnew(source, await loadImages(source));
}

/** Where the body has a file for each animation, `long/walk.png` and `long/run.png` make the one part `long`. */
function addSheet(project: Project, set: AnimationSet, slotName: string, link: ArtLink, { sheet }: PartChoice): void {
  const slot = slotNamed(set, slotName);
  const isOneOfMany = bodySourcesOf(project, set).length > 1;
  const name = isOneOfMany
    ? suggestSkinName(link.path, getById(project.sources, sheet.source).path)
    : nameOfSource(link);
  const part = slot.parts.find((each) => each.name === name && each.sheets.every((it) => it.source !== sheet.source));
  if (part) part.sheets.push(sheet);
  else addPart(slot, name, { sheets: [sheet] });
}

/** Adds a file to every set that it fits, and says what was guessed. */
async function addFile(project: Project, slot: string, link: ArtLink, { loadImages }: Loader): Promise<void> {
  const { path, sequence, leftOut } = link;
  const file = basename(path);
  const misfits: string[] = [];
  for (const set of project.sets) {
    const { choices, isCertain, misfit } = await proposePartFile(project, set, { path, sequence, leftOut }, loadImages);
    const [best, next] = choices;
    if (best && isCertain) {
      addSheet(project, set, slot, link, best);
      if (best.sheet.cells)
        console.error(`${file}: It was taken as ${best.label}; if that is wrong, add it in the editor.`);
      else if (best.animations.length === 0)
        console.error(`${file}: It has no art on any frame of ${quoted(set.name)}.`);
    } else if (misfit) misfits.push(misfit);
    else {
      throw new UserError(
        `${file} fits in several ways (${best.label}; ${(next ?? best).label}); name it after its animation, or add it in the editor.`,
      );
    }
  }
  if (misfits.length === project.sets.length) throw new UserError(misfits[0]);
}

/** Returns the files that it has linked. Throws a `UserError` if a part does not fit. */
export async function importParts(project: Project, flags: PartFlag[], disk: ArtFiles): Promise<string[]> {
  const loader = createArtLoader((source) => loadSource(disk, source));
  const areSheets = project.sources.every(({ sequence }) => sequence.length === 0);
  const files: { slot: string; link: ArtLink }[] = [];
  for (const { slot, found } of flags) {
    const links = await linksIn(found, areSheets, disk);
    if (links.length === 0) throw new UserError(`There is no art for the slot ${quoted(slot)}; give a picture.`);
    files.push(...links.map((link) => ({ slot, link })));
  }
  for (const source of project.sources) {
    const slots = files.filter(({ link }) => link.path === source.path).map(({ slot }) => slot);
    if (slots.length > 0) await addLayers(project, source, slots, loader);
  }
  for (const { slot, link } of files) {
    if (project.sources.every(({ path }) => path !== link.path)) await addFile(project, slot, link, loader);
  }
  return flags.length > 0 ? loader.artFilesOf(project) : [];
}

export const describeSlots = ({ slots }: AnimationSet) =>
  slots.map(({ name, parts }) => `    slot ${name}: ${listed(parts.map((part) => part.name))}`);
