import { Compass, Plus, Trash2, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import {
  changeShapes,
  copiesIn,
  removeBoxValue,
  renameBoxValue,
  setBoxValue,
} from '../../../shared/project/edits/shapes.ts';
import { posesFacing } from '../../../shared/project/facings.ts';
import { countIn, poseHas, type ShapeLane, styleOf, wholeLane } from '../../../shared/project/lanes.ts';
import { uniqueName } from '../../../shared/project/names.ts';
import type { Geometry } from '../../../shared/project/pose-space.ts';
import type { Animation, Frame, Pose } from '../../../shared/project/schema.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { onFrames } from '../../core/document/animation-edits.ts';
import { edit, editor, select, useEditor } from '../../core/document/editor.ts';
import { onPoses, selectedPoses } from '../../core/document/poses.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Check, Segments } from '../../ui/choices.tsx';
import { commonValue } from '../../ui/common-value.ts';
import { Field } from '../../ui/Field.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { parseValue, showValue } from '../../ui/number-text.ts';

interface DetailsProps {
  lane: ShapeLane;
  animation: Animation;
  /** The selected frames. */
  frames: Frame[];
}

const MEASURES: Record<ShapeLane['kind'], [measure: keyof Geometry, prefix: string][]> = {
  box: [
    ['x', 'X'],
    ['y', 'Y'],
    ['width', 'W'],
    ['height', 'H'],
  ],
  point: [
    ['x', 'X'],
    ['y', 'Y'],
    ['angle', '∠'],
  ],
};

/** Those of `frames` that have the lane in the facing on show, each with its pose. */
function carriersOf(lane: ShapeLane, animation: Animation, frames: Frame[]): { id: string; pose: Pose }[] {
  const poses = posesFacing(animation, editor().selection.facing, frames);
  return frames.map(({ id }, index) => ({ id, pose: poses[index] })).filter(({ pose }) => poseHas(pose, lane));
}

/** A box or point on the selected frames, in pixels from the pivot. */
export function ShapeDetails({ lane, animation, frames }: DetailsProps) {
  const locked = useEditor((state) => styleOf(state.project, lane).locked);
  useEditor((state) => state.project.sources); // for the pivots
  const { project } = editor();
  const carriers = carriersOf(lane, animation, frames);
  const geometries = carriers.flatMap(({ pose }) => copiesIn(project, pose, lane).map(({ geometry }) => geometry));
  const ids = carriers.map(({ id }) => id);
  const change = (changes: Partial<Geometry>) =>
    edit(
      `change ${lane.kind}`,
      onPoses((drafts, draft) => changeShapes(draft, drafts, lane, () => changes), ids),
    );

  if (carriers.length === 0) {
    return (
      <div className="shape-details">
        <BoxChoice lane={lane} />
        <ActionButton action="lane.extend">Put it on {frames.length > 1 ? 'these frames' : 'this frame'}</ActionButton>
      </div>
    );
  }
  return (
    <div className="shape-details">
      <BoxChoice lane={lane} />
      <div className="row measures">
        {MEASURES[lane.kind].map(([measure, prefix]) => (
          <NumberField
            key={measure}
            label={`${lane.name} ${measure}`}
            prefix={prefix}
            units={measure === 'angle' ? ['°'] : undefined}
            disabled={locked}
            value={commonValue(geometries, (geometry) => geometry[measure])}
            onChange={(typed) => change({ [measure]: typed })}
          />
        ))}
      </div>
      {lane.kind === 'box' && (
        <div className="row">
          <ActionButton action="box.fit">Fit to drawing</ActionButton>
          <ActionButton action="box.another">Add another</ActionButton>
        </div>
      )}
      <div className="row">
        <span className="muted clipped">Copy to</span>
        <ActionButton action="lane.copyNext">Next</ActionButton>
        <ActionButton action="lane.copyAll">All</ActionButton>
        {animation.frames[0].poses.length > 1 && <ActionButton action="lane.copyFacings" icon={Compass} />}
        <span className="spacer" />
        <ActionButton action="lane.remove" icon={Trash2} look="quiet" />
      </div>
      <ActionButton action="lane.copyAnimations" />
      {lane.kind === 'point' && <ActionButton action="part.hang">Hang something on it…</ActionButton>}
      {lane.kind === 'box' && (
        <BoxValues key={lane.index} lane={lane} animation={animation} frames={frames} locked={locked} />
      )}
    </div>
  );
}

/** Chooses among the boxes of one name. It shows only where there is a choice. */
function BoxChoice({ lane }: { lane: ShapeLane }) {
  const count = selectedPoses().reduce((most, pose) => Math.max(most, countIn(pose, lane)), (lane.index ?? 0) + 1);
  if (count < 2) return null;
  const numbers = Array.from({ length: count }, (_, index) => ({ value: String(index), label: `#${index + 1}` }));
  return (
    <div className="row box-choice">
      <Segments
        label={`Which ${lane.name} box`}
        value={String(lane.index ?? 'all')}
        options={[{ value: 'all', label: 'All' }, ...numbers]}
        onChange={(value) => select({ lane: value === 'all' ? wholeLane(lane) : { ...lane, index: Number(value) } })}
      />
    </div>
  );
}

/**
 * A value is set on the whole lane, unless the artist ticks "Per frame" or the values already differ between frames.
 */
function BoxValues({ lane, animation, frames, locked }: DetailsProps & { locked: boolean }) {
  const selected = carriersOf(lane, animation, frames);
  const whole = carriersOf(lane, animation, animation.frames);
  const listsOn = ({ pose }: { pose: Pose }) => copiesIn(editor().project, pose, lane).map(({ values = [] }) => values);
  const isUniform = commonValue(whole.flatMap(listsOn), (list) => JSON.stringify(list)) !== undefined;
  const [isPerFrame, setIsPerFrame] = useState(!isUniform);
  const [added, setAdded] = useState<string>();
  const rows = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (added !== undefined) rows.current?.querySelector<HTMLElement>('[data-added=true] input')?.focus();
  }, [added]);

  const lists = selected.flatMap(listsOn);
  const names = [...new Set(lists.flat().map(({ name }) => name))];
  // Values describe a hit whichever way it faces, so they are set in all facings.
  const targets = (isPerFrame ? selected : animation.frames).map(({ id }) => id);
  const change = (label: string, recipe: (drafts: Pose[]) => void) =>
    edit(
      label,
      onFrames((drafts) => recipe(drafts.flatMap(({ poses }) => poses)), targets),
    );

  function add() {
    const taken = whole
      .flatMap(listsOn)
      .flat()
      .map(({ name }) => name);
    const name = uniqueName('value', taken);
    change('add value', (drafts) => setBoxValue(drafts, lane, name, 0));
    setAdded(`${name} ${names.length}`);
  }

  return (
    <div ref={rows} className="section-group">
      {names.map((name, index) => {
        const value = commonValue(lists, (list) => list.find((other) => other.name === name)?.value);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a value's only other identity is the name being typed
          <div key={index} className="row" data-added={added === `${name} ${index}`}>
            <Field
              label="Value name"
              value={name}
              disabled={locked}
              onCommit={(typed) => change('rename value', (drafts) => renameBoxValue(drafts, lane, name, typed))}
            />
            <Field
              label={`Value of ${name}`}
              value={value === undefined ? undefined : showValue(value)}
              disabled={locked}
              onCommit={(typed) =>
                change('change value', (drafts) => setBoxValue(drafts, lane, name, parseValue(typed)))
              }
            />
            <IconButton
              icon={X}
              label={`Remove the value ${name}`}
              disabled={locked}
              onClick={() => change('remove value', (drafts) => removeBoxValue(drafts, lane, name))}
            />
          </div>
        );
      })}
      <div className="row">
        <Button look="quiet" className="add" disabled={locked} onClick={add}>
          <Plus /> Add a value
        </Button>
        <span className="spacer" />
        {names.length > 0 && whole.length > 1 && (
          <Check checked={isPerFrame} onChange={setIsPerFrame}>
            Per frame
          </Check>
        )}
      </div>
    </div>
  );
}
