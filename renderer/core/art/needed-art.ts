/**
 * Decides when art is read: once its set or its sheet is selected, or something draws it. A source is read together
 * with its skins, parts and maps. Art is freed when the document stops linking it.
 */

import type { ArtLink } from '../../../shared/import/load-source.ts';
import { otherArtOf } from '../../../shared/project/other-art.ts';
import { findById, sourcesOf } from '../../../shared/project/queries.ts';
import type { Project, Source } from '../../../shared/project/schema.ts';
import { currentSet, currentSource, editor, useEditor } from '../document/editor.ts';
import { artOf, backdropLink, keepOnlyArt, linksOf, startLoading, useArt } from './art.ts';

/** A project with no more sprites than this is quick to read, so all of it is, and is checked without being asked. */
const FEW_SPRITES = 1000;

const isSmall = ({ sources }: Project) => sources.reduce((sum, { sprites }) => sum + sprites.length, 0) <= FEW_SPRITES;

/** The ids of the sources that have been needed since the document was opened. */
const needed = new Set<string>();

/** These sources with their skins, parts and maps, and the backdrop. */
export function linksShownWith(sources: Source[], project = editor().project): ArtLink[] {
  return [...sources, ...otherArtOf({ sets: project.sets, sources }), backdropLink(project) ?? []].flat();
}

function loadNeeded(): void {
  const sources = editor().project.sources.filter(({ id }) => needed.has(id));
  for (const link of linksShownWith(sources)) if (!artOf(link)) startLoading(link);
}

let loadSoon = () => {};

/** Has a source's art read, if it is not yet. No store changes before this returns, so it may be called while drawing. */
export function needArt(source: Source): void {
  if (needed.has(source.id) && artOf(source)) return;
  needed.add(source.id);
  loadSoon();
}

function selectedSources(): Source[] {
  const [{ project }, set] = [editor(), currentSet()];
  if (isSmall(project)) return project.sources;
  return [currentSource() ?? [], set ? sourcesOf(project, set) : []].flat();
}

function freeUnlinked(project: Project, isNewDocument: boolean): void {
  const { fitted } = useArt.getState();
  const stillFitted = [...fitted].filter(([id]) => !isNewDocument && findById(project.sources, id));
  if (stillFitted.length < fitted.size) useArt.setState({ fitted: new Map(stillFitted) });
  keepOnlyArt(isNewDocument ? [] : linksOf(project));
}

export function keepArtLoaded(): void {
  loadSoon = () => queueMicrotask(loadNeeded);
  useEditor.subscribe(({ project, generation, selection }, before) => {
    const isNewDocument = generation !== before.generation;
    const isRelinked =
      isNewDocument || (['sources', 'sets', 'backdrop'] as const).some((it) => project[it] !== before.project[it]);
    const isElsewhere = selection.setId !== before.selection.setId || selection.sourceId !== before.selection.sourceId;
    if (!isRelinked && !isElsewhere) return;
    if (isNewDocument) needed.clear();
    if (isRelinked) freeUnlinked(project, isNewDocument);
    if (!project.sources.every(({ id }) => needed.has(id))) for (const { id } of selectedSources()) needed.add(id);
    loadNeeded();
  });
}
