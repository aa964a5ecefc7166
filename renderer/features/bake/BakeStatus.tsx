import { runAction } from '../../core/actions/availability.ts';
import { useEditor } from '../../core/document/editor.ts';
import { Tip } from '../../ui/Tip.tsx';
import { useBake } from './bake.ts';

export function BakeStatus() {
  const last = useBake((state) => state.last);
  const isThisProject = useEditor((state) => state.generation === last?.generation);
  const isFresh = useEditor((state) => state.project === last?.project);
  return (
    <span className="bake-status" role="status" data-fresh={isFresh}>
      {last && isThisProject && (
        <Tip text={`Open the last bake, in ${last.folder}`}>
          <button type="button" onClick={() => runAction('file.openBaked')}>
            {isFresh ? `Baked · ${last.summary}` : 'Changed since the last bake'}
          </button>
        </Tip>
      )}
    </span>
  );
}
