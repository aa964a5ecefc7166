import { homedir } from 'node:os';
import { z } from 'zod';
import { parseJson } from '../../shared/base/json.ts';
import { join } from '../../shared/base/path.ts';
import { decodeText } from '../../shared/base/text.ts';
import { writeAtomically } from './atomic-write.ts';
import { absolutePath, readBytes } from './files.ts';

const settingsSchema = z.object({
  recent: z.array(z.string()).catch([]),
  /** The folder of the last file dialog, which the system does not remember. */
  lastFolder: z.string().optional().catch(undefined),
  /** The desktop window's bounds when it is not maximised. */
  place: z
    .object({ x: z.int32(), y: z.int32(), width: z.int32(), height: z.int32(), isMaximized: z.boolean() })
    .optional()
    .catch(undefined),
  /** The editor validates these itself. */
  preferences: z.unknown().optional(),
});
export type Settings = z.output<typeof settingsSchema>;

export function parseSettings(bytes: Uint8Array): Settings {
  try {
    return settingsSchema.parse(parseJson(decodeText(bytes, 'settings.json')));
  } catch {
    return { recent: [] };
  }
}

export function configFolder(): string {
  const { FLIPBAKE_CONFIG, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (FLIPBAKE_CONFIG) return absolutePath(FLIPBAKE_CONFIG);
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Flipbake');
  return join((process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME) || join(homedir(), '.config'), 'Flipbake');
}

/** What is remembered between runs. It is only a convenience, so a file that cannot be read or written is no error. */
export class UserSettings {
  readonly folder: string;
  readonly #path: string;
  #writing = Promise.resolve();

  constructor(folder: string) {
    this.folder = folder;
    this.#path = join(folder, 'settings.json');
  }

  async read(): Promise<Settings> {
    await this.#writing;
    return this.#readFile();
  }

  /** Changes run one at a time, each on the file as it is then, since another window may share it. */
  update(change: (settings: Settings) => Partial<Settings>): Promise<void> {
    this.#writing = this.#writing.then(async () => {
      const settings = await this.#readFile();
      const content = JSON.stringify({ ...settings, ...change(settings) }, null, 2);
      await writeAtomically([{ path: this.#path, content }]).catch(() => {});
    });
    return this.#writing;
  }

  #readFile(): Promise<Settings> {
    return readBytes(this.#path).then(parseSettings, () => ({ recent: [] }));
  }
}
