import './facings.css';
import { type FormEvent, useState } from 'react';
import { plural } from '../../../shared/base/wording.ts';
import {
  addFacedAnimations,
  lossesOf,
  type PlannedAction,
  planFacings,
  type Role,
} from '../../../shared/project/edits/facing-plan.ts';
import { spritesById } from '../../../shared/project/queries.ts';
import { FACINGS } from '../../../shared/runtime/time/options.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { edit, editor } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { extentOf } from '../../ui/canvas/picture-scale.ts';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';
import { Check, Select } from '../../ui/choices.tsx';
import { explain } from '../../ui/notices.ts';
import { homeSet } from '../sheet/index.ts';
import { FacingArrow } from './FacingArrow.tsx';
import type { ListedSequence } from './sequences.ts';

const LEFT_OUT = 'none';
const FACING_OPTIONS = [
  ...FACINGS.map((facing) => ({ value: facing, label: facing })),
  { value: LEFT_OUT, label: 'Leave out' } as const,
];

const MOST_PICTURES = 6;

interface FacingPlanFormProps {
  sequences: ListedSequence[];
  /** One role for each sequence. A different array replaces the facings that the artist chose, but not the names. */
  proposed: Role[];
  /** Goes before the number of animations, on the button. */
  verb: string;
  onClose(): void;
}

function summarize(plan: PlannedAction[]): string {
  const total = (count: (action: PlannedAction) => number) => plan.reduce((sum, action) => sum + count(action), 0);
  const mirrored = total(({ facings, drawn }) => facings.length - drawn.size);
  const uneven = plan.find(({ drawn, frameCount }) => [...drawn.values()].some((it) => it.sprites.length < frameCount));
  return [
    plural(
      total(({ facings }) => facings.length),
      'sequence',
    ) + (mirrored > 0 ? `, ${mirrored} of them mirrored.` : '.'),
    uneven ? `The shorter facings of "${uneven.name}" will hold their last drawing.` : '',
  ].join(' ');
}

/** Assigns an action and a facing to each sequence. Later sequences of an action inherit the first one's name. */
export function FacingPlanForm({ sequences, proposed, verb, onClose }: FacingPlanFormProps) {
  // Each name is kept under its action's number, or for a later line under the line's label.
  const [names, setNames] = useState(new Map<number | string, string>());
  const [turned, setTurned] = useState({ proposed, facings: new Map<number, Role['facing']>() });
  const [mirrors, setMirrors] = useState(true);
  const [refusal, setRefusal] = useState<string>();
  const facings = turned.proposed === proposed ? turned.facings : new Map<number, Role['facing']>();

  const actions = [...new Set(proposed.map(({ action }) => action))];
  const isLeader = (line: number) => proposed.findIndex(({ action }) => action === proposed[line].action) === line;
  const actionNumber = (line: number) => actions.indexOf(proposed[line].action);
  const nameKey = (line: number) => (isLeader(line) ? actionNumber(line) : sequences[line].label);
  const inherited = (line: number) => names.get(actionNumber(line)) ?? proposed[line].action;
  const roles = proposed.map(({ facing }, line) => ({
    action: names.get(nameKey(line)) || inherited(line),
    facing: facings.has(line) ? facings.get(line) : facing,
  }));

  function rename(line: number, name: string) {
    setNames(new Map(names).set(nameKey(line), name));
    setRefusal(undefined);
  }

  function turn(line: number, facing: Role['facing']) {
    setTurned({ proposed, facings: new Map(facings).set(line, facing) });
    setRefusal(undefined);
  }

  let plan: PlannedAction[] = [];
  let losses: string[] = [];
  let problem = refusal;
  try {
    plan = planFacings(sequences, roles, mirrors);
    losses = lossesOf(editor().project, plan);
  } catch (error) {
    problem = explain(error);
  }

  function apply(event: FormEvent) {
    event.preventDefault();
    if (problem) return;
    try {
      edit('map facings', (project) => {
        const [animationId] = addFacedAnimations(project, homeSet(project), plan);
        return { animationId, animationIds: [animationId], facing: plan[0].facings[0], spriteIds: [] };
      });
      onClose();
    } catch (error) {
      setRefusal(explain(error));
    }
  }

  return (
    <form className="facing-form" onSubmit={apply}>
      <ol className="facing-lines">
        {sequences.map((sequence, line) => {
          const { label } = sequence;
          const { facing } = roles[line];
          const leads = isLeader(line);
          return (
            <li key={label} data-leads={leads} data-left-out={!facing}>
              <span className="muted clipped">{label}</span>
              <Drawings {...sequence} />
              <input
                className="input"
                aria-label={`Action of ${label}`}
                value={leads ? inherited(line) : (names.get(label) ?? '')}
                placeholder={leads ? 'Name' : inherited(line)}
                disabled={!facing && !leads}
                onFocus={(event) => event.target.select()}
                onChange={(event) => rename(line, event.target.value)}
                data-default={line === 0 ? '' : undefined}
              />
              <span className="facing-arrow">{facing && <FacingArrow facing={facing} />}</span>
              <Select
                label={`Facing of ${label}`}
                value={facing ?? LEFT_OUT}
                options={FACING_OPTIONS}
                onChange={(chosen) => turn(line, chosen === LEFT_OUT ? undefined : chosen)}
              />
            </li>
          );
        })}
      </ol>
      <div className="row">
        <Check checked={mirrors} onChange={setMirrors}>
          Mirror the sides that are not drawn
        </Check>
        <p className={`facing-outcome ${problem ? 'problem' : 'muted'}`} role="status">
          {problem ?? summarize(plan)}
        </p>
      </div>
      {losses.length > 0 && (
        <p className="problem" role="alert">
          Facings share their frames, and the earlier wins where they differ. You will lose {losses.join('; ')}.
        </p>
      )}
      <div className="dialog-buttons">
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" look="primary" disabled={problem !== undefined}>
          {verb} {problem ? 'animations' : plural(plan.length, 'animation')}
        </Button>
      </div>
    </form>
  );
}

function Drawings({ sprites }: ListedSequence) {
  const located = spritesById(editor().project);
  const more = sprites.length - MOST_PICTURES;
  const shown = sprites.slice(0, MOST_PICTURES).flatMap((id) => located.get(id ?? '') ?? []);
  const extent = extentOf(shown.map(({ sprite }) => sprite));
  return (
    <span className="facing-drawings">
      {shown.map(({ source, sprite }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a sprite can show twice, and the list never changes
        <SpritePicture key={index} images={ownImagesOf(source)} sprite={sprite} side={44} extent={extent} />
      ))}
      {more > 0 && <span className="muted">+{more}</span>}
    </span>
  );
}
