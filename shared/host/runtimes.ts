/** The runtimes in other languages, which `flipbake runtime` and the Export menu put into a game. */
import { listed, quoted } from '../base/wording.ts';
import type { FormatId } from '../export/formats.ts';
import { settingsOf, withSkins } from '../project/atlases.ts';
import type { Project } from '../project/schema.ts';

export const RUNTIME_IDS = ['godot', 'unity', 'csharp'] as const;
export type RuntimeId = (typeof RUNTIME_IDS)[number];

export interface Runtime {
  label: string;
  /** What its users call it, such as "add-on". */
  noun: string;
  /** The folders of the repository that the build copies into `dist/ports/<id>/`, each with its place there. */
  sources: Record<string, string>;
  /** Where it goes in a game. */
  folder: string;
  /** The ending of the file that the engine keeps beside each file, and rewrites. One that is there is never changed. */
  sidecar?: string;
  /** What to do once it is installed, if it has no `engine`. */
  nextStep?: string;
  /** Left out if its games have no folder that can be recognised. The editor then does not offer it. */
  engine?: Engine;
}

/** Paths are from the game's folder. */
export interface Engine {
  description: string;
  /** The file that every game has. */
  marker: string;
  /** Reads that file. A `problem` follows the game's name in a sentence. */
  inspect(text: string): { name?: string; problem?: string };
  /** The engine sees only what is in this folder, apart from hidden folders and those that hold an `ignoreFile`. */
  assets: string;
  ignoreFile?: string;
  /** The names of further folders from which it imports nothing. */
  ignoredFolder?: RegExp;
  /** Where to bake, unless the engine sees the project's bakes already. */
  baked: string;
  /** How the engine names a file. */
  addressOf(path: string): string;
  /** What to do in the engine with the blob at an address. */
  nextSteps(address: string): string[];
  readsWebp: boolean;
  /** The exports for a game that does without the runtime. */
  formats: readonly FormatId[];
}

function inspectGodot(text: string): ReturnType<Engine['inspect']> {
  const setting = (key: string) => new RegExp(`^${key}\\s*=\\s*(.*)`, 'm').exec(text)?.[1] ?? '';
  const name = /^"(.+)"/.exec(setting('config/name'))?.[1].replace(/\\(.)/g, '$1');
  const minor = /"4\.(\d+)"/.exec(setting('config/features'))?.[1];
  // Godot 4 writes 5 here. A new project's file may be empty.
  const isGodot3 = Number.parseInt(setting('config_version'), 10) < 5;
  const tooOld = isGodot3 ? '3' : Number(minor) < 3 && `4.${minor}`;
  if (!tooOld) return { name };
  return {
    name,
    problem: `is a Godot ${tooOld} project, and the add-on needs 4.3 or later; open it in a newer Godot first`,
  };
}

export const UNITY_MARKER = 'ProjectSettings/ProjectVersion.txt';

function inspectUnity(text: string): ReturnType<Engine['inspect']> {
  const [, year, minor] = /m_EditorVersion:\s*(\d+)\.(\d+)/.exec(text) ?? [];
  if (!(Number(year) * 100 + Number(minor) < 2021_03)) return {};
  return {
    problem: `is a Unity ${year}.${minor} project, and the package needs 2021.3 or later; open it in a newer Unity first`,
  };
}

export const RUNTIMES: Record<RuntimeId, Runtime> = {
  godot: {
    label: 'Godot',
    noun: 'add-on',
    sources: { 'shared/ports/godot/addons/flipbake': '.' },
    folder: 'addons/flipbake',
    engine: {
      description:
        'With the add-on, your game plays just what you see here: timing, boxes, points, motion, parts, sounds and effects.',
      marker: 'project.godot',
      inspect: inspectGodot,
      assets: '.',
      ignoreFile: '.gdignore',
      baked: 'baked',
      addressOf: (path) => `res://${path}`,
      nextSteps: (address) => [
        'In Godot, add a FlipbakeSprite2D node to a scene.',
        `Drag ${address} onto its Sprite Set.`,
        'If Godot does not list that file yet, choose Project ▸ Reload Current Project.',
      ],
      readsWebp: true,
      formats: ['godot-scene', 'godot'],
    },
  },
  unity: {
    label: 'Unity',
    noun: 'package',
    sources: { 'shared/ports/csharp/Unity': '.', 'shared/ports/csharp/Flipbake': 'Runtime/Core' },
    folder: 'Packages/com.flipbake.runtime',
    sidecar: '.meta',
    engine: {
      description:
        'The package plays timing, boxes, points, motion, parts, sounds and effects. Its core is tested in .NET, but its importer and component have never run in Unity.',
      marker: UNITY_MARKER,
      inspect: inspectUnity,
      assets: 'Assets',
      ignoredFolder: /~$|^(cvs|StreamingAssets)$/i,
      baked: 'Assets/Baked',
      addressOf: (path) => path,
      nextSteps: (address) => [
        'In Unity, add a Flipbake Sprite component to an empty object.',
        `Drag ${address} onto its Set.`,
        'Select that file to choose its Pixels Per Unit and Filter.',
      ],
      readsWebp: false,
      formats: [],
    },
  },
  csharp: {
    label: 'C#',
    noun: 'library',
    sources: {
      'shared/ports/csharp/Flipbake': 'Flipbake',
      'shared/ports/csharp/Flipbake.MonoGame': 'Flipbake.MonoGame',
    },
    folder: 'Flipbake',
    nextStep:
      'In your .csproj, add <Compile Remove="Flipbake/**" />, and reference Flipbake/Flipbake or Flipbake/Flipbake.MonoGame. MonoGame cannot read WebP pages.',
  },
};

export const ENGINE_IDS = RUNTIME_IDS.filter((id) => RUNTIMES[id].engine);

/** Says why an engine could not load the project's bake, if it could not. */
export function unreadablePages(id: RuntimeId, project: Pick<Project, 'sets' | 'atlases'>): string | undefined {
  const { label, engine } = RUNTIMES[id];
  const inWebp = withSkins(project.sets).filter((member) => settingsOf(project, member).webp);
  if (engine?.readsWebp || inWebp.length === 0) return undefined;
  const names = listed([...new Set(inWebp.map(({ set }) => quoted(set.name)))]);
  return `${label} cannot read WebP; turn off WebP pages in the bake settings of ${names}.`;
}
