/** Checks the source against the table of layers. */
import { isBuiltin } from 'node:module';
import { dirname } from '../../shared/base/path.ts';
import { folderCycles } from './cycles.ts';
import { type Import, importsOf, sourceFiles } from './imports.ts';
import { EXCEPTIONS, FOLDERS_OF_MODULES, LAYERS, PACKAGE_KINDS } from './table.ts';

export interface LayerReport {
  imports: Import[];
  /** A sentence for each broken rule. */
  violations: string[];
}

export function checkLayers(root: string): LayerReport {
  const files = sourceFiles(root);
  const imports = files.flatMap((file) => importsOf(root, file));
  const violations = [
    ...files.filter((file) => !layerOf(file)).map((file) => `${file} belongs to no layer.`),
    ...imports.flatMap((each) => againstLayers(each) ?? pastIndex(each) ?? []),
    ...folderCycles(imports).map(describeCycle),
  ];
  return { imports, violations };
}

function layerOf(file: string): string | undefined {
  const ownRow = [file, `${dirname(file)}/*`].find((name) => name in LAYERS);
  return ownRow ?? Object.keys(LAYERS).find((layer) => layer.endsWith('/') && file.startsWith(layer));
}

function kindOf(specifier: string): string {
  if (specifier.startsWith('node:') || isBuiltin(specifier)) return '<node>';
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  return Object.keys(PACKAGE_KINDS).find((kind) => PACKAGE_KINDS[kind].test(name)) ?? '<library>';
}

function mayImport(layer: string, target: string): boolean {
  const reached = new Set([layer]);
  for (const each of reached) for (const lower of LAYERS[each] ?? []) reached.add(lower);
  return reached.has(target) && !EXCEPTIONS[layer]?.includes(target);
}

function againstLayers({ from, to, isPackage }: Import): string | undefined {
  const layer = layerOf(from);
  const target = isPackage ? kindOf(to) : (layerOf(to) ?? to);
  if (!layer || mayImport(layer, target)) return undefined;
  return `${from} imports ${to}, but ${layer} may not import ${target}.`;
}

function moduleOf(file: string): string | undefined {
  const parent = FOLDERS_OF_MODULES.find((folder) => file.startsWith(folder));
  return parent && file.slice(0, file.indexOf('/', parent.length) + 1);
}

function pastIndex({ from, to }: Import): string | undefined {
  const [importer, imported] = [from, to].map(moduleOf);
  if (!importer || !imported || importer === imported || to === `${imported}index.ts`) return undefined;
  return `${from} imports ${to}, but may import only ${imported}index.ts.`;
}

function describeCycle(cycle: Import[]): string {
  return ['Folders import each other:', ...cycle.map(({ from, to }) => `${from} imports ${to}`)].join('\n  ');
}
