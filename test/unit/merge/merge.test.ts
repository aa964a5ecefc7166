import { describe, expect, test } from 'vitest';
import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { animateLines, sliceSheet } from '../../../shared/import/sheet.ts';
import { withConflictMarks } from '../../../shared/merge/conflict-marks.ts';
import { mergeProjects } from '../../../shared/merge/merge.ts';
import * as animations from '../../../shared/project/edits/animations.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { deleteFrames, insertSprites, moveFrames, setDurations } from '../../../shared/project/edits/frames.ts';
import { replaceSprite, setPivots } from '../../../shared/project/edits/poses.ts';
import { addEntry, addSet, createProject, setNextEntry } from '../../../shared/project/edits/sets.ts';
import { addSkin } from '../../../shared/project/edits/skins.ts';
import { addSoundMarker } from '../../../shared/project/edits/sounds.ts';
import { addSource, removeSource } from '../../../shared/project/edits/sources.ts';
import { spriteIdsIn } from '../../../shared/project/queries.ts';
import { applyRevision } from '../../../shared/revise/apply.ts';
import { compareArt } from '../../../shared/revise/compare.ts';
import { applySlicing } from '../../../shared/slice/sprites/apply-slicing.ts';
import { fiveSprites } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { file, imported, tag } from '../revise/animated-files.ts';
import { changed, durationsOf, mergeEdits, namesIn, type Recipe } from './support.ts';

const retime = (frame: string, ms: number) => (project) => setDurations(project.animations[0], [frame], ms);
const duplicate = (id: string) => (project) => animations.duplicateAnimation(project, id, 'set1');
const box = (name: string, x = 1) => ({ name, x, y: 2, width: 3, height: 4, values: [] });
const firstPose = (project) => project.animations[0].frames[0].poses[0];

const addSheet = (path: string) => (project) => {
  const id = addSource(project, linkTo(path), [24, 16]);
  applySlicing(project, id, sliceSheet(fiveSprites(), bySize(8, 8)));
  animateLines(project, 'set1', project.sources.at(-1).sprites, { by: 'row' });
};

/** The file of each animation's first drawing. */
const sheetsShown = ({ animations, sources }) =>
  animations.map(
    ({ frames }) => sources.find((it) => it.sprites.some(({ id }) => id === frames[0].poses[0].sprite)).path,
  );

function mergeCleanly(ours: Recipe, theirs: Recipe, base?) {
  const merge = mergeEdits(ours, theirs, base);
  expect(merge.conflicts).toEqual([]);
  return merge.ours;
}

describe('both sides get their changes', () => {
  test('when one stops playing a sound that the other plays on a new frame', () => {
    const play = (frame, path) => (project) => addSoundMarker(project, project.animations[0].frames[frame], path);
    const silence = (project) => {
      [project.animations[0].frames[0].markers, project.sounds] = [[], []];
      play(2, '/game/step.ogg')(project);
    };
    const base = changed(sheetProject(), play(0, '/game/hit.wav'));
    const { animations, sounds } = mergeCleanly(silence, play(1, '/game/hit.wav'), base);
    const pathOf = ({ sound }) => sounds.find(({ id }) => id === sound).path;
    expect(animations[0].frames.map(({ markers }) => markers.map(pathOf))).toEqual([
      [],
      ['/game/hit.wav'],
      ['/game/step.ogg'],
    ]);
  });

  test('to different frames, and to different fields of one frame', () => {
    const merged = mergeCleanly(retime('f1', 40), (project) => {
      retime('f3', 70)(project);
      project.animations[0].frames[0].markers.push({ name: 'step' });
    });
    expect(durationsOf(merged)).toEqual([40, 100, 70]);
    expect(merged.animations[0].frames[0].markers).toEqual([{ name: 'step' }]);
  });

  test('when one moves a frame and the other retimes it or inserts after it', () => {
    const merged = mergeCleanly(
      (project) => {
        retime('f1', 40)(project);
        insertSprites(project.animations[0], ['s5'], 1, 55);
      },
      (project) => moveFrames(project.animations[0], ['f1'], 3),
    );
    expect(durationsOf(merged)).toEqual([100, 100, 40, 55]);
  });

  test('when both insert frames at one place, each run staying together', () => {
    const insert = (ms) => (project) => insertSprites(project.animations[0], ['s4', 's5'], 1, ms);
    expect(durationsOf(mergeCleanly(insert(1), insert(2)))).toEqual([100, 1, 1, 2, 2, 100, 100]);
  });

  test('when one gives an animation facings and the other draws a box on it', () => {
    const merged = mergeCleanly(
      (project) => setWays(project.animations[0], 2),
      (project) => firstPose(project).boxes.push(box('hurt')),
    );
    expect(firstPose(merged)).toMatchObject({ facing: 'right', boxes: [box('hurt')] });
  });

  test.each([
    ['random ids', (project) => project],
    ['the counters of format 1', withCountedIds],
  ])('when each adds a sheet, with %s', (_, number) => {
    const add = (path) => (project) => [addSheet(path)(project), number(project)];
    const { ours, conflicts, notes } = mergeEdits(add('/game/a.png'), add('/game/b.png'));
    expect(conflicts).toEqual([]);
    expect(sheetsShown(ours)).toEqual(['hero', 'hero', 'a', 'a', 'b', 'b'].map((name) => `/game/${name}.png`));
    expect(namesIn(ours)).toEqual(['row 1', 'row 2', 'row 3', 'row 4', 'row 5', 'row 6']);
    expect(ours.sets[0].entries.map((entry) => entry.animation)).toEqual(ours.animations.map(({ id }) => id));
    expect(notes[0]).toBe('two animations in the set "hero" were named "row 3", so theirs has become "row 5"');
  });

  test('when each duplicates the same animation', () => {
    expect(namesIn(mergeCleanly(duplicate('a1'), duplicate('a1')))).toEqual(['row 1', 'row 3', 'row 4', 'row 2']);
  });

  test('when each gives a new set its own "run", under that name in both sets', () => {
    const add = (set) => (project) =>
      animations.addAnimation(project, addSet(project, set), { name: 'run', sprites: ['s1'] });
    const merged = mergeCleanly(add('cat'), add('dog'));
    expect([namesIn(merged, 1), namesIn(merged, 2)]).toEqual([['run'], ['run']]);
  });
});

describe('what both sides did is there once', () => {
  test('when each followed the same change of the art', () => {
    const art = file('ANBCDEF', [tag('walk', 0, 3), tag('jump', 4, 5), tag('fall', 6, 6)]);
    const follow = (project) => {
      const usedIds = [...spriteIdsIn(project.animations)];
      applyRevision(project, 'src1', compareArt(project.sources[0], art, { usedIds }));
    };
    const merged = mergeCleanly(follow, (project) => [follow(project), retime('f3', 70)(project)], imported());
    expect([namesIn(merged), durationsOf(merged)]).toEqual([
      ['walk', 'jump', 'fall'],
      [100, 100, 100, 70],
    ]);
    expect(merged.sources[0].sprites).toHaveLength(7);
  });

  test('when each gained two showings of one frame of a file, and one side retimed the second', () => {
    const gain = (ms) => (project) => {
      insertSprites(project.animations[0], ['s4', 's4'], 3, 80);
      for (const frame of project.animations[0].frames.slice(3))
        frame.origin = { source: 'src1', index: 0, duration: 80 };
      project.animations[0].frames[4].duration = ms;
    };
    expect(durationsOf(mergeCleanly(gain(80), gain(50)))).toEqual([100, 100, 100, 80, 50]);
  });

  test('when each linked the same sheet', () => {
    const merged = mergeCleanly(addSheet('/game/a.png'), addSheet('/game/a.png'));
    expect(merged.sources.map(({ sprites }) => sprites.length)).toEqual([5, 5]);
    expect([namesIn(merged), durationsOf(merged, 2).length]).toEqual([['row 1', 'row 2', 'row 3', 'row 4'], 3]);
  });

  test('when each created the project, so that a retiming is a conflict and not a second animation', () => {
    const [base, ours, theirs] = [createProject(), sheetProject(), changed(sheetProject(), retime('f2', 70))];
    const merge = mergeProjects({ base, ours, theirs });
    expect(merge.conflicts).toEqual(['animation "row 1", frame 2, duration: ours has 100, and theirs has 70']);
    expect(merge.theirs).toEqual(theirs);
  });

  test("when each linked the same sheet, and their skin's drawings follow its sprites' ids", () => {
    const addSkinned = (project) => {
      addSheet('/game/a.png')(project);
      const { id, sprites } = project.sources[1];
      const sheet = { source: id, path: '/game/b.png', sequence: [], drawings: { [sprites[0].id]: 'ab' } };
      addSkin(project.sets[0], 'gold', sheet);
    };
    const { sources, sets } = mergeCleanly(addSheet('/game/a.png'), addSkinned);
    expect(sets[0].skins[0].sheets[0].drawings).toEqual({ [sources[1].sprites[0].id]: 'ab' });
  });

  test('when one commit is on both, and one side has edited it since', () => {
    const base = sheetProject();
    const ours = changed(base, duplicate('a1'));
    const theirs = changed(ours, (project) => animations.setAnimationOption(project.animations[1], 'gap', 50));
    expect(mergeProjects({ base, ours, theirs }).ours.animations).toHaveLength(3);
  });
});

describe('a colour key', () => {
  const area = (x) => ({ image: 0, x, y: 2, width: 1, height: 1, look: 'a' });
  const keyed = (flipped?) =>
    changed(sheetProject(), ({ sources }) => {
      sources[0].key = { color: '#ffffff', tolerance: 0, ...(flipped && { flipped }) };
    });
  const flip =
    (...places) =>
    (project) => {
      const [{ key, sprites }] = project.sources;
      key.flipped = places.length > 0 ? places.map(area) : undefined;
      sprites[0].hash = `with ${places}`;
    };

  test.each([
    ['flip different areas of one sprite', undefined, [1], [3], [1, 3]],
    ['flip one area, and one flips another', undefined, [1], [1, 3], [1, 3]],
    ['take a flip back and make one', [1], [], [1, 3], [3]],
    ['take a flip back each', [1, 3], [1], [3], undefined],
  ])('merges where the sides %s', (_, base, ours, theirs, merged) => {
    const { sources } = mergeCleanly(flip(...ours), flip(...theirs), keyed(base?.map(area)));
    expect(sources[0].key.flipped).toEqual(merged?.map(area));
  });

  test('conflicts where one side flips an area, and the other reverses what a flip means', () => {
    const clearAll = (project) => Object.assign(project.sources[0].key, { enclosed: 'clear' });
    expect(mergeEdits(flip(1), clearAll, keyed()).conflicts).toEqual(['sheet "hero.png", key: both sides changed it']);
  });
});

describe('a conflict', () => {
  test('is named by animation and field, and each result has one side of it and all other changes', () => {
    const { ours, theirs, conflicts } = mergeEdits(
      (project) => [retime('f2', 40)(project), retime('f1', 1)(project)],
      (project) => [retime('f2', 70)(project), retime('f3', 3)(project)],
    );
    expect(conflicts).toEqual(['animation "row 1", frame 2, duration: ours has 40, and theirs has 70']);
    expect([durationsOf(ours), durationsOf(theirs)]).toEqual([
      [1, 40, 3],
      [1, 70, 3],
    ]);
  });

  test('over a deleted animation that the other side lists in a new set never plays another', () => {
    const { ours, theirs, conflicts } = mergeEdits(
      (project) => [animations.deleteAnimation(project, 'a2'), duplicate('a1')(project)],
      (project) => addEntry(project, addSet(project, 'boss'), 'a2'),
    );
    expect(conflicts).toEqual(['set "boss", entry 1: theirs uses the animation "row 2", and ours deleted it']);
    expect(ours.sets[1].entries).toEqual([]);
    expect(theirs.sets[1].entries).toMatchObject([{ animation: 'a2' }]);
    expect(theirs.animations.find(({ id }) => id === 'a2').frames).toEqual(sheetProject().animations[1].frames);
  });

  describe('over an animation whose counter format 1 gave to another', () => {
    const replace = (project) => {
      animations.deleteAnimation(project, 'a2');
      animations.addAnimation(project, 'set1', { name: 'die', sprites: ['s1', 's2'] });
      expect(withCountedIds(project).sets[0].entries[1]).toEqual({ id: 'e2', animation: 'a2' });
    };

    test.each<[string, Recipe]>([
      ['animation "row 2": ours deleted it, and theirs changed it', (it) => setDurations(it.animations[1], ['f1'], 7)],
      ['theirs uses the animation "row 2", and ours deleted it', (it) => addEntry(it, addSet(it, 'boss'), 'a2')],
      ['theirs uses the animation "row 2", and ours deleted it', (it) => setNextEntry(it.sets[0], 'e1', 'e2')],
    ])('says: %s', (message, edit) => {
      const { conflicts, ours } = mergeEdits(replace, edit);
      expect(conflicts).toEqual([expect.stringContaining(message)]);
      expect([namesIn(ours), durationsOf(ours, 1)]).toEqual([
        ['row 1', 'die'],
        [100, 100],
      ]);
    });

    test('does not arise if the other side left it alone', () => {
      expect(namesIn(mergeCleanly(retime('f1', 40), replace))).toEqual(['row 1', 'die']);
    });
  });

  test('over a deleted sheet and its animations can be settled by having them back, in their set', () => {
    const { ours, theirs, conflicts } = mergeEdits(
      (project) => {
        for (const id of ['a1', 'a2']) animations.deleteAnimation(project, id);
        removeSource(project, 'src1');
      },
      retime('f1', 40),
    );
    expect(conflicts[0]).toBe('animation "row 1": ours deleted it, and theirs changed it');
    expect([ours.sources, ours.animations]).toEqual([[], []]);
    expect([theirs.sources, namesIn(theirs)]).toEqual([sheetProject().sources, ['row 1']]);
  });

  test('is what changes of both sides to markers of one name are, since those cannot be told apart', () => {
    const markersOf = (project) => project.animations[0].frames[0].markers;
    const base = changed(sheetProject(), (it) =>
      markersOf(it).push({ name: 'a', payload: 1 }, { name: 'a', payload: 2 }),
    );
    const { conflicts } = mergeEdits(
      (it) => markersOf(it).shift(),
      (it) => markersOf(it).pop(),
      base,
    );
    expect(conflicts).toEqual(['animation "row 1", frame 1, markers: both sides changed them']);
  });

  const option = (name, value) => (project) => animations.setAnimationOption(project.animations[0], name, value);
  const rename = (id) => (project) => animations.renameAnimation(project, id, 'dash');
  test.each<[string, Recipe, Recipe]>([
    [
      'animation "row 1", frame 1, box "hit", x: ours has 1, and theirs has 5',
      (project) => firstPose(project).boxes.push(box('hit')),
      (project) => firstPose(project).boxes.push(box('hit', 5)),
    ],
    [
      'animation "row 1", frame 2: ours changed it, and theirs deleted it',
      retime('f2', 40),
      (project) => deleteFrames(project.animations[0], ['f2']),
    ],
    [
      'animation "row 1", frames: each side put them in another order',
      (project) => moveFrames(project.animations[0], ['f1'], 3),
      (project) => moveFrames(project.animations[0], ['f3'], 0),
    ],
    ['animation "row 1", repeat and repeatFor: ours has', option('repeat', 2), option('repeatFor', 500)],
    [
      'animation "row 1": with the changes of both sides, frame 4 of animation "row 1" needs one pose for each of right',
      (project) => setWays(project.animations[0], 2),
      (project) => insertSprites(project.animations[0], ['s5']),
    ],
    [
      'set "hero", animation "row 1": ours uses the animation "row 2", and theirs deleted it',
      (project) => setNextEntry(project.sets[0], 'e1', 'e2'),
      (project) => animations.deleteAnimation(project, 'a2'),
    ],
    ['two animations in the set "hero" were named "dash", so theirs has become "dash 2"', rename('a1'), rename('a2')],
    [
      'animation "row 1", boxes and points: theirs placed them on sprites that ours cut anew or replaced',
      (project) => applySlicing(project, 'src1', sliceSheet(fiveSprites(), { by: 'islands', merge: 0 })),
      (project) => firstPose(project).boxes.push(box('hit')),
    ],
    [
      'animation "row 1", boxes and points: theirs placed them',
      (project) => Object.assign(project.sources[0].sprites[0], { x: 1, ink: [0, 0, 1, 1] }),
      (project) => firstPose(project).boxes.push(box('hit')),
    ],
    [
      'animation "row 1", boxes and points: ours placed them',
      (project) => firstPose(project).boxes.push(box('hit')),
      (project) => [setPivots(project, ['s5'], () => [0, 0]), replaceSprite(project, firstPose(project), 's5')],
    ],
    [
      'sheet "hero.png", pivots: ours placed them',
      (project) => setPivots(project, ['s1'], () => [1, 1]),
      (project) => Object.assign(project.sources[0].sprites[0], { width: 4, height: 4 }),
    ],
  ])('says: %s', (message, ours, theirs) => {
    expect(mergeEdits(ours, theirs).conflicts).toEqual([expect.stringContaining(message)]);
  });
});

test('conflict marks go round the lines that differ', () => {
  expect(withConflictMarks('a\nb\nc\nd\n', 'a\nB\nc\n')).toBe(
    'a\n<<<<<<< ours\nb\n=======\nB\n>>>>>>> theirs\nc\n<<<<<<< ours\nd\n=======\n>>>>>>> theirs\n',
  );
});
