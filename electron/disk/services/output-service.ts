import { isBakedPage } from '../../../shared/bake/atlas/page-mark.ts';
import type { BakedFile } from '../../../shared/bake/bake.ts';
import { isBlobPath, isPageName, parseBlob, soundsNamedBy } from '../../../shared/bake/blob/read-blob.ts';
import { languageOf, namesFile } from '../../../shared/bake/names-files.ts';
import { equalBytes } from '../../../shared/base/bytes.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { isOnShare, join } from '../../../shared/base/path.ts';
import { listed } from '../../../shared/base/wording.ts';
import type { DiskService, FileInTheWay } from '../../../shared/host/messages.ts';
import { checkSound } from '../../../shared/import/sound-file.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { linkedFiles } from '../../../shared/project/queries.ts';
import { spelledOnDisk } from '../art/locate.ts';
import { writeAtomically } from '../atomic-write.ts';
import { exists, readBytes } from '../files.ts';
import { planBake, type SetFiles, withKnownPages } from '../output/bake-output.ts';
import { leftoverNotices } from '../output/bake-records.ts';
import { exportFolder, planExport } from '../output/export-output.ts';
import { outputFolder } from '../output/output-folder.ts';
import { applyPlan, removalNotices } from '../output/plan.ts';
import { type ExportPlans, planRuntimeExport, planRuntimeSets } from '../output/runtime-output.ts';
import { type Access, requireAccess } from './access.ts';

type Requests = Pick<DiskService, 'writeBake' | 'writeExport' | 'starterPageName'>;

/** Asks the user whether to replace these files, in a dialog that the page can neither draw nor answer. */
export type ConfirmReplacing = (folder: string, files: FileInTheWay[]) => Promise<boolean>;

/** Writes the editor's bakes and exports. A host that has no `confirmReplacing` keeps a copy of what it replaces. */
export function createOutputService(access: Access, confirmReplacing?: ConfirmReplacing): Requests {
  /** The art that the saved project links is protected whatever the page says. The page can only add to it. */
  async function artOf(project: string | undefined, linked: string[]): Promise<string[]> {
    const saved = project ? await savedLinksOf(project) : [];
    const readable = await readableOf(access, [...linked, ...saved.filter(isOnShare)]);
    return Promise.all([...new Set([...saved.filter((path) => !isOnShare(path)), ...readable])].map(spelledOnDisk));
  }

  async function destinationOf(project: string | undefined, chosen: string | null, kind: string): Promise<string> {
    for (const path of [project, chosen]) if (path) await requireAccess(access, path, 'write');
    const folder = chosen ?? (project && (await exportFolder(project, kind)));
    if (!folder) throw new UserError('An untitled project has no folder to export into; choose one.');
    return folder;
  }

  return {
    async writeBake({ projectPath, output, linked, leftOut, sets }) {
      await requireAccess(access, projectPath, 'write');
      checkBakedNames(sets);
      const blobNames = [...sets.map(({ blob }) => blob.name), ...(leftOut ?? []).map(({ file }) => file)];
      for (const { blob, names = [] } of sets) for (const file of names) checkNamesFile(blob, file, blobNames);
      const folder = await outputFolder(projectPath, output);
      const whole = await withKnownPages(folder, sets);
      if (!whole) return null;
      checkPages(whole);
      checkSounds(whole);
      const artFiles = await artOf(projectPath, linked);
      const plan = await planBake(folder, { project: projectPath, output, sets: whole, leftOut, artFiles });
      await applyPlan(plan);
      for (const { blob } of sets) access.grant(join(folder, blob.name), 'read');
      return { folder, notices: [...removalNotices(folder, plan), ...(await leftoverNotices(folder))] };
    },

    async starterPageName({ projectPath, folder: chosen, groups, blob }) {
      const project = projectPath ?? undefined;
      const folder = await destinationOf(project, chosen, 'runtime');
      return (await planRuntimeSets(folder, { project, groups, artFiles: [] }, [{ blob, pages: [] }])).pageName;
    },

    async writeExport({ projectPath, folder: chosen, kind, files, groups, baked, linked, keep, replace }) {
      const project = projectPath ?? undefined;
      const folder = await destinationOf(project, chosen, kind);
      checkBakedNames(baked);
      checkPages(baked);
      checkSounds(baked);
      if (files.some(({ name }) => isBlobPath(name))) throw new UserError('Only a bake writes .flipbin files.');
      const toWrite = { project, format: kind, files, groups, artFiles: await artOf(project, linked), keep };
      const makePlans = async (): Promise<ExportPlans> =>
        kind === 'runtime'
          ? planRuntimeExport(folder, toWrite, baked)
          : { exported: await planExport(folder, toWrite), names: files.map(({ name }) => name), notices: [] };
      const areAllAmong = (inTheWay: FileInTheWay[], names: string[]) =>
        inTheWay.every(({ name }) => names.includes(name));

      let plans = await makePlans();
      const { inTheWay } = plans.exported;
      if (!areAllAmong(inTheWay, replace)) return { inTheWay };
      const atStake = inTheWay.map(({ name }) => name);
      const notices = [];
      if (atStake.length > 0 && confirmReplacing) {
        if (!(await confirmReplacing(folder, inTheWay))) return { inTheWay };
        // The folder may have changed while the question was open.
        plans = await makePlans();
        if (!areAllAmong(plans.exported.inTheWay, atStake)) return { inTheWay: plans.exported.inTheWay };
      } else if (atStake.length > 0) {
        notices.push(`What was replaced is kept as ${listed(await backUp(folder, atStake))}.`);
      }

      const toApply = [...(plans.bake ? [plans.bake] : []), plans.exported];
      for (const plan of toApply) await applyPlan(plan);
      const names = plans.names.filter((name) => !keep.includes(name));
      for (const name of names) access.grant(join(folder, name), 'art');
      return { folder, names, notices: [...plans.notices, ...notices, ...removalNotices(folder, ...toApply)] };
    },
  };
}

/** Copies each file to a free name beside it, and returns those names. */
async function backUp(folder: string, names: string[]): Promise<string[]> {
  const copies = [];
  for (const name of names) {
    let copy = `${name}.bak`;
    for (let count = 2; await exists(join(folder, copy)); count++) copy = `${name}.${count}.bak`;
    await writeAtomically([{ path: join(folder, copy), content: await readBytes(join(folder, name)) }]);
    copies.push(copy);
  }
  return copies;
}

/** A project whose file is gone or broken can still be baked from the editor. */
async function savedLinksOf(project: string): Promise<string[]> {
  try {
    return linkedFiles(parseProject(await readBytes(project), project));
  } catch {
    return [];
  }
}

/**
 * The paths that the editor may read. The list comes from the page, so the others must not even be looked up on disk.
 */
async function readableOf(access: Access, linked: string[]): Promise<string[]> {
  const isAllowed = await Promise.all(linked.map((path) => access.allows(path, 'art')));
  return linked.filter((_, index) => isAllowed[index]);
}

/** A game will run this code, so it must be exactly what its blob generates. */
function checkNamesFile(blob: BakedFile, { name, bytes }: BakedFile, blobNames: string[]): void {
  const expected = namesFile(languageOf(name) ?? 'types', blob, blobNames);
  if (name !== expected.name || !equalBytes(bytes, expected.bytes)) {
    throw new UserError(`${name} is not the module of names that ${blob.name} gives.`);
  }
}

function checkBakedNames(sets: { blob: BakedFile; pages: { name: string }[] }[]): void {
  const stray = sets.find(
    ({ blob, pages }) => !blob.name.endsWith('.flipbin') || pages.some(({ name }) => !isPageName(name)),
  );
  if (stray) throw new UserError('A bake writes only .flipbin, .png and .webp files.');
}

/** A bake owns the pages that it is given, so an artist's picture must not pass for one. */
function checkPages(sets: { pages: BakedFile[] }[]): void {
  const stray = [...new Set(sets.flatMap(({ pages }) => pages))].find(({ bytes }) => !isBakedPage(bytes));
  if (stray) throw new UserError(`${stray.name} is not a baked page.`);
}

function checkSounds(sets: SetFiles[]): void {
  for (const { blob, sounds = [] } of sets) {
    for (const { name, bytes } of sounds) {
      checkSound(bytes, name);
      if (!soundsNamedBy(parseBlob(blob.bytes, blob.name)).includes(name))
        throw new UserError(`${name} is not a sound that ${blob.name} names.`);
    }
  }
}
