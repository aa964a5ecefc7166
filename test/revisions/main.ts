/** `npm run revisions`: measures how revised art is matched, on the corpus. It lists each trial that went badly. */
import { parseArgs } from 'node:util';
import { corpusNeed } from '../../build/scripts/test-needs.ts';
import { REORDERINGS, REPAINTS } from './changes.ts';
import { isForTuning, loadSubjects } from './subjects.ts';
import { runTrial } from './trial.ts';

const { values } = parseArgs({
  options: {
    tuning: { type: 'boolean', default: false },
    seed: { type: 'string', default: '0' },
    only: { type: 'string', default: '' },
  },
});
const corpus = corpusNeed();
if (!corpus.path) throw new Error('Set FLIPBAKE_CORPUS to the folder of the corpus.');

const subjects = (await loadSubjects(corpus.path)).filter((subject) => isForTuning(subject) === values.tuning);
const emptyRow = () => ({
  plain: 0,
  'plain, reviewed': 0,
  reordered: 0,
  unasked: 0,
  accepted: 0,
  asked: 0,
  shifted: 0,
  wrong: 0,
});
const rows = Object.fromEntries([...Object.keys(REPAINTS), 'all'].map((repaint) => [repaint, emptyRow()]));
let seed = Number(values.seed) * 1_000_000;

// Each repaint of each subject is tried plain, and with two reorderings, which are taken in turn.
const reorderings = Object.keys(REORDERINGS).filter((name) => name !== 'none');
let turn = Number(values.seed);
const nextReordering = () => reorderings[turn++ % reorderings.length];

for (const subject of subjects) {
  turn++;
  for (const repaint of Object.keys(REPAINTS)) {
    for (const reordering of ['none', nextReordering(), nextReordering()]) {
      const label = `${subject.name} as ${subject.form}; ${reordering}; ${repaint}`;
      seed++;
      if (!new RegExp(values.only).test(label)) continue;
      const verdict = runTrial(subject, reordering, repaint, seed);
      const isPlain = reordering === 'none';
      const isFault = verdict === 'wrong' || verdict === 'shifted';
      if (isFault || (isPlain && verdict !== 'unasked')) console.log(`${verdict}: ${label}`);
      for (const row of [rows[repaint], rows.all]) {
        row[isPlain ? 'plain' : 'reordered']++;
        if (!isPlain || isFault) row[verdict]++;
        else if (verdict !== 'unasked') row['plain, reviewed']++;
      }
    }
  }
}
console.log(`${new Set(subjects.map(({ name }) => name)).size} files, in ${subjects.length} layouts`);
console.table(rows);
