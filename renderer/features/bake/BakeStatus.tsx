import { useSyncExternalStore } from 'react';
import { runAction } from '../../core/actions/availability.ts';
import { useEditor } from '../../core/document/editor.ts';
import { Tip } from '../../ui/Tip.tsx';
import { isLastBakeFresh, useBake } from './bake.ts';
import { followInputs } from './bake-inputs.ts';

export function BakeStatus() {
  const { last, failed } = useBake();
  const generation = useEditor((state) => state.generation);
  const hasFailed = failed === generation;
  const isFresh = useSyncExternalStore(followInputs, isLastBakeFresh) && !hasFailed;
  return (
    <span className="bake-status" role="status" data-fresh={isFresh}>
      {hasFailed && (
        <Tip text="Bake again">
          <button type="button" onClick={() => runAction('file.bake')}>
            Not baked
          </button>
        </Tip>
      )}
      {!hasFailed && last?.generation === generation && (
        <Tip text={`Open the last bake, in ${last.folder}`}>
          <button type="button" onClick={() => runAction('file.openBaked')}>
            {isFresh ? `Baked · ${last.summary}` : 'Changed since the last bake'}
          </button>
        </Tip>
      )}
    </span>
  );
}
