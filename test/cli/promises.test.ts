/**
 * What was released keeps working. Each released version of the project format has a folder `test/fixtures/format-N`, and
 * nothing in the folder of a released version may ever change.
 */
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { inspectSet } from '../../shared/bake/blob/inspect.ts';
import { parseProject } from '../../shared/project/file/parse.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { PROJECT_VERSION } from '../../shared/project/schema.ts';
import { eachColumn } from '../../shared/runtime/blob/format.ts';
import { loadSet } from '../../shared/runtime/index.ts';
import { flipbake } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { playThrough } from '../support/play-through.ts';
import { unusedFields } from '../support/project-fields.ts';

/**
 * For each version, the hash of its folder, and the fields that later migrations move or rewrite on purpose, such as
 * `.sets.playtest.attachments`. Every other value in its project must be saved where it was.
 */
const FROZEN = {
  1: { hash: '60f3849e2e645a6e1a5c015591db6c4f24d52a73', migratedFields: ['.sets.playtest.attachments'] },
};

const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));
const PROJECT = 'everything.flipbake';
/** The current version is frozen when it is released. Until then it may change. */
const IS_RELEASED = PROJECT_VERSION in FROZEN;
const VERSIONS = Array.from({ length: PROJECT_VERSION - (IS_RELEASED ? 0 : 1) }, (_, index) => index + 1);

const folderOf = (version: number) => join(FIXTURES, `format-${version}`);
const blobsIn = (folder: string) => readdirSync(folder).filter((name) => name.endsWith('.flipbin'));
const openAndSave = (path: string) => serializeProject(parseProject(readFileSync(path), path), path);

/** A line for each value, such as `.sets[0].name = "hero"`. */
function valuesIn(json, place = ''): string[] {
  if (typeof json !== 'object' || json === null) return [`${place} = ${JSON.stringify(json)}`];
  return Object.entries(json).flatMap(([key, value]) =>
    valuesIn(value, Array.isArray(json) ? `${place}[${key}]` : `${place}.${key}`),
  );
}

test('every released version of the format has a frozen folder and a hash', () => {
  const folders = readdirSync(FIXTURES).filter((name) => name.startsWith('format-'));
  expect(folders.sort()).toEqual(VERSIONS.map((version) => `format-${version}`).sort());
  expect(Object.keys(FROZEN).map(Number)).toEqual(VERSIONS);
});

describe.each(VERSIONS)('format %i', (version) => {
  const frozen = folderOf(version);
  const recordOf = (blob: string) => readFileSync(join(frozen, `played/${basename(blob, '.flipbin')}.txt`), 'utf8');

  test('its files are as they were frozen', () => {
    const files = readdirSync(frozen, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const hashOf = (content) => createHash('sha1').update(content).digest('hex');
    const hashes = files.map(({ parentPath, name }) => name + hashOf(readFileSync(join(parentPath, name))));
    expect(hashOf(hashes.sort().join())).toBe(FROZEN[version].hash);
  });

  test('its blobs play as recorded', () => {
    const blobs = blobsIn(join(frozen, 'shipped'));
    expect(blobs).not.toEqual([]);
    for (const blob of blobs) expect(playThrough(join(frozen, 'shipped', blob)), blob).toBe(recordOf(blob));
  });

  test('its project opens whole, and is saved in the current format', () => {
    const path = join(frozen, PROJECT);
    const { flipbake: frozenVersion, ...before } = JSON.parse(readFileSync(path, 'utf8'));
    const { flipbake: savedVersion, ...after } = JSON.parse(openAndSave(path));
    expect([frozenVersion, savedVersion]).toEqual([version, PROJECT_VERSION]);
    const saved = new Set(valuesIn(after));
    const isMigrated = (value) =>
      FROZEN[version].migratedFields.some((field) => value.replace(/\[\d+\]/g, '').startsWith(field));
    expect(valuesIn(before).filter((value) => !saved.has(value) && !isMigrated(value))).toEqual([]);
  });

  test('its project bakes to sets that play as recorded, and is not rewritten', () => {
    const folder = tempFolder();
    cpSync(frozen, folder, { recursive: true });
    expect(flipbake(folder, 'bake', PROJECT, '-o', 'now').status).toBe(0);
    expect(readFileSync(join(folder, PROJECT), 'utf8')).toBe(readFileSync(join(frozen, PROJECT), 'utf8'));
    const blobs = blobsIn(join(folder, 'shipped'));
    expect(blobsIn(join(folder, 'now'))).toEqual(blobs);
    for (const blob of blobs) {
      expect(playThrough(join(folder, 'now', blob)), blob).toBe(recordOf(blob));
      const [now, then] = ['now', 'shipped'].map((from) => inspectSet(loadSet(readFileSync(join(folder, from, blob)))));
      // What Play-test hung on points has become slots. They add layers to each pose, and start empty.
      expect(now.animations).toMatchObject(then.animations);
      expect(now.slots.filter(({ initial }) => initial !== null)).toEqual([]);
      const versionOf = (from) => readFileSync(join(folder, from, blob)).readUInt32LE(4);
      expect(versionOf('now'), `the runtime that ${blob} needs`).toBe(versionOf('shipped'));
    }
  });
});

describe('the newest released format', () => {
  const frozen = folderOf(VERSIONS.at(-1));
  const path = join(frozen, PROJECT);

  test.runIf(IS_RELEASED)('its project saves back unchanged', () => {
    expect(openAndSave(path)).toBe(readFileSync(path, 'utf8'));
  });

  test.runIf(IS_RELEASED)('its project uses every field', () => {
    expect(unusedFields(JSON.parse(readFileSync(path, 'utf8')))).toEqual([]);
  });

  test.runIf(IS_RELEASED)('its blobs use every column', () => {
    const sets = blobsIn(join(frozen, 'shipped')).map((blob) => loadSet(readFileSync(join(frozen, 'shipped', blob))));
    const unused = [];
    eachColumn((table, column) => {
      if (!sets.some(({ tables }) => tables[table][column].some(Boolean))) unused.push(`${table}.${column}`);
    });
    expect(unused).toEqual([]);
  });
});
