/**
 * What was released keeps working. Nothing in `test/fixtures/format-1` may ever change: a new field or format gets a
 * folder of its own.
 */
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { inspectSet } from '../../shared/bake/blob/inspect.ts';
import { parseProject } from '../../shared/project/file/parse.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { eachColumn } from '../../shared/runtime/blob/format.ts';
import { loadSet } from '../../shared/runtime/index.ts';
import { flipbake } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { playThrough } from '../support/play-through.ts';
import { unusedFields } from '../support/project-fields.ts';

const FROZEN = fileURLToPath(new URL('../fixtures/format-1', import.meta.url));
const PROJECT = join(FROZEN, 'everything.flipbake');
const SETS = ['hero', 'hero-gold', 'big'];
const playedThen = (set: string) => readFileSync(join(FROZEN, `played/${set}.txt`), 'utf8');

test('the files of format 1 are as they were frozen', () => {
  const files = readdirSync(FROZEN, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const hashOf = (content) => createHash('sha1').update(content).digest('hex');
  const hashes = files.map(({ parentPath, name }) => name + hashOf(readFileSync(join(parentPath, name))));
  expect(hashOf(hashes.sort().join())).toBe('60f3849e2e645a6e1a5c015591db6c4f24d52a73');
});

test('they use every field of a project and every column of a blob', () => {
  expect(unusedFields(JSON.parse(readFileSync(PROJECT, 'utf8')))).toEqual([]);
  const blobs = SETS.map((set) => loadSet(readFileSync(join(FROZEN, `shipped/${set}.flipbin`))));
  const unused = [];
  eachColumn(
    (table, column) =>
      blobs.some(({ tables }) => tables[table][column].some(Boolean)) || unused.push(`${table}.${column}`),
  );
  expect(unused).toEqual([]);
});

test.each(SETS)('the blob %s of format 1 plays as it did', (set) => {
  expect(playThrough(join(FROZEN, `shipped/${set}.flipbin`))).toBe(playedThen(set));
});

test('the project of format 1 opens whole, and bakes to sets that play as they did', () => {
  const saved = serializeProject(parseProject(readFileSync(PROJECT), PROJECT), PROJECT);
  expect(saved).toBe(readFileSync(PROJECT, 'utf8'));

  const folder = tempFolder();
  cpSync(FROZEN, folder, { recursive: true });
  expect(flipbake(folder, 'bake', 'everything.flipbake', '-o', 'now').status).toBe(0);
  expect(readdirSync(join(folder, 'now')).filter((name) => name.endsWith('.flipbin'))).toHaveLength(SETS.length);
  for (const set of SETS) {
    expect(playThrough(join(folder, `now/${set}.flipbin`))).toBe(playedThen(set));
    const [now, then] = ['now', 'shipped'].map((from) =>
      inspectSet(loadSet(readFileSync(join(folder, from, `${set}.flipbin`)))),
    );
    expect(now.animations).toEqual(then.animations);
  }
});
