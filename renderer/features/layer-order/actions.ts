import { type Action, defineActions } from '../../core/actions/action.ts';
import { moveLayer, orderIn, scopeOf, setToOrder, useOrdering } from './ordering.ts';

const cursor = () => useOrdering.getState().cursor;

const onRows = (label: string, key: string, run: () => void): Action => ({
  label,
  keys: [key],
  panels: ['layerRows'],
  repeats: true,
  enabled: () => setToOrder() !== undefined && cursor() !== undefined,
  run,
});

function stepCursor(by: 1 | -1): void {
  const set = setToOrder();
  const order = set ? orderIn(scopeOf(set), set) : [];
  const next = order[order.indexOf(cursor() ?? null) + by];
  if (next !== undefined) useOrdering.setState({ cursor: next });
}

export const LAYER_ACTIONS = defineActions({
  'layer.above': onRows('Select the layer in front', 'Up', () => stepCursor(1)),
  'layer.below': onRows('Select the layer behind', 'Down', () => stepCursor(-1)),
  'layer.forward': onRows('Bring the layer forward', 'Alt+Up', () => moveLayer(cursor(), 1)),
  'layer.backward': onRows('Send the layer backward', 'Alt+Down', () => moveLayer(cursor(), -1)),
});
