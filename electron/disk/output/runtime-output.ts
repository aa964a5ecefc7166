/** Plans an export of the runtime, in a folder that may already serve other sets. Their games go on working. */

import type { BakedFile } from '../../../shared/bake/bake.ts';
import { imagesBeside, isBlobPath, soundsNamedBy } from '../../../shared/bake/blob/read-blob.ts';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { join } from '../../../shared/base/path.ts';
import { RUNTIME_FILES, STARTER_PAGE_NAME } from '../../../shared/host/export-kinds.ts';
import { offlineScript } from '../../../shared/host/offline-script.ts';
import { stemOf } from '../../../shared/project/paths.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { namesIn } from '../files.ts';
import { filesOfSets, planBake, type SetFiles } from './bake-output.ts';
import { setIn } from './bake-records.ts';
import { type ExportPlan, type ExportToWrite, planExport } from './export-output.ts';
import type { Plan } from './plan.ts';
import { plainFileAt } from './record.ts';

async function readPlain(folder: string, names: string[]): Promise<BakedFile[]> {
  const contents = await Promise.all(names.map((name) => plainFileAt(join(folder, name))));
  return contents.flatMap((bytes, index) => (bytes instanceof Uint8Array ? { name: names[index], bytes } : []));
}

/** The blobs in the folder that `isStaying`, with their pages and sounds. */
async function otherSetsIn(folder: string, isStaying: (name: string) => boolean): Promise<BakedFile[]> {
  const names = (await namesIn(folder)).map((name) => name.normalize('NFC')).sort();
  const blobs = await readPlain(folder, names.filter(isBlobPath).filter(isStaying));
  const sets = blobs.flatMap(({ bytes }) => setIn(bytes) ?? []);
  const needed = sets.flatMap((set) => [...imagesBeside(set).map(({ file }) => file), ...soundsNamedBy(set)]);
  return [...blobs, ...(await readPlain(folder, [...new Set(needed)]))];
}

/** The page is index.html, unless that plays another set and not this one. Then it is named after its set. */
async function pageNameFor(folder: string, blob: BakedFile, others: BakedFile[]): Promise<string> {
  const [index] = await readPlain(folder, [STARTER_PAGE_NAME]);
  const text = new TextDecoder().decode(index?.bytes);
  const plays = ({ name }: BakedFile) => [...'"\'`/'].some((before) => text.includes(before + encodeURI(name)));
  if (plays(blob) || !others.some((file) => isBlobPath(file.name) && plays(file))) return STARTER_PAGE_NAME;
  const name = `${stemOf(blob.name)}.html`;
  return foldCase(name) === STARTER_PAGE_NAME ? `_${name}` : name;
}

export interface ExportPlans {
  bake?: Plan;
  exported: ExportPlan;
  /** The name of every file, changed or not. */
  names: string[];
  notices: string[];
}

/** Plans the sets, and names the page that plays them. `others` are the files of the sets that stay beside them. */
export async function planRuntimeSets(
  folder: string,
  { project, artFiles, groups }: Pick<ExportToWrite, 'project' | 'artFiles' | 'groups'>,
  sets: readonly SetFiles[],
) {
  const setNames = sets.map(({ blob }) => loadSet(blob.bytes).name);
  const otherSets = groups.filter((name) => !setNames.includes(name));
  const bake = await planBake(folder, { project, sets, otherSets, artFiles });

  const baked = filesOfSets(sets);
  const isStaying = (name: string) =>
    !bake.removals.includes(join(folder, name)) && !baked.some((file) => foldCase(file.name) === foldCase(name));
  const others = await otherSetsIn(folder, isStaying);
  return { bake, baked, others, pageName: await pageNameFor(folder, sets[0].blob, others) };
}

/** `sets` are written under a bake's rules, and the other files under an export's. */
export async function planRuntimeExport(
  folder: string,
  toWrite: ExportToWrite,
  sets: readonly SetFiles[],
): Promise<ExportPlans> {
  const { files } = toWrite;
  const { bake, baked, others, pageName } = await planRuntimeSets(folder, toWrite, sets);
  // A bake into this folder may have written the module of names that this export brings.
  const isBakes = (path: string) => !files.some(({ name }) => join(folder, name) === path);
  bake.writes = bake.writes.filter(({ path }) => isBakes(path));
  bake.removals = bake.removals.filter(isBakes);

  const module = files.find(({ name }) => name === RUNTIME_FILES.module)?.bytes ?? new Uint8Array();
  const offline = offlineScript(
    module,
    [...baked, ...others].sort((a, b) => (a.name < b.name ? -1 : 1)),
  );
  const placed = files.map((file) => ({
    ...file,
    ...(file.name === offline.name && offline),
    ...(file.name === STARTER_PAGE_NAME && { name: pageName }),
  }));
  const exported = await planExport(folder, { ...toWrite, files: placed });
  const notices =
    pageName === STARTER_PAGE_NAME ? [] : [`Its page is ${pageName}, since ${STARTER_PAGE_NAME} plays another set.`];
  return { bake, exported, names: [...placed, ...baked].map(({ name }) => name), notices };
}
