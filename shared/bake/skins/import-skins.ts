/** Adds files as skins with nobody to ask, as `flipbake import --skin` does. */

import { groupedBy } from '../../base/groups.ts';
import { isUnityMetaPath } from '../../import/art-kind.ts';
import { type FoundFile, importBatch, nameOfSource } from '../../import/batch.ts';
import type { ArtFiles } from '../../import/formats/art.ts';
import type { ArtLink } from '../../import/load-source.ts';
import { suggestSkinName } from '../../project/edits/skins.ts';
import { bodySourcesOf, getById, linkedFiles, sourcesOf } from '../../project/queries.ts';
import type { AnimationSet, Project, Source } from '../../project/schema.ts';
import { withSheet } from '../../project/skins.ts';
import type { LoadArt } from '../art/follow-art.ts';
import { addSkins, sheetOf } from './add-skins.ts';
import { bestCandidate, type Candidate } from './candidates.ts';

export interface ImportedSkins {
  /** Every file that was read for the skins that were added. */
  files: string[];
  /** Why each of the others was not. */
  problems: string[];
}

interface Match extends Candidate {
  set: AnimationSet;
  name: string;
  files: string[];
}

/** A skin of one sheet has its file's name. The files of a skin of several have a word or a folder in common. */
function nameOf(link: ArtLink, source: Source, sources: Source[]): string {
  const isOwnName = sources.length === 1 && nameOfSource(link) !== nameOfSource(source);
  return isOwnName ? nameOfSource(link) : suggestSkinName(link.path, source.path);
}

/**
 * Gives each file to the set whose art it goes with, and passes over those that the project links already. A skin is
 * added only if all its files fit, since it would otherwise show the set's own art in places.
 */
export async function importSkins(
  project: Project,
  found: FoundFile[],
  load: LoadArt,
  disk: Pick<ArtFiles, 'siblings'>,
): Promise<ImportedSkins> {
  const homesBy = (find: typeof sourcesOf) =>
    project.sets.flatMap((set) => find(project, set).map((source) => [source, set] as const));
  // A set that plays the art comes before one that only hangs it on a point.
  const homes = new Map([...homesBy(sourcesOf), ...homesBy(bodySourcesOf)]);
  const [sources, linked] = [[...homes.keys()], new Set(linkedFiles(project))];
  const homeOf = (source: Source) => homes.get(source) as AnimationSet;
  const matches: Match[] = [];
  async function take(link: ArtLink) {
    const { files } = await load(withSheet(sources[0], { ...link, key: null }));
    const best = await bestCandidate(project, homeOf, link, sources, load);
    const source = getById(sources, best.sheet.source);
    const set = homeOf(source);
    matches.push({ ...best, set, files, name: nameOf(link, source, bodySourcesOf(project, set)) });
    return files;
  }
  const usesMetas = sources.some(({ path }) => isUnityMetaPath(path));
  const wanted = found.filter(({ path, gives, folder }) => (usesMetas || !gives) && !(folder && linked.has(path)));
  const notes = await importBatch(wanted, take, () => sources.every(({ sequence }) => sequence.length === 0), disk);

  const problems = notes.flatMap(({ isProblem, text }) => (isProblem ? text : []));
  const added: Match[] = [];
  for (const skin of groupedBy(matches, ({ set, name }) => `${set.id}/${name}`).values()) {
    const misfits = skin.flatMap(({ misfit }) => misfit ?? []);
    problems.push(...misfits);
    if (misfits.length === 0) added.push(...skin);
  }
  for (const [set, files] of groupedBy(added, (match) => match.set))
    addSkins(
      set,
      files.map((match) => ({ name: match.name, sheet: sheetOf(match) })),
    );
  return { files: added.flatMap(({ files }) => files), problems };
}
