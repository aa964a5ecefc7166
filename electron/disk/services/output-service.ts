import { type BakedFile, namesFile } from '../../../shared/bake/bake.ts';
import { equalBytes } from '../../../shared/base/bytes.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { join } from '../../../shared/base/path.ts';
import type { DiskService } from '../../../shared/host/messages.ts';
import { stemOf } from '../../../shared/project/paths.ts';
import { applyPlan, outputFolder, planBake, withKnownPages } from '../output/bake-output.ts';
import { exportFolder, WouldOverwrite, writeExport } from '../output/export-output.ts';
import { type Access, requireAccess } from './access.ts';

type Requests = Pick<DiskService, 'writeBake' | 'writeExport'>;

/** Writes the editor's bakes and exports. */
export function createOutputService(access: Access): Requests {
  return {
    async writeBake({ projectPath, output, linked, sets }) {
      await requireAccess(access, projectPath, 'write');
      checkBakedNames(sets);
      for (const { blob, names } of sets) if (names) checkNamesFile(blob, names);
      const folder = await outputFolder(projectPath, output);
      const whole = await withKnownPages(folder, sets);
      if (!whole) return null;
      await applyPlan(await planBake(folder, whole, await readableOf(access, linked)));
      for (const { blob } of sets) access.grant(join(folder, blob.name), 'read');
      return folder;
    },

    async writeExport({ to, kind, files, baked, linked, force }) {
      await requireAccess(access, 'folder' in to ? to.folder : to.projectPath, 'write');
      checkBakedNames(baked);
      const folder = 'folder' in to ? to.folder : await exportFolder(to.projectPath, kind);
      const artFiles = await readableOf(access, linked);
      const bakePlan = await planBake(folder, baked, artFiles);
      try {
        await writeExport(folder, { format: kind, files, artFiles }, { force });
      } catch (error) {
        if (error instanceof WouldOverwrite) return { inTheWay: error.message };
        throw error;
      }
      await applyPlan(bakePlan);
      for (const { name } of files) access.grant(join(folder, name), 'art');
      return { folder };
    },
  };
}

/**
 * The paths that the editor may read. The list comes from the page, so the others must not even be looked up on disk.
 */
async function readableOf(access: Access, linked: string[]): Promise<string[]> {
  const isAllowed = await Promise.all(linked.map((path) => access.allows(path, 'art')));
  return linked.filter((_, index) => isAllowed[index]);
}

/** A game will run this module, so it must be exactly the one that its blob generates. */
function checkNamesFile(blob: BakedFile, { name, bytes }: BakedFile): void {
  const expected = namesFile(stemOf(blob.name), blob.bytes);
  if (name !== expected.name || !equalBytes(bytes, expected.bytes)) {
    throw new UserError(`${name} is not the module of names that ${blob.name} gives.`);
  }
}

function checkBakedNames(sets: { blob: BakedFile; pages: { name: string }[] }[]): void {
  const stray = sets.find(({ blob, pages }) => !blob.name.endsWith('.flipbin') || pages.some(isNotPng));
  if (stray) throw new UserError('A bake writes only .flipbin and .png files.');
}

const isNotPng = ({ name }: { name: string }) => !name.endsWith('.png');
