/** Finds the frames that show a drawing on a page. */

import type { ReportedDrawing } from '../../../shared/bake/atlas-report.ts';
import { findById } from '../../../shared/project/queries.ts';
import type { Pose } from '../../../shared/project/schema.ts';
import { editor } from '../../core/document/editor.ts';
import { goToEdit } from '../../core/modes/switch-mode.ts';
import { shownAtlas, useAtlasPointing } from './atlas-state.ts';

const MOST_NAMED = 4;

/** Lists uses such as "run frame 3", with the chosen animation's first. */
function usesOf({ animationIds, spriteIds }: ReportedDrawing) {
  const { chosenId } = useAtlasPointing.getState();
  const showsIt = ({ sprite }: Pose) => sprite !== undefined && spriteIds.includes(sprite);
  const uses = animationIds.flatMap((animationId) => {
    const frames = findById(editor().project.animations, animationId)?.frames ?? [];
    const index = frames.findIndex(({ poses }) => poses.some(showsIt));
    if (index < 0) return [];
    const name = shownAtlas()?.animations.find((cost) => cost.animationId === animationId)?.name;
    const { id: frameId, poses } = frames[index];
    return { animationId, frameId, facing: poses.find(showsIt)?.facing, text: `${name} frame ${index + 1}` };
  });
  return uses.sort((a, b) => Number(b.animationId === chosenId) - Number(a.animationId === chosenId));
}

/** Such as "32 × 40 · idle frame 1, run frame 3". */
export function describeDrawing(drawing: ReportedDrawing): string {
  const texts = usesOf(drawing).map(({ text }) => text);
  const more = texts.length > MOST_NAMED ? ` and ${texts.length - MOST_NAMED} more` : '';
  return `${drawing.width} × ${drawing.height} · ${texts.slice(0, MOST_NAMED).join(', ')}${more}`;
}

export function editDrawing(drawing: ReportedDrawing): void {
  const [use] = usesOf(drawing);
  if (use) goToEdit(use.animationId, use.frameId, use.facing);
}
