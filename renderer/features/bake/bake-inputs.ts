/** What a bake depends on, so that the editor can tell when its last result, or its last failure, is out of date. */

import { otherArtOf } from '../../../shared/project/other-art.ts';
import { bakedSources } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { soundsOf } from '../../../shared/project/sounds.ts';
import { artOf, useArt } from '../../core/art/art.ts';
import { editor, isSameWork, useEditor } from '../../core/document/editor.ts';
import { loadedSound, useSounds } from '../../core/sound/sounds.ts';

export interface BakeInputs {
  project: Project;
  /** The output folder follows the project's path. */
  path: string;
  /** The checksum of each source's and skin's files, and the stamp of each sound's. */
  checksums: (string | undefined)[];
}

const links = new WeakMap<Project, Project['sources']>();

/** The sources that are baked, and their skins. */
function bakedLinks(project: Project) {
  const found = links.get(project) ?? [...bakedSources(project), ...otherArtOf(project)];
  links.set(project, found);
  return found;
}

const checksumsOf = (project: Project) => [
  ...bakedLinks(project).map((link) => artOf(link)?.checksum),
  ...soundsOf(project).map(({ id }) => loadedSound(id)?.stamp),
];

export function inputsOf(project: Project, path: string): BakeInputs {
  return { project, path, checksums: checksumsOf(project) };
}

/** Whether the document, its place and its pictures are still these. */
export function areCurrent({ project, path, checksums }: BakeInputs): boolean {
  if (!isSameWork(editor().project, project) || editor().path !== path) return false;
  return checksumsOf(project).every((checksum, index) => checksum === checksums[index]);
}

export const countUnreadableArt = (project: Project) =>
  bakedLinks(project).filter((link) => artOf(link)?.problem).length +
  soundsOf(project).filter(({ id }) => loadedSound(id)?.problem).length;

/** Calls `listener` whenever an input may have changed. Returns a function that stops this. */
export function followInputs(listener: () => void): () => void {
  const subscriptions = [useEditor.subscribe(listener), useArt.subscribe(listener), useSounds.subscribe(listener)];
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}
