/** Groups a batch of files into sources, and takes them one at a time, for an import's plan or for a skin. */

import { Cancelled, isOutOfMemory, messageOf, UserError } from '../base/errors.ts';
import { groupedBy } from '../base/groups.ts';
import { scaleIn, splitNumber } from '../base/numbered-names.ts';
import { basename, dirname, extname, join } from '../base/path.ts';
import { compareNames } from '../base/sorting.ts';
import { stemOf } from '../project/paths.ts';
import { filesOf } from '../project/queries.ts';
import { leaveOut } from '../project/sequences.ts';
import { metaOf } from './art-kind.ts';
import type { ArtFiles, ArtKind, MetaGives } from './formats/art.ts';
import type { UnreadFormat } from './formats/unread.ts';
import { type ArtLink, linkTo } from './load-source.ts';
import { notesOnPassedOver } from './passed-over.ts';

export interface FoundFile {
  path: string;
  kind: ArtKind;
  /** The folder that the user chose, unless that was the file itself. */
  folder?: string;
  /** For a Unity `.meta` that is listed because its picture is. */
  gives?: MetaGives;
  /** Its format, if that is one that Flipbake knows and does not read. */
  unread?: UnreadFormat;
}

/** What the artist should know about one file. A problem means that it was not imported. */
export interface ImportNote {
  file: string;
  text: string;
  isProblem: boolean;
}

/** Says why a file was not imported. A cancellation is thrown on. */
export function problemWith(path: string, error: unknown): ImportNote {
  if (error instanceof Cancelled) throw error;
  const file = basename(path);
  if (isOutOfMemory(error))
    return {
      file,
      text: `There is not enough memory for ${file}; close other programs, or split it.`,
      isProblem: true,
    };
  const text =
    error instanceof UserError ? error.message : `${file} made Flipbake fail unexpectedly: ${messageOf(error)}`;
  return { file, text, isProblem: true };
}

/** What a source's animation is called, if the file does not say. */
export function nameOfSource({ path, sequence }: ArtLink): string {
  return sequence.length === 0 ? stemOf(path) : splitNumber(basename(path)).stem || basename(dirname(path));
}

/** Pictures whose names differ only in a number, or in letter case too, become one sequence, in natural order. */
function groupPictures(paths: string[]): ArtLink[] {
  const groups = groupedBy(paths, (path) => {
    const { stem, number } = splitNumber(basename(path));
    return number === undefined ? path : join(dirname(path), `${stem}#${scaleIn(path)}${extname(path)}`.toLowerCase());
  });
  return [...groups.values()].map((group) => {
    const numberOf = (path: string) => splitNumber(basename(path)).number ?? 0;
    const [first, ...rest] = group.sort((a, b) => numberOf(a) - numberOf(b) || compareNames(a, b));
    return linkTo(first, rest);
  });
}

/** Imports one source, and returns the files that it read. */
type ImportOne = (link: ArtLink) => Promise<string[]>;

/**
 * Imports every file, and goes on past a bad one. Atlas descriptions go first, so that their pages are not imported
 * again as sheets. If `areSheets` returns true for a numbered sequence, its pictures are imported separately. A
 * picture is read through its Unity `.meta` if that is listed, and a sequence if each of its pictures has a pivot there.
 */
export async function importBatch(
  found: FoundFile[],
  importOne: ImportOne,
  areSheets: (sequence: ArtLink) => boolean | Promise<boolean>,
  disk: Pick<ArtFiles, 'siblings'>,
): Promise<ImportNote[]> {
  const notes: ImportNote[] = [];
  const taken = new Set<string>();
  const pathsOf = (wanted: ArtKind) =>
    found.filter(({ kind, path, gives }) => kind === wanted && !gives && !taken.has(path)).map(({ path }) => path);
  const metas = new Map(found.map(({ path, gives }) => [path, gives]));
  const allHave = (link: ArtLink, wanted: MetaGives) =>
    filesOf(link).every((path) => metas.get(metaOf(path)) === wanted);

  async function take(link: ArtLink): Promise<void> {
    if (taken.has(link.path)) return;
    try {
      // Only a file that appears later joins a sequence. One that was there and was not chosen stays out.
      if (link.sequence.length > 0) leaveOut(link, await disk.siblings(link.path));
      for (const path of [...(await importOne(link)), ...filesOf(link)]) taken.add(path);
    } catch (error) {
      notes.push(problemWith(link.path, error));
    }
  }

  for (const path of [...pathsOf('description'), ...pathsOf('animation')]) await take(linkTo(path));
  for (const link of groupPictures(pathsOf('picture'))) {
    const isApart = link.sequence.length > 0 && (allHave(link, 'slicing') || (await areSheets(link)));
    for (const each of isApart ? filesOf(link).map((path) => linkTo(path)) : [link]) {
      if (allHave(each, 'slicing') || allHave(each, 'pivot'))
        await take(linkTo(metaOf(each.path), each.sequence.map(metaOf)));
      if (!taken.has(metaOf(each.path))) await take(each);
    }
  }
  // A file that the user chose is tried anyway, so that its error says why it cannot be imported.
  const others = found.filter(({ kind }) => kind === 'other');
  for (const { path } of others.filter(({ folder }) => !folder)) await take(linkTo(path));
  return [...notes, ...notesOnPassedOver(others.filter(({ folder }) => folder))];
}
