import { join } from 'pathe';
import { type BakedFile, namesFile } from '../../shared/bake/bake.ts';
import { equalBytes } from '../../shared/base/bytes.ts';
import { UserError } from '../../shared/base/errors.ts';
import type { DiskService } from '../../shared/host/messages.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { type Access, demand } from './access.ts';
import { carryOut, outputFolder, planBake, withKnownPages } from './bake-output.ts';
import { exportFolder, WouldOverwrite, writeExport } from './export-output.ts';

type Requests = Pick<DiskService, 'writeBake' | 'writeExport'>;

/** Writes the editor's bakes and exports. */
export function createOutputService(access: Access): Requests {
  return {
    async writeBake({ projectPath, output, linked, sets }) {
      await demand(access, projectPath, 'write');
      checkBakedNames(sets);
      for (const { blob, names } of sets) if (names) checkNamesFile(blob, names);
      const folder = await outputFolder(projectPath, output);
      const whole = await withKnownPages(folder, sets);
      if (!whole) return null;
      await carryOut(await planBake(folder, whole, await artToSpare(access, linked)));
      for (const { blob } of sets) access.grant(join(folder, blob.name), 'read');
      return folder;
    },

    async writeExport({ to, kind, files, baked, linked, force }) {
      await demand(access, 'folder' in to ? to.folder : to.projectPath, 'write');
      checkBakedNames(baked);
      const folder = 'folder' in to ? to.folder : await exportFolder(to.projectPath, kind);
      const artFiles = await artToSpare(access, linked);
      const bakePlan = await planBake(folder, baked, artFiles);
      try {
        await writeExport(folder, { format: kind, files, artFiles }, { force });
      } catch (error) {
        if (error instanceof WouldOverwrite) return { inTheWay: error.message };
        throw error;
      }
      await carryOut(bakePlan);
      for (const { name } of files) access.grant(join(folder, name), 'art');
      return { folder };
    },
  };
}

/** The list is the editor's, so it must not lead to a look at a file that the editor may not read. */
async function artToSpare(access: Access, linked: string[]): Promise<string[]> {
  const isAllowed = await Promise.all(linked.map((path) => access.allows(path, 'art')));
  return linked.filter((_, index) => isAllowed[index]);
}

/** This is code that a game will run, so it has to be just what its blob gives. */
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
