import { useBake } from '../files/bake.ts';
import { useEditor } from '../state/editor.ts';
import { useView } from '../state/view.ts';

export function StatusBar() {
  const hint = useView((state) => state.hint);
  return (
    <footer className="status-bar">
      <span className="clipped">{hint}</span>
      <span className="spacer" />
      <BakeStatus />
    </footer>
  );
}

function BakeStatus() {
  const last = useBake((state) => state.last);
  const isThisProject = useEditor((state) => state.generation === last?.generation);
  const isFresh = useEditor((state) => state.project === last?.project);
  return (
    <span className="bake-status" role="status" data-fresh={isFresh} title={last?.folder}>
      {last && isThisProject && (isFresh ? `Baked · ${last.summary}` : 'Changed since the last bake')}
    </span>
  );
}
