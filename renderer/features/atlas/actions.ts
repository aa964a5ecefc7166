import { clamp } from '../../../shared/base/math.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { currentSet } from '../../core/document/editor.ts';
import { atlasCamera, placeOfDrawing } from './atlas-camera.ts';
import { listedCosts, pointedDrawing, shownAtlas, useAtlasPointing } from './atlas-state.ts';
import { sortedCosts } from './costs.ts';
import { editDrawing, openCost } from './drawing-uses.ts';
import { startSharing } from './sharing.ts';

const pointing = useAtlasPointing.getState;
const hasDrawings = () => Boolean(shownAtlas()?.drawings.length);
const chosenCost = () => listedCosts()?.find(({ id }) => id === pointing().chosenId);

/** Returns the first item if `item` is not in the list. */
const neighbourIn = <Item>(items: Item[], item: Item | undefined, by: number) =>
  items[clamp(items.indexOf(item as Item) + by, 0, items.length - 1)];

function lightNeighbour(by: 1 | -1): void {
  const order = sortedCosts().map(({ id }) => id);
  useAtlasPointing.setState({ chosenId: neighbourIn(order, pointing().chosenId, by) }, true);
}

/** Steps through the chosen row's drawings in frame order, or through all drawings if none is chosen. */
function goToDrawing(by: 1 | -1): void {
  const order = chosenCost()?.drawings ?? [...(shownAtlas()?.drawings.keys() ?? [])];
  useAtlasPointing.setState({ drawing: neighbourIn(order, pointing().drawing, by) });
  const drawing = pointedDrawing();
  if (drawing) atlasCamera.reveal(placeOfDrawing(drawing));
}

const arrow = (label: string, key: string, run: () => void): Action => ({
  label,
  keys: [key],
  panels: ['costs', 'pages'],
  repeats: true,
  enabled: hasDrawings,
  run,
});

export const ATLAS_ACTIONS = defineActions({
  'atlas.new': {
    label: 'New shared atlas…',
    modes: 'project',
    enabled: () => currentSet() !== undefined,
    run: startSharing,
  },
  'atlas.previous': arrow('Light up the animation above', 'Up', () => lightNeighbour(-1)),
  'atlas.next': arrow('Light up the animation below', 'Down', () => lightNeighbour(1)),
  'atlas.previousDrawing': arrow('Go to the drawing before', 'Left', () => goToDrawing(-1)),
  'atlas.nextDrawing': arrow('Go to the drawing after', 'Right', () => goToDrawing(1)),
  'atlas.edit': {
    label: 'Edit this frame or animation',
    keys: ['Enter'],
    panels: ['costs', 'pages'],
    enabled: () => (pointedDrawing() ?? chosenCost()) !== undefined,
    run() {
      const drawing = pointedDrawing();
      if (drawing) editDrawing(drawing);
      else openCost(pointing().chosenId ?? '');
    },
  },
});
