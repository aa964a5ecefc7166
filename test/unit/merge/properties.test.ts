import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isEqual } from '../../../shared/base/equality.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { mergeProjects } from '../../../shared/merge/merge.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { findById, posesOf } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { editsOf, type Pick, pickerFrom } from '../project/edits/any-edit.ts';
import { artEditsOf, SAVES, start } from '../project/edits/art-edits.ts';
import { changed } from './support.ts';

const PATH = '/game/hero.flipbake';
const RUNS = 150 * Number(process.env.FLIPBAKE_FUZZ ?? 1);
const FIRST = start();
const ALL_EDITS = Object.keys({ ...editsOf(FIRST, Object, []), ...artEditsOf(FIRST, Object, {}) });

const saved = (project: Project) => parseProject(Buffer.from(serializeProject(project, PATH)), PATH);

function edited(project: Project, pick: Pick, names: string[], count: number): Project {
  const onDisk = { src1: SAVES.src1[0], src2: SAVES.src2[0] };
  let result = project;
  for (let step = 0; step < count; step++) {
    try {
      result = changed(result, (draft) =>
        ({ ...editsOf(draft, pick, []), ...artEditsOf(draft, pick, onDisk) })[pick(names)](),
      );
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return saved(result);
}

function forAnyPicks(check: (pick: Pick) => void): void {
  const numbers = fc.infiniteStream(fc.noBias(fc.nat()));
  const property = fc.property(numbers, (stream) => check(pickerFrom(() => stream.next().value)));
  fc.assert(property, { seed: 14, numRuns: RUNS });
}

/** What an artist has put on frames and animations, each under an address that needs no merging to compare. */
function workIn({ animations }: Project): Map<string, unknown> {
  const work = new Map<string, unknown>();
  for (const { id, frames, delay, gap, style, order, easing } of animations) {
    for (const [name, value] of Object.entries({ delay, gap, style, order, easing })) work.set(`${id} ${name}`, value);
    for (const frame of frames) {
      work.set(`${id} ${frame.id} duration`, frame.duration);
      for (const name of new Set(frame.markers.map(({ name }) => name)))
        work.set(`${id} ${frame.id} marker ${name}`, true);
    }
  }
  return work;
}

test('random edits on two branches merge to valid projects that lose no change, unless they conflict', () => {
  const outcomes = { clean: 0, conflicting: 0, whole: 0 };
  forAnyPicks((pick) => {
    const base = edited(FIRST, pick, ALL_EDITS, 8);
    const [ours, theirs] = [0, 1].map(() => edited(base, pick, ALL_EDITS, pick([1, 3, 8])));
    const merge = mergeProjects({ base, ours, theirs });
    for (const project of [merge.ours, merge.theirs]) expect(isEqual(saved(project), project)).toBe(true);
    expect(merge.conflicts.join()).not.toMatch(/undefined|object Object/);
    outcomes[merge.conflicts.length > 0 ? 'conflicting' : 'clean']++;
    if (merge.conflicts.some((conflict) => conflict.startsWith('the whole project'))) outcomes.whole++;

    const swapped = mergeProjects({ base, ours: theirs, theirs: ours });
    expect(swapped.conflicts.length > 0).toBe(merge.conflicts.length > 0);
    // Ours is compared because the ids of theirs may change. With no conflict, the swapped merge covers the other side.
    for (const [side, result] of [
      [ours, merge.ours],
      [theirs, swapped.ours],
    ]) {
      const [before, after] = [workIn(base), workIn(result)];
      const lost = [...workIn(side)].filter(
        ([key, value]) => !isEqual(before.get(key), value) && !isEqual(after.get(key), value),
      );
      expect(lost).toEqual([]);
    }
    const count = ({ animations }: Project) => [animations.length, animations.flatMap(posesOf).length];
    if (merge.conflicts.length === 0) expect(count(swapped.ours)).toEqual(count(merge.ours));
  });
  expect(outcomes.clean).toBeGreaterThan(RUNS / 2);
  expect(outcomes.conflicting).toBeGreaterThan(RUNS / 20);
  expect(outcomes.whole).toBeLessThan(RUNS / 100);
});

test('a branch merged with no change, or with itself, is that branch', () => {
  forAnyPicks((pick) => {
    const base = edited(FIRST, pick, ALL_EDITS, 5);
    const branch = edited(base, pick, ALL_EDITS, 10);
    for (const [ours, theirs] of [
      [branch, base],
      [base, branch],
      [branch, branch],
    ]) {
      const merge = mergeProjects({ base, ours, theirs });
      expect([merge.conflicts, merge.notes, merge.ours]).toEqual([[], [], branch]);
    }
  });
});

test('edits of different animations never conflict, and give each animation as its side has it', () => {
  const names = ALL_EDITS.filter((name) =>
    /Frames|Duration|Marker|Facing$|Ways|Shape|Offsets|Flips|^insert/.test(name),
  );
  forAnyPicks((pick) => {
    const base = edited(FIRST, pick, names, 6);
    const ourIds = new Set(base.animations.filter(() => pick([true, false])).map(({ id }) => id));
    const [ours, theirs] = [true, false].map((isOurs) => {
      const branch = edited(base, pick, names, 10);
      const own = (old) => (ourIds.has(old.id) === isOurs && findById(branch.animations, old.id)) || old;
      return { ...base, animations: base.animations.map(own) };
    });
    const { conflicts, ours: merged } = mergeProjects({ base, ours, theirs });
    expect(conflicts).toEqual([]);
    expect(merged.animations).toEqual(
      base.animations.map(({ id }, at) => (ourIds.has(id) ? ours : theirs).animations[at]),
    );
  });
});
