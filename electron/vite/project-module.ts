/** Generates the module that importing a `.flipbake` file gives, and its types. */
import type { BakedSet } from '../../shared/bake/bake.ts';
import { GENERATED_MARK, literal, namesType } from '../../shared/bake/names-module.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { loadSet } from '../../shared/runtime/index.ts';
import type { ServedSet } from './served-project.ts';

export const CLIENT = 'flipbake/vite/client';
export const RUNTIME = 'flipbake/runtime';

/** A key that is unique among the project's sets and skins, which a name is not. */
export const keyOf = (set: BakedSet) => stemOf(set.blob.name);

function moduleOf<Baked extends BakedSet>(
  sets: Baked[],
  imports: string[],
  loader: (urls: string) => string,
  urlOf: (set: Baked) => string,
) {
  const urls = `new Map([${sets.map((set) => `[${literal(keyOf(set))}, ${urlOf(set)}]`).join(', ')}])`;
  return [
    ...imports,
    `export const load = ${loader(urls)};`,
    `export default await load(${literal(keyOf(sets[0]))});`,
  ].join('\n');
}

/** The module for a production build. `urlCode` returns a JavaScript expression for a set's address. */
export function builtModule(sets: ServedSet[], urlCode: (set: ServedSet) => string): string {
  return moduleOf(sets, [`import { setLoader } from '${CLIENT}';`], (urls) => `setLoader(${urls})`, urlCode);
}

export function hotModule(sets: ServedSet[], project: string, urlOf: (set: ServedSet) => string): string {
  const loader = (urls: string) =>
    `import.meta.hot ? hotSetLoader(${urls}, ${literal(project)}, import.meta.hot) : setLoader(${urls})`;
  return moduleOf(sets, [`import { hotSetLoader, setLoader } from '${CLIENT}';`], loader, (set) => literal(urlOf(set)));
}

/** For a server or a test runner, which can play a set but has no images to draw it with. */
export function serverModule(sets: BakedSet[]): string {
  const decode =
    'async (text) => ({ set: loadSet(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))), pages: [] })';
  return moduleOf(
    sets,
    [`import { setLoader } from '${CLIENT}';`, `import { loadSet } from '${RUNTIME}';`],
    (blobs) => `setLoader(${blobs}, ${decode})`,
    ({ blob }) => `'${Buffer.from(blob.bytes).toString('base64')}'`,
  );
}

export function moduleTypes(sets: BakedSet[], loadedSetModule: string): string {
  return [
    GENERATED_MARK,
    `import type { LoadedSet } from ${literal(loadedSetModule)};`,
    '',
    "/** The names in each of the project's sets and skins. */",
    'export interface Sets {',
    ...sets.map((set) => `  ${literal(keyOf(set))}: ${namesType(loadSet(set.blob.bytes), '  ')};`),
    '}',
    `export type Names = Sets[${literal(keyOf(sets[0]))}];`,
    '',
    '/** Fetches another set or a skin, once, with any maps that you name. */',
    'export function load<Key extends keyof Sets>(name: Key, options?: { maps?: readonly string[] }): Promise<LoadedSet<Sets[Key]>>;',
    '',
    'declare const firstSet: LoadedSet<Names>;',
    'export default firstSet;',
    '',
  ].join('\n');
}
