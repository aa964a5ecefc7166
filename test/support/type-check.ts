import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolCommand } from '../../build/scripts/processes.ts';

/** What the compiler has against `files`, under a game's strict settings: a line for each error. */
export function typeErrors(folder: string, files: string[], options: object = {}): string[] {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    types: [],
    ...options,
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const [node, ...command] = toolCommand('typescript', '-p', '.', '--pretty', 'false');
  const { status, stdout, stderr } = spawnSync(node, command, { cwd: folder, encoding: 'utf8' });
  const errors = stdout.split('\n').filter((line) => line.includes('error TS'));
  if (status !== 0 && errors.length === 0) throw new Error(`The compiler failed: ${stdout}${stderr}`);
  return errors;
}
