import { type Action, defineActions } from '../../core/actions/action.ts';
import { clearLog } from './event-log.ts';
import { game } from './game.ts';
import { playtest, setPlaytest } from './playtest-state.ts';

const toggle = (
  name: 'paused' | 'slowMotion' | 'keepsMoving' | 'showsBoxes' | 'showsPoints' | 'showsLag',
  label: string,
): Action => ({
  label,
  checked: () => playtest()[name],
  run: () => setPlaytest({ [name]: !playtest()[name] }),
});

/** These have no shortcuts, because plain keys control the game. */
export const PLAYTEST_ACTIONS = defineActions({
  'playtest.pause': toggle('paused', 'Pause the scene'),
  'playtest.slowMotion': toggle('slowMotion', 'Slow motion: a quarter of the speed'),
  'playtest.keepMoving': toggle('keepsMoving', 'Keep moving with no arrow held'),
  'playtest.boxes': toggle('showsBoxes', 'Show boxes in the scene'),
  'playtest.points': toggle('showsPoints', 'Show points in the scene'),
  'playtest.lag': toggle('showsLag', 'Try the scene under lag'),
  'playtest.restart': { label: 'Put everyone back at the start', run: () => game.restart() },
  'playtest.clearLog': { label: 'Clear the log of events', run: clearLog },
});
