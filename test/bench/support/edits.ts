/** Edits that one key makes, each to another part of a project, for timing them until they are painted. */
import { expect } from '@playwright/test';
import type { Studio } from '../../e2e/support/studio.ts';
import { keyToPaintMs } from './main-thread.ts';

interface Edit {
  /** What the Undo button then calls it. */
  label: string;
  prepare(studio: Studio): Promise<unknown>;
  key: string;
}

const onFrame = (tool: string) => async (studio: Studio) => {
  await studio.page.locator('.frame-strip .canvas-view').focus();
  await studio.press(tool);
};
const onRow = ({ page }: Studio) => page.locator('.tree-row[data-kind=animation][aria-selected=true]').click();

export const EDITS: Edit[] = [
  { label: 'nudge drawing', prepare: onFrame('v'), key: 'ControlOrMeta+ArrowRight' },
  { label: 'nudge pivot', prepare: onFrame('t'), key: 'ControlOrMeta+ArrowRight' },
  { label: 'duplicate frame', prepare: onFrame('v'), key: 'ControlOrMeta+d' },
  {
    label: 'rename animation',
    async prepare(studio) {
      await onRow(studio);
      await studio.press('F2', 'x');
    },
    key: 'Enter',
  },
  { label: 'duplicate animation', prepare: onRow, key: 'ControlOrMeta+d' },
];

/** The processor time from key to paint, of making `edit` and undoing it, `times` times over. */
export async function editToPaintMs(studio: Studio, { label, prepare, key }: Edit, times: number): Promise<number[]> {
  const ms = await keyToPaintMs(studio.page, async (press) => {
    for (let time = 0; time < times; time++) {
      await prepare(studio);
      await press(key);
      await expect(studio.page.locator(`.top-bar [aria-label="Undo ${label}"]`)).toBeEnabled();
      await studio.press('Mod+z');
    }
  });
  expect(ms.filter((each) => each > 0)).toHaveLength(times);
  return ms;
}
