import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { bakeProject } from '../../../../shared/bake/bake.ts';
import { isEqual } from '../../../../shared/base/equality.ts';
import { UserError } from '../../../../shared/base/errors.ts';
import { consequencesOf } from '../../../../shared/check/consequences.ts';
import { findErrors } from '../../../../shared/check/errors.ts';
import { findWarnings } from '../../../../shared/check/warnings/find-warnings.ts';
import type { Art } from '../../../../shared/import/formats/art.ts';
import { integrityProblem } from '../../../../shared/project/file/integrity.ts';
import { parseProject } from '../../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../../shared/project/file/serialize.ts';
import { findById, posesOf } from '../../../../shared/project/queries.ts';
import type { Project, Source } from '../../../../shared/project/schema.ts';
import { loadSet } from '../../../../shared/runtime/index.ts';
import { editsOf, pickerFrom } from './any-edit.ts';

import { artEditsOf, SAVES, start } from './art-edits.ts';

const PATH = '/game/hero.flipbake';
const [RUNS, STEPS] = [30, 60];

/** What a file may hold if it was edited by hand, but no edit should leave. */
function looseEnds(project: Project): unknown[] {
  const entries = project.sets.flatMap((set) => set.entries);
  const frames = project.animations.flatMap((animation) => animation.frames);
  const subjects = [...entries, ...project.animations, ...frames, ...project.animations.flatMap(posesOf)];
  return [
    ...project.sets.flatMap((set) => set.entries.filter(({ next }) => next && !findById(set.entries, next))),
    ...subjects.filter(({ dismissed }) => dismissed && new Set(dismissed).size !== (dismissed.length || 1)),
  ];
}

async function expectToSaveAndBake(project: Project, load: (source: Source) => Promise<Art['images']>) {
  expect(isEqual(parseProject(Buffer.from(serializeProject(project, PATH)), PATH), project)).toBe(true);
  if (project.sets.every(({ entries }) => entries.length === 0)) return;
  const errors = (await findErrors(project, load)).map(({ fault }) => fault);
  const baking = bakeProject(project, load);
  if (errors.length > 0) await expect(baking).rejects.toThrow(UserError);
  else for (const { blob } of (await baking).sets) expect(loadSet(blob.bytes).animations).not.toEqual([]);
}

test('any mix of edits leaves a project that saves, opens unchanged, and bakes unless it lists an error', async () => {
  const first = start();
  const unused = new Set(Object.keys({ ...editsOf(first, pickerFrom(Number), []), ...artEditsOf(first, Object, {}) }));
  const names = [...unused, 'revise', 'revise', 'reslice', 'placeShape', 'placeShape', 'setWays', 'setDismissed'];

  async function run(numbers: Iterator<number>) {
    const pick = pickerFrom(() => numbers.next().value);
    const onDisk = { src1: SAVES.src1[0], src2: SAVES.src2[0] };
    const load = async ({ id }: Source) => onDisk[id].images;
    let project = first;
    for (let step = 1; step <= STEPS; step++) {
      const [name, before] = [pick(names), project];
      const { open = [], dismissed = [] } = /Dismissed|Gap/.test(name) ? await findWarnings(project, load) : {};
      try {
        project = produce(before, (draft) => {
          ({ ...editsOf(draft, pick, [...open, ...dismissed]), ...artEditsOf(draft, pick, onDisk) })[name]();
        });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
      if (!isEqual(project, before)) unused.delete(name);
      expect([integrityProblem(project), looseEnds(project)], name).toEqual([undefined, []]);
      expect(consequencesOf(before, project, first).join(), name).not.toContain('undefined');
      if (step % 20 === 0) await expectToSaveAndBake(project, load);
    }
  }

  const numbers = fc.infiniteStream(fc.noBias(fc.nat()));
  await fc.assert(fc.asyncProperty(numbers, run), { seed: 6, numRuns: RUNS });
  // A rare edit may need more runs to find something to change.
  for (let seed = 7; seed < 40 && unused.size > 0; seed++)
    await fc.assert(fc.asyncProperty(numbers, run), { seed, numRuns: 3 });
  expect([...unused], 'edits that never changed anything').toEqual([]);
});
