import { beforeEach, describe, expect, test, vi } from 'vitest';
import { actionFor, runAction } from '../../../renderer/core/actions/availability.ts';
import { actionById } from '../../../renderer/core/actions/registry.ts';
import { paste } from '../../../renderer/core/document/clipboard.ts';
import { currentAnimation, edit, editor, openDocument, select, undo } from '../../../renderer/core/document/editor.ts';
import { playhead } from '../../../renderer/core/playback/playhead.ts';
import { abandonNewMarker, lanesFeature, nameMarker } from '../../../renderer/features/lanes/index.ts';
import { chooseNext } from '../../../renderer/features/library/index.ts';
import { sceneCamera } from '../../../renderer/features/playtest/scene-camera.ts';
import { geometryIn, valuesIn } from '../../../shared/project/edits/shapes.ts';
import { posesOf } from '../../../shared/project/queries.ts';
import { animationWithHits, HIT, hitsOf } from '../../support/frame-data.ts';
import { sheetProject } from '../../support/projects.ts';
import { startEditor } from './start-editor.ts';

startEditor();
vi.stubGlobal('navigator', {});
vi.stubGlobal('devicePixelRatio', 1);
playhead.followEditor();

/** `a1` has seven frames of 100 ms. The second has the box "hit", and the markers "step" and "dust". */
function open(options = {}, lanes = []) {
  const project = { ...sheetProject(), lanes };
  Object.assign(project.animations[0], { frames: animationWithHits('.3.....').frames, repeat: 1 }, options);
  project.animations[0].frames[1].markers = [{ name: 'step', payload: 2 }, { name: 'dust' }];
  openDocument(project, null);
  select({ frameIds: ['f2'] });
}

beforeEach(() => open());

/** Presses a key with the focus on the timeline's lanes. A refusal is thrown. */
const press = (key) => actionById(actionFor(key, lanesFeature.keys.scopeOf({ closest: () => true }))).run();
const hits = () => hitsOf(currentAnimation());
const markers = () =>
  currentAnimation()
    .frames.map((frame) => frame.markers.map(({ name }) => name).join('+'))
    .join();

describe('with a box selected', () => {
  beforeEach(() => select({ lane: HIT }));

  test('cut and paste move the box, and leave the frames', () => {
    press('Mod+X');
    expect(hits()).toBe('.......');
    select({ frameIds: ['f4', 'f5'] });
    paste();
    expect(hits()).toBe('...33..');
  });

  describe('"Put on all animations"', () => {
    const places = () =>
      editor().project.animations.map((animation) =>
        posesOf(animation)
          .map((pose) => geometryIn(editor().project, pose, HIT)?.x ?? '.')
          .join(''),
      );

    beforeEach(() =>
      edit('prepare', ({ animations, sources, sets }) => {
        sources[0].sprites[3].pivot = [1, 2];
        Object.assign(animations[1].frames[1].poses[0], { flipX: true, offset: [5, 0] });
        animations.push({ ...animationWithHits('7.'), id: 'a3', name: 'third' });
        animations.push({ ...animationWithHits('..'), id: 'a4', name: 'in no set' });
        sets[0].entries.push({ id: 'e3', animation: 'a3' });
      }),
    );

    test('puts it at one place from the pivot throughout the set, in one step', () => {
      runAction('lane.copyAnimations');
      expect(places()).toEqual(['3333333', '33', '33', '..']);
      undo();
      expect(places()).toEqual(['.3.....', '..', '7.', '..']);
    });

    test('keeps to the selected animations, if there are several', () => {
      select({ animationIds: ['a1', 'a4'] });
      runAction('lane.copyAnimations');
      expect(places()).toEqual(['3333333', '..', '7.', '33']);
    });

    test('leaves a box its own values', () => {
      const value = (name, value) => ({ name, value });
      edit('values', ({ animations }) => {
        animations[0].frames[1].poses[0].boxes[0].values = [value('damage', 1), value('stun', 2)];
        animations[2].frames[0].poses[0].boxes[0].values = [value('damage', 9)];
      });
      runAction('lane.copyAnimations');
      expect(posesOf(editor().project.animations[2]).map((pose) => valuesIn(pose, HIT))).toEqual([
        [value('damage', 9), value('stun', 2)],
        [value('damage', 1), value('stun', 2)],
      ]);
    });
  });

  test('duplicate makes a second lane, and selects it', () => {
    press('Mod+D');
    expect(hits()).toBe('.3.....');
    expect(currentAnimation().frames[1].poses[0].boxes).toMatchObject([{ name: 'hit' }, { name: 'hit 2', x: 3 }]);
    expect(editor().selection.lane.name).toBe('hit 2');
  });

  test.each(['Mod+X', 'Mod+C', 'Mod+D'])('%s on a frame without it says so, and does not take the frame', (key) => {
    select({ frameIds: ['f1'] });
    expect(() => press(key)).toThrow('hit is not on the selected frame.');
  });

  test('a locked lane refuses cut and paste', () => {
    runAction('lane.lock');
    const { project } = editor();
    press('Mod+C');
    expect(() => press('Mod+X')).toThrow('hit is locked');
    select({ frameIds: ['f1'] });
    expect(paste).toThrow('hit is locked');
    expect(editor().project).toBe(project);
  });

  test('a paste reaches every selected animation', () => {
    press('Mod+C');
    select({ animationIds: ['a1', 'a2'] });
    paste();
    const counts = editor().project.animations.map(({ frames }) =>
      frames.map(({ poses }) => poses[0].boxes.length).join(''),
    );
    expect(counts).toEqual(['1111111', '11']);
  });
});

test('a new box does not unlock its name in the other animations', () => {
  open({}, [{ kind: 'box', name: 'hurt', hidden: false, locked: true }]);
  runAction('lane.addBox');
  expect(editor().project.lanes).toMatchObject([{ name: 'hurt', locked: true }]);
});

describe('with one of a frame’s markers selected', () => {
  beforeEach(() => select({ marker: 'step' }));

  test.each([
    ['Delete', ',dust,,,,,'],
    ['Mod+X', ',dust,,,,,'],
    ['Mod+D', ',step+dust+step 2,,,,,'],
    ['Alt+Shift+Right', ',dust,step,,,,'],
  ])('%s acts on it alone', (key, expected) => {
    press(key);
    expect(markers()).toBe(expected);
  });

  test('it is pasted with its payload, once on each selected frame', () => {
    press('Mod+C');
    select({ frameIds: ['f2', 'f4'] });
    paste();
    expect(markers()).toBe(',step+dust,,step,,,');
    expect(currentAnimation().frames[3].markers).toEqual([{ name: 'step', payload: 2 }]);
  });

  test.each([{ frameIds: ['f2'] }, { lane: HIT }])('selecting %j lets go of it', (other) => {
    select(other);
    expect(editor().selection.marker).toBeUndefined();
  });
});

test('frames that are apart each move one place, and close up at the end', () => {
  const order = () =>
    currentAnimation()
      .frames.map(({ id }) => id[1])
      .join('');
  select({ frameIds: ['f2', 'f6'] });
  const orders = ['Right', 'Right', 'Left'].map((side) => {
    press(`Alt+${side}`);
    return order();
  });
  expect(orders).toEqual(['1324576', '1342576', '1324567']);
});

test('what plays next is set for all selected animations', () => {
  edit('add entry', ({ sets }) => void sets[0].entries.push({ id: 'e3', animation: 'a2', name: 'again' }));
  select({ animationIds: ['a1', 'a2'] });
  chooseNext('e3');
  expect(editor().project.sets[0].entries.map(({ next }) => next)).toEqual(['e3', 'e3', undefined]);
});

describe('the stage shows the frame that is edited', () => {
  const shown = () => [playhead.shown.player.frame, playhead.shown.player.visible, playhead.shown.unseen];

  test('when the animation ends before it', () => {
    open({ repeatFor: 250 });
    select({ frameIds: ['f5'] });
    expect(shown()).toEqual([4, true, 'cut off']);
    press('Right');
    expect([editor().selection.frameIds, shown()]).toEqual([['f6'], [5, true, 'cut off']]);
  });

  test('in a hidden delay, and after a hidden end', () => {
    open({ delay: 300, fill: 'none' });
    playhead.goToStart();
    expect(shown()).toEqual([0, true, 'hidden']);
    playhead.seek(playhead.player.timeline.duration);
    expect(shown()).toEqual([6, true, 'hidden']);
  });

  test('after a scrub that leaves the selection, while one within it keeps it', () => {
    select({ frameIds: ['f1', 'f2'] });
    playhead.seekInFrame(0, 0.5);
    expect(editor().selection.frameIds).toEqual(['f1', 'f2']);
    playhead.seekInFrame(4, 0.5);
    press('Shift+B');
    expect(currentAnimation().frames.map(({ poses }) => poses[0].boxes.length)).toEqual([0, 1, 0, 0, 1, 0, 0]);
  });
});

describe('redo stays', () => {
  beforeEach(() => {
    runAction('frames.duplicate');
    undo();
  });
  const history = () => [editor().past.length, editor().future.map(({ label }) => label)];

  test('after a new marker is cancelled', () => {
    press('M');
    abandonNewMarker();
    expect([markers(), history()]).toEqual([',step+dust,,,,,', [0, ['duplicate frame']]]);
  });

  test('after nudges that end where they began', () => {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    for (const side of ['Right', 'Right', 'Left', 'Left']) press(`Mod+${side}`);
    clock.mockRestore();
    expect(history()).toEqual([0, ['duplicate frame']]);
  });
});

test('cancelling a rename keeps the marker, even if adding it was the last edit', () => {
  press('M');
  nameMarker();
  abandonNewMarker();
  expect(markers()).toBe(',step+dust+marker,,,,,');
});

test('Play-test’s first zoom has room for the widest animation, flipped either way', () => {
  const project = sheetProject();
  project.animations[1].frames[1].poses[0].offset = [90, 0];
  openDocument(project, null);
  sceneCamera.resize({ width: 600, height: 400 });
  expect(sceneCamera.toArt({ x: 0, y: 0 }).x).toBeLessThan(-94);
  expect(sceneCamera.toArt({ x: 600, y: 0 }).x).toBeGreaterThan(94);
});
