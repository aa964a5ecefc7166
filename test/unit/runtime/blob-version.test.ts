/** How the format grows, tried on a made-up later format that is written and read with the real code. */
import { describe, expect, it } from 'vitest';
import { BlobWriter } from '../../../shared/bake/blob/writer.ts';
import { BLOB_VERSION, columnsOf, TABLES, versionFor } from '../../../shared/runtime/blob/format.ts';
import { readTables } from '../../../shared/runtime/blob/read-tables.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { codeOf } from './helpers.ts';
import { richBlob } from './rich-set.ts';

const SECOND = {
  ...TABLES,
  frame: { ...TABLES.frame, note: { type: Uint16Array }, shake: { type: Float32Array, since: 102 } },
};
const THIRD = { ...SECOND, light: { radius: { type: Uint16Array, since: 103 }, heat: { type: Uint16Array } } };

const readAs = (blob, format) => readTables(blob, format, versionFor(columnsOf(format)));

/** The rich blob in the third format, with `frame` added to its last frame, and `lights`. */
function laterBlob({ frame = {}, lights = [] }) {
  const [tables, text] = readAs(richBlob(), THIRD);
  const writer = new BlobWriter(THIRD);
  for (const string of text) writer.text(string);
  for (const [table, columns] of Object.entries(tables)) {
    const { length } = Object.values(columns)[0];
    for (let index = 0; index < length; index++) {
      const row = Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[index]]));
      writer.add(table, { ...row, ...(table === 'frame' && index === length - 1 && frame) });
    }
  }
  for (const light of lights) writer.add('light', light);
  return writer.finish();
}

const versionOf = (blob) => new DataView(blob.buffer).getUint32(4, true);

it('plays the newest version that it can write', () => {
  expect(BLOB_VERSION).toBe(versionFor(columnsOf(TABLES)));
});

describe('a blob of a later release', () => {
  it.each([
    ['a column that older runtimes may skip', { frame: { note: 7 } }, 1, [undefined, undefined]],
    ['a column that they must understand', { frame: { shake: 0.5 } }, 102, ['too-new', undefined]],
    ['a new table, even with only zeros', { lights: [{ radius: 0, heat: 0 }] }, 103, ['too-new', 'too-new']],
    ['both', { frame: { shake: 1 }, lights: [{ radius: 1, heat: 1 }] }, 103, ['too-new', 'too-new']],
  ])('states the lowest version that plays %s', (_, uses, version, olderRefusals) => {
    const blob = laterBlob(uses);
    const refusals = [TABLES, SECOND, THIRD].map((format) => codeOf(() => readAs(blob, format)));
    expect([versionOf(blob), refusals]).toEqual([version, [...olderRefusals, undefined]]);
  });

  it('has the same bytes as before if it uses nothing new', () => {
    expect(laterBlob({})).toEqual(richBlob());
  });

  it('loads in a runtime that skips its optional column', () => {
    const blob = laterBlob({ frame: { note: 7 } });
    expect([...readAs(blob, THIRD)[0].frame.note]).toEqual([0, 0, 0, 7]);
    expect(loadSet(blob).tables).toEqual(loadSet(richBlob()).tables);
  });
});
