/** Sorts the files of a drop into sources, and studies each of them. */

import type { Size } from '../../base/geometry.ts';
import { groupedBy } from '../../base/groups.ts';
import { basename, dirname, relative } from '../../base/path.ts';
import { stemOf } from '../../project/paths.ts';
import { filesOf, linkedFiles } from '../../project/queries.ts';
import { isGrid, type Project, type Source } from '../../project/schema.ts';
import { ownerOfMeta } from '../art-kind.ts';
import { type FoundFile, importBatch } from '../batch.ts';
import { type ArtLink, linkTo } from '../load-source.ts';
import { type DropReader, skipUnlessCancelled } from './drop-reader.ts';
import type { ImportChoices, ImportPlan } from './plan.ts';
import { isPlainlySheet } from './sheet-shape.ts';
import { choiceFor, namesCells, type Study, studySource } from './study.ts';
import { isPreviewName } from './words.ts';

export interface StudiedDrop extends Pick<ImportPlan, 'linked' | 'notes'> {
  studies: Study[];
  previews: string[];
  /** For each numbered picture, the first of those that are numbered like it. */
  firstNumbered: Map<string, string>;
}

/** Nobody needs telling that these are not art. */
const PAPERWORK = /licen[cs]e|read.?me|credits|\.url$/i;

export async function studyDrop(
  found: readonly FoundFile[],
  reader: DropReader,
  project: Project,
  choices: ImportChoices,
): Promise<StudiedDrop> {
  const { wanted, previews } = sift(found, project, choices);
  const studies: Study[] = [];
  const linked: ImportPlan['linked'] = [];
  const firstNumbered = new Map<string, string>();

  const studyOne = async (link: ArtLink) => {
    if (choiceFor(choices, link.path).isLeftOut) return [];
    const source = sourceOf(project, link);
    if (source) {
      linked.push({ link, sourceId: source.id });
      // Only reading an atlas tells which pictures are its pages.
      const isAtlas = wanted.some(({ path, kind }) => path === link.path && kind === 'description');
      return isAtlas ? reader.once(['files', link], async () => (await reader.read(source)).files) : [];
    }
    const study = await studySource(reader, link, choices);
    studies.push(study);
    return study.files;
  };
  const areSheets = (sequence: ArtLink) => {
    for (const path of filesOf(sequence)) firstNumbered.set(path, sequence.path);
    return areNumberedSheets(reader, sequence, project, choices);
  };
  const notes = await importBatch(wanted, studyOne, areSheets, reader.disk);
  return { studies: await withSiblingCells(studies, reader, project, choices), linked, previews, firstNumbered, notes };
}

/** Sets aside what a folder holds besides new art. A file that was chosen by itself is always wanted. */
function sift(found: readonly FoundFile[], project: Project, choices: ImportChoices) {
  const ofSources = new Set(project.sources.flatMap(filesOf));
  const ofSkins = new Set(linkedFiles(project).filter((path) => !ofSources.has(path)));
  // A Unity `.meta` gives way to the artist's own slicing, and to a picture that is linked by itself.
  const isOverruled = ({ path, gives }: FoundFile) => {
    const { slicing, ignoresMeta } = choiceFor(choices, ownerOfMeta(path));
    return gives && (ofSources.has(ownerOfMeta(path)) || slicing || ignoresMeta);
  };
  const files = found
    .filter((file) => !isOverruled(file))
    .filter(
      ({ path, kind, folder }) =>
        !folder || !(ofSkins.has(path) || (kind === 'other' && PAPERWORK.test(basename(path)))),
    );
  const isPreview = ({ path, kind, folder }: FoundFile) =>
    folder !== undefined &&
    kind !== 'other' &&
    choiceFor(choices, path).isLeftOut !== false &&
    !ofSources.has(path) &&
    [...relative(folder, dirname(path)).split('/'), stemOf(path)].some(isPreviewName);
  const wanted = files.filter((file) => !isPreview(file));
  if (wanted.every(({ kind }) => kind === 'other')) return { wanted: files, previews: [] };
  return { wanted, previews: files.filter(isPreview).map(({ path }) => path) };
}

/** A sequence counts as linked if it shares any file with a source, so that dropping it again updates its frames. */
function sourceOf({ sources }: Project, link: ArtLink): Source | undefined {
  const files = new Set(filesOf(link));
  const sharesAFile = (source: Source) => source.sequence.length > 0 && filesOf(source).some((path) => files.has(path));
  return sources.find((source) => source.path === link.path || (files.size > 1 && sharesAFile(source)));
}

const MOST_SAMPLED = 5;

/** Packs number their strips and their characters just as they number frames, so most of a sample must be sheets. */
async function areNumberedSheets(reader: DropReader, sequence: ArtLink, project: Project, choices: ImportChoices) {
  const { numbered } = choiceFor(choices, sequence.path);
  if (numbered) return numbered === 'sheets';
  const paths = filesOf(sequence);
  const known = project.sources.filter(({ path }) => paths.includes(path));
  if (known.length > 1 || known.some(({ slicing, sprites }) => slicing && sprites.length > 1)) return true;
  if (sourceOf(project, sequence)) return false;

  const count = Math.min(paths.length, MOST_SAMPLED);
  const sizes = new Set<string>();
  let lead = 0;
  let hasSingle = false;
  for (let nth = 0; nth < count; nth++) {
    const path = paths[Math.round((nth * (paths.length - 1)) / (count - 1))];
    const { everySource } = choices;
    const study = await studySource(reader, linkTo(path), { everySource }).catch(skipUnlessCancelled);
    if (!study?.sheet) continue;
    if (study.cutouts.length > 1 && namesCells(stemOf(path), study.size)) return true;
    lead += study.sheet.layout || isPlainlySheet({ ...study, ...study.sheet }) ? 1 : -1;
    hasSingle ||= study.cutouts.length === 1;
    sizes.add(String(study.size));
    // One drawing on the same canvas as another picture is a frame, whatever the others break up into.
    if (hasSingle && nth > 0 && sizes.size === 1) return false;
  }
  return lead > 0;
}

function cellOf(slicing: Source['slicing'], cells: readonly Size[]): Size[] {
  return isGrid(slicing) && cells.length > 1 ? [{ width: cells[0].width, height: cells[0].height }] : [];
}

/** Detects again each sheet that fits a cell commoner in its folder than its own, since siblings often share theirs. */
async function withSiblingCells(studies: Study[], reader: DropReader, project: Project, choices: ImportChoices) {
  const all = [
    ...project.sources.map(({ path, slicing, sprites }) => ({ path, cells: cellOf(slicing, sprites) })),
    ...studies.map(({ link, cutouts }) => ({ path: link.path, cells: cellOf(link.slicing, cutouts) })),
  ];
  const byFolder = groupedBy(all, ({ path }) => dirname(path));
  const sizeKey = ({ width, height }: Size) => `${width}x${height}`;
  const revised: Study[] = [];
  for (const study of studies) {
    const { path, slicing } = study.link;
    const siblings = (byFolder.get(dirname(path)) ?? []).flatMap((it) => (it.path === path ? [] : it.cells));
    const counts = groupedBy(siblings, sizeKey);
    const agreeing = counts.get(cellOf(slicing, study.cutouts).map(sizeKey).join())?.length ?? 0;
    const [[width, height], [own]] = [study.size, study.cutouts];
    const fits = (cell: Size) =>
      (cell.width !== own.width && width % cell.width === 0) ||
      (cell.height !== own.height && height % cell.height === 0);
    const isOutvoted =
      study.sheet?.proposals.length && [...counts.values()].some((same) => same.length > agreeing && fits(same[0]));
    const again = isOutvoted && (await studySource(reader, linkTo(path), choices, siblings).catch(skipUnlessCancelled));
    revised.push(again || study);
  }
  return revised;
}
