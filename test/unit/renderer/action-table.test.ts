import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { menuBar } from '../../../renderer/app/menu-bar.ts';
import { actionFor, stateOf } from '../../../renderer/core/actions/availability.ts';
import { allActions, registerActions } from '../../../renderer/core/actions/registry.ts';
import { currentAnimation, openDocument, select } from '../../../renderer/core/document/editor.ts';
import { setView, useView } from '../../../renderer/core/view/view.ts';
import { useSlicing } from '../../../renderer/features/sheet/slicing/slicing.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { HIT } from '../../support/frame-data.ts';
import { fullProject, sheetProject } from '../../support/projects.ts';
import { startEditor } from './start-editor.ts';

startEditor();

beforeEach(() => openDocument(sheetProject(), null));

const repeatedIn = (items: string[]) => items.filter((item, index) => items.indexOf(item) !== index);

const SCOPES = new Set(allActions().flatMap(({ panels }): string[] => panels ?? ['any panel']));

test.each([...SCOPES])('no two actions for %s share a key', (scope) => {
  const actions = allActions().filter(({ panels = ['any panel'] }) => panels.some((panel) => panel === scope));
  expect(repeatedIn(actions.flatMap(({ keys = [] }) => keys))).toEqual([]);
});

test('every shortcut is spelled as a key press is read', () => {
  const spelling =
    /^(Mod\+)?(Alt\+)?([^a-zA-Z+= -]|Plus|Minus|(Shift\+)?([A-Z]|F\d+|Space|Enter|Escape|Delete|Backspace|Home|End|Page(Up|Down)|Left|Right|Up|Down))$/;
  expect(allActions().flatMap(({ keys = [] }) => keys.filter((key) => !spelling.test(key)))).toEqual([]);
});

/** The keys that artists know from other tools. */
const HABITS = {
  'play.toggle': ['Space', 'Enter'],
  'play.backward': ['Shift+Space'],
  'play.shuttleBackward': ['J'],
  'play.stop': ['K'],
  'play.shuttleForward': ['L'],
  'play.previous': ['Left', ','],
  'play.next': ['Right', '.'],
  'play.first': ['Home'],
  'play.last': ['End'],
  'view.zoomIn': ['Mod+Plus'],
  'view.zoomOut': ['Mod+Minus'],
  'view.fit': ['F', 'Mod+0'],
  ...Object.fromEntries([...'123456'].map((digit) => [`view.zoom${digit}`, [digit]])),
  'stage.onion': ['O', 'F3'],
  'frames.duration': ['P'],
  'frames.duplicate': ['Mod+D'],
  'frames.delete': ['Delete'],
  'animation.rename': ['F2'],
  'frames.reverse': ['Alt+I'],
  'frames.moveLeft': ['Alt+Left'],
  'frames.moveRight': ['Alt+Right'],
  'nudge.left': ['Mod+Left'],
  'nudge.right': ['Mod+Right'],
  'nudge.up': ['Mod+Up'],
  'nudge.down': ['Mod+Down'],
  'nudge.farLeft': ['Mod+Shift+Left'],
  'nudge.farRight': ['Mod+Shift+Right'],
  'nudge.farUp': ['Mod+Shift+Up'],
  'nudge.farDown': ['Mod+Shift+Down'],
  'frames.selectAll': ['Mod+A'],
  'file.import': ['Mod+I'],
  'file.bake': ['Mod+E'],
  'help.commands': ['Mod+K'],
  'edit.undo': ['Mod+Z'],
  'edit.redo': ['Mod+Shift+Z', 'Mod+Y'],
  'view.backOut': ['Escape'],
};

test.each(Object.entries(HABITS))('on the timeline, %s is run by %j', (id, keys) => {
  expect(keys.map((key) => actionFor(key, 'timeline'))).toEqual(keys.map(() => id));
});

test("a panel's own action takes a key only while it has something to act on", () => {
  openDocument({ ...fullProject(), lanes: [] }, null);
  const onStage = () => ['F2', 'Delete'].map((key) => actionFor(key, 'stage'));
  expect(onStage()).toEqual(['animation.rename', undefined]);
  select({ lane: HIT });
  expect(onStage()).toEqual(['lane.rename', 'lane.remove']);
});

test('the Edit menu offers to cut what its key would', () => {
  onTestFinished(() => useView.setState(useView.getInitialState(), true));
  openDocument({ ...fullProject(), lanes: [] }, null);
  const cut = () => menuBar()[1].entries.find(({ shortcut }) => shortcut === 'Mod+X').label;
  select({ lane: HIT });
  expect(cut()).toBe('Cut frames');
  setView({ activePanel: 'stage' });
  expect(cut()).toBe(`Cut ${HIT.name}`);
  const { id, markers } = currentAnimation().frames.find(({ markers }) => markers.length > 0);
  select({ frameIds: [id], marker: markers[0].name });
  expect(cut()).toBe(`Cut ${markers[0].name}`);
});

test('every action has a label in an empty project', () => {
  openDocument(createProject(), null);
  expect(allActions().filter(({ id }) => !stateOf(id).label)).toEqual([]);
});

test('two actions with one id are refused', () => {
  onTestFinished(() => startEditor());
  const { group } = allActions()[0];
  expect(() => registerActions({ groups: [group, group], stores: [] })).toThrow('"file.new"');
});

describe('which actions work', () => {
  const enabled = (...ids) => ids.map((id) => stateOf(id).enabled);
  const keys = (...shortcuts) => shortcuts.map((key) => actionFor(key, 'timeline'));
  afterEach(() => {
    useView.setState(useView.getInitialState(), true);
    useSlicing.setState({ draft: undefined });
  });

  test.each([
    ['edit', [true, true, true, true, false]],
    ['atlas', [true, true, false, false, false]],
    ['blob', [true, false, true, false, true]],
  ])('in the mode %s', (mode, expected) => {
    setView({ mode });
    expect(enabled('file.open', 'file.save', 'time.unit', 'frames.duplicate', 'blob.close')).toEqual(expected);
  });

  test('a key changes nothing that slicing covers, though the menu still can', () => {
    useSlicing.setState({ draft: { slicing: { by: 'islands' } } });
    expect(keys('Mod+D', 'B', 'Space', 'N')).toEqual([undefined, undefined, 'play.toggle', 'sheet.newAnimation']);
    expect(enabled('frames.duplicate', 'mode.atlas')).toEqual([true, false]);
  });

  test('the overview covers the sheet and playback too', () => {
    setView({ showsOverview: true });
    expect(keys('Mod+D', 'B', 'Space', 'N', 'Mod+S')).toEqual([
      undefined,
      undefined,
      undefined,
      undefined,
      'file.save',
    ]);
  });
});
