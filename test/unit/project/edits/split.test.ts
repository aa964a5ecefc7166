import { produce } from 'immer';
import { expect, test } from 'vitest';
import { withCountedIds } from '../../../../examples/knight/draw/counted-ids.ts';
import { addAnimation } from '../../../../shared/project/edits/animations.ts';
import { setWays } from '../../../../shared/project/edits/facings.ts';
import { addEntries, addSet, namesInSet, renameEntry } from '../../../../shared/project/edits/sets.ts';
import { splitAnimation } from '../../../../shared/project/edits/split.ts';
import { integrityProblem } from '../../../../shared/project/file/integrity.ts';
import { entryName, findById, initialEntry } from '../../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../../shared/project/schema.ts';
import { loadSet, Player } from '../../../../shared/runtime/index.ts';
import { bakeWith } from '../../../support/baked.ts';
import { sheetProject } from '../../../support/projects.ts';

/** "row 1" leads to "charge" (`a3`, five frames), which leads to "row 2". */
function charging(options: Partial<Animation> = {}): Project {
  const project = sheetProject();
  addAnimation(project, 'set1', { name: 'charge', sprites: ['s1', 's2', 's3', 's4', 's5'] });
  Object.assign(withCountedIds(project).animations[2], { repeat: 1, ...options });
  project.sets[0].entries[0].next = 'e3';
  project.sets[0].entries[2].next = 'e2';
  return project;
}

function split(project: Project, ...frameIds: string[]): Project {
  const result = produce(project, (draft) => void splitAnimation(draft, 'a3', frameIds));
  expect(integrityProblem(result)).toBeUndefined();
  return result;
}

function chains(project: Project, set = project.sets[0]): string[] {
  return set.entries.map((entry) =>
    [entry, findById(set.entries, entry.next) ?? []]
      .flat()
      .map((each) => entryName(project, each))
      .join(' > '),
  );
}

const spritesOf = ({ frames }: Animation) => frames.map(({ poses }) => poses[0].sprite).join(' ');

test('the selection loops between an intro and an outro, which take the place of the original', () => {
  const before = charging({ origin: { source: 'src1', frames: [0], order: 'forward', style: 'loop', repeat: 1 } });
  before.sets[0].initial = 'e3';
  const project = split(before, 'f4', 'f2');
  expect(
    project.animations.slice(2).map((section) => [section.name, section.repeat, spritesOf(section), section.origin]),
  ).toEqual([
    ['charge intro', 1, 's1', undefined],
    ['charge loop', 'forever', 's2 s3 s4', undefined],
    ['charge outro', 1, 's5', undefined],
  ]);
  expect(chains(project)).toEqual([
    'row 1 > charge intro',
    'row 2',
    'charge intro > charge loop',
    'charge loop',
    'charge outro > row 2',
  ]);
  expect(initialEntry(project.sets[0])).toBe(project.sets[0].entries[2]);
});

test('a section with no frames is left out, and there must be something to split', () => {
  expect(chains(split(charging(), 'f1', 'f2'))).toEqual([
    'row 1 > charge loop',
    'row 2',
    'charge loop',
    'charge outro > row 2',
  ]);
  expect(chains(split(charging(), 'f5')).slice(2)).toEqual(['charge intro > charge loop', 'charge loop']);
  expect(() => split(charging(), 'f1', 'f5')).toThrow('Select only the frames that should loop');
  expect(() => split(charging())).toThrow('Select only the frames that should loop');
});

test('every set gets the sections, under its own name for them, and a taken name is numbered', () => {
  const before = charging();
  addEntries(before, addSet(before, 'boss'), ['a3', 'a1']);
  renameEntry(withCountedIds(before), 'set2', 'e1', 'roar');
  renameEntry(before, 'set1', 'e2', 'charge loop');
  before.sets[1].entries[0].next = 'e1';
  const project = split(before, 'f3');
  expect(chains(project, project.sets[1])).toEqual([
    'roar intro > roar loop',
    'roar loop',
    'roar outro > roar intro',
    'row 1',
  ]);
  expect(chains(project).slice(2)).toEqual([
    'charge intro > charge loop 2',
    'charge loop 2',
    'charge outro > charge loop',
  ]);
});

test.each<Partial<Animation>>([{}, { easing: 'ease-in', delay: 70 }, { easing: 'ease-out', order: 'reverse' }])(
  'with one lap of the loop, the sections play as the original did: %o',
  async (options) => {
    const before = charging(options);
    const charge = before.animations[2];
    setWays(charge, 2);
    charge.frames.forEach((frame, index) => {
      frame.duration = 40 + 10 * index;
      frame.markers.push({ name: `m${index}` });
      frame.poses[0].boxes.push({ name: 'hit', x: index, y: 0, width: 2, height: 2, values: [] });
      frame.poses[0].points.push({ name: 'hand', x: index, y: 1, angle: 0 });
    });
    async function trace(project: Project, name: string) {
      const player = new Player(loadSet((await bakeWith(project))[0].blob.bytes));
      const seen: string[] = [];
      player.on('marker', (event) => seen.push(event.name));
      player.play(name);
      player.face('left');
      for (let ms = 0; ms < 400; ms++) {
        if (player.animation === 'charge loop') player.queue('charge outro');
        player.update(1);
        seen.push(JSON.stringify([player.set.sprite(player.sprite), player.box('hit'), player.point('hand')]));
      }
      return seen;
    }
    const original = await trace(before, 'charge');
    expect(original.filter((item) => /^m\d/.test(item))).toHaveLength(5);
    expect(await trace(split(before, 'f2', 'f3'), 'charge intro')).toEqual(original);
  },
);

test('only the loop keeps turning back and forth', () => {
  const styles = (options: Partial<Animation>) =>
    split(charging(options), 'f2', 'f4')
      .animations.slice(2)
      .map(({ style }) => style);
  expect(styles({ style: 'pingpong', repeat: 'forever', repeatFor: 900 })).toEqual(['loop', 'pingpong', 'loop']);
  expect(styles({ style: 'pingpong', repeat: 1 })).toEqual(['loop', 'loop', 'loop']);
});

test('a chain to an entry that was deleted by hand does not come to lead to a section', () => {
  const before = charging();
  before.sets[0].entries[1].next = 'e4';
  expect(chains(split(before, 'f3'))).toContain('row 2');
});

test('a key that played it holds the loop and lets go into the outro, and the loop hangs where it hung', () => {
  const before = charging();
  before.sets[0].playtest.keys = ['e3', 'e1'].map((entry, key) => ({ key: `${key}`, entry, hold: false }));
  const parts = [{ id: 'p1', name: 'glow', sheets: [], hung: { point: 'hand', animation: 'a3' } }];
  before.sets[0].slots = [{ id: 'o1', name: 'held', behind: false, parts }];
  const [set] = withCountedIds(structuredClone(split(before, 'f3'))).sets;
  expect(set.slots[0].parts[0].hung.animation).toBe('a4');
  expect(set.playtest).toMatchObject({
    keys: [
      { entry: 'e3', hold: true, release: 'e5' },
      { entry: 'e1', hold: false },
    ],
  });
});

test('the sections have plain names in their set, even if another set has sections so named', () => {
  const project = sheetProject();
  addAnimation(project, addSet(project, 'boar'), { name: 'row 1 loop', sprites: ['s1'] });
  splitAnimation(project, 'a1', ['f2']);
  expect(namesInSet(project, project.sets[0])).toEqual(['row 1 intro', 'row 1 loop', 'row 1 outro', 'row 2']);
});
