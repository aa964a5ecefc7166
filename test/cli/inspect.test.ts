import { expect, test } from 'vitest';
import { bakeWith } from '../support/baked.ts';
import { expectRefusal, flipbake } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { fullProject, sheetProject } from '../support/projects.ts';

const blobOf = async (project = sheetProject()) => (await bakeWith(project))[0].blob.bytes;

test('the summary has a line for each page and animation', async () => {
  const { status, stdout } = flipbake(
    tempFolder({ 'a.flipbin': await blobOf({ ...fullProject(), atlases: [] }) }),
    'inspect',
    'a.flipbin',
  );
  expect(status).toBe(0);
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^hero: 2 animations, \d sprites, [\d.]+ k?B, scale 2, premultiplied alpha$/),
    expect.stringMatching(/^ {2}page hero\.webp, \d+ × \d+, embedded \(\d+ B\), map normal$/),
    '  slot hair: long, torch, hat',
    '  attack  1 frame, 83.333 ms a cycle, pingpong, in reverse, 3 times, delay 50 ms, gap 12.5 ms, 3 facings, motion (-6, 1), window cancel, sound hero.swish.wav, effect wait, then wait',
    '  wait    1 frame, 200 ms a cycle, loop, for 900 ms, initial',
    '',
  ]);
});

test('--json prints the pages, sprites and animations', async () => {
  const { stdout } = flipbake(tempFolder({ 'a.flipbin': await blobOf() }), 'inspect', 'a.flipbin', '--json');
  const json = JSON.parse(stdout);
  expect(json).toMatchObject({ pages: [{ file: 'hero.png' }], initial: 'row 1' });
  expect(json.sprites[0]).toEqual({
    ...{ page: 0, x: 1, y: 1, width: 4, height: 4, offsetX: 2, offsetY: 2 },
    ...{ sourceWidth: 8, sourceHeight: 8, pivotX: 4, pivotY: 8 },
  });
  expect(json.animations[1]).toMatchObject({
    name: 'row 2',
    repeat: 'forever',
    duration: 'forever',
    cycleDuration: 200,
    frames: [3, 4].map((sprite) => ({ sprite, duration: 100, markers: [] })),
  });
});

test('a blob that is cut off, damaged or no blob at all is refused in one sentence', async () => {
  const blob = await blobOf();
  const folder = tempFolder({ cut: blob.subarray(0, 50), damaged: blob.with(60, blob[60] ^ 1), text: 'hello' });
  expectRefusal(
    folder,
    ['inspect', 'cut'],
    `cut: The blob is cut off at byte 50 of ${blob.length}; copy or bake it again.`,
  );
  expectRefusal(folder, ['inspect', 'damaged'], 'damaged: The blob fails its checksum; copy or bake it again.');
  expectRefusal(folder, ['inspect', 'text'], 'text: This is not a Flipbake blob; load a baked .flipbin file.');
});
