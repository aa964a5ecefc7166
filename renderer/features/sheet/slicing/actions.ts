import type { EnclosedArea } from '../../../../shared/slice/key/areas.ts';
import { type Action, defineActions } from '../../../core/actions/action.ts';
import { artOf } from '../../../core/art/art.ts';
import { currentSource } from '../../../core/document/editor.ts';
import { sheetCamera } from '../layout/sheet-camera.ts';
import {
  chooseNeighbour,
  chosenCells,
  handCells,
  isCuttingByHand,
  mergeChosen,
  replaceCells,
  shrinkChosen,
  splitChosen,
  useHandCutting,
} from './by-hand.ts';
import { chosenArea, flipArea, stepThroughAreas } from './enclosed-areas.ts';
import { finishKeying, isOnlyKeying } from './key-frames.ts';
import { changeDraft, finishSlicing, slicingDraft, startSlicing, stopSlicing } from './slicing.ts';

const hasChosen = () => chosenCells().length > 0;

function isSheet(): boolean {
  const art = artOf(currentSource());
  return art?.images !== undefined && !art.animated;
}

const chooseCell = (label: string, key: string, by: 1 | -1): Action => ({
  label,
  keys: [key],
  panels: ['cells'],
  repeats: true,
  enabled: isCuttingByHand,
  run: () => chooseNeighbour(by, key.startsWith('Shift')),
});

const goToArea = (label: string, key: string, by: 1 | -1): Action => ({
  label,
  keys: [key],
  panels: ['sheet', 'cells'],
  repeats: true,
  enabled: () => (slicingDraft()?.enclosed?.areas.length ?? 0) > 0,
  run: () => stepThroughAreas(by),
});

function addCell(): void {
  const { x, y } = sheetCamera.toArt(sheetCamera.middle);
  const { width = 16, height = 16 } = handCells().at(-1) ?? {};
  replaceCells([], [{ x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height }]);
}

export const SLICING_ACTIONS = defineActions({
  'sheet.slice': { label: 'Slice the sheet…', enabled: isSheet, run: startSlicing },
  'sheet.key': {
    label: 'Choose a transparent colour…',
    enabled: () => artOf(currentSource())?.images !== undefined,
    run: startSlicing,
  },
  'sheet.finishSlicing': {
    label: 'Slice it this way',
    liveLabel: () => (isOnlyKeying() ? 'Apply the transparent colour' : 'Slice it this way'),
    keys: ['Enter'],
    panels: ['sheet', 'cells'],
    enabled: () => isOnlyKeying() || (slicingDraft()?.cut?.cells.length ?? 0) > 0,
    run: () => (isOnlyKeying() ? finishKeying() : finishSlicing()),
  },
  'sheet.stopSlicing': { label: 'Cancel slicing', enabled: () => slicingDraft() !== undefined, run: stopSlicing },
  'sheet.eyedropper': {
    label: 'Pick the transparent colour from the sheet',
    enabled: () => slicingDraft() !== undefined,
    checked: () => slicingDraft()?.isEyedropping === true,
    run: () => changeDraft({ isEyedropping: !slicingDraft()?.isEyedropping }),
  },
  'areas.previous': goToArea('Go to the previous enclosed area', '[', -1),
  'areas.next': goToArea('Go to the next enclosed area', ']', 1),
  'areas.flip': {
    label: 'Flip the enclosed area between kept and transparent',
    keys: ['X'],
    panels: ['sheet', 'cells'],
    enabled: () => chosenArea() !== undefined,
    run: () => flipArea(chosenArea() as EnclosedArea),
  },
  'cells.add': { label: 'Add a cell', enabled: isCuttingByHand, run: addCell },
  'cells.merge': {
    label: 'Merge the chosen cells',
    keys: ['M'],
    panels: ['cells'],
    enabled: () => chosenCells().length > 1,
    run: mergeChosen,
  },
  'cells.splitX': { label: 'Split into left and right', enabled: hasChosen, run: () => splitChosen('x') },
  'cells.splitY': { label: 'Split into top and bottom', enabled: hasChosen, run: () => splitChosen('y') },
  'cells.shrink': { label: 'Shrink the cells to their content', enabled: hasChosen, run: shrinkChosen },
  'cells.delete': {
    label: 'Delete the chosen cells',
    keys: ['Delete', 'Backspace'],
    panels: ['cells'],
    enabled: hasChosen,
    run: () => replaceCells(chosenCells(), []),
  },
  'cells.all': {
    label: 'Choose every cell',
    keys: ['Mod+A'],
    panels: ['cells'],
    enabled: isCuttingByHand,
    run: () => useHandCutting.setState({ chosen: handCells() }),
  },
  'cells.previous': chooseCell('Choose the cell before', 'Left', -1),
  'cells.next': chooseCell('Choose the cell after', 'Right', 1),
  'cells.nextToo': chooseCell('Choose the cell after too', 'Shift+Right', 1),
});

/** What Escape does while slicing. Cells cut by hand are too much work to lose to a stray key, so only Cancel drops them. */
export function backOutOfSlicing(): void {
  if (slicingDraft()?.isEyedropping) changeDraft({ isEyedropping: false });
  else if (chosenArea()) changeDraft({ areaIndex: undefined });
  else if (isCuttingByHand() || slicingDraft()?.handWork) useHandCutting.setState({ chosen: [] });
  else stopSlicing();
}
