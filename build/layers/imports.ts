/** Reads what each source file imports. The libraries that do this need an older TypeScript to read TSX. */
import { readdirSync, readFileSync } from 'node:fs';
import { type ESTree, parseSync, Visitor } from 'vite';
import { dirname, join, relative } from '../../shared/base/path.ts';

/** Paths are relative to the project's root, with forward slashes. */
export interface Import {
  from: string;
  /** A file's path, or a package as the import names it. */
  to: string;
  isPackage: boolean;
}

const SOURCE_FOLDERS = ['shared', 'electron', 'renderer'];
const SCRIPT = /\.[cm]?[jt]sx?$/;

/** Every file in the source folders, script or not. Hidden files belong to the system or to an editor. */
export function sourceFiles(root: string): string[] {
  return SOURCE_FOLDERS.flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .sort();
}

/** Includes imports of types, dynamic imports, re-exports, and `new URL('./worker.ts', import.meta.url)`. */
export function importsOf(root: string, from: string): Import[] {
  if (!SCRIPT.test(from)) return [];
  const { program, errors } = parseSync(from, readFileSync(join(root, from), 'utf8'));
  if (errors.length > 0) throw new Error(`${from} cannot be parsed: ${errors[0].message}`);

  const specifiers = new Set<string>();
  function addSource({ source }: { source: ESTree.Expression | null }): void {
    if (!source) return;
    if (source.type !== 'Literal') throw new Error(`${from} imports a computed name, whose layer cannot be checked.`);
    specifiers.add(String(source.value));
  }
  new Visitor({
    ImportDeclaration: addSource,
    ImportExpression: addSource,
    ExportAllDeclaration: addSource,
    ExportNamedDeclaration: addSource,
    TSImportType: addSource,
    NewExpression({ arguments: [path, base] }) {
      const isBesideModule = base?.type === 'MemberExpression' && base.object.type === 'MetaProperty';
      if (isBesideModule && path.type === 'Literal' && SCRIPT.test(String(path.value))) addSource({ source: path });
    },
  }).visit(program);

  return [...specifiers].map((specifier) => {
    const [name] = specifier.split('?');
    const isPackage = !/^[./]/.test(name);
    return { from, to: isPackage ? name : join(dirname(from), name), isPackage };
  });
}
