/** Puts the results of jobs together, under names that do not clash. */

import { stemOf } from '../../project/paths.ts';
import { loadSet } from '../../runtime/index.ts';
import { blobId } from '../atlas/page-groups.ts';
import type { Bake, BakedFile, BakedSet } from '../bake.ts';
import { withPagesRenamed } from '../blob/embed-pages.ts';
import { BLOB_EXTENSION, soundsNamedBy } from '../blob/read-blob.ts';
import { claimMapName, claimPageName, nameBakedFiles } from '../file-names.ts';
import { NAMES_LANGUAGES, namesFile } from '../names-files.ts';
import type { JobSummary, SplitBake } from './split.ts';

/** A blob that failed or was not asked for. */
export interface LeftOut {
  /** Its baked name. */
  name: string;
  file: string;
  /** The stems that the copies of its job's sounds would have. */
  sounds: string[];
}

/** `renames` has only the pages and maps whose names another job has taken, which is rare. */
function renamed(set: BakedSet, name: string, renames: ReadonlyMap<string, string>): BakedSet {
  const { blob, pages } = set;
  return {
    ...set,
    blob: { name, bytes: renames.size > 0 ? withPagesRenamed(blob.bytes, renames) : blob.bytes },
    pages: pages.map((page) => ({ ...page, name: renames.get(page.name) ?? page.name })),
  };
}

function withSounds(set: BakedSet, files: readonly BakedFile[]): BakedSet {
  const names = files.length > 0 ? soundsNamedBy(loadSet(set.blob.bytes)) : [];
  const sounds = names.flatMap((name) => files.find((file) => file.name === name) ?? []);
  return sounds.length > 0 ? { ...set, sounds } : set;
}

/** Also gives each set its sounds and its files of names. */
export function gatherSets(split: SplitBake<JobSummary>, bakes: readonly Bake[], sounds: readonly BakedFile[]) {
  const { outline, jobs, soundNames } = split;
  const { blobs, groups, claimStem } = nameBakedFiles(outline);
  const imagesByGroup = new Map(bakes.flatMap((bake) => bake.groups.map(({ key, pages }) => [key, pages])));
  const renamesByBlob = new Map<string, Map<string, string>>();
  for (const group of groups) {
    const renames = new Map<string, string>();
    for (const [index, { name, maps }] of (imagesByGroup.get(group.key) ?? []).entries()) {
      const page = claimPageName(group.stem, index, claimStem, group.extension);
      renames.set(name, page);
      for (const [map, file] of maps) renames.set(file, claimMapName(page, map, claimStem));
    }
    for (const [from, to] of renames) if (from === to) renames.delete(from);
    for (const blob of group.blobs) renamesByBlob.set(blobId(blob), renames);
  }
  const byId = new Map(bakes.flatMap(({ sets }) => sets.map((set) => [set.id, set])));
  const languages = NAMES_LANGUAGES.filter((language) => outline[language]);
  const files = blobs.map(({ stem }) => stem + BLOB_EXTENSION);
  const sets: BakedSet[] = [];
  const leftOut: LeftOut[] = [];
  for (const [index, blob] of blobs.entries()) {
    const baked = byId.get(blobId(blob));
    if (!baked) {
      const { soundIds } = jobs.find(({ setIds }) => setIds.includes(blob.set.id)) as JobSummary;
      const stems = soundIds.map((id) => stemOf(soundNames.get(id) as string));
      leftOut.push({ name: blob.name, file: files[index], sounds: stems });
      continue;
    }
    const set = withSounds(renamed(baked, files[index], renamesByBlob.get(baked.id) ?? new Map()), sounds);
    if (languages.length > 0 && !blob.skin && blob.factor === 1)
      set.names = languages.map((language) => namesFile(language, set.blob, files));
    sets.push(set);
  }
  return { sets, leftOut, blobIds: blobs.map(blobId) };
}
