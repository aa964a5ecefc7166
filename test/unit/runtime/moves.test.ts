import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it, vi } from 'vitest';
import { inspectSet } from '../../../shared/bake/blob/inspect.ts';
import { namesModule } from '../../../shared/bake/names-module.ts';
import { readSet } from '../../../shared/runtime/adapters/fetch-set.ts';
import { Crowd, loadSet, Player } from '../../../shared/runtime/index.ts';
import { FOLDER } from '../../conformance/files.ts';
import { STRINGS, smallBlob } from '../../conformance/small-blob.ts';
import { codeOf } from './helpers.ts';

/** `test/conformance/cases/moves.ts` describes both. */
const [fighter, moving] = ['fighter', 'moving'].map((name) => loadSet(readFileSync(`${FOLDER}/blobs/${name}.flipbin`)));

it("reuses a marker's effect object, and leaves nothing of the marker before", () => {
  const [player, out] = [new Player(fighter), {}];
  player.marker('spark', out);
  const { effect } = out;
  player.marker('step', out);
  expect(out).toEqual({ sound: 'hero.step.wav' });
  player.marker('spark', out);
  expect(out.effect).toBe(effect);
  expect(out.sound).toBeUndefined();
});

it("gives a crowd's windows, boxes, sounds and effects in each instance's facing", () => {
  const crowd = new Crowd(fighter, 2, { markers: true });
  crowd.add();
  crowd.face(crowd.add(), 'left');
  const box = {};
  crowd.box(1, 'hurt', box, 1);
  expect([crowd.boxCount(1, 'hurt'), box.x, crowd.inWindow(1, 'safe')]).toEqual([2, -10, false]);
  crowd.update(10);
  expect([2, 3].map((index) => crowd.marker(index))).toEqual([
    { instance: 1, name: 'step', frame: 0, sound: 'hero.step.wav' },
    { instance: 1, name: 'spark', frame: 0, effect: { animation: 'run', x: -20, y: -10, angle: -30, flipX: true } },
  ]);
  crowd.update(100);
  expect([0, 1].map((index) => crowd.marker(index).effect.flipX)).toEqual([true, false]);
  expect(crowd.inWindow(1, 'safe')).toBe(true);
});

it('gives a new instance no motion, and refuses to guess in a crowd that does not measure it', () => {
  const crowd = new Crowd(moving, 1, { motion: true });
  crowd.add();
  crowd.update(50);
  expect(crowd.motion(0)).toEqual({ x: 4, y: 0 });
  crowd.remove(0);
  expect([crowd.add(), crowd.add()].map((i) => crowd.motion(i).x)).toEqual([0, 0]);
  const plain = new Crowd(moving);
  expect(codeOf(() => plain.motion(plain.add()))).toBe('bad-argument');
});

it("forgets a crowd's motion once it has a set with none", () => {
  const crowd = new Crowd(moving, 1, { motion: true });
  crowd.add();
  crowd.update(50);
  crowd.swap(loadSet(smallBlob()));
  crowd.update(50);
  expect([crowd.set.hasMotion, crowd.motion(0)]).toEqual([false, { x: 0, y: 0 }]);
});

it('reads a move without allocating', () => {
  const script = fileURLToPath(new URL('moves-allocation.ts', import.meta.url));
  // Compiling on the main thread makes the result the same on a busy machine.
  const flags = ['--expose-gc', '--single-threaded', '--min-semi-space-size=64', '--import=tsx'];
  const bytesPerCall = JSON.parse(execFileSync(process.execPath, [...flags, script], { encoding: 'utf8' }));
  // The smallest object takes 12 bytes. The control shows that one would be seen.
  const allocating = Object.keys(bytesPerCall).filter((name) => bytesPerCall[name] > 4);
  expect(allocating).toEqual(['control']);
}, 60_000);

it('inspects motion, windows, sounds and effects', () => {
  expect(inspectSet(moving).animations[0].frames[1].motion).toEqual([4, -2]);
  expect(inspectSet(fighter).animations[0].frames[1]).toMatchObject({
    windows: ['safe', 'cancel'],
    markers: [{ name: 'spark', sound: 'hero.step.wav', effect: { animation: 'run', point: 'tip' } }],
  });
});

it('names windows only for a set that has some', () => {
  expect(namesModule(fighter)).toContain('export const windows = ["cancel", "safe"] as const;');
  expect(namesModule(fighter)).toContain('window: "cancel" | "safe";');
  expect(namesModule(moving)).not.toContain('window');
});

it("gives each sound's address beside the blob, with its query string", async () => {
  const blob = smallBlob({ text: [...STRINGS, 'hero.hit #1.wav'], 'marker.name': [1, 1], 'marker.sound': [0, 5] });
  vi.stubGlobal('createImageBitmap', async () => ({ width: 16, height: 8, close() {} }));
  const read = async ({ pathname }) => (pathname.endsWith('.flipbin') ? blob : new ArrayBuffer(0));
  const { sounds } = await readSet(new URL('https://game.example/baked/hero.flipbin?v=2'), read);
  vi.unstubAllGlobals();
  expect(sounds).toEqual({ 'hero.hit #1.wav': 'https://game.example/baked/hero.hit%20%231.wav?v=2' });
});
