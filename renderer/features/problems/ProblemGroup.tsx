import {
  BellOff,
  ChevronDown,
  ChevronRight,
  CircleAlert,
  Ellipsis,
  ImageOff,
  RotateCcw,
  TriangleAlert,
} from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { type Check, canDismiss, type Problem } from '../../../shared/check/problem.ts';
import { posesFacing } from '../../../shared/project/facings.ts';
import { findById, spritesById } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { Dropdown } from '../../core/actions/menus.tsx';
import { useArt } from '../../core/art/art.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { editor } from '../../core/document/editor.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';
import { focusPanel } from '../../ui/focus.ts';
import { attempt } from '../../ui/notices.ts';
import { goTo } from './actions.ts';
import { keyOf, useProblems } from './checking.ts';
import { dismissProblems, type Fix, fixesFor } from './fixes.ts';

const TITLES: Record<Check, string> = {
  error: 'Errors that stop a bake',
  jump: 'Frames that jump',
  seam: 'Loops that snap',
  cut: 'Art cut by its cell',
  empty: 'Cells that a skin leaves empty',
  short: 'Frames too short to show',
  gap: 'Gaps in a box',
  next: 'Chains that lead nowhere',
  part: 'Parts that are never seen',
  point: 'Effects that lack their point',
  endless: 'Effects that never end',
  unlisted: 'Animations in no set',
};

const ROWS_AT_FIRST = 3;
const FURTHER_ROWS = 50;

const DISMISS: Fix = { label: 'Dismiss', run: (problems) => dismissProblems(problems, true) };
const RESTORE: Fix = { label: 'Restore', run: (problems) => dismissProblems(problems, false) };

/** The fix will remove the row, so move the focus to the panel first. */
function apply(fix: Fix, problems: Problem[]): void {
  focusPanel('problems');
  void attempt(() => fix.run(problems));
}

/** All the problems of one check. */
export function ProblemGroup({ problems, isDismissed }: { problems: Problem[]; isDismissed: boolean }) {
  const [{ check }] = problems;
  const [isFolded, setFolded] = useState(false);
  const [room, setRoom] = useState(ROWS_AT_FIRST);
  const visited = useProblems((state) => state.visited);
  const visitedAt = problems.findIndex((problem) => keyOf(problem) === visited);
  const shown = problems.filter((_, index) => (!isFolded && index < room) || index === visitedAt);
  const menu = () =>
    (isDismissed ? [RESTORE] : [...fixesFor(problems), DISMISS]).map((fix) => ({
      id: fix.label,
      label: fix.label.endsWith('…') ? fix.label : `${fix.label}: all ${problems.length}`,
      run: () => apply(fix, problems),
    }));
  const Tone = check === 'error' ? CircleAlert : TriangleAlert;
  return (
    <div className="problem-group" data-tone={isDismissed ? 'none' : check === 'error' ? 'error' : 'warning'}>
      <div className="problem-heading">
        <button type="button" aria-expanded={!isFolded} onClick={() => setFolded(!isFolded)}>
          {isFolded ? <ChevronRight /> : <ChevronDown />}
          <Tone className="tone" />
          <span className="clipped">{TITLES[check]}</span>
          <span className="count">{problems.length}</span>
        </button>
        {canDismiss(check) && problems.length > 1 && (
          <Dropdown layout={menu}>
            <Button look="quiet" className="icon" aria-label={`${TITLES[check]}: all at once`}>
              <Ellipsis />
            </Button>
          </Dropdown>
        )}
      </div>
      <ul aria-label={TITLES[check]}>
        {shown.map((problem) => (
          <ProblemRow key={keyOf(problem)} {...{ problem, isDismissed }} isVisited={problem === problems[visitedAt]} />
        ))}
      </ul>
      {!isFolded && shown.length < problems.length && (
        <Button look="quiet" className="more" onClick={() => setRoom(room + FURTHER_ROWS)}>
          Show {Math.min(FURTHER_ROWS, problems.length - shown.length)} more
        </Button>
      )}
    </div>
  );
}

function spriteOf(project: Project, { animationId, facing, frameIds, spriteId }: Problem) {
  const animation = findById(project.animations, animationId);
  const frame = animation && (findById(animation.frames, frameIds?.[0]) ?? animation.frames[0]);
  return spritesById(project).get(spriteId ?? (frame && posesFacing(animation, facing, [frame])[0].sprite) ?? '');
}

interface RowProps {
  problem: Problem;
  isDismissed: boolean;
  isVisited: boolean;
}

function ProblemRow({ problem, isDismissed, isVisited }: RowProps) {
  const { check, subject, fault } = problem;
  const row = useRef<HTMLLIElement>(null);
  const { source, sprite } = spriteOf(editor().project, problem) ?? {};
  const images = useArt((state) => ownImagesOf(source, state));
  const fixes = isDismissed ? [] : fixesFor([problem]);
  useEffect(() => {
    if (isVisited) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isVisited]);

  const fixHere = (fix: Fix) => {
    goTo(problem);
    apply(fix, [problem]);
  };
  return (
    <li ref={row} className="problem-row" aria-current={isVisited}>
      <button type="button" className="problem-place" onClick={() => goTo(problem)}>
        <span aria-hidden className="problem-picture">
          {sprite && images ? <SpritePicture images={images} sprite={sprite} side={36} /> : <ImageOff />}
        </span>
        <span>
          {check === 'error' ? (
            fault
          ) : (
            <>
              {subject} <span className="fault">{fault}</span>
            </>
          )}
        </span>
      </button>
      {canDismiss(check) && (
        <IconButton
          icon={isDismissed ? RotateCcw : BellOff}
          label={isDismissed ? 'Restore' : 'Dismiss for good'}
          onClick={() => apply(isDismissed ? RESTORE : DISMISS, [problem])}
        />
      )}
      {fixes.length > 0 && (
        <div className="problem-fixes">
          {fixes.map((fix) => (
            <Button key={fix.label} onClick={() => fixHere(fix)}>
              {fix.label}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}
