/** The shared clock only saves time: a sprite on it does exactly what one that is stepped on every frame does. */
import { beforeAll, describe, expect, it } from 'vitest';
import { Random } from '../fuzz/mutate.ts';
import { BLUE, draw, GREEN, RED, toPng } from '../support/images.ts';
import { blobOf } from '../unit/runtime/helpers.ts';
import { addOn, godot, runGodot, scripts } from './support/run-godot.ts';

const NAMES = ['a', 'b', 'c', 'd', 'e'];
const DURATIONS = [10, 16.667, 50, 83.333, 100, 100, 130, 250];

/** Mostly plain loops, in which sprites sleep longest, and some of everything that must wake them. */
function randomSet(number: number): Uint8Array {
  const random = new Random(1, number);
  const sometimes = (values) => (random.oneIn(4) ? random.pick(values) : undefined);
  const frame = () => ({
    duration: random.oneIn(40) ? 5000 : random.pick(DURATIONS),
    markers: sometimes([[{ name: 'one' }], [{ name: 'one' }, { name: 'two' }]]),
    poses: [{ motion: number % 2 ? [1 + random.below(9), 2] : undefined }],
  });
  const animation = () => ({
    frames: Array.from({ length: 1 + random.below(5) }, frame),
    style: random.pick(['loop', 'loop', 'pingpong', 'mirror']),
    order: sometimes(['reverse']),
    repeat: sometimes([1, 2, 7]) ?? Infinity,
    delay: sometimes([40]),
    gap: sometimes([70]),
    fill: sometimes(['none']),
    next: sometimes(NAMES),
  });
  return blobOf(Object.fromEntries(NAMES.map((name) => [name, animation()])));
}

const BLOBS = Array.from({ length: 24 }, (_, number) => [`blobs/${number}.flipbin`, randomSet(number)]);

/** A pixel that is red, green and blue for three steps each. */
const DOTS = {
  'dots.png': toPng(draw(3, 1, [0, 0, 1, 1, RED], [1, 0, 1, 1, GREEN], [2, 0, 1, 1, BLUE])),
  'dots.flipbin': blobOf(
    { blink: { frames: [0, 1, 2].map((x) => ({ duration: 50, poses: [{ sprite: `dot${x}` }] })) } },
    {
      sprites: Object.fromEntries(
        [0, 1, 2].map((x) => [`dot${x}`, { size: [1, 1], pivot: [0, 0], trim: [0, 0, 1, 1], at: [x, 0] }]),
      ),
      layout: { pages: [{ file: 'dots.png', width: 3, height: 1, checksum: 0 }] },
    },
  ),
};

describe.skipIf(!godot.path)("Godot's shared clock", () => {
  let game: Awaited<ReturnType<typeof runGodot>>;

  beforeAll(async () => {
    game = await runGodot({
      files: { ...addOn(), ...scripts('clock.gd'), ...Object.fromEntries(BLOBS), ...DOTS },
      main: 'clock.gd',
      hasRenderer: true,
    });
  }, 300_000);

  it('gives the same signals, states and motion as stepping on every frame', () => {
    const logs = game.value('logs') as string[][][];
    expect(logs).toHaveLength(2 * BLOBS.length);
    expect(logs.flat(2).length).toBeGreaterThan(20_000);
    for (const [index, [clocked, stepped]] of logs.entries()) {
      const parting = stepped.findIndex((line, at) => line !== clocked[at]);
      const around = (log: string[]) => log.slice(Math.max(parting - 3, 0), parting + 2);
      expect(around(clocked), `pair ${index}`).toEqual(around(stepped));
      expect(clocked).toHaveLength(stepped.length);
    }
  });

  it('lets sprites sleep for much of that time', () => {
    expect(game.value('share asleep')).toBeGreaterThan(0.5);
    expect(game.value('motions taken asleep')).toBeGreaterThan(3000);
  });

  it('draws each frame of a sleeper, after hiding too, and keeps what the game draws on it', () => {
    const expected = Array.from({ length: 30 }, (_, frame) => {
      const color = ['ff0000', '00ff00', '0000ff'][Math.floor((frame + 1) / 3) % 3];
      return [color, frame < 14 || frame > 19 ? color : '000000', 'ffffff'];
    });
    expect(game.value('pictures')).toEqual(expected);
  });
});
