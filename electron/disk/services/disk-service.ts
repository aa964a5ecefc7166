import { readdir } from 'node:fs/promises';
import { join } from '../../../shared/base/path.ts';
import { RUNTIME_FILES } from '../../../shared/host/export-kinds.ts';
import type { DiskService } from '../../../shared/host/messages.ts';
import { isProjectPath } from '../../../shared/project/paths.ts';
import { writeAtomically } from '../atomic-write.ts';
import { exists, readBytes } from '../files.ts';
import type { UserSettings } from '../user-settings.ts';
import { type Access, grantChosen, requireAccess } from './access.ts';
import { type ConfirmReading, createAllowingService } from './allowing-service.ts';
import { createArtService } from './art-service.ts';
import { createGameService } from './game-service.ts';
import { createJournalService, type Served } from './journal-service.ts';
import { type ConfirmReplacing, createOutputService } from './output-service.ts';
import { createProjectService } from './project-service.ts';

export interface DiskOptions {
  access: Access;
  settings: UserSettings;
  /** Files for the editor to open as it starts. */
  open: string[];
  /** The sample as shipped, and the folder that the user's copy goes into. */
  sample: { from: string; to: string };
  /** The folder that holds the standalone runtime, which is one module and its types. */
  runtime: string;
  /** The folder that holds the runtimes in other languages. */
  ports: string;
  confirmReading?: ConfirmReading;
  confirmReplacing?: ConfirmReplacing;
  /** Only in the browser host. */
  served?: Served;
}

/** The disk side of the editor, the same for the desktop app and the browser host. */
export function createDiskService({
  access,
  settings,
  open,
  sample,
  runtime,
  ports,
  confirmReplacing,
  served,
  confirmReading,
}: DiskOptions): DiskService {
  return {
    ...createProjectService(access, settings),
    ...createArtService(access),
    ...createAllowingService(access, confirmReading),
    ...createOutputService(access, confirmReplacing),
    ...createGameService(access, ports),
    ...createJournalService(settings.folder, access, served),

    async startup() {
      for (const path of open) grantChosen(access, path);
      return { open, preferences: (await settings.read()).preferences ?? null };
    },

    async savePreferences({ preferences }) {
      await settings.update(() => ({ preferences }));
      return null;
    },

    readRuntime: async () => ({
      module: await readBytes(join(runtime, RUNTIME_FILES.module)),
      types: await readBytes(join(runtime, RUNTIME_FILES.types)),
    }),

    async copySample() {
      const names = await readdir(sample.from);
      const project = join(sample.to, names.find(isProjectPath) ?? '');
      grantChosen(access, project);
      await requireAccess(access, project, 'write');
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
