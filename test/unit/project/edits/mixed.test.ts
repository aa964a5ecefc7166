import fc from 'fast-check';
import { freeze, produce } from 'immer';
import { expect, test } from 'vitest';
import { bakeProject } from '../../../../shared/bake/bake.ts';
import { findWarnings } from '../../../../shared/check/check.ts';
import { findErrors } from '../../../../shared/check/errors.ts';
import type { Art } from '../../../../shared/import/art.ts';
import { linkTo } from '../../../../shared/import/load-source.ts';
import { animateLines, sliceSheet } from '../../../../shared/import/sheet.ts';
import { consequencesOf } from '../../../../shared/project/consequences.ts';
import { addSkin } from '../../../../shared/project/edits/skins.ts';
import { addSource } from '../../../../shared/project/edits/sources.ts';
import { isEqual } from '../../../../shared/project/equality.ts';
import { integrityProblem } from '../../../../shared/project/integrity.ts';
import { parseProject } from '../../../../shared/project/parse.ts';
import { findById, posesOf, spriteIdsIn } from '../../../../shared/project/queries.ts';
import type { Project, Source } from '../../../../shared/project/schema.ts';
import { serializeProject } from '../../../../shared/project/serialize.ts';
import { UserError } from '../../../../shared/project/user-error.ts';
import { applyRevision } from '../../../../shared/revise/apply.ts';
import { compareArt } from '../../../../shared/revise/compare.ts';
import { loadSet } from '../../../../shared/runtime/index.ts';
import { applySlicing } from '../../../../shared/slice/sprites.ts';
import { bySize } from '../../../support/projects.ts';
import { file, imported, tag } from '../../revise/animated-files.ts';
import { figures, sheetOf } from '../../revise/support.ts';
import { editsOf, type Pick, pickerFrom } from './any-edit.ts';

const PATH = '/game/hero.flipbake';
const [RUNS, STEPS] = [30, 60];

const SIX = figures(6);
const sheet = (drawings: typeof SIX, columns: number): Art => ({ images: [sheetOf(drawings, columns)], notices: [] });

/** The saves of each source's file. A run starts from the first. */
const SAVES: Record<string, Art[]> = {
  src1: [
    file('ABCDE', [tag('walk', 0, 2), tag('jump', 3, 4)]),
    file('ANBCE', [tag('walk', 0, 3), tag('jump', 4, 4)], [40, 50]),
    file('CbADE', [tag('stroll', 0, 2, { repeat: 2 }), tag('fall', 1, 4)]),
    file('AB', [tag(undefined, 0, 1)]),
  ],
  src2: [sheet(SIX, 3), sheet(SIX.toReversed(), 3), sheet(SIX.slice(2), 2)],
};

function start(): Project {
  const project = imported();
  const id = addSource(project, linkTo('/game/sheet.png'), [96, 64]);
  applySlicing(project, id, sliceSheet(SAVES.src2[0].images[0], bySize(32, 32)));
  animateLines(project, 'set1', project.sources[1].sprites, { by: 'row' });
  const values = [{ name: 'walk', value: 1 }];
  project.animations[0].frames[0].poses[0].boxes.push({ name: 'hit', x: 1, y: 2, width: 3, height: 4, values });
  addSkin(project.sets[0], 'gold', { source: id, path: '/game/gold.png', sequence: [] });
  project.sets[0].playtest.attachments.push({ point: 'hand', sprite: 's4' });
  return freeze(project, true);
}

/** They leave in `onDisk` the art that the project then follows. */
function artEditsOf(project: Project, pick: Pick, onDisk: Record<string, Art>) {
  return {
    reslice() {
      const slicing = pick([bySize(32, 32), bySize(16, 32), bySize(64, 64), { by: 'islands', merge: 0 } as const]);
      applySlicing(project, 'src2', sliceSheet(onDisk.src2.images[0], slicing));
    },
    revise() {
      const source = pick(project.sources);
      const art = pick(SAVES[source.id]);
      applyRevision(project, source.id, compareArt(source, art, { usedIds: [...spriteIdsIn(project.animations)] }));
      onDisk[source.id] = art;
    },
  };
}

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
  expect([...unused], 'edits that never changed anything').toEqual([]);
});
