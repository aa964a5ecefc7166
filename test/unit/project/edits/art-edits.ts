import { freeze } from 'immer';
import { withCountedIds } from '../../../../examples/knight/draw/counted-ids.ts';
import type { Art } from '../../../../shared/import/formats/art.ts';
import { linkTo } from '../../../../shared/import/load-source.ts';
import { animateLines, sliceSheet } from '../../../../shared/import/sheet.ts';
import { addSkin } from '../../../../shared/project/edits/skins.ts';
import { addSource } from '../../../../shared/project/edits/sources.ts';
import { spriteIdsIn } from '../../../../shared/project/queries.ts';
import type { Project } from '../../../../shared/project/schema.ts';
import { applyRevision } from '../../../../shared/revise/apply.ts';
import { compareArt } from '../../../../shared/revise/compare.ts';
import { applySlicing } from '../../../../shared/slice/sprites/apply-slicing.ts';
import { bySize } from '../../../support/projects.ts';
import { file, imported, tag } from '../../revise/animated-files.ts';
import { figures, sheetOf } from '../../revise/support.ts';
import type { Pick } from './any-edit.ts';

const SIX = figures(6);
const sheet = (drawings: typeof SIX, columns: number): Art => ({ images: [sheetOf(drawings, columns)], notices: [] });

/** The saves of each source's file. A run starts from the first. */
export const SAVES: Record<string, Art[]> = {
  src1: [
    file('ABCDE', [tag('walk', 0, 2), tag('jump', 3, 4)]),
    file('ANBCE', [tag('walk', 0, 3), tag('jump', 4, 4)], [40, 50]),
    file('CbADE', [tag('stroll', 0, 2, { repeat: 2 }), tag('fall', 1, 4)]),
    file('AB', [tag(undefined, 0, 1)]),
  ],
  src2: [sheet(SIX, 3), sheet(SIX.toReversed(), 3), sheet(SIX.slice(2), 2)],
};

export function start(): Project {
  const project = imported();
  const id = addSource(project, linkTo('/game/sheet.png'), [96, 64]);
  applySlicing(project, id, sliceSheet(SAVES.src2[0].images[0], bySize(32, 32)));
  animateLines(project, 'set1', project.sources[1].sprites, { by: 'row' });
  const values = [{ name: 'walk', value: 1 }];
  project.animations[0].frames[0].poses[0].boxes.push({ name: 'hit', x: 1, y: 2, width: 3, height: 4, values });
  addSkin(project.sets[0], 'gold', { source: id, path: '/game/gold.png', sequence: [] });
  const parts = [{ id: 'p1', name: 'torch', sheets: [], hung: { point: 'hand', sprite: 's4' } }];
  project.sets[0].slots.push({ id: 'o1', name: 'held', behind: false, parts });
  return freeze(withCountedIds(project), true);
}

/** They leave in `onDisk` the art that the project then follows. */
export function artEditsOf(project: Project, pick: Pick, onDisk: Record<string, Art>) {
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
