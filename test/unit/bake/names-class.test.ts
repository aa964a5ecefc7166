import { expect, test } from 'vitest';
import { namesClass } from '../../../shared/bake/names-class.ts';
import { namesFile } from '../../../shared/bake/names-files.ts';
import { animationId } from '../../../shared/runtime/index.ts';
import AWKWARD from '../../csharp/Flipbake.Tests/Names/awkward.json' with { type: 'json' };
import { blobOf, setOf } from '../runtime/helpers.ts';

const animationsOf = (names) => Object.fromEntries(names.map((name) => [name, { durations: [100] }]));
const constantsOf = (...names) => namesClass(setOf(animationsOf(names)), 'hero').match(/(?<=const string )\S+/g);

// The tests in C# compile this file, and compare its constants with the names.
test('awkward names give the class that the C# compiler is given', async () => {
  const pose = {
    boxes: [{ name: 'boxes', x: 0, y: 0, width: 1, height: 1 }],
    points: [{ name: 'left hand', x: 0, y: 0 }],
  };
  const frames = [{ markers: [{ name: 'step' }], poses: [pose] }];
  const set = setOf({ idle: { frames } });
  const slots = ['parts', '🔥', 'to string'].map((name) => ({ name, parts: [name, 'new'] }));
  // A project refuses line breaks in names, but a blob does not.
  const animations = AWKWARD.map((name) => ({ name, id: animationId(name) }));
  const folders = ['Assets', '2d art', 'class'];
  const code = namesClass({ ...set, name: '</summary>\u2028', animations, slots }, '1 awkward-set', undefined, folders);
  await expect(code).toMatchFileSnapshot('../../csharp/Flipbake.Tests/Names/awkward.cs');
});

test('a name that collides with an earlier one takes no constant from it', () => {
  expect(constantsOf('run left')).toEqual(['RunLeft']);
  expect(constantsOf('run left', 'RunLeft')).toEqual([
    expect.stringMatching(/^RunLeft_/),
    expect.stringMatching(/^RunLeft_/),
  ]);
});

test('sets whose names have the same letters get different classes', () => {
  const bytes = blobOf(animationsOf(['idle']));
  const sets = ['big bat', 'big_bat', 'hero'].map((stem) => ({ blob: { name: `${stem}.flipbin`, bytes } }));
  const classes = sets.map(
    ({ blob }) =>
      /class (\S+)/.exec(
        Buffer.from(
          namesFile(
            'csharp',
            blob,
            sets.map((set) => set.blob.name),
          ).bytes,
        ).toString(),
      )[1],
  );
  expect(new Set(classes).size).toBe(3);
  expect(classes[2]).toBe('HeroNames');
});
