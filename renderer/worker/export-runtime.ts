/** The runtime as one module with its types, a baked set, and a page that plays it. */

import type { BakeCache } from '../../shared/bake/art/cache.ts';
import type { LoadArt } from '../../shared/bake/art/follow-art.ts';
import type { BakedFile, BakedSet } from '../../shared/bake/bake.ts';
import { bakeFromArt } from '../../shared/bake/bake-from-art.ts';
import { inspectSet } from '../../shared/bake/blob/inspect.ts';
import { readStills } from '../../shared/bake/blob/read-stills.ts';
import { bakedNames, foldCase } from '../../shared/bake/file-names.ts';
import { languageOf } from '../../shared/bake/names-files.ts';
import type { ReadSound } from '../../shared/bake/sounds.ts';
import { unionOf } from '../../shared/base/geometry.ts';
import type { Export, ExportOptions } from '../../shared/export/formats.ts';
import { chooseSets } from '../../shared/export/selection.ts';
import { SHARED_GROUP } from '../../shared/export/writers/common/job.ts';
import { RUNTIME_FILES, STARTER_PAGE_NAME } from '../../shared/host/export-kinds.ts';
import { offlineScript } from '../../shared/host/offline-script.ts';
import { aloneForCanvas, settingsOf } from '../../shared/project/atlases.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { linkedFiles } from '../../shared/project/queries.ts';
import type { Project } from '../../shared/project/schema.ts';
import { bakedName } from '../../shared/project/skins.ts';
import { addressOf } from '../../shared/runtime/adapters/fetch-set.ts';
import { loadSet } from '../../shared/runtime/index.ts';
import { FACINGS } from '../../shared/runtime/time/options.ts';
import STARTER_PAGE from './starter.html?raw';

export type RuntimeFiles = Record<keyof typeof RUNTIME_FILES, Uint8Array>;

export interface PreparedExport extends Export {
  /** These are written under a bake's rules for replacing files, and not under an export's. */
  baked: Pick<BakedSet, 'blob' | 'pages' | 'sounds'>[];
  artFiles: string[];
}

const encode = (text: string) => new TextEncoder().encode(text);

/** The blob's address is the only text from the artist in the page. Its quotes and angle brackets are escaped. */
function starterPage(blob: BakedFile): string {
  const set = loadSet(blob.bytes);
  const { animations } = inspectSet(set);
  const facings = FACINGS.filter((facing) => animations.some((it) => it.facings.some(({ name }) => name === facing)));
  const drawn = animations.flatMap((animation) =>
    [undefined, ...facings].map((facing) => readStills(set, animation, facing).bounds),
  );
  const bounds = unionOf([{ x: 0, y: 0, width: 1, height: 1 }, ...drawn]);
  const values: Record<string, unknown> = { BLOB_URL: addressOf(blob.name), FACINGS: facings, BOUNDS: bounds };
  return STARTER_PAGE.replace(/\$(BLOB_URL|FACINGS|BOUNDS)/g, (_, name) => JSON.stringify(values[name]));
}

/** Renames a module of names called flipbake.ts, which TypeScript would mistake for the runtime. */
function renameIfClashing({ name, bytes }: BakedFile): BakedFile {
  const clashes = [`${stemOf(RUNTIME_FILES.module)}.ts`, RUNTIME_FILES.types].includes(foldCase(name));
  return { name: clashes ? `${stemOf(name)}_names.ts` : name, bytes };
}

export async function exportRuntime(
  project: Project,
  load: LoadArt,
  options: Pick<ExportOptions, 'set' | 'skin'>,
  runtime: RuntimeFiles,
  baking: { cache: BakeCache; readSound?: ReadSound },
): Promise<PreparedExport> {
  const [{ set, skin }] = chooseSets(project, { set: options.set, skin: options.skin, format: 'frames' }).sets;
  const { sets, artFiles } = await bakeFromArt(aloneForCanvas(project, { set, skin }), load, baking);
  const { blob, pages, sounds = [] } = sets[sets.length - 1];
  const names = sets[0].names?.find(({ name }) => languageOf(name) === 'types');
  const ofSet = [
    { name: STARTER_PAGE_NAME, bytes: encode(starterPage(blob)) },
    ...(names ? [renameIfClashing(names)] : []),
  ];
  const shared = [
    { name: RUNTIME_FILES.module, bytes: runtime.module },
    { name: RUNTIME_FILES.types, bytes: runtime.types },
    offlineScript(runtime.module, [blob, ...pages, ...sounds]),
  ];
  const straightened =
    'The pages are not premultiplied here, since the page draws on a 2D canvas, which cannot draw those.';
  return {
    files: [
      ...ofSet.map((file) => ({ ...file, group: bakedName(set, skin) })),
      ...shared.map((file) => ({ ...file, group: SHARED_GROUP })),
    ],
    groups: bakedNames(project),
    baked: [{ blob, pages, sounds }],
    notices: settingsOf(project, { set, skin }).premultiply ? [straightened] : [],
    artFiles: [...new Set([...artFiles, ...linkedFiles(project)])],
  };
}
