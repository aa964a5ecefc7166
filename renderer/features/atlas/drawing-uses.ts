/** Finds the frames that show a drawing on a page. */

import type { ReportedDrawing } from '../../../shared/bake/atlas-report.ts';
import type { MemberId } from '../../../shared/project/atlases.ts';
import { partSpriteId } from '../../../shared/project/parts.ts';
import { findById, partsOf } from '../../../shared/project/queries.ts';
import type { Pose } from '../../../shared/project/schema.ts';
import { currentSet, editor, select } from '../../core/document/editor.ts';
import { goToEdit } from '../../core/modes/switch-mode.ts';
import { enteringSet } from '../library/index.ts';
import { listAnimations, listedMembers, shownAtlas, useAtlasPointing } from './atlas-state.ts';

const MOST_NAMED = 4;

/** Lists uses such as "run frame 3", with the chosen animation's first. */
function usesOf({ animationIds, spriteIds }: ReportedDrawing) {
  const { chosenId } = useAtlasPointing.getState();
  const parts = partsOf(currentSet() ?? { slots: [] });
  const showsIt = ({ sprite = '' }: Pose) =>
    spriteIds.includes(sprite) || parts.some((part) => spriteIds.includes(partSpriteId(part, sprite)));
  const uses = animationIds.flatMap((animationId) => {
    const frames = findById(editor().project.animations, animationId)?.frames ?? [];
    const index = frames.findIndex(({ poses }) => poses.some(showsIt));
    if (index < 0) return [];
    const name = shownAtlas()?.animations.find((cost) => cost.id === animationId)?.name;
    const { id: frameId, poses } = frames[index];
    return { animationId, frameId, facing: poses.find(showsIt)?.facing, text: `${name} frame ${index + 1}` };
  });
  return uses.sort((a, b) => Number(b.animationId === chosenId) - Number(a.animationId === chosenId));
}

const membersShowing = ({ memberIds }: ReportedDrawing) =>
  shownAtlas()?.shared?.members.filter(({ id }) => memberIds.includes(id)) ?? [];

/** Such as "32 × 40 · idle frame 1, run frame 3", or on shared pages "32 × 40 · smith, smith-red". */
export function describeDrawing(drawing: ReportedDrawing): string {
  const frames = listedMembers() ? [] : usesOf(drawing).map(({ text }) => text);
  const texts = frames.length > 0 ? frames : membersShowing(drawing).map(({ name }) => name);
  const more = texts.length > MOST_NAMED ? ` and ${texts.length - MOST_NAMED} more` : '';
  return `${drawing.width} × ${drawing.height} · ${texts.slice(0, MOST_NAMED).join(', ')}${more}`;
}

/** Goes from a set or skin to the costs of its animations, and from an animation to editing it. */
export function openCost(id: string): void {
  const member = findById(listedMembers() ?? [], id);
  if (member) openMember(member);
  else goToEdit(id);
}

function openMember({ setId, skinId }: MemberId): void {
  select({ ...enteringSet(setId), skinId });
  listAnimations(true);
}

/** A drawing of another set or skin leads to that first. */
export function editDrawing(drawing: ReportedDrawing): void {
  const [use] = usesOf(drawing);
  if (use) goToEdit(use.animationId, use.frameId, use.facing);
  else for (const member of membersShowing(drawing).slice(0, 1)) openMember(member);
}
