import { expect, test, vi } from 'vitest';
import { loadArt } from '../../../renderer/core/art/art.ts';
import { watchArt } from '../../../renderer/core/art/watch-art.ts';
import { openDocument } from '../../../renderer/core/document/editor.ts';
import { clearNotices, textOf, useNotices } from '../../../renderer/ui/notices.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { sheetProject } from '../../support/projects.ts';
import { startEditor } from './start-editor.ts';

let lost = [];
const isLost = (path) => lost.some((name) => path.endsWith(`/${name}.png`));
startEditor({
  host: { stampArt: async ({ paths }) => paths.map((path) => (isLost(path) ? '' : '1')) },
  worker: {
    async load({ path }) {
      if (isLost(path)) throw new UserError(`Cannot read ${path}.`);
      return { images: [], files: [path], checksum: '' };
    },
  },
});

async function noticesWithout(...names) {
  lost = names;
  await vi.advanceTimersByTimeAsync(20_000);
  return useNotices.getState().notices.map(textOf);
}

test('sheets that go missing share one notice, which follows them as they come back', async () => {
  vi.useFakeTimers();
  const project = sheetProject();
  const [source] = project.sources;
  project.sources.push(...[...'abc'].map((id) => ({ ...source, id, path: `/game/art/${id}.png`, sprites: [] })));
  openDocument(project, '/game/hero.flipbake');
  await Promise.all(project.sources.map((link) => loadArt(link)));
  void watchArt();
  expect(await noticesWithout()).toEqual([]);
  expect(await noticesWithout('a', 'b')).toEqual([
    '2 sheets cannot be read. Their last good images stay.\nCannot read art/a.png.\nCannot read art/b.png.',
  ]);
  expect(await noticesWithout('b')).toEqual(['Cannot read /game/art/b.png. The last good image stays.']);
  expect(await noticesWithout()).toEqual([]);

  await noticesWithout('a', 'b', 'c');
  clearNotices();
  expect(await noticesWithout('a', 'b'), 'once dismissed, only a new problem brings it back').toEqual([]);
});
