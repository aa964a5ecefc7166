import { bakeProject } from '../../../shared/bake/bake.ts';
import { PROJECT_VERSION, projectSchema } from '../../../shared/project/schema.ts';
import { fiveSprites } from '../../support/images.ts';
import { sheetProject } from '../../support/projects.ts';
import { wavFile } from '../../support/sounds.ts';

/**
 * The baked files of a set `hero`, whose frames last `duration`.
 *
 * - `attack` goes 4 px, then lunges 20 with two `hit` boxes, a `tip`, a sound and a `spark`, then rests, and hands over to `idle`.
 * - `idle` has a `hurt` box, `walk` goes 6 px a frame and can face left, and `spark` never ends.
 * - `duck, then: roll` plays once. The slot `hat/cap: top` starts with `plain`, and also has `tall, red`.
 */
export async function bakeFighter({ duration = 100, art = fiveSprites(), bake = {}, hasSound = true } = {}) {
  const { sources } = structuredClone(sheetProject());
  for (const sprite of sources[0].sprites) sprite.pivot = [0, 0];
  const animation = (id, repeat, ...poses) => ({
    id,
    name: id,
    repeat,
    frames: poses.map(({ markers, ...pose }, at) => ({
      id: `f${at}`,
      duration,
      markers,
      poses: [{ sprite: `s${at + 1}`, ...pose }],
    })),
  });
  const hit = (x, damage) => ({
    name: 'hit',
    x,
    y: -14,
    width: 10,
    height: 4,
    values: [{ name: 'damage', value: damage }],
  });
  const blow = {
    motion: [20, 0],
    boxes: [hit(20, 7), hit(10, 2)],
    points: [{ name: 'tip', x: 30, y: -12, angle: 30 }],
    markers: [
      { name: 'blow', payload: 3, ...(hasSound && { sound: 'n1' }), effect: { animation: 'spark', point: 'tip' } },
    ],
  };
  const stand = { boxes: [{ name: 'hurt', x: -6, y: -20, width: 12, height: 20 }] };
  const stride = { facing: 'right', motion: [6, 0] };
  const animations = [
    animation('idle', 'forever', stand, stand),
    animation('attack', 1, { motion: [4, 0], markers: [{ name: 'wind' }] }, blow, {}),
    {
      ...animation('walk', 'forever', stride, stride),
      facings: [{ name: 'right' }, { name: 'left', mirrors: 'right' }],
    },
    animation('spark', 'forever', {}, {}, {}),
    animation('duck, then: roll', 1, {}, {}, {}),
  ];
  const entries = animations.map(({ id }) => ({
    id: `e ${id}`,
    animation: id,
    ...(id === 'attack' && { next: 'e idle' }),
  }));
  const parts = ['plain', 'tall, red'].map((name) => ({ id: name, name, hung: { point: 'tip', sprite: 's5' } }));
  const project = projectSchema.parse({
    flipbake: PROJECT_VERSION,
    sources,
    sounds: [{ id: 'n1', path: '/game/hit.wav' }],
    animations,
    sets: [{ id: 'hero', name: 'hero', entries, slots: [{ id: 'o1', name: 'hat/cap: top', parts }], bake }],
  });
  const [{ blob, pages }] = (await bakeProject(project, async () => [art])).sets;
  return {
    ...Object.fromEntries([blob, ...pages].map(({ name, bytes }) => [name, bytes])),
    'hero.hit.wav': wavFile(50),
  };
}
