import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'pathe';
import { type BakedFile, namesFile } from '../../shared/bake/bake.ts';
import { liesBesideBlob, parseBlob } from '../../shared/bake/read-blob.ts';
import { RUNTIME_FILES } from '../../shared/host/export-kinds.ts';
import { versionOf } from '../../shared/host/file-version.ts';
import type { DiskService } from '../../shared/host/messages.ts';
import { equalBytes } from '../../shared/image/image.ts';
import { parseProject } from '../../shared/project/parse.ts';
import { isProjectPath, stemOf } from '../../shared/project/paths.ts';
import { linkedFiles } from '../../shared/project/queries.ts';
import { PROJECT_EXTENSION } from '../../shared/project/schema.ts';
import { UserError } from '../../shared/project/user-error.ts';
import { type Access, demand, grantChosen } from './access.ts';
import { stampOf, surveyArt } from './art-files.ts';
import { carryOut, outputFolder, planBake, withKnownPages } from './bake-output.ts';
import { exportFolder, WouldOverwrite, writeExport } from './export-output.ts';
import { exists, isInside, readBytes, writeAtomically } from './files.ts';
import { findNamed } from './find-named.ts';
import { createJournalService } from './journal-service.ts';
import { checkNamedBy, readArt } from './only-art.ts';
import { versionOnDisk, versionWatcher } from './project-versions.ts';
import { savingLocation } from './saving-location.ts';
import type { UserSettings } from './user-settings.ts';

const RECENT_COUNT = 10;

export interface DiskOptions {
  access: Access;
  settings: UserSettings;
  /** Files for the editor to open as it starts. */
  open: string[];
  /** The sample as shipped, and the folder that the user's copy goes into. */
  sample: { from: string; to: string };
  /** The folder of the runtime as one module. */
  runtime: string;
}

/** The disk side of the editor, the same for the desktop app and the browser host. */
export function createDiskService({ access, settings, open, sample, runtime }: DiskOptions): DiskService {
  const remember = (path: string) =>
    settings.update(({ recent }) => ({ recent: [...new Set([path, ...recent])].slice(0, RECENT_COUNT) }));
  const watchedVersion = versionWatcher();

  return {
    ...createJournalService(settings.folder, access),

    async startup() {
      for (const path of open) grantChosen(access, path);
      return { open, preferences: (await settings.read()).preferences ?? null };
    },

    async savePreferences({ preferences }) {
      await settings.update(() => ({ preferences }));
      return null;
    },

    async recentProjects() {
      const usable: string[] = [];
      for (const path of (await settings.read()).recent) {
        access.grant(path, 'read');
        if ((await access.allows(path, 'read')) && (await exists(path))) usable.push(path);
      }
      return usable;
    },

    async readProject({ path }) {
      await demand(access, path, 'read');
      const bytes = await readBytes(path);
      const art = linkedFiles(parseProject(bytes, path));
      grantChosen(access, path);
      access.link(path, art);
      await remember(path);
      return bytes;
    },

    async projectVersion({ path }) {
      await demand(access, path, 'read');
      return watchedVersion(path);
    },

    async closeProject({ path }) {
      access.unlink(path);
      return null;
    },

    async saveProject({ path, text, replaces }) {
      await demand(access, path, 'write');
      if (!isProjectPath(path))
        throw new UserError(`${basename(path)} does not end in ${PROJECT_EXTENSION}; use Save As.`);
      // What could not be opened again is not written. Its links must be ones the editor may read already,
      // or saving and reopening would be a way to reach any file.
      const content = new TextEncoder().encode(text);
      access.vouchFor(linkedFiles(parseProject(content, path)));
      const found = replaces === undefined ? null : await versionOnDisk(path);
      if (found !== null && found !== replaces) return { isSaved: false, version: found };
      await writeAtomically([{ path: await savingLocation(path), content }]);
      await remember(path);
      return { isSaved: true, version: versionOf(content) };
    },

    async readArt({ path }) {
      await demand(access, path, 'art');
      return readArt(path);
    },

    async readBlob({ path }) {
      await demand(access, path, 'read');
      const bytes = await readBytes(path);
      const folder = dirname(path);
      for (const { file } of parseBlob(bytes, path).pages.filter(liesBesideBlob)) {
        if (await isInside(folder, join(folder, file))) access.link(path, [join(folder, file)]);
      }
      return bytes;
    },

    async surveyArt({ paths }) {
      for (const path of paths) await demand(access, path, 'read');
      const found = await surveyArt(paths);
      for (const { path } of found) access.grant(path, 'art');
      return found;
    },

    async findArt({ description, named, kind }) {
      await demand(access, description, 'art');
      await checkNamedBy(description, named, kind);
      const path = await findNamed(description, named, kind);
      if (!path) return null;
      access.link(description, [path]);
      await demand(access, path, 'art');
      return path;
    },

    stampArt: ({ paths }) =>
      Promise.all(paths.map(async (path) => ((await access.allows(path, 'art')) ? stampOf(path) : ''))),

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
      return { folder };
    },

    readRuntime: async () => ({
      module: await readBytes(join(runtime, RUNTIME_FILES.module)),
      types: await readBytes(join(runtime, RUNTIME_FILES.types)),
    }),

    async copySample() {
      const names = await readdir(sample.from);
      const project = join(sample.to, names.find(isProjectPath) ?? '');
      grantChosen(access, project);
      await demand(access, project, 'write');
      const missing = [];
      for (const name of names) {
        const path = join(sample.to, name);
        if (!(await exists(path))) missing.push({ path, content: await readBytes(join(sample.from, name)) });
      }
      await writeAtomically(missing);
      return project;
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
