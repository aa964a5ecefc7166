/** The canvas that plays the current animation, with the tools for pivots, boxes and points. */

import { defineFeature } from '../../core/feature.ts';
import { endOfEffects } from '../../core/playback/effects.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { endOfSequel } from '../../core/playback/sequel.ts';
import { endOfReaction } from '../../core/playback/sparring.ts';
import { STAGE_ACTIONS } from './actions.ts';
import { OPPONENT_ACTIONS } from './opponent-edits.ts';

export { MarkerFlash } from './MarkerFlash.tsx';
export { PIVOT_MENU } from './menus.ts';
export { BACKING, paintNames, paintPoint, paintShapes } from './paint-marks.ts';
export { paintAxes, paintGround } from './paint-stage.ts';
export { spritesOfSelection } from './pivots.ts';
export { StagePanel } from './StagePanel.tsx';
export { readShapes, type ShownShape, shapesOn } from './shown-shapes.ts';
export { stageCamera } from './stage-camera.ts';

export const stageFeature = defineFeature({
  actions: [
    {
      heading: 'Stage',
      modes: ['edit'],
      shownIn: ['stage', 'timeline'],
      actions: { ...STAGE_ACTIONS, ...OPPONENT_ACTIONS },
    },
  ],
  start() {
    playhead.endOfAftermath = (staged) => Math.max(endOfEffects(staged), endOfReaction(staged), endOfSequel(staged));
  },
});
