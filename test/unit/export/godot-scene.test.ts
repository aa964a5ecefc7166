/** What the engine's own tests cannot see: the scene's notices, files and text. */
import { expect, test } from 'vitest';
import { lintScript } from '../../../build/gdscript-lint.ts';
import { exportProject } from '../../../shared/export/export.ts';
import { MARKERS_SCRIPT } from '../../../shared/export/writers/godot/scene-events.ts';
import { string } from '../../../shared/export/writers/godot/text.ts';
import { ART, exported, framesOf, projectOf } from '../../support/exports.ts';
import { wavFile } from '../../support/sounds.ts';

const format = 'godot-scene';

function attackProject() {
  const markers = [{ name: 'blow', sound: 'n1', effect: { animation: 'a1' } }];
  const poses = [{ sprite: 's1', boxes: [{ name: 'hit.1', x: 0, y: 0, width: 1, height: 1 }] }];
  const project = projectOf(
    [
      { name: 'attack', repeat: 1, frames: [{ duration: 50, markers, poses }] },
      { name: 'spark', repeat: 1 },
      { name: 'idle/a', delay: 50 },
    ],
    { skins: [{ id: 'k', name: 'gold', sheets: [] }] },
  );
  project.sounds.push({ id: 'n1', path: '/game/hit.mp3' });
  project.sets[0].entries[0].next = 'e2';
  return project;
}

test('says what it changed, and what the game has to do', async () => {
  expect((await exported(attackProject(), { format })).notices).toEqual([
    'Godot does not allow some names, so they were changed: "idle/a" is "idle_a" and "hit.1" is "hit_1".',
    'A delay before a loop was left out: "idle/a".',
    'This format has no effects that play by themselves, so the signal Markers.spawned asks your game for these: "spark".',
  ]);
});

test('one animation names nothing that is not in its scene', async () => {
  const { notices, text } = await exported(attackProject(), { format, animation: 'attack' });
  expect(notices).toContain('Chains to animations that were not exported were left out: "attack" to "idle/a".');
  expect(notices).toContain('Effects whose animations were not exported were left out: "spark".');
  expect(text('hero.tscn')).not.toMatch(/spark|idle/);
});

test('each scene has its own copy of a sound, named for its real format', async () => {
  const sound = wavFile(10);
  const reading = { readSound: async () => sound };
  const { files } = await exportProject(attackProject(), async () => [ART], { format, allSkins: true }, reading);
  expect(files.filter(({ bytes }) => bytes === sound)).toMatchObject([
    { name: 'hero.hit.wav', group: 'hero' },
    { name: 'hero-gold.hit.wav', group: 'hero-gold' },
  ]);
});

test('a drawing that lies between pixels stays there', async () => {
  const frames = [...framesOf(50), { duration: 50, poses: [{ sprite: 's1', offset: [0.25, 0] }] }];
  const { text, notices } = await exported(projectOf([{ frames }]), { format });
  expect(text('hero.tscn')).toContain('"values": [Vector2(-4, -5), Vector2(-3.75, -5)]');
  expect(notices).toEqual([]);
});

test('characters that Godot cannot hold are replaced, and the rest are kept', () => {
  expect(string('a\0b\ud800c\r😀')).toBe('"a\ufffdb\ufffdc\\u000d😀"');
});

test("the scene's script passes the linter", () => {
  expect(lintScript(MARKERS_SCRIPT)).toEqual([]);
});
