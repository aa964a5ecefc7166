import { expect, test } from 'vitest';
import { fittingCaption } from '../../../renderer/features/atlas/caption.ts';

test.each([
  [40, 'old-knight-2.png', '64 × 58 · 69% full'],
  [25, 'old-knight-2.png', '64 × 58'],
  [16, 'old-knight-2.png', ''],
  [15, 'Page 2', '64 × 58'],
  [6, 'Page 2', ''],
  [0, '2', ''],
])('with room for %i letters, a page is called "%s" "%s"', (room, title, facts) => {
  const fits = (caption) => (caption.title + caption.facts).length <= room;
  expect(fittingCaption('old-knight-2.png', 2, ['64 × 58', '69% full'], fits)).toEqual({ title, facts });
});
