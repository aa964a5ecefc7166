import { runAction } from '../actions/table.ts';
import { useBake } from '../files/bake.ts';
import { ProblemCount } from '../problems/ProblemCount.tsx';
import { useEditor } from '../state/editor.ts';
import { useView } from '../state/view.ts';
import { Tip } from '../ui/Tip.tsx';
import { cancelJobs, useJobs } from '../worker/client.ts';

export function StatusBar() {
  const hint = useView((state) => state.hint);
  const showsProject = useView((state) => state.mode !== 'blob');
  return (
    <footer className="status-bar">
      <span className="clipped">{hint}</span>
      <span className="spacer" />
      <JobStatus />
      {showsProject && <BakeStatus />}
      {showsProject && <ProblemCount />}
    </footer>
  );
}

function BakeStatus() {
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

/** It fades in after a moment, so that quick work never flickers here. */
function JobStatus() {
  const { jobs, share } = useJobs();
  if (jobs.length === 0) return null;
  return (
    <span className="job-status">
      <span className="clipped">{jobs[jobs.length - 1].label}…</span>
      <progress aria-label="Progress" value={share} />
      <button type="button" aria-label="Cancel the work in hand" onClick={cancelJobs}>
        Cancel
      </button>
    </span>
  );
}
