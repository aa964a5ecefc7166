import { expect, test } from 'vitest';
import { parseProject } from '../../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../../shared/project/file/serialize.ts';
import { sheetProject } from '../../../support/projects.ts';

const PATH = '/game/hero.flipbake';
// Writing a project as large as the real limits takes half a minute.
const LIMITS = { maxBytes: 10_000, maxValues: 1000 };

test.each([
  ['bytes', (count) => ({ name: '斬'.repeat(count), frames: [] }), 2000, 3000],
  ['values', (count) => ({ frames: Array(count).fill(0) }), 500, 1000],
])('a project of too many %s to open is not saved', (_, clip, few, many) => {
  function textWith(count) {
    const project = sheetProject();
    project.sources[0].clips = [clip(count)];
    return serializeProject(project, PATH, LIMITS);
  }
  expect(parseProject(Buffer.from(textWith(few)), PATH).sources[0].clips).toEqual([clip(few)]);
  expect(() => textWith(many)).toThrow('hero.flipbake would be too large to open again');
});
