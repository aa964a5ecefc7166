import { expect, test, vi } from 'vitest';
import { parseProject } from '../../../shared/project/parse.ts';
import { heroText } from '../../support/projects.ts';

// Writing a project as large as the real limits takes half a minute.
vi.mock('../../../shared/project/limits.ts', async (original) => ({
  ...(await original()),
  MAX_PROJECT_BYTES: 10_000,
  MAX_JSON_VALUES: 1000,
}));

test.each([
  ['bytes', (count) => ({ name: '斬'.repeat(count), frames: [] }), 2000, 3000],
  ['values', (count) => ({ frames: Array(count).fill(0) }), 500, 1000],
])('a project of too many %s to open is not saved', (_, clip, few, many) => {
  const textWith = (count: number) => heroText(({ sources }) => Object.assign(sources[0], { clips: [clip(count)] }));
  expect(parseProject(Buffer.from(textWith(few)), '/hero.flipbake').sources[0].clips).toEqual([clip(few)]);
  expect(() => textWith(many)).toThrow('hero.flipbake would be too large to open again');
});
