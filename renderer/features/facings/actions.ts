import { UserError } from '../../../shared/base/errors.ts';
import {
  drawFacing,
  mirrorFacing,
  removeFacings,
  setWays,
  swapFacings,
  unmirrorFacing,
} from '../../../shared/project/edits/facings.ts';
import { keepingOrders } from '../../../shared/project/edits/layer-order.ts';
import { oppositeOf, WAYS, type Ways } from '../../../shared/project/facings.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../shared/project/schema.ts';
import { FACINGS, type Facing } from '../../../shared/runtime/time/options.ts';
import { type Action, defineActions, preferenceSwitch } from '../../core/actions/action.ts';
import { editAnimation } from '../../core/document/animation-edits.ts';
import { currentAnimation, currentSet, edit, editor, type Recipe, select } from '../../core/document/editor.ts';
import { currentFacing } from '../../core/document/poses.ts';
import { setView } from '../../core/view/view.ts';
import { sheetSprites, slicingDraft } from '../sheet/index.ts';
import { animationsToCombine } from './sequences.ts';

const hasFacings = () => (currentAnimation()?.facings.length ?? 0) > 1;
const facingName = () => currentFacing()?.name ?? 'this facing';

function opposite(): Facing | undefined {
  const shown = currentFacing();
  return currentAnimation()?.facings.find(({ name }) => shown && name === oppositeOf(shown.name))?.name;
}

const selectedIn = (project: Project) => editor().selection.animationIds.map((id) => getById(project.animations, id));

/** Art without facings is assumed to look right, unless the set's Play-test settings say that it looks left. */
function giveWays(animation: Animation, ways: Ways): void {
  const looksLeft = animation.facings.length === 0 && currentSet()?.playtest.looksLeft;
  setWays(animation, ways);
  if (looksLeft) for (const name of WAYS[ways]) if (name.includes('right')) swapFacings(animation, name);
}

/** Sets the number of facings of every selected animation. With 1, each keeps only the shown facing. */
export function chooseWays(ways: Ways | 1): void {
  const { facing } = editor().selection;
  const hadNone = !currentFacing();
  edit('change facings', (project) => {
    for (const animation of selectedIn(project)) {
      const change = () => (ways === 1 ? removeFacings(animation, facing) : giveWays(animation, ways));
      keepingOrders(project, animation, change, facing);
    }
    return hadNone ? { facing: currentSet()?.playtest.looksLeft ? 'left' : 'right' } : undefined;
  });
}

/** Swaps the shown facing with its opposite, in every selected animation that has both. */
function swapShown(): void {
  const pair = [currentFacing()?.name, opposite()] as Facing[];
  edit('swap facings', (project) => {
    for (const animation of selectedIn(project)) {
      if (pair.every((name) => animation.facings.some((facing) => facing.name === name)))
        swapFacings(animation, pair[0]);
    }
  });
}

function editFacing(
  label: string,
  recipe: (animation: Animation, facing: Facing, project: Project) => ReturnType<Recipe>,
): void {
  const shown = currentFacing();
  if (!shown) return;
  editAnimation(label, (animation, project) =>
    keepingOrders(project, animation, () => recipe(animation, shown.name, project)),
  );
}

const turn = (label: string, key: string, by: 1 | -1): Action => ({
  label,
  keys: [key],
  repeats: true,
  enabled: hasFacings,
  run() {
    const names = FACINGS.filter((name) => currentAnimation()?.facings.some((facing) => facing.name === name));
    const place = names.indexOf(currentFacing()?.name ?? names[0]);
    select({ facing: names.at((place + by) % names.length) });
  },
});

export const FACING_ACTIONS = defineActions({
  'facing.map': {
    label: 'Map rows or columns to actions and facings…',
    keys: ['Shift+N'],
    enabled: () => sheetSprites().length > 1 && !slicingDraft(),
    run: () => setView({ dialog: 'mapFacings' }),
  },
  'facing.combine': {
    label: 'Combine animations as facings…',
    enabled: () => editor().project.animations.length > 1,
    run() {
      if (animationsToCombine().length > 1) return setView({ dialog: 'combineFacings' });
      throw new UserError('Select two or more animations that each show one side, such as "walk left" and "walk up".');
    },
  },
  'facing.next': turn('Turn clockwise', 'D', 1),
  'facing.previous': turn('Turn anticlockwise', 'Shift+D', -1),
  'facing.all': { ...preferenceSwitch('allFacings', 'All facings side by side', 'W'), enabled: hasFacings },
  'facing.mirror': {
    label: 'Mirror the opposite facing',
    liveLabel: () => `Make ${facingName()} mirror ${opposite() ?? 'its opposite'}`,
    enabled: () => opposite() !== undefined,
    checked: () => currentFacing()?.mirrors !== undefined,
    run: () =>
      currentFacing()?.mirrors
        ? editFacing('stop mirroring', unmirrorFacing)
        : editFacing('mirror facing', mirrorFacing),
  },
  'facing.swap': {
    label: 'Swap the facing with its opposite',
    liveLabel: () => `Swap ${facingName()} and ${opposite() ?? 'its opposite'}`,
    enabled: () => opposite() !== undefined,
    run: swapShown,
  },
  'facing.draw': {
    label: 'Use the picked sprites for the facing',
    liveLabel: () => `Use the picked sprites for ${facingName()}`,
    keys: ['Shift+A'],
    enabled: () => currentFacing() !== undefined && editor().selection.spriteIds.length > 0,
    run: () =>
      editFacing('draw facing', (animation, facing, project) => {
        drawFacing(project, animation, facing, editor().selection.spriteIds);
        return { spriteIds: [] };
      }),
  },
});
