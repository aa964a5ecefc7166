import { expect, test, vi } from 'vitest';
import { edit, openDocument } from '../../../renderer/core/document/editor.ts';
import { bakeAfterSaves, bakesFinished } from '../../../renderer/features/bake/bake.ts';
import { save } from '../../../renderer/features/project/saving.ts';
import { useNotices } from '../../../renderer/ui/notices.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { sheetProject } from '../../support/projects.ts';

import { startEditor } from './start-editor.ts';

const host = {
  saveProject: async () => ({ isSaved: true, version: '1' }),
  recentProjects: async () => [],
  stampArt: async () => [],
  writeBake: vi.fn(async () => ({ folder: '/art/baked', notices: [] })),
};
const worker = { load: async () => undefined, bake: vi.fn() };
startEditor({ host, worker });

const setRate = (rate) => edit('change rate', (project) => void Object.assign(project, { rate }));

test('saves during a bake end in one more bake, of what was last saved', async () => {
  const baked = { sets: [], notices: [], artFiles: [], failures: [] };
  let finishFirst = (_baked) => {};
  worker.bake.mockResolvedValue(baked).mockReturnValueOnce(
    new Promise((resolve) => {
      finishFirst = resolve;
    }),
  );
  bakeAfterSaves();
  openDocument({ ...sheetProject(), rate: 10, bakeOnSave: true }, '/art/hero.flipbake');
  await save();
  await vi.waitFor(() => expect(worker.bake).toHaveBeenCalled(), { timeout: 60_000 });
  for (const rate of [20, 30]) {
    setRate(rate);
    expect(await save()).toBe(true);
  }
  setRate(40);
  openDocument(createProject(), null);
  finishFirst(baked);
  await bakesFinished();

  expect(worker.bake.mock.calls.map(([update]) => update.rest.rate)).toEqual([10, 30]);
  expect(host.writeBake.mock.lastCall[0].projectPath).toBe('/art/hero.flipbake');
  expect(useNotices.getState().notices).toEqual([]);
});
