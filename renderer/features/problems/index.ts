/** Checks the project as it changes, lists what is wrong, and offers fixes. */

import { defineFeature } from '../../core/feature.ts';
import { useSlicing } from '../sheet/index.ts';
import { ALIGN_ACTIONS, PROBLEM_ACTIONS } from './actions.ts';
import { keepProjectChecked, useProblems } from './checking.ts';
import { ProblemCount } from './ProblemCount.tsx';

export { WithProblems } from './ProblemsPanel.tsx';

export const problemsFeature = defineFeature({
  actions: [
    { heading: 'Stage', modes: ['edit'], actions: ALIGN_ACTIONS },
    { heading: 'Problems', modes: 'project', actions: PROBLEM_ACTIONS },
  ],
  stores: [useProblems, useSlicing],
  start: keepProjectChecked,
  StatusItem: ProblemCount,
});
