/** From whatever was dropped or named to the sources that it makes. The editor and the command line share it. */
import { basename, dirname, extname, join } from 'pathe';
import { stemOf } from '../project/paths.ts';
import { filesOf } from '../project/queries.ts';
import { UserError } from '../project/user-error.ts';
import type { ArtKind } from './art.ts';
import { type ArtLink, linkTo } from './load-source.ts';
import { compareNatural, splitNumber } from './numbered-names.ts';

export interface FoundFile {
  path: string;
  kind: ArtKind;
  /** Whether it was only found in a folder, rather than named itself. */
  isInFolder: boolean;
}

/** What the artist should know about one file. A problem means that it was not imported. */
export interface ImportNote {
  file: string;
  text: string;
  isProblem: boolean;
}

/** What a source's animation is called, if the file does not say. */
export function nameOfSource({ path, sequence }: ArtLink): string {
  return sequence.length === 0 ? stemOf(path) : splitNumber(basename(path)).stem || basename(dirname(path));
}

/** Pictures whose names differ only in a number become one sequence, in natural order. */
function groupPictures(paths: string[]): ArtLink[] {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const { stem, number } = splitNumber(basename(path));
    const key = number === undefined ? path : join(dirname(path), `${stem}#${extname(path).toLowerCase()}`);
    groups.set(key, [...(groups.get(key) ?? []), path]);
  }
  return [...groups.values()].map((group) => {
    const numberOf = (path: string) => splitNumber(basename(path)).number ?? 0;
    const [first, ...rest] = group.sort((a, b) => numberOf(a) - numberOf(b) || compareNatural(a, b));
    return linkTo(first, rest);
  });
}

/** Imports one source. Gives the files that it took, and its notices. */
export type ImportOne = (link: ArtLink) => Promise<{ files: string[]; notices: string[] }>;

/**
 * Imports every file, and goes on past a bad one. Descriptions go first, so that their pages are not imported again
 * as sheets. With `areSheets`, numbered pictures stay apart.
 */
export async function importBatch(found: FoundFile[], importOne: ImportOne, areSheets = false): Promise<ImportNote[]> {
  const notes: ImportNote[] = [];
  const taken = new Set<string>();
  const pathsOf = (wanted: ArtKind) =>
    found.filter(({ kind, path }) => kind === wanted && !taken.has(path)).map(({ path }) => path);

  async function take(link: ArtLink): Promise<void> {
    const file = basename(link.path);
    if (taken.has(link.path)) return;
    try {
      const { files, notices } = await importOne(link);
      for (const path of [...files, ...filesOf(link)]) taken.add(path);
      notes.push(...notices.map((text) => ({ file, text, isProblem: false })));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notes.push({ file, text: error.message, isProblem: true });
    }
  }

  for (const path of [...pathsOf('description'), ...pathsOf('animation')]) await take(linkTo(path));
  const pictures = pathsOf('picture');
  for (const link of areSheets ? pictures.map((path) => linkTo(path)) : groupPictures(pictures)) await take(link);
  for (const { path, kind, isInFolder } of found) {
    if (kind !== 'other') continue;
    // Reading a file that was named gives the reason why it is no art.
    if (isInFolder) notes.push({ file: basename(path), text: 'It is not art, so it was left out.', isProblem: false });
    else await take(linkTo(path));
  }
  return notes;
}
