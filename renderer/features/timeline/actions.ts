import {
  deleteFrames,
  holdOf,
  insertCopies,
  insertSprites,
  reverseFrames,
  shiftFrames,
} from '../../../shared/project/edits/frames.ts';
import { snapDurations } from '../../../shared/project/edits/retime.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { type Action, defineActions, preferenceSwitch } from '../../core/actions/action.ts';
import {
  afterSelection,
  editAnimation,
  hasFrames,
  selectedFrames,
  selectedFramesNoun,
  selectedSpan,
} from '../../core/document/animation-edits.ts';
import { canPaste, paste } from '../../core/document/clipboard.ts';
import { currentAnimation, editor, select } from '../../core/document/editor.ts';
import { rangeOf } from '../../core/document/selection.ts';
import { isFolded, setFolded } from '../../core/view/folding.ts';
import { preferences, setPreferences } from '../../core/view/preferences.ts';
import { setView } from '../../core/view/view.ts';
import { copyFrames } from './clipboard.ts';
import { dropSprites } from './sprite-drop.ts';

const selectedIds = () => editor().selection.frameIds;
const allIds = () => currentAnimation()?.frames.map((frame) => frame.id) ?? [];

function deleteSelection(verb: string): void {
  editAnimation(`${verb} ${selectedFramesNoun()}`, (animation) => {
    const [first] = selectedSpan(animation);
    deleteFrames(animation, selectedIds());
    const successor = animation.frames[first] ?? animation.frames.at(-1);
    return { frameIds: successor ? [successor.id] : [] };
  });
}

/** The selected frames, or all frames if only one is selected. It is for actions that need several. */
const severalOrAll = () => (selectedIds().length > 1 ? selectedIds() : allIds());

const insertEmpty = (side: 'before' | 'after', key: string): Action => ({
  label: `Insert an empty frame ${side}`,
  keys: [key],
  enabled: () => currentAnimation() !== undefined,
  run: () =>
    editAnimation('insert empty frame', (animation) => {
      const index = side === 'after' ? afterSelection(animation) : Math.max(0, selectedSpan(animation)[0]);
      return { frameIds: insertSprites(animation, [undefined], index) };
    }),
});

const moveSelection = (side: 'Left' | 'Right'): Action => ({
  label: `Move ${side === 'Left' ? 'earlier' : 'later'}`,
  keys: [`Alt+${side}`],
  repeats: true,
  enabled: hasFrames,
  run: () =>
    editAnimation(`move ${selectedFramesNoun()}`, (animation) =>
      shiftFrames(animation, selectedIds(), side === 'Left' ? -1 : 1),
    ),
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
    textAction: 'selectAll',
    enabled: hasFrames,
    run: () => select({ frameIds: allIds() }),
  },
  'frames.delete': {
    label: 'Delete frames',
    liveLabel: () => `Delete ${selectedFramesNoun()}`,
    keys: ['Delete', 'Backspace'],
    // On the stage and in the inspector, these keys remove a box or point.
    panels: ['timeline'],
    enabled: hasFrames,
    run: () => deleteSelection('delete'),
  },
  'frames.cut': {
    label: 'Cut frames',
    keys: ['Mod+X'],
    textAction: 'cut',
    enabled: hasFrames,
    run() {
      copyFrames();
      deleteSelection('cut');
    },
  },
  'frames.copy': { label: 'Copy frames', keys: ['Mod+C'], textAction: 'copy', enabled: hasFrames, run: copyFrames },
  'frames.paste': {
    label: 'Paste',
    keys: ['Mod+V'],
    textAction: 'paste',
    leavesKey: true,
    enabled: canPaste,
    run: paste,
  },
  'frames.duplicate': {
    label: 'Duplicate frames',
    liveLabel: () => `Duplicate ${selectedFramesNoun()}`,
    keys: ['Mod+D'],
    enabled: hasFrames,
    run: () =>
      editAnimation(`duplicate ${selectedFramesNoun()}`, (animation) => ({
        frameIds: insertCopies(animation, selectedFrames(), afterSelection(animation)),
      })),
  },
  'frames.reverse': {
    label: 'Reverse frames',
    liveLabel: () => (selectedIds().length > 1 ? 'Reverse the selected frames' : 'Reverse all frames'),
    keys: ['Alt+I'],
    enabled: () => allIds().length > 1,
    run: () => editAnimation('reverse frames', (animation) => reverseFrames(animation, severalOrAll())),
  },
  'frames.hold': {
    label: 'Insert a hold before: the same pose, no markers',
    keys: ['Mod+Shift+D'],
    enabled: hasFrames,
    run: () =>
      editAnimation('insert hold', (animation) => ({
        frameIds: insertCopies(animation, [holdOf(selectedFrames()[0])], selectedSpan(animation)[0]),
      })),
  },
  'frames.emptyBefore': insertEmpty('before', 'Shift+E'),
  'frames.emptyAfter': insertEmpty('after', 'E'),
  'frames.insertPicked': {
    label: 'Insert the picked sprites after this frame',
    keys: ['I'],
    enabled: () => hasFrames() && editor().selection.spriteIds.length > 0,
    run: () =>
      dropSprites(editor().selection.spriteIds, { insertion: afterSelection(currentAnimation() as Animation) }),
  },
  'frames.replace': {
    label: 'Replace the drawing with the picked sprite',
    keys: ['Shift+I'],
    enabled: () => hasFrames() && editor().selection.spriteIds.length > 0,
    run: () =>
      dropSprites(editor().selection.spriteIds, { replaced: selectedSpan(currentAnimation() as Animation)[0] }),
  },
  'frames.retime': {
    label: 'Retime: set, scale or fit…',
    keys: ['R'],
    enabled: hasFrames,
    run: () => setView({ dialog: 'retime' }),
  },
  'frames.snap': {
    label: 'Round the durations to the rate',
    enabled: hasFrames,
    run: () =>
      editAnimation('round durations', (animation, { rate }) => snapDurations(animation, severalOrAll(), rate)),
  },
  'time.snap': preferenceSwitch('snap', 'Snap to whole frames at the rate', 'S'),
  'time.unit': {
    label: 'Show time in frames',
    keys: ['U'],
    modes: ['edit', 'blob'],
    checked: () => preferences().unit === 'frames',
    run: () => setPreferences({ unit: preferences().unit === 'ms' ? 'frames' : 'ms' }),
  },
});

export const STRIP_ACTIONS = defineActions({
  'view.upperStrip': {
    label: 'Show the timeline’s upper strip',
    keys: ['Shift+T'],
    checked: () => !isFolded('upper-strip'),
    run: () => setFolded('upper-strip', !isFolded('upper-strip')),
  },
});
