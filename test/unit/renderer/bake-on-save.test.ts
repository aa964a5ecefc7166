import { expect, test, vi } from 'vitest';
import { bakeAfterSaves, bakesOver } from '../../../renderer/files/bake.ts';
import { save } from '../../../renderer/files/saving.ts';
import { host } from '../../../renderer/host/host.ts';
import { edit, openDocument } from '../../../renderer/state/editor.ts';
import { useNotices } from '../../../renderer/state/notices.ts';
import { pixels } from '../../../renderer/worker/client.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { sheetProject } from '../../support/projects.ts';

vi.mock('../../../renderer/host/host.ts', () => ({
  host: {
    saveProject: async () => ({ isSaved: true, version: '1' }),
    recentProjects: async () => [],
    writeBake: vi.fn(async () => '/art/baked'),
  },
}));
vi.mock('../../../renderer/revisions/watch-art.ts', () => ({ catchUpWithArt: async () => {} }));
vi.mock('../../../renderer/worker/client.ts', () => ({
  pixels: { bake: vi.fn() },
  asJob: (_label, work) => work(),
  updateFor: (project) => project,
}));

const setRate = (rate) => edit('change rate', (project) => void Object.assign(project, { rate }));

test('saves during a bake end in one more bake, of what was last saved', async () => {
  const baked = { sets: [], notices: [], artFiles: [] };
  let finishFirst = (_baked) => {};
  pixels.bake.mockResolvedValue(baked).mockReturnValueOnce(
    new Promise((resolve) => {
      finishFirst = resolve;
    }),
  );
  bakeAfterSaves();
  openDocument({ ...sheetProject(), rate: 10, bakeOnSave: true }, '/art/hero.flipbake');
  await save();
  await vi.waitFor(() => expect(pixels.bake).toHaveBeenCalled(), { timeout: 60_000 });
  for (const rate of [20, 30]) {
    setRate(rate);
    expect(await save()).toBe(true);
  }
  setRate(40);
  openDocument(createProject(), null);
  finishFirst(baked);
  await bakesOver();

  expect(pixels.bake.mock.calls.map(([{ rate }]) => rate)).toEqual([10, 30]);
  expect(host.writeBake.mock.lastCall[0].projectPath).toBe('/art/hero.flipbake');
  expect(useNotices.getState().notices).toEqual([]);
});
