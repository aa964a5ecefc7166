import { offsetsToMotion, setSteps, spreadMotion, turnMotionToOthers } from '../../../shared/project/edits/motion.ts';
import { drawnFacing } from '../../../shared/project/facings.ts';
import { distanceOf } from '../../../shared/project/motion.ts';
import { facingsToDraw } from '../../../shared/project/queries.ts';
import { defineActions } from '../../core/actions/action.ts';
import type { MenuLayout } from '../../core/actions/menus.tsx';
import { editAnimation } from '../../core/document/animation-edits.ts';
import { currentAnimation, edit, editor } from '../../core/document/editor.ts';
import { currentPoses } from '../../core/document/poses.ts';
import { amongSeveralSelected, onSteps } from './edits.ts';
import { pinFoot, takeDrawnTravel } from './from-pixels.ts';

const hasSeveralFrames = () => (currentAnimation()?.frames.length ?? 0) > 1;
const movesInThisFacing = () => currentPoses().some(({ motion }) => motion);
const scope = () => (editor().selection.frameIds.length > 1 ? 'the selected frames' : 'all frames');

function offsetsDiffer(): boolean {
  const frames = currentAnimation()?.frames ?? [];
  return frames.some(({ poses }) => poses.some(({ offset }, at) => `${offset}` !== `${frames[0].poses[at]?.offset}`));
}

export const MOTION_ACTIONS = defineActions({
  'motion.pinFoot': { label: 'Pin a foot: the motion that keeps it still', enabled: hasSeveralFrames, run: pinFoot },
  'motion.fromOffsets': {
    label: 'Turn offsets into motion',
    enabled: offsetsDiffer,
    run: () => editAnimation('turn offsets into motion', offsetsToMotion),
  },
  'motion.fromTravel': {
    label: 'Turn drawn travel into motion',
    enabled: hasSeveralFrames,
    run: () => takeDrawnTravel(false),
  },
  'motion.fromJump': {
    label: 'Turn drawn travel and height into motion',
    enabled: hasSeveralFrames,
    run: () => takeDrawnTravel(true),
  },
  'motion.even': {
    label: 'Spread the motion evenly',
    liveLabel: () => `Spread the motion evenly over ${scope()}`,
    enabled: movesInThisFacing,
    run: () =>
      edit(
        'spread motion',
        onSteps((animation, all) => {
          const steps = amongSeveralSelected(all);
          spreadMotion(animation, steps, distanceOf(steps));
        }),
      ),
  },
  'motion.toFacings': {
    label: 'Give the other facings the same distance',
    enabled() {
      const animation = currentAnimation();
      return animation !== undefined && facingsToDraw(animation).length > 1 && movesInThisFacing();
    },
    run: () =>
      editAnimation('turn motion to other facings', (animation) => {
        const from = drawnFacing(animation, editor().selection.facing);
        if (from) turnMotionToOthers(animation, from);
      }),
  },
  'motion.clear': {
    label: 'Clear the motion',
    liveLabel: () => `Clear the motion of ${scope()}`,
    enabled: movesInThisFacing,
    run: () =>
      edit(
        'clear motion',
        onSteps((animation, steps) => setSteps(animation, amongSeveralSelected(steps), () => [0, 0])),
      ),
  },
});

export const MOTION_MENU: MenuLayout = [
  'motion.pinFoot',
  'motion.fromOffsets',
  'motion.fromTravel',
  'motion.fromJump',
  '-',
  'motion.even',
  'motion.toFacings',
  '-',
  'motion.clear',
];
