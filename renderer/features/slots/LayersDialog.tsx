import { useState } from 'react';
import { listed } from '../../../shared/base/wording.ts';
import type { LayerSlot } from '../../../shared/import/layer-slots.ts';
import { partsOf } from '../../../shared/project/queries.ts';
import { currentSet } from '../../core/document/editor.ts';
import { toggled } from '../../core/document/selection.ts';
import { Check } from '../../ui/choices.tsx';
import { explain } from '../../ui/notices.ts';
import { layeredSources, makePartsOfLayers, planLayers } from './from-layers.ts';
import { OutfitDialog } from './OutfitDialog.tsx';

function tryPlan(paths: string[]): { slots: LayerSlot[]; problem?: string } {
  try {
    return { slots: planLayers(paths).flatMap(({ slots }) => slots) };
  } catch (error) {
    return { slots: [], problem: explain(error) };
  }
}

function describe({ parts, behind, keepsOrder }: LayerSlot): string {
  if (keepsOrder) return 'a slot too, to keep its place';
  const kind = parts.length > 1 ? `a slot of ${listed(parts.map(({ name }) => name))}` : 'a slot';
  return behind ? `${kind}, behind the body` : kind;
}

/** Lists the layers from front to back, as the paint program does. */
export function LayersDialog() {
  const [paths, setPaths] = useState<string[]>([]);
  const byPath = new Map(layeredSources().flatMap(({ layers }) => layers.map((layer) => [layer.path, layer])));
  const layers = [...byPath.values()];
  const within = (group: string, depth: number): typeof layers =>
    layers
      .filter((layer) => layer.depth === depth && layer.path.startsWith(group))
      .reverse()
      .flatMap((layer) => [layer, ...within(`${layer.path}/`, depth + 1)]);
  const own = layeredSources().map(({ source }) => source.path);
  const taken = partsOf(currentSet() ?? { slots: [] }).flatMap(({ sheets }) =>
    sheets.flatMap(({ path, onlyLayers = [] }) => (own.includes(path) ? onlyLayers : [])),
  );
  const isTaken = (path: string) => taken.some((it) => `${it}/`.startsWith(`${path}/`) || path.startsWith(`${it}/`));
  const { slots, problem } = tryPlan(paths);
  return (
    <OutfitDialog
      title="Parts from layers"
      verb="Make parts"
      onConfirm={slots.length > 0 ? () => makePartsOfLayers(paths) : undefined}
    >
      <p className="hint">
        Tick what can be taken off. The rest is the body. A group that shows one layer at a time gives a part for each.
      </p>
      {within('', 0).map(({ path, name, depth }) => {
        const slot = slots.find(({ layer }) => layer.path === path);
        const isInChosen = paths.some((group) => path.startsWith(`${group}/`));
        return (
          <div key={path} className="layer-choice" style={{ paddingLeft: 18 * depth }}>
            <Check
              checked={paths.includes(path) || isInChosen || isTaken(path)}
              disabled={isInChosen || isTaken(path)}
              onChange={() => setPaths(toggled(paths, path))}
            >
              {name}
            </Check>
            {slot && <span className="muted clipped">{describe(slot)}</span>}
          </div>
        );
      })}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </OutfitDialog>
  );
}
