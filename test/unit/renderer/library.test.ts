import { beforeEach, describe, expect, test, vi } from 'vitest';
import { actionFor } from '../../../renderer/core/actions/availability.ts';
import { actionById } from '../../../renderer/core/actions/registry.ts';
import {
  currentAnimation,
  currentSet,
  edit,
  editor,
  openDocument,
  select,
  undo,
} from '../../../renderer/core/document/editor.ts';
import { setView } from '../../../renderer/core/view/view.ts';
import { rowMenu } from '../../../renderer/features/library/menus.ts';
import { landingOn } from '../../../renderer/features/library/row-drag.ts';
import { allRows } from '../../../renderer/features/library/tree/all-rows.ts';
import { tellingFolders } from '../../../renderer/features/library/tree/folders.ts';
import { followEditor } from '../../../renderer/features/library/tree/follow-editor.ts';
import { fold, selectByClick, selectedRows } from '../../../renderer/features/library/tree/selected-rows.ts';
import { setOpen, setSearch, shownRows, visibleRows } from '../../../renderer/features/library/tree/shown-rows.ts';
import { libraryScope } from '../../../renderer/features/library/tree-actions.ts';
import { ask } from '../../../renderer/ui/questions.ts';
import { entryName } from '../../../shared/project/queries.ts';
import { PROJECT_VERSION, projectSchema } from '../../../shared/project/schema.ts';
import { startEditor } from './start-editor.ts';

vi.mock('../../../renderer/ui/questions.ts', async (original) => ({
  ...(await original()),
  ask: vi.fn(async () => 'yes'),
}));

startEditor();
followEditor();

/** Each set has a strip for each of its animations. There is also an animation in no set, and an unused sheet. */
function game() {
  const cast = { hero: ['idle', 'run', 'épée'], orc: ['idle', 'smash'], bat: ['fly'] };
  const strips = [...Object.entries(cast).flatMap(([set, names]) => names.map((name) => `${set}/${name}`)), 'fx/spark'];
  const cell = { x: 0, y: 0, width: 8, height: 8, ink: [0, 0, 8, 8], hash: '', signature: '' };
  return projectSchema.parse({
    flipbake: PROJECT_VERSION,
    sources: strips.map((id) => ({ id, path: `/art/${id}.png`, size: [8, 8], sprites: [{ id, ...cell }] })),
    animations: strips.map((id) => ({ id, name: id, frames: [{ id: 'f', duration: 100, poses: [{ sprite: id }] }] })),
    sets: Object.entries(cast).map(([id, names]) => ({
      id,
      name: id,
      entries: names.map((name) => ({ id: name, name, animation: `${id}/${name}` })),
      skins:
        id === 'orc' ? [{ id: 'ice', name: 'ice', sheets: [{ source: 'orc/idle', path: '/art/frozen.png' }] }] : [],
    })),
  });
}

const row = (name, set) => allRows().find((each) => each.name === name && (!set || each.setName === set));
const click = (name, set, keys = {}) => selectByClick(row(name, set), keys);
const namesOf = (rows) => rows.map(({ name }) => name).join(' ');
const selected = () => namesOf(selectedRows().rows);
const unfoldAll = () =>
  setOpen(
    allRows().map(({ key }) => key),
    true,
  );
const press = (key) => actionById(actionFor(key, libraryScope())).run();
const listing = () =>
  editor().project.sets.map((set) => `${set.name}: ${set.entries.map((entry) => entryName(editor().project, entry))}`);

beforeEach(() => {
  openDocument(game(), null);
  setView({ activePanel: 'library' });
});

test('each set holds its animations, skins and sheets, and what no set uses comes last', () => {
  expect(namesOf(visibleRows())).toBe('hero orc bat In no set fx/spark Unused sheets spark.png');
  setOpen([row('orc').key, row('Skins').key, row('Sheets', 'orc').key], true);
  const outline = shownRows().map(
    ({ row, position, siblings }) => `${row.parents.length} ${row.name} ${position}/${siblings}`,
  );
  expect(outline.slice(1, 11)).toEqual([
    '0 orc 2/5',
    '1 idle 1/4',
    '1 smash 2/4',
    '1 Skins 3/4',
    '2 No skin 1/2',
    '2 ice 2/2',
    '1 Sheets 4/4',
    '2 idle.png 1/2',
    '2 smash.png 2/2',
    '0 bat 3/5',
  ]);
  expect([row('idle.png', 'orc').folder, row('smash.png').folder]).toEqual(['orc', '']);
});

test.each([
  [
    ['/a/hero/png/Idle.png', '/a/orc/png/idle.png'],
    ['hero', 'orc'],
  ],
  [
    ['/a/x/1/i.png', '/a/x/2/i.png', '/a/y/1/i.png'],
    ['x/1', 'x/2', 'y/1'],
  ],
  [
    ['/a/i.png', '/a/old/i.png'],
    ['a', 'old'],
  ],
  [['/a/i.png', '/a/i.png', '/b/j.png'], []],
])('%j are told apart by %j', (paths, folders) => {
  expect([...tellingFolders(paths).values()]).toEqual(folders);
});

test.each([
  ['IDLE', 'hero idle Sheets orc idle Sheets'],
  ['orc id', 'orc idle Sheets'],
  ['smash.p', 'orc Sheets smash.png'],
  ['bat', 'bat fly Sheets'],
  ['epee', 'hero épée Sheets'],
  ['frozen', 'orc Skins ice'],
  ['dragon', ''],
])('a search for "%s" looks in folded sets', (search, found) => {
  setSearch(search);
  expect(namesOf(visibleRows())).toBe(found);
});

test('folds outlast undo and a search, and folding takes the cursor along', () => {
  unfoldAll();
  click('smash');
  edit('rename', ({ sets }) => void Object.assign(sets[2], { name: 'owl' }));
  fold([row('orc')]);
  expect([selected(), currentAnimation().id]).toEqual(['orc', 'orc/smash']);
  undo();
  setSearch('smash');
  setSearch('');
  expect(namesOf(visibleRows())).toContain('épée.png orc bat fly');
});

describe('selecting', () => {
  beforeEach(unfoldAll);

  test('a range crosses sets and skips other kinds, and the editor stays on its first', () => {
    click('épée');
    click('smash', 'orc', { shift: true });
    click('idle', 'orc', { mod: true });
    expect(editor().selection).toMatchObject({ setId: 'hero', animationIds: ['hero/épée', 'orc/smash'] });
    click('fly.png', 'bat', { mod: true });
    expect([selected(), currentSet().name, editor().selection.sourceId]).toEqual(['fly.png', 'bat', 'bat/fly']);
    select({ setId: 'hero', animationId: 'hero/run' });
    expect(selected()).toBe('run');
  });

  test('Ctrl+A takes the group, and then all of its kind', () => {
    click('smash');
    press('Mod+A');
    expect(selected()).toBe('idle smash');
    press('Mod+A');
    expect(selected()).toBe('idle run épée idle smash fly fx/spark');
  });

  test('a name that is offered for typing comes out from behind a search', () => {
    click('ice');
    setSearch('bat');
    setView({ renaming: 'set' });
    expect([selected(), visibleRows().length]).toEqual(['orc', allRows().length]);
    setView({ renaming: undefined });
  });
});

describe('many rows change in one undo step', () => {
  const ALL = ['hero: idle,run,épée', 'orc: idle,smash', 'bat: fly'];
  const drop = (name, set, isLow, how = 'move') => landingOn(row(name, set), isLow, how).drop();
  const choose = (label, set) =>
    rowMenu()
      .find((item) => item.label === label)
      .entries.find((item) => item.label === set)
      .run();

  test.each([
    ['deleting animations', ['run', 'smash'], () => press('Delete'), ['hero: idle,épée', 'orc: idle', ALL[2]]],
    ['deleting sets', ['hero', 'bat'], () => press('Delete'), [ALL[1]]],
    ['removing sheets', ['run.png', 'fly.png'], () => press('Delete'), ['hero: idle,épée', ALL[1], 'bat: ']],
    [
      'duplicating sets',
      ['orc', 'bat'],
      () => press('Mod+D'),
      [ALL[0], ALL[1], 'orc 2: idle,smash', ALL[2], 'bat 2: fly'],
    ],
    ['reordering sets', ['orc', 'bat'], () => drop('hero', 'hero', false), [ALL[1], ALL[2], ALL[0]]],
    ['reordering', ['run', 'épée'], () => press('Alt+Up'), ['hero: run,épée,idle', ALL[1], ALL[2]]],
    [
      'moving',
      ['idle', 'fly'],
      () => drop('idle', 'orc', true),
      ['hero: run,épée', 'orc: idle,idle 2,fly,smash', 'bat: '],
    ],
    [
      'listing',
      ['run', 'fx/spark'],
      () => drop('bat', 'bat', false, 'list'),
      [ALL[0], ALL[1], 'bat: fly,run,fx/spark'],
    ],
    [
      'unlisting',
      ['run', 'smash'],
      () => drop('In no set', undefined, false),
      ['hero: idle,épée', 'orc: idle', ALL[2]],
    ],
    ['moving by sheet', ['run.png'], () => drop('bat', 'bat', false), ['hero: idle,épée', ALL[1], 'bat: fly,run']],
    ['merging sets', ['orc'], () => choose('Move the animations to', 'bat'), [ALL[0], 'orc: ', 'bat: fly,idle,smash']],
  ])('%s', async (_, [first, ...others], act, expected) => {
    click(first);
    for (const name of others) click(name, undefined, { mod: true });
    await act();
    expect(listing()).toEqual(expected);
    expect(editor().past).toHaveLength(1);
  });

  test('deleting asks first if a set that is not selected would lose an animation', async () => {
    click('run');
    drop('bat', 'bat', false, 'list');
    vi.mocked(ask).mockResolvedValueOnce(undefined);
    await press('Delete');
    expect(ask).toHaveBeenLastCalledWith('Delete run?', 'This changes other sets too: hero.', expect.anything());
    expect(listing()).toEqual([ALL[0], ALL[1], 'bat: fly,run']);
  });

  test('the cursor stays near a sheet or a skin that has gone', async () => {
    click('smash.png');
    await press('Delete');
    expect(selected()).toBe('idle.png');
    click('ice');
    press('Delete');
    expect(selected()).toBe('orc');
  });

  test('Delete does nothing on a heading', () => {
    click('Sheets', 'hero');
    expect(actionFor('Delete', libraryScope())).toBeUndefined();
  });
});
