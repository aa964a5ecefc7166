import type { ReactNode } from 'react';
import { currentMode } from '../../core/modes/modes.ts';
import { useView } from '../../core/view/view.ts';
import { cancelJobs } from '../../core/worker/client.ts';
import { shownJob, useJobs } from '../../core/worker/jobs.ts';
import { Notices } from '../../ui/messages.tsx';

export function StatusBar({ banners, children }: { banners: ReactNode; children: ReactNode }) {
  const hint = useView((state) => state.hint);
  const showsProject = useView((state) => currentMode(state).showsProject);
  return (
    <footer className="status-bar">
      {banners}
      <Notices>
        <span className="status-hint clipped">{hint}</span>
      </Notices>
      <JobStatus />
      {showsProject && children}
    </footer>
  );
}

/** It fades in after a short delay, so that quick jobs do not flicker. */
function JobStatus() {
  const job = shownJob(useJobs());
  if (!job) return null;
  return (
    <span className="job-status">
      <span className="clipped">{job.label}…</span>
      <progress aria-label="Progress" value={job.share} />
      <button type="button" aria-label="Cancel the work in hand" onClick={cancelJobs}>
        Cancel
      </button>
    </span>
  );
}
