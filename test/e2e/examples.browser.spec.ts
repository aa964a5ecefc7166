/** The example games, played by keyboard. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { flipbake } from './support/command.ts';
import { expect, test } from './support/game-fixture.ts';
import { ROOT } from './support/hosts.ts';

test('in each example game, a swing sounds, and its lunge strikes the rival once', async ({ folder, game }) => {
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  expect(flipbake(folder, 'bake', 'examples/knight/knight.flipbake').status).toBe(0);
  // The hit box lasts 115 ms, which a busy machine could step over, so every display frame here lasts 40.
  await game.addInitScript(() => {
    const request = requestAnimationFrame;
    const clock = { real: 0, shown: 0 };
    performance.now = () => clock.shown;
    window.requestAnimationFrame = (call) =>
      request((now) => {
        if (now !== clock.real) Object.assign(clock, { real: now, shown: clock.shown + 40 });
        call(clock.shown);
      });
    window.play = async (frames) => {
      for (let n = 0; n < frames; n++) await new Promise(requestAnimationFrame);
    };
  });

  for (const engine of ['canvas', 'pixi', 'phaser']) {
    await game.goto(`/examples/${engine}/index.html`);
    await expect(game.getByRole('status'), engine).toHaveText('0 damage');
    await game.keyboard.press('g');
    const sound = game.waitForResponse(/knight\.swish\.wav$/);
    await game.keyboard.press('Space');
    await game.evaluate(() => play(30));
    await expect(game.getByRole('status'), engine).toHaveText('12 damage');
    expect((await sound).ok(), engine).toBe(true);
  }
});
