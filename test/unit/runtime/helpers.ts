import { compile } from '../../../shared/bake/blob/compile.ts';
import { PROJECT_VERSION, projectSchema } from '../../../shared/project/schema.ts';
import { FlipbakeError, loadSet, Player } from '../../../shared/runtime/index.ts';

const PAGES = [
  { file: 'hero.png', width: 128, height: 64, checksum: 0xfeedbeef },
  { file: 'hero-2.png', width: 64, height: 64, checksum: 7 },
];

/**
 * Compiles a set. `animations` maps each name to its options, its `next`, and either `frames` as a
 * project holds them or `durations`, with `markers` listing the frames that carry one. `sprites` maps each id to its
 * untrimmed `size`, its `pivot`, its `trim` rectangle, and the `page` and place (`at`) that it is packed to.
 */
export function blobOf(animations, { layout = {}, sprites = {}, slots = [], initial, name = 'hero' } = {}) {
  const project = projectSchema.parse({
    flipbake: PROJECT_VERSION,
    sources: [
      {
        id: 'art',
        path: 'art.png',
        size: [64, 64],
        sprites: Object.entries(sprites).map(([id, { size, pivot, trim }]) => {
          return { id, x: 0, y: 0, width: size[0], height: size[1], pivot, ink: trim, hash: '', signature: '' };
        }),
      },
    ],
    animations: Object.entries(animations).map(([name, { durations, markers = [], frames, next, ...options }]) => ({
      id: name,
      name,
      ...options,
      repeat: options.repeat === Infinity ? 'forever' : options.repeat,
      frames: (
        frames ??
        durations.map((duration, frame) => ({ duration, markers: markers.includes(frame) ? [{ name: 'mark' }] : [] }))
      ).map((frame, index) => ({ id: `${name}-${index}`, duration: 100, poses: [{}], ...frame })),
    })),
    sets: [
      {
        id: 'set',
        name,
        initial,
        slots,
        entries: Object.entries(animations).map(([name, { next }]) => ({ id: name, animation: name, next })),
      },
    ],
  });
  const placed = Object.entries(sprites).map(([id, { trim, page = 0, at = [0, 0] }]) => [
    id,
    { page, x: at[0], y: at[1], offsetX: trim[0], offsetY: trim[1], width: trim[2], height: trim[3] },
  ]);
  return compile(project, project.sets[0], { pages: PAGES, sprites: new Map(placed), ...layout });
}

export const setOf = (animations, extras) => loadSet(blobOf(animations, extras));

/** A player on a set with one animation, "walk". */
export const playerOf = (durations, options) => new Player(setOf({ walk: { durations, ...options } }));

export const THREE = [100, 100, 100];

/** An event as the cases file writes it, with the count of a folded one. */
export function brief({ type, frame, cycle, count }) {
  if (type === 'marker') return `marker ${frame}`;
  return type === 'cycle' ? `cycle ${cycle}${count === 1 ? '' : ` ×${count}`}` : type;
}

export const named = (event) => `${event.animation} ${brief(event)}`;

/** Listens to everything. Gives a function that makes a step, if given one, and returns the events since last time. */
export function record(player, describe = brief) {
  const events = [];
  for (const type of ['marker', 'cycle', 'complete']) player.on(type, (event) => events.push(describe(event)));
  return (ms) => {
    if (ms !== undefined) player.update(ms);
    return events.splice(0);
  };
}

export const placeOf = ({ elapsed, frame, cycle }) => ({ elapsed, frame, cycle });

export function stateOf({ animation, elapsed, frame, cycle, completed, visible }) {
  return { animation, elapsed, frame, cycle, completed, visible };
}

/** The code of the `FlipbakeError` that `action` throws, or undefined. Any other error fails the test. */
export function codeOf(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof FlipbakeError) return error.code;
    throw error;
  }
}

/** Settings for fast-check. `FLIPBAKE_FUZZ=100` runs a hundred times as many cases. */
export const runs = (count) => ({ seed: 504, numRuns: count * Number(process.env.FLIPBAKE_FUZZ ?? 1) });
