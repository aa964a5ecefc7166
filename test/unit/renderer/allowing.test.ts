import { expect, test, vi } from 'vitest';
import { runAction, stateOf } from '../../../renderer/core/actions/availability.ts';
import { artOf } from '../../../renderer/core/art/art.ts';
import { keepArtLoaded } from '../../../renderer/core/art/needed-art.ts';
import { editor } from '../../../renderer/core/document/editor.ts';
import { followUnreadArt, useUnreadArt } from '../../../renderer/features/allowing/unread-art.ts';
import { openProject } from '../../../renderer/features/project/opening.ts';
import { useQuestion } from '../../../renderer/ui/questions.ts';
import { GIFT, homeWith } from '../../support/home.ts';
import { diskHost, startEditor } from './start-editor.ts';

const question = () => vi.waitUntil(() => useQuestion.getState().question, { timeout: 60_000 });

test('the editor asks about art outside the project, and can allow it after a refusal', async () => {
  const home = homeWith();
  const { host, choose } = diskHost(home);
  const load = ({ path }) => host.readArt({ path }).then(() => ({ images: [], files: [path] }));
  startEditor({ host, worker: { load, keepOnly: async () => {} } });
  keepArtLoaded();
  followUnreadArt();
  await openProject(choose(GIFT));
  const art = () => artOf(editor().project.sources[0]);

  expect((await question()).details).toEqual([`${home}/Pictures`]);
  (await question()).answer(undefined);
  expect(art().problem).toContain('private.png leads outside');
  expect(useUnreadArt.getState().folders).toEqual([`${home}/Pictures`]);

  runAction('file.allowArt');
  (await question()).answer('allow');
  await vi.waitUntil(() => !stateOf('file.allowArt').enabled, { timeout: 60_000 });
  expect([art().problem, art().files]).toEqual([undefined, [`${home}/Pictures/private.png`]]);
  expect(useUnreadArt.getState().folders).toEqual([]);
});
