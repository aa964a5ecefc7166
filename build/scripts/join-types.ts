/** Joins the declaration files that `tsc` writes into one. The libraries that do this need an older TypeScript. */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type ESTree, parseSync } from 'vite';

type Statement = ESTree.Program['body'][number];

const nameOf = (name: ESTree.ModuleExportName | ESTree.BindingIdentifier) =>
  name.type === 'Identifier' ? name.name : name.value;

function declaredBy(statement: Statement): string[] {
  const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  const parts = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
  return parts.flatMap((part) => (part && 'id' in part && part.id?.type === 'Identifier' ? part.id.name : []));
}

function readModule(path: string) {
  const text = readFileSync(path, 'utf8');
  const statements = parseSync(path, text).program.body;
  const sourceOf = (statement: Statement) =>
    'source' in statement && statement.source
      ? join(dirname(path), statement.source.value.replace(/\.ts$/, '.d.ts'))
      : undefined;
  return { text, statements, sourceOf };
}

/** The names that a module exports. One that is exported as a type keeps its `type` prefix, even if it is a class. */
function exportsOf(path: string): string[] {
  const { statements, sourceOf } = readModule(path);
  return statements.flatMap((statement) => {
    if (statement.type === 'ExportAllDeclaration') return exportsOf(sourceOf(statement) as string);
    if (statement.type !== 'ExportNamedDeclaration') return [];
    const listed = statement.specifiers.map(
      ({ exported, exportKind }) =>
        ([statement.exportKind, exportKind].includes('type') ? 'type ' : '') + nameOf(exported),
    );
    return [...listed, ...declaredBy(statement)];
  });
}

function keepsNames(statement: Statement): boolean {
  return ('specifiers' in statement ? statement.specifiers : []).every((specifier) => {
    const other = 'imported' in specifier ? specifier.imported : 'exported' in specifier && specifier.exported;
    return other && nameOf(other) === nameOf(specifier.local);
  });
}

/** All declarations share one scope, so it throws if two files declare one name, or if an import renames. */
export function joinTypes(entry: string): string {
  const paths = new Set([entry]);
  const declaredIn = new Map<string, string>();
  const declarations: string[] = [];
  for (const path of paths) {
    const { text, statements, sourceOf } = readModule(path);
    for (const [index, statement] of statements.entries()) {
      if (!keepsNames(statement))
        throw new Error(`${path} renames an import or export, so its types cannot be joined.`);
      paths.add(sourceOf(statement) ?? path);
      const names = declaredBy(statement);
      for (const name of names) {
        if ((declaredIn.get(name) ?? path) !== path)
          throw new Error(`${declaredIn.get(name)} and ${path} both declare ${name}.`);
        declaredIn.set(name, path);
      }
      if (names.length === 0) continue;
      const comments = text.slice(statements[index - 1]?.end ?? 0, statement.start).trimStart();
      declarations.push(comments + text.slice(statement.start, statement.end).replace(/^export /, ''));
    }
  }
  return `${declarations.join('\n')}\nexport { ${[...new Set(exportsOf(entry))].join(', ')} };\n`;
}
