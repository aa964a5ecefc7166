import { beforeEach, expect, test } from 'vitest';
import { clearNotices, hideNotice, notify, notifyProblems, useNotices } from '../../../renderer/ui/notices.ts';

beforeEach(clearNotices);

test('nine refusals at once are all listed, also after the status bar has moved on', () => {
  const refusals = [...'abcdefghi'].map((name) => `${name}.png does not fit.`);
  for (const refusal of refusals) notify(refusal, 'error');
  hideNotice();
  expect(useNotices.getState().notices.map(({ message }) => message)).toEqual(refusals);
});

test('a batch is one notice that keeps every problem, and a later one with the same summary does not replace it', () => {
  const batchOf = (folder) => Array.from({ length: 300 }, (_, index) => `${folder}/${index}.png is damaged.`);
  for (const folder of ['hero', 'hound', 'hound']) notifyProblems('300 files could not be read.', batchOf(folder));
  expect(useNotices.getState().notices.map(({ details }) => details)).toEqual([batchOf('hero'), batchOf('hound')]);
});

test('a lone problem needs no summary, and none needs no notice', () => {
  notifyProblems('0 files could not be read.', []);
  notifyProblems('1 file could not be read.', ['a.png is damaged.']);
  expect(useNotices.getState().notices).toMatchObject([{ message: 'a.png is damaged.', details: [], tone: 'error' }]);
});

test('of what one action has to say, the status bar shows the failure', () => {
  const failure = notify('a.png does not fit.', 'error');
  notify('The skin was added.');
  expect(useNotices.getState().shown).toBe(failure);
});
