/**
 * Keeps each set whole while its pages are replaced. Blobs and pages cannot be renamed in one step, so a blob whose page
 * is about to change first gives way to one that does not need that file. If the process is killed at any point, each
 * set on disk is wholly old or wholly new.
 */

import { isBakedPage } from '../../../shared/bake/atlas/page-mark.ts';
import type { BakedFile } from '../../../shared/bake/bake.ts';
import { withPagesEmbedded, withPagesRenamed } from '../../../shared/bake/blob/embed-pages.ts';
import { imagesBeside, isBlobPath } from '../../../shared/bake/blob/read-blob.ts';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { groupedBy } from '../../../shared/base/groups.ts';
import { basename, extname, join } from '../../../shared/base/path.ts';
import type { FileChange } from '../atomic-write.ts';
import { namesIn } from '../files.ts';
import { setIn } from './bake-records.ts';
import type { Plan } from './plan.ts';
import { hashOf, plainFileAt } from './record.ts';

/** A copy of a shared page, which would be too large to embed in every blob. Its name holds the start of its hash. */
const STAND_IN = /\/interim-([0-9a-f]{12})\.(png|webp)$/;
const standInName = ({ name, bytes }: BakedFile) => `interim-${hashOf(bytes).slice(0, 12)}${extname(name)}`;

/** The images that the blob at `path` needs beside it, with their case folded. */
async function needsOf(path: string): Promise<string[]> {
  const set = setIn(await plainFileAt(path).catch(() => undefined));
  return set ? imagesBeside(set).map(({ file }) => foldCase(file)) : [];
}

const pathsWritten = ({ writes }: Plan) => new Set(writes.map(({ path }) => path));

export async function planInterim(
  folder: string,
  sets: readonly { blob: BakedFile; pages: BakedFile[] }[],
  plan: Plan,
): Promise<Pick<Plan, 'interim' | 'standIns'>> {
  const written = pathsWritten(plan);
  const isWritten = ({ name }: BakedFile) => written.has(join(folder, name));
  const newPages = [...groupedBy(sets.flatMap(({ pages }) => pages).filter(isWritten), ({ name }) => name).values()];
  if (newPages.length === 0) return {};
  const newNames = new Set(newPages.map(([{ name }]) => foldCase(name)));
  const isAtRisk = async (path: string) => (await needsOf(path)).some((name) => newNames.has(name));

  const replaced: (typeof sets)[number][] = [];
  for (const set of sets) if (isWritten(set.blob) && (await isAtRisk(join(folder, set.blob.name)))) replaced.push(set);
  const dropped: FileChange[] = [];
  for (const path of plan.removals.filter(isBlobPath)) if (await isAtRisk(path)) dropped.push({ path, content: null });

  const needed = new Set(replaced.flatMap(({ pages }) => pages.map(({ name }) => name)));
  const shared = newPages.flatMap(([page, ...others]) => (others.length > 0 && needed.has(page.name) ? page : []));
  const renames = new Map(shared.map((page) => [page.name, standInName(page)]));
  const standIns = shared.map(({ name, bytes }) => ({ path: join(folder, renames.get(name) ?? ''), content: bytes }));
  function interimOf({ blob, pages }: (typeof sets)[number]): FileChange {
    const own = pages.filter((page) => isWritten(page) && !renames.has(page.name));
    return { path: join(folder, blob.name), content: withPagesEmbedded(withPagesRenamed(blob.bytes, renames), own) };
  }
  return {
    interim: () => [...standIns, ...replaced.map(interimOf), ...dropped],
    standIns: standIns.map(({ path }) => path),
  };
}

/** The stand-ins that a killed bake left, and that no blob needs once `plan` has been applied. */
export async function abandonedStandIns(folder: string, plan: Plan): Promise<string[]> {
  const paths = (await namesIn(folder)).map((name) => join(folder, name));
  const standIns = paths.filter((path) => STAND_IN.test(path));
  if (standIns.length === 0) return [];
  const changed = new Set([...pathsWritten(plan), ...plan.removals]);
  const staying = paths.filter((path) => isBlobPath(path) && !changed.has(path));
  const needed = new Set((await Promise.all(staying.map(needsOf))).flat());
  const abandoned = [];
  for (const path of standIns.filter((it) => !changed.has(it) && !needed.has(foldCase(basename(it))))) {
    const bytes = await plainFileAt(path);
    const isAsWritten = bytes instanceof Uint8Array && hashOf(bytes).slice(0, 12) === STAND_IN.exec(path)?.[1];
    if (isAsWritten && isBakedPage(bytes)) abandoned.push(path);
  }
  return abandoned;
}
