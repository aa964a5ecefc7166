/** The editor's continuous gestures, for counting and timing what they cost. Each checks that it did its work. */
import { expect } from '@playwright/test';
import type { Point } from '../../../shared/base/geometry.ts';
import { boundsOf, type Studio } from './studio.ts';

/** Is handed the steady part of a gesture, after its start and before its end, which takes `frames` display frames. */
export type Measure<Result> = (steady: () => Promise<void>) => Promise<Result>;

export type Gesture = <Result>(studio: Studio, frames: number, measure: Measure<Result>) => Promise<Result>;

interface Sweep {
  from: Point;
  /** How far to the right the pointer goes. */
  reach: number;
  /** Reads what the drag changes. */
  read(): Promise<unknown>;
}

/** Chromium hands a page one move a display frame, and answers once it has. Escape then takes the drag back. */
function dragging(plan: (studio: Studio) => Promise<Sweep>): Gesture {
  return async (studio, frames, measure) => {
    const { mouse } = studio.page;
    await studio.clickFrame(2);
    const { from, reach, read } = await plan(studio);
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(from.x + 12, from.y, { steps: 3 });
    const before = await read();
    const result = await measure(async () => {
      // There and back and there again, so that every move is long enough to change something.
      for (let move = 1; move <= frames; move++) {
        const share = 1 - Math.abs((((3 * move) / frames) % 2) - 1);
        await mouse.move(from.x + 12 + share * reach, from.y);
      }
    });
    expect(await read()).not.toEqual(before);
    await studio.press('Escape');
    await mouse.up();
    return result;
  };
}

const valueIn = (studio: Studio, field: string) => () => studio.field(field).inputValue();

/** For an animation whose second frame has a box named `hurt` over the pivot. */
export const GESTURES = {
  scrubbing: dragging(async (studio) => ({
    from: await studio.placeOfTime(20),
    reach: 400,
    read: () => studio.elapsed(),
  })),
  'dragging a frame’s edge': dragging(async (studio) => {
    const card = await boundsOf(studio.frame(2));
    const from = { x: Math.round(card.x + card.width) - 2, y: card.y + 30 };
    return { from, reach: 120, read: valueIn(studio, 'Duration') };
  }),
  'dragging a box': dragging(async (studio) => ({
    from: await studio.placeOn('Stage', 0, -20),
    reach: 160,
    read: () => studio.page.locator('.measures input').first().inputValue(),
  })),
  'dragging the pivot': dragging(async (studio) => {
    await studio.press('Escape');
    return { from: await studio.placeOn('Stage', 0, 0), reach: 160, read: valueIn(studio, 'Pivot X') };
  }),
  async playing(studio, frames, measure) {
    await studio.clickFrame(2);
    await studio.press('Space');
    const before = await studio.elapsed();
    const result = await measure(() =>
      studio.page.evaluate(
        `(async () => { for (let n = 0; n < ${frames}; n++) await new Promise(requestAnimationFrame) })()`,
      ),
    );
    expect(await studio.elapsed()).not.toBe(before);
    await studio.press('Space');
    return result;
  },
} satisfies Record<string, Gesture>;
