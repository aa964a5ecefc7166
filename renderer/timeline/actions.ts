import { deleteFrames, moveFrames } from '../../shared/project/edits/frames.ts';
import type { Animation } from '../../shared/project/schema.ts';
import { type Action, defineActions } from '../actions/action.ts';
import { hasFrames } from '../playback/actions.ts';
import { editAnimation, selectedFramesNoun } from '../state/animation-edits.ts';
import { currentAnimation, editor, select } from '../state/editor.ts';
import { rangeOf } from '../state/selection.ts';
import { type PanelName, setView } from '../state/view.ts';

/** Where keys such as Delete mean frames. */
const FRAME_PANELS: PanelName[] = ['timeline', 'stage', 'inspector'];

const selectedIds = () => editor().selection.frameIds;
const allIds = () => currentAnimation()?.frames.map((frame) => frame.id) ?? [];

/** The places of the first and the last selected frame. */
function selectedSpan({ frames }: Animation): [number, number] {
  const selected = new Set(selectedIds());
  const isSelected = ({ id }: { id: string }) => selected.has(id);
  return [frames.findIndex(isSelected), frames.findLastIndex(isSelected)];
}

const moveSelection = (side: 'Left' | 'Right'): Action => ({
  label: `Move ${side === 'Left' ? 'earlier' : 'later'}`,
  keys: [`Alt+${side}`],
  repeats: true,
  enabled: hasFrames,
  run: () =>
    editAnimation(`move ${selectedFramesNoun()}`, (animation) => {
      const [first, last] = selectedSpan(animation);
      moveFrames(animation, selectedIds(), side === 'Left' ? Math.max(0, first - 1) : last + 2);
    }),
});

const extendSelection = (side: 'Left' | 'Right'): Action => ({
  label: `Extend the selection ${side.toLowerCase()}`,
  keys: [`Shift+${side}`],
  repeats: true,
  enabled: hasFrames,
  run() {
    const ids = allIds();
    const end = ids[ids.indexOf(selectedIds().at(-1) ?? '') + (side === 'Left' ? -1 : 1)];
    if (end) select({ frameIds: rangeOf(ids, selectedIds()[0], end) });
  },
});

export const FRAME_ACTIONS = defineActions({
  'frames.duration': {
    label: 'Type the duration',
    keys: ['P'],
    enabled: hasFrames,
    run: () => setView({ timedFrameId: selectedIds()[0] }),
  },
  'frames.moveLeft': moveSelection('Left'),
  'frames.moveRight': moveSelection('Right'),
  'frames.extendLeft': extendSelection('Left'),
  'frames.extendRight': extendSelection('Right'),
  'frames.selectAll': {
    label: 'Select all frames',
    keys: ['Mod+A'],
    enabled: hasFrames,
    run: () => select({ frameIds: allIds() }),
  },
  'frames.delete': {
    label: 'Delete frames',
    liveLabel: () => `Delete ${selectedFramesNoun()}`,
    keys: ['Delete', 'Backspace'],
    panels: FRAME_PANELS,
    enabled: hasFrames,
    run: () =>
      editAnimation(`delete ${selectedFramesNoun()}`, (animation) => {
        const [first] = selectedSpan(animation);
        deleteFrames(animation, selectedIds());
        const successor = animation.frames[first] ?? animation.frames.at(-1);
        return { frameIds: successor ? [successor.id] : [] };
      }),
  },
});
