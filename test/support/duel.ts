import { PROJECT_VERSION, projectSchema } from '../../shared/project/schema.ts';

/**
 * A project with no art. The hero's attack has three frames of 100 ms. The first goes 4 px. The second lunges 20, with a
 * box that ends 30 px out, and spawns a spark of 300 ms at its tip. The hound is 12 px wide, and stands 50 px away.
 */
export function duel() {
  const frames = (...poses) => poses.map((pose, index) => ({ id: `f${index}`, duration: 100, poses: [pose] }));
  const animation = (id, repeat, ...poses) => ({ id, name: id, repeat, frames: frames(...poses) });
  const set = (id, ...ids) => ({
    id,
    name: id,
    entries: ids.map((each) => ({ id: `${id} ${each}`, animation: each })),
  });
  const blow = {
    motion: [20, 0],
    boxes: [{ name: 'hit', x: 10, y: -14, width: 20, height: 4 }],
    points: [{ name: 'tip', x: 30, y: -12, angle: 30 }],
  };
  const project = projectSchema.parse({
    flipbake: PROJECT_VERSION,
    animations: [
      animation('attack', 1, { motion: [4, 0] }, blow, {}),
      animation('spark', 1, {}, {}, {}),
      animation('idle', 'forever', { boxes: [{ name: 'hurt', x: -6, y: -20, width: 12, height: 20 }] }),
      animation('flinch', 1, { motion: [-5, 0] }, {}),
    ],
    sets: [
      { ...set('hero', 'attack', 'spark'), opponent: { set: 'hound', animation: 'idle', position: [50, 0] } },
      set('hound', 'idle', 'flinch'),
    ],
  });
  const [attack, spark, idle] = project.animations;
  const [hero, hound] = project.sets;
  attack.frames[1].markers.push({ name: 'blow', effect: { animation: 'spark', point: 'tip' } });
  return { project, attack, spark, idle, hero, hound, opponent: hero.opponent };
}
