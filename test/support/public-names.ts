/** Lists what programs may rely on: the names that the package's types declare, and the command line's grammar. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createProgram } from '../../electron/cli/program.ts';
import manifest from '../../package.json' with { type: 'json' };

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const textOf = (path: string) => readFileSync(join(ROOT, path), 'utf8').replace(/\/\*\*.*?\*\//gs, '');

function exportsOf(declarations: string): string[] {
  const listed = [...declarations.matchAll(/^export (?:type )?\{(.*?)\}/gms)].flatMap(([, names]) =>
    names.match(/\w+(?=\s*(,|$))/g),
  );
  const declared = declarations.matchAll(
    /^export (?:declare )?(?:class|function|interface|type|const) (\w+)|^export (default)/gm,
  );
  return [...listed, ...[...declared].map(([, name, other]) => name ?? other)];
}

/** The members of a class or an interface, and the texts of a union. It relies on how the compiler lays them out. */
function partsOf(name: string, declarations: string): string[] {
  const [, body = ''] =
    new RegExp(`^export (?:declare )?(?:class|interface) ${name}\\b[^\\n]*\\{\\n(.*?)^\\}`, 'ms').exec(declarations) ??
    [];
  const [, union = ''] = new RegExp(`^export type ${name} = (.*)`, 'm').exec(declarations) ?? [];
  const [, list] = /typeof (\w+)/.exec(union) ?? [];
  const texts = list ? new RegExp(`const ${list}: (.*)`).exec(declarations)[1] : union;
  const members = body.matchAll(/^ {4}(?!protected|constructor)(?:static |readonly |get |set )*(\w+)/gm);
  return [
    ...[...members].map(([, member]) => member),
    ...(texts.match(/(?<!N\[)['"][a-z-]+['"]/g) ?? []).map((text) => text.slice(1, -1)),
  ];
}

export function packageNames(): Record<string, Record<string, string>> {
  const typeFiles = readdirSync(join(ROOT, 'dist/types'), { recursive: true }).filter((name) => name.endsWith('.d.ts'));
  const entries = Object.entries(manifest.exports).map(([entry, target]) => {
    // Two engines' adapters have a class of one name, so an entry's own files come first.
    const ownFiles = typeFiles.filter((name) => name.includes(entry.slice('./'.length)));
    const files = [...ownFiles, ...typeFiles].map((name) => `dist/types/${name}`);
    const everything = [...files, 'dist/vite/plugin.d.ts'].map(textOf).join('\n');
    const names = typeof target === 'string' ? [] : exportsOf(textOf(target.types)).sort();
    return [
      entry,
      Object.fromEntries(names.map((name) => [name, [...new Set(partsOf(name, everything))].sort().join(' ')])),
    ];
  });
  return Object.fromEntries(entries);
}

export function commandNames(): Record<string, string[]> {
  const commands = createProgram().commands.map((command) => {
    const operands = command.registeredArguments.map(
      ({ required, variadic }) => `${required ? 'required' : 'optional'} argument${variadic ? 's' : ''}`,
    );
    const flags = command.options.map(({ flags, mandatory, argChoices }) =>
      [flags.replace(/<.*>/, `<${argChoices?.join('|') ?? 'value'}>`), ...(mandatory ? ['required'] : [])].join(' '),
    );
    return [command.name(), [...operands, ...flags.sort()]];
  });
  return Object.fromEntries(commands);
}
