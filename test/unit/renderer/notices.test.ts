import { beforeEach, expect, test } from 'vitest';
import { clearNotices, hideNotice, notify, useNotices } from '../../../renderer/ui/notices.ts';

beforeEach(clearNotices);

test('nine refusals at once are all listed, also after the status bar has moved on', () => {
  const refusals = [...'abcdefghi'].map((name) => `${name}.png does not fit.`);
  for (const refusal of refusals) notify(refusal, 'error');
  hideNotice();
  expect(useNotices.getState().notices.map(({ message }) => message)).toEqual(refusals);
});

test('of what one action has to say, the status bar shows the failure', () => {
  const failure = notify('a.png does not fit.', 'error');
  notify('The skin was added.');
  expect(useNotices.getState().shown).toBe(failure);
});
