import { diffLines } from 'diff';

/** One text with git's conflict marks round each run of lines that differs. Keeping one side of every mark gives that text. */
export function withConflictMarks(ours: string, theirs: string): string {
  const runs: { ours: string; theirs: string; differs: boolean }[] = [];
  for (const { value, added, removed } of diffLines(ours, theirs)) {
    const differs = added || removed;
    if (!(differs && runs.at(-1)?.differs)) runs.push({ ours: '', theirs: '', differs });
    runs[runs.length - 1][added ? 'theirs' : 'ours'] += value;
  }
  return runs
    .map((run) => (run.differs ? `<<<<<<< ours\n${run.ours}=======\n${run.theirs}>>>>>>> theirs\n` : run.ours))
    .join('');
}
