import './problems.css';
import { CircleCheck, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { plural } from '../../../shared/base/wording.ts';
import { CHECKS } from '../../../shared/check/problem.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { runAction } from '../../core/actions/availability.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { useView } from '../../core/view/view.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Segments } from '../../ui/choices.tsx';
import { Guard } from '../../ui/Guard.tsx';
import { EmptyHint, PanelHeader } from '../../ui/panel-layout.tsx';
import { useProblems } from './checking.ts';
import { ProblemGroup } from './ProblemGroup.tsx';

/** Puts the panel under the inspector, so that it covers none of the stage, the sheet or the timeline. */
export function WithProblems({ isHidden, children }: { isHidden: boolean; children: ReactNode }) {
  const showsProblems = useView((state) => state.showsProblems) && !isHidden;
  return (
    <div className="with-problems">
      {children}
      {showsProblems && (
        <Guard name="The list of problems">
          <ProblemsPanel />
        </Guard>
      )}
    </div>
  );
}

function ProblemsPanel() {
  const [chosen, choose] = useState<'open' | 'dismissed'>('open');
  const dismissedCount = useProblems(({ dismissed }) => dismissed.length);
  const isChecked = useProblems(({ checked }) => checked !== undefined);
  const unchecked = useProblems((state) => state.unchecked);
  const sheets = useProblems((state) => state.sheets);
  if (chosen === 'dismissed' && dismissedCount === 0) choose('open');
  const problems = useProblems((state) => state[chosen]);
  const groups = CHECKS.map((check) => problems.filter((problem) => problem.check === check));
  return (
    <Panel name="problems" label="Problems">
      <PanelHeader title="Problems">
        {dismissedCount > 0 && (
          <Segments
            label="Which problems"
            value={chosen}
            onChange={choose}
            options={[
              { value: 'open', label: 'Open' },
              { value: 'dismissed', label: `Dismissed ${dismissedCount}` },
            ]}
          />
        )}
        <IconButton icon={X} label="Close the problems" onClick={() => runAction('problems.show')} />
      </PanelHeader>
      {unchecked > 0 && (
        <div className="problems-extent">
          <p>
            Drawings are checked in {sheets - unchecked} of {plural(sheets, 'sheet')}. The rest are checked when they
            are shown.
          </p>
          <ActionButton action="problems.checkAll">Check all</ActionButton>
        </div>
      )}
      <div className="panel-body" tabIndex={-1} data-main-focus>
        {groups
          .filter((group) => group.length > 0)
          .map((group) => (
            <ProblemGroup key={chosen + group[0].check} problems={group} isDismissed={chosen === 'dismissed'} />
          ))}
        {problems.length === 0 && isChecked && unchecked === 0 && (
          <EmptyHint
            icon={CircleCheck}
            text="No problems. Drawings, timing, boxes and chains are checked as you work."
          />
        )}
      </div>
    </Panel>
  );
}
