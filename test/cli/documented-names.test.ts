/**
 * A program that follows a released manual keeps working. `test/fixtures/documented` holds the names and the command
 * lines that each release's manual shows. Whatever a manual does not show may change freely.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createProgram } from '../../electron/cli/program.ts';
import { tempFolder } from '../support/folders.ts';
import { installInto } from '../support/installed.ts';
import { typeErrors } from '../support/type-check.ts';

const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));
const read = (path: string) => readFileSync(join(FIXTURES, path), 'utf8');
const fixturesNamed = (ending: string) =>
  readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith(ending));

test('programs that use the documented names still compile', () => {
  const programs = Object.fromEntries(fixturesNamed('.ts.txt').map((path, index) => [`${index}.ts`, read(path)]));
  const folder = tempFolder({ ...programs, 'wrong.ts': "export { undocumented } from 'flipbake/runtime';" });
  installInto(folder);
  expect(Object.keys(programs).length).toBeGreaterThanOrEqual(2);
  expect(typeErrors(folder, [...Object.keys(programs), 'wrong.ts'], { skipLibCheck: true })).toEqual([
    expect.stringMatching(/^wrong\.ts.*undocumented/),
  ]);
});

test.each(fixturesNamed('-commands.txt').flatMap((path) => read(path).trim().split(/\r?\n/)))(
  '"flipbake %s" is still understood',
  (line) => {
    const words = line.split(' ');
    const program = createProgram();
    const started = [];
    for (const command of program.commands) command.action(() => void started.push(command.name()));
    program.parse(words, { from: 'user' });
    expect(started).toEqual([words[0]]);
  },
);
