/** `FlipbakeSprite2D` against `AnimatedSprite2D`, by turns in one run of Godot, with rendering off. */
import { addOn, runGodot, scripts } from '../godot/support/run-godot.ts';
import { Dice } from '../support/generated-sheets-art.ts';
import { draw, toPng } from '../support/images.ts';
import { blobOf } from '../unit/runtime/helpers.ts';
import { median } from './support/measure.ts';
import { atMost, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const COUNT = sized(5000, 30);
/** Each clip's frames a second. */
const RATES = [8, 10, 12, 8, 10, 12];
const FRAME_COUNT = 8;
const PAGE = { file: 'clips.png', width: 32 * FRAME_COUNT, height: 32 * RATES.length, checksum: 0 };

const WORKLOADS = [
  { name: 'plain loops', blob: 'plain' },
  { name: 'each at its own speed', blob: 'plain', speeds: true },
  { name: 'in idle time, with uneven frames', blob: 'plain', uneven: true },
  { name: 'with motion, and two markers a cycle that the game hears', blob: 'moving' },
  { name: 'the same, with the game moving each one by its motion', blob: 'moving', takes: true },
];

export const ROW_COUNTS = { godot: WORKLOADS.length };

function clipsBlob(moves: boolean): Uint8Array {
  const sprites = {};
  const animations = RATES.map((rate, clip) => {
    const frames = Array.from({ length: FRAME_COUNT }, (_, frame) => {
      const sprite = `s${clip}-${frame}`;
      sprites[sprite] = { size: [32, 32], pivot: [16, 32], trim: [0, 0, 32, 32], at: [32 * frame, 32 * clip] };
      const markers = moves && frame % 4 === 1 ? [{ name: 'step' }] : [];
      return {
        duration: Number((1000 / rate).toFixed(3)),
        markers,
        poses: [{ sprite, motion: moves ? [4, 0] : undefined }],
      };
    });
    return [`clip ${clip}`, { frames }];
  });
  return blobOf(Object.fromEntries(animations), { sprites, layout: { pages: [PAGE] } });
}

const dice = new Dice(1);
const INSTANCES = Array.from({ length: COUNT }, () => {
  const clip = dice.whole(0, RATES.length - 1);
  return { clip, phase: dice.between(0, (1000 * FRAME_COUNT) / RATES[clip]), speed: dice.between(0.5, 1.5) };
});

/** `AnimatedSprite2D` shows a frame up to a step late, so a sprite may be that far from its exact place. */
function check(kind: string, { frames, heard, ms }, work): void {
  let [least, most] = [0, 0];
  for (const [index, { clip, phase, speed }] of INSTANCES.entries()) {
    const passedAt = (time: number) => ((phase + time * (work.speeds ? speed : 1)) * RATES[clip]) / 1000;
    const lag = kind === 'peer' ? 17.5 : 0.01;
    const [early, late] = [passedAt(ms - lag), passedAt(ms + 0.01)].map(Math.floor);
    if (![early % FRAME_COUNT, late % FRAME_COUNT].includes(frames[index]))
      throw new Error(`${work.name}: ${kind} ${index} shows frame ${frames[index]}, not ${late % FRAME_COUNT}.`);
    const stepsUpTo = (frame: number) => (work.blob === 'moving' ? Math.floor((frame + 3) / 4) : 0);
    least += stepsUpTo(early) - stepsUpTo(Math.floor(passedAt(0)));
    most += stepsUpTo(late) - stepsUpTo(Math.floor(passedAt(0)));
  }
  if (!(heard >= least && heard <= most)) throw new Error(`${work.name}: ${kind} heard ${heard} steps, not ${most}.`);
}

export default async function rows(): Promise<Row[]> {
  const timing = sized({ turns: 3, warmUp: 60, frames: 60 }, { turns: 1, warmUp: 5, frames: 10 });
  const plan = { ...timing, workloads: WORKLOADS, instances: INSTANCES, rates: RATES, frameCount: FRAME_COUNT };
  const game = await runGodot({
    files: {
      ...addOn(),
      ...scripts('bench.gd'),
      'bench.json': JSON.stringify(plan),
      'clips.png': toPng(draw(PAGE.width, PAGE.height)),
      'plain.flipbin': clipsBlob(false),
      'moving.flipbin': clipsBlob(true),
    },
    main: 'bench.gd',
    hasRenderer: true,
    timeout: 900_000,
  });
  return WORKLOADS.map((work) => {
    const { flipbake, peer } = game.value(work.name) as Record<string, { times: number[]; frames; heard; ms }>;
    check('flipbake', flipbake, work);
    check('peer', peer, work);
    const medians = { Flipbake: median(flipbake.times) / 1000, AnimatedSprite2D: median(peer.times) / 1000 };
    const label = `${COUNT.toLocaleString('en')} \`FlipbakeSprite2D\` against \`AnimatedSprite2D\`: ${work.name}`;
    return atMost(label, medians.Flipbake / medians.AnimatedSprite2D, 2, listMedians(medians, 'ms a frame'));
  });
}
