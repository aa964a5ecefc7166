import { beforeEach, expect, test, vi } from 'vitest';
import { actionFor } from '../../../renderer/actions/keyboard.ts';
import { ACTION_GROUPS, ACTION_IDS, ACTIONS, stateOf } from '../../../renderer/actions/table.ts';
import { openDocument, select } from '../../../renderer/state/editor.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { HIT } from '../../support/frame-data.ts';
import { fullProject, sheetProject } from '../../support/projects.ts';

vi.mock('../../../renderer/host/host.ts', () => ({ host: {} }));
vi.mock('../../../renderer/worker/client.ts', () => ({ pixels: {}, readArt: {} }));

beforeEach(() => openDocument(sheetProject(), null));

const repeatedIn = (items: string[]) => items.filter((item, index) => items.indexOf(item) !== index);

test('no id is in two groups', () => {
  expect(repeatedIn(Object.values(ACTION_GROUPS).flatMap((group) => Object.keys(group)))).toEqual([]);
});

const SCOPES = new Set(Object.values(ACTIONS).flatMap(({ panels }): string[] => panels ?? ['any panel']));

test.each([...SCOPES])('no two actions for %s share a key', (scope) => {
  const actions = Object.values(ACTIONS).filter(({ panels = ['any panel'] }) =>
    panels.some((panel) => panel === scope),
  );
  expect(repeatedIn(actions.flatMap(({ keys = [] }) => keys))).toEqual([]);
});

test('every shortcut is spelled as a key press is read', () => {
  const spelling =
    /^(Mod\+)?(Alt\+)?([^a-zA-Z+= -]|Plus|Minus|(Shift\+)?([A-Z]|F\d+|Space|Enter|Escape|Delete|Backspace|Home|End|Page(Up|Down)|Left|Right|Up|Down))$/;
  expect(Object.values(ACTIONS).flatMap(({ keys = [] }) => keys.filter((key) => !spelling.test(key)))).toEqual([]);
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

test('every action has a label in an empty project', () => {
  openDocument(createProject(), null);
  expect(ACTION_IDS.filter((id) => !stateOf(id).label)).toEqual([]);
});
