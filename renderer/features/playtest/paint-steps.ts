/** The last seconds of the game's loop. Each step is a bar as wide as it is long, with its events above it. */

import { faded, fill, fillAll, label } from '../../ui/canvas/draw.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { colors } from '../../ui/theme.ts';
import type { EventType } from './event-log.ts';
import { game, RECENT_MS } from './game.ts';
import { LATE_MS } from './lag.ts';

const BAR = { height: 16, below: 8 };
const SIGN = { radius: 4, pitch: 11, most: 24 };
const MARGIN = 12;

/** Draws an event with the shape and colour that it has in the log. */
function paintSign(context: CanvasRenderingContext2D, type: EventType, x: number, y: number): void {
  const { radius } = SIGN;
  context.save();
  context.translate(x, y);
  if (type === 'marker') context.rotate(Math.PI / 4);
  context.fillStyle = { marker: colors().purple, cycle: colors().blue, complete: colors().green, hit: colors().red }[
    type
  ];
  context.beginPath();
  context.roundRect(-radius + 0.5, -radius + 0.5, 2 * radius - 1, 2 * radius - 1, type === 'cycle' ? radius : 1);
  context.fill();
  context.restore();
}

export const paintSteps: Painter = (context, { width, height }) => {
  const { lineStrong, accent, text } = colors();
  const perMs = (width - MARGIN) / RECENT_MS;
  const y = height - BAR.below - BAR.height;
  const barOf = ({ time, ms }: { time: number; ms: number }) => ({
    x: width - MARGIN - (game.wallTime - time + ms) * perMs,
    y,
    width: Math.max(1, ms * perMs - 1),
    height: BAR.height,
  });
  const awaited = { time: game.wallTime, ms: game.wallTime - game.time, events: [] };
  faded(context, 0.6, () => fillAll(context, game.recent.filter(({ ms }) => ms <= LATE_MS).map(barOf), lineStrong));
  for (const step of [...game.recent, awaited]) {
    const bar = barOf(step);
    if (step.ms > LATE_MS) faded(context, step === awaited ? 0.2 : 0.4, () => fill(context, bar, accent, 2));
    if (step.ms > LATE_MS && bar.width > 46) {
      label(context, `${Math.round(step.ms)} ms`, bar.x + bar.width / 2, y + 8, { color: text, align: 'center' });
    }
    // A step's events all arrive at its end, so they are stacked there in two rows.
    const signs = step.events.slice(-SIGN.most);
    signs.forEach(({ type }, index) => {
      const column = Math.floor((signs.length - 1) / 2) - Math.floor(index / 2);
      paintSign(context, type, bar.x + bar.width - 2 - column * SIGN.pitch, y - 8 - (index % 2) * SIGN.pitch);
    });
  }
};
