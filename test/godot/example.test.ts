/** `examples/godot`, prepared as `npm run example:godot` does it, and played by its keys. */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../build/bundles.ts';
import { flipbake } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { filesIn, godot, runGodot, scripts } from './support/run-godot.ts';

test('the example’s knight runs, turns, lunges, sounds, sparks and hits', async ({ skip }) => {
  skip(godot.missing !== undefined, godot.missing);
  const inGit = Object.entries(filesIn(join(ROOT, 'examples/godot'))).filter(
    ([path]) => !/\/|\.(import|uid)$/.test(path),
  );
  const folder = tempFolder(Object.fromEntries(inGit));
  expect(flipbake(folder, 'runtime', 'godot').status).toBe(0);
  expect(flipbake(folder, 'bake', join(ROOT, 'examples/knight'), '-o', 'baked').status).toBe(0);

  const files = { ...filesIn(folder), ...scripts('keys.gd', 'play_example.gd') };
  const { value } = await runGodot({ files, main: 'play_example.gd' });
  const strike = ['attack', 'AudioStreamWAV', 'spark'];
  const at = (x) => expect.closeTo(x, 1);
  expect(value('miss')).toMatchObject({ x: at(112), seen: [...strike, 'idle'], score: '0 damage' });
  expect(value('run')).toEqual({ x: at(164), facing: 'right', seen: ['run', 'idle'], score: '0 damage' });
  expect(value('hit')).toMatchObject({ x: at(176), seen: [...strike, 'idle'], score: '12 damage' });
  // He runs left to 72, lunges to 60, and runs back for the last 11 frames of the attack.
  expect(value('cancel')).toMatchObject({
    x: at(74.67),
    seen: ['run', 'idle', ...strike, 'run', 'idle'],
    score: '24 damage',
  });
});
