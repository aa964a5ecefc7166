import { indicesBy } from '../../../shared/base/groups.ts';
import { plural } from '../../../shared/base/wording.ts';
import type { Difference } from '../../../shared/revise/unrecorded.ts';
import { toggled } from '../../core/document/selection.ts';
import { Segments } from '../../ui/choices.tsx';

interface DifferencesProps {
  differences: Difference[];
  /** The subjects for which the file's values are chosen. */
  taken: string[];
  onChange(taken: string[]): void;
}

const SIDES = [
  { value: 'project', label: 'Keep the project’s' },
  { value: 'file', label: 'Take the file’s' },
];

/** Asks whose pivots, boxes and markers are right, and shows the first difference in each as an example. */
export function Differences({ differences, taken, onChange }: DifferencesProps) {
  if (differences.length === 0) return null;
  return (
    <>
      <h3>Which is right?</h3>
      <p className="muted">
        This project is too old to say whether you changed these here or in the file. You are asked only once.
      </p>
      {[...indicesBy(differences, ({ subject }) => subject)].map(([subject, indices]) => {
        const { image, ours, theirs } = differences[indices[0]];
        const count = new Set(indices.map((index) => differences[index].image)).size;
        return (
          <div key={subject} className="review-difference">
            <div>
              <p className="review-summary">
                {subject}, on {plural(count, 'frame')}
              </p>
              <p className="muted">
                Frame {image + 1} has {ours} in the project, and {theirs} in the file.
              </p>
            </div>
            <Segments
              label={subject}
              value={taken.includes(subject) ? 'file' : 'project'}
              options={SIDES}
              onChange={() => onChange(toggled(taken, subject))}
            />
          </div>
        );
      })}
    </>
  );
}
