/**
 * The requests that the editor may send to its host, which is the desktop app or the edit server. Both check every
 * request against these schemas.
 */

import { z } from 'zod';
import { messageOf, UserError } from '../base/errors.ts';
import { ART_KINDS, META_GIVES } from '../import/formats/art.ts';
import { EXPORT_KIND_IDS } from './export-kinds.ts';
import { RUNTIME_IDS } from './runtimes.ts';

/** Absolute, with forward slashes on every system. */
const path = z
  .string()
  .max(32_767)
  .regex(/^(\/|[a-z]:\/)[^\0]*$/i);
const fileName = z.string().regex(/^(?!\.\.?$)[^\0/\\:]{1,255}$/);
const bytes = z.instanceof(Uint8Array) as z.ZodType<Uint8Array>;
const nothing = z.strictObject({});
const bakedFile = z.object({ name: fileName, bytes });
const sounds = z.array(bakedFile).optional();
const knownPage = z.object({ name: fileName, checksum: z.number() });

function request<Input extends z.ZodType, Output extends z.ZodType>(input: Input, output: Output) {
  return { input, output };
}

/** Identifies one load of the editor in a window or tab. */
const page = z.uuid();
/** The ids of the editor pages that the asking page knows to be open. */
const livePages = z.array(z.string());
/** A project file's version, from `versionOf`. */
const version = z.string().max(64);

const abandonedJournal = z.object({
  name: fileName,
  file: z.string(),
  /** When the work was last edited. */
  time: z.number(),
  /** Null for an untitled project. */
  path: z.string().nullable(),
  /** The names of the project's animations, or null if the journal is damaged. */
  animations: z.array(z.string()).nullable(),
  /** The names of those that differ from the saved project's. */
  changed: z.array(z.string()),
});
export type AbandonedJournal = z.output<typeof abandonedJournal>;

/** A file that an export may not replace unasked. `reason` follows its name in a sentence, as in "has been edited". */
const fileInTheWay = z.object({ name: fileName, reason: z.string() });
export type FileInTheWay = z.output<typeof fileInTheWay>;

/** What putting a runtime into a game does. `version` is the one that the game then has. */
const runtimeChange = z.object({
  /** A runtime that is `newer` than this Flipbake is left as it is. */
  action: z.enum(['install', 'update', 'none', 'newer']),
  version: z.string(),
  written: z.array(z.string()),
  removed: z.array(z.string()),
  /** The files in which the user's changes are kept. */
  edited: z.array(z.string()),
});
export type RuntimeChange = z.output<typeof runtimeChange>;

/** Games are looked for at a folder that the user has `chosen`, or else near the project. */
const gameSearch = z.strictObject({
  runtime: z.enum(RUNTIME_IDS),
  projectPath: path,
  output: z.string().min(1),
  chosen: path.nullable(),
});
export type GameSearch = z.output<typeof gameSearch>;

/** A game has either a `plan`, with the `output` that the project should have, or a `problem`. */
const foundGame = z.object({
  folder: path,
  name: z.string(),
  plan: z.object({ runtime: runtimeChange, output: z.string() }).optional(),
  problem: z.string().optional(),
});
export type FoundGame = z.output<typeof foundGame>;

/** A journal is the host's copy of a page's unsaved work. */
export const JOURNAL_REQUESTS = {
  /**
   * Stores the page's unsaved project, which is sent as JSON: one item of `items` for each source and then each
   * animation, and all else in `rest`. An unchanged item may be sent as its index in the page's last request, and
   * `linked` may be left out if it is unchanged. `path` and `linked` must be files that the editor may read.
   * `base` is the JSON of the update that turns the project back into the saved one, which a merge needs.
   */
  writeJournal: request(
    z.strictObject({
      page,
      path: path.nullable(),
      version: version.nullable(),
      linked: z.array(path).optional(),
      editedAt: z.number(),
      base: z.string().optional(),
      rest: z.string(),
      sourceCount: z.int().min(0),
      items: z.array(z.union([z.string(), z.int().min(0)])),
    }),
    z.null(),
  ),
  dropJournal: request(z.strictObject({ page }), z.null()),
  /** Lists the journals whose pages are no longer open, newest first. */
  abandonedJournals: request(z.strictObject({ livePages }), z.array(abandonedJournal)),
  /** Returns an abandoned journal's work, and restores the access to files that its writer had. */
  readJournal: request(
    z.strictObject({ name: fileName, livePages }),
    z.object({ path: path.nullable(), version: version.nullable(), content: bytes, base: z.string().optional() }),
  ),
  discardJournal: request(z.strictObject({ name: fileName, livePages }), z.null()),
};

/** The requests that both hosts answer. */
export const DISK_REQUESTS = {
  ...JOURNAL_REQUESTS,
  startup: request(nothing, z.object({ open: z.array(path), preferences: z.unknown() })),
  savePreferences: request(z.strictObject({ preferences: z.json() }), z.null()),
  recentProjects: request(nothing, z.array(path)),
  /** Also lets the editor read the project's art, as far as that project may. */
  readProject: request(z.strictObject({ path }), bytes),
  /** Returns the file's current version, or null if the file is gone. */
  projectVersion: request(z.strictObject({ path }), version.nullable()),
  /**
   * If `replaces` is given and the file has another version, nothing is written. Returns the version that is on disk
   * afterwards.
   */
  saveProject: request(
    z.strictObject({ path, text: z.string(), replaces: version.optional() }),
    z.object({ isSaved: z.boolean(), version }),
  ),
  /** Withdraws the access to the project's art that `readProject` gave. */
  closeProject: request(z.strictObject({ path }), z.null()),
  /** The folders of an open project's art that it may not read: those that `allowArt` can allow, and the others. */
  unreadArt: request(z.strictObject({ path }), z.object({ folders: z.array(path), outOfReach: z.array(path) })),
  /** Lets the project read these of its `unreadArt` folders from now on, unless the user declines. */
  allowArt: request(z.strictObject({ path, folders: z.array(path) }), z.boolean()),
  /** Refuses a file that is neither art nor a sound. */
  readArt: request(z.strictObject({ path }), bytes),
  /** Also lets the editor read the blob's pages, if they are PNG or WebP files in its folder. */
  readBlob: request(z.strictObject({ path }), bytes),
  /** Lists the art in these files and folders, and lets the editor read it. */
  surveyArt: request(
    z.strictObject({ paths: z.array(path) }),
    z.array(
      z.object({
        path,
        kind: z.enum(ART_KINDS),
        folder: path.optional(),
        gives: z.enum(META_GIVES).optional(),
        unread: z.object({ name: z.string(), wayOut: z.string() }).optional(),
      }),
    ),
  ),
  /** Finds the file that an atlas description names, and lets the editor read it. */
  findArt: request(
    z.strictObject({ description: path, named: z.string().optional(), kind: z.enum(['image', 'description']) }),
    path.nullable(),
  ),
  /** Lists the files that are numbered like a frame of a sequence, and lets the editor read them. */
  findSiblings: request(z.strictObject({ path }), z.array(path)),
  /** Returns, for each file, a string that changes when the file does. */
  stampArt: request(z.strictObject({ paths: z.array(path) }), z.array(z.string())),
  /**
   * Returns the folder that it wrote to, and lets the editor read the blobs there. A page that was sent before may be
   * given by its checksum alone. If the folder no longer has that page, nothing is written and the result is null.
   */
  writeBake: request(
    z.strictObject({
      projectPath: path,
      output: z.string().min(1),
      linked: z.array(path),
      /** The sets that could not be baked, each as a `LeftOut`. Their files stay. */
      leftOut: z.array(z.object({ name: z.string(), file: z.string(), sounds: z.array(z.string()) })).optional(),
      sets: z.array(
        z.object({
          blob: bakedFile,
          names: z.array(bakedFile).optional(),
          sounds,
          pages: z.array(z.union([bakedFile, knownPage])),
        }),
      ),
    }),
    z.object({ folder: path, notices: z.array(z.string()) }).nullable(),
  ),
  /**
   * Writes into a folder that the user chose, or else into the kind's default folder beside the project. `baked` is
   * written as by a bake. Nothing is written while a file is in the way that is neither in `keep` nor in `replace`.
   * `replace` is only a wish: the host asks the user itself, or keeps a copy of each file.
   */
  writeExport: request(
    z.strictObject({
      projectPath: path.nullable(),
      folder: path.nullable(),
      kind: z.enum(EXPORT_KIND_IDS),
      files: z.array(bakedFile.extend({ group: z.string() })),
      groups: z.array(z.string()),
      baked: z.array(z.object({ blob: bakedFile, pages: z.array(bakedFile), sounds })),
      linked: z.array(path),
      keep: z.array(fileName),
      replace: z.array(fileName),
    }),
    z.union([
      z.object({ folder: path, names: z.array(fileName), notices: z.array(z.string()) }),
      z.object({ inTheWay: z.array(fileInTheWay) }),
    ]),
  ),
  /** The name that `writeExport` would give the page of a runtime export, which depends on what the folder holds. */
  starterPageName: request(
    z.strictObject({
      projectPath: path.nullable(),
      folder: path.nullable(),
      groups: z.array(z.string()),
      blob: bakedFile,
    }),
    fileName,
  ),
  findGames: request(gameSearch, z.array(foundGame)),
  /** Carries out the plan of a game that this search finds, and lets the project bake into it from now on. */
  setUpGame: request(gameSearch.extend({ game: path }), z.object({ output: z.string() })),
  /** Returns the runtime that ships with the editor, as one module and its types. */
  readRuntime: request(nothing, z.object({ module: bytes, types: bytes })),
  /**
   * Copies the sample to a folder where the user can change it, unless it is already there. Returns the path of its
   * project file.
   */
  copySample: request(nothing, path),
};

const menuItem = z.union([
  z.literal('separator'),
  z.strictObject({
    command: z.string(),
    label: z.string(),
    accelerator: z.string().optional(),
    enabled: z.boolean(),
    checked: z.boolean().optional(),
  }),
]);
const submenu = z.strictObject({ label: z.string(), items: z.array(menuItem) });
const menu = z.strictObject({ label: z.string(), items: z.array(z.union([menuItem, submenu])) });
export type Menu = z.output<typeof menu>;

/** What a file dialog asks for. A `folder` is one to read from, and a `destination` is one to export into. */
const fileKind = z.enum(['project', 'art', 'sound', 'folder', 'destination', 'any']);
export type FileKind = z.output<typeof fileKind>;

/** What a file dialog is for, if its kind does not say. It opens as close as it can to `near`, which may be missing. */
const filePurpose = z.strictObject({ title: z.string().max(1000), near: path.optional() });
export type FilePurpose = z.output<typeof filePurpose>;

export const DESKTOP_REQUESTS = {
  ...DISK_REQUESTS,
  pickFiles: request(z.strictObject({ kind: fileKind, purpose: filePurpose.optional() }), z.array(path)),
  pickSavePath: request(z.strictObject({ suggestion: z.string() }), path.nullable()),
  setMenus: request(z.strictObject({ menus: z.array(menu) }), z.null()),
  /** While `edited` or `busy`, closing the window sends the command `CLOSE_COMMAND` instead. */
  setDocument: request(z.strictObject({ path: path.nullable(), edited: z.boolean(), busy: z.boolean() }), z.null()),
  closeWindow: request(nothing, z.null()),
  /** Resolves when the system next asks the running app to open files. The editor may then read them. */
  nextHandedFiles: request(nothing, z.array(path)),
  /** Shows a file that the editor may read, or has exported, in the system's file manager. */
  showInFolder: request(z.strictObject({ path }), z.null()),
  /** Does to the focused text field what the Edit menu's item would. */
  editText: request(
    z.strictObject({ action: z.enum(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']) }),
    z.null(),
  ),
};

/** The most that the edit server takes in one request. */
export const MAX_REQUEST_BYTES = 2 ** 30;

/** A file's name, or for one in a dropped folder its path from there, such as `pack/hero/idle.png`. */
const droppedName = z.string().refine((name) => name.split('/').every((part) => fileName.safeParse(part).success));
const droppedFile = z.strictObject({ name: droppedName, bytes });
export type DroppedFile = z.output<typeof droppedFile>;
const dropped = z.object({
  /** The dropped files and folders themselves, and not what is in those. */
  paths: z.array(path),
  /** A sentence for each file that was given no path. */
  problems: z.array(z.string()),
  /** The files of dropped folders that were not copied, because they are not art. */
  passedOver: z.array(z.string()),
});
export type Dropped = z.output<typeof dropped>;

export const BROWSER_REQUESTS = {
  ...DISK_REQUESTS,
  /** With no path, lists the served folder. */
  listFolder: request(
    z.strictObject({ path: path.optional() }),
    z.object({ root: path, path, entries: z.array(z.object({ name: z.string(), isFolder: z.boolean() })) }),
  ),
  /** Whether one folder within the served one has all of these files already. */
  isServed: request(z.strictObject({ files: z.array(droppedFile) }), z.boolean()),
  /**
   * A browser does not reveal the paths of dropped files. This finds them in the served folder or copies them there,
   * arranged as they were. They replace files of their names only in the folder `replaceIn`.
   */
  storeDropped: request(z.strictObject({ files: z.array(droppedFile), replaceIn: path.optional() }), dropped),
};

type RequestTable = Record<string, { input: z.ZodType; output: z.ZodType }>;

/** A function for each request: what a host implements, and what the editor calls. */
export type Service<Table extends RequestTable> = {
  [Name in keyof Table]: (input: z.output<Table[Name]['input']>) => Promise<z.output<Table[Name]['output']>>;
};

export type DiskService = Service<typeof DISK_REQUESTS>;

const replySchema = z.union([z.strictObject({ error: z.string() }), z.strictObject({ value: z.unknown() })]);
export type Reply = z.output<typeof replySchema>;

/** The host's end: checks a request, runs it, and turns any failure into a reply. */
export async function answer<Table extends RequestTable>(
  table: Table,
  service: Service<Table>,
  name: string,
  input: unknown,
): Promise<Reply> {
  const parsed = Object.hasOwn(table, name) ? table[name].input.safeParse(input) : undefined;
  if (!parsed?.success) return { error: `The request "${name}" is not one that Flipbake takes.` };
  try {
    return { value: await service[name](parsed.data as never) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** The editor's end: a function for each request, over a transport. A refusal becomes a `UserError`. */
export function connect<Table extends RequestTable>(
  table: Table,
  send: (name: keyof Table & string, input: unknown) => Promise<unknown>,
): Service<Table> {
  const calls = Object.entries(table).map(([name, { output }]) => [
    name,
    async (input: unknown) => {
      const reply = replySchema.parse(await send(name, input));
      if ('error' in reply) throw new UserError(reply.error);
      return output.parse(reply.value);
    },
  ]);
  return Object.fromEntries(calls);
}

/** The path of a file that the user dropped on the desktop window. */
export const droppedPathSchema = z.string().min(1).max(32_767);
