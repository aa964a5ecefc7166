import { Plus, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import {
  changeShapes,
  geometryIn,
  removeBoxValue,
  renameBoxValue,
  setBoxValue,
  valuesIn,
} from '../../shared/project/edits/shapes.ts';
import { frameHas, type Lane } from '../../shared/project/lanes.ts';
import { uniqueName } from '../../shared/project/names.ts';
import type { Geometry } from '../../shared/project/pose-space.ts';
import type { Animation, Frame } from '../../shared/project/schema.ts';
import { onFrames } from '../state/animation-edits.ts';
import { edit, useEditor } from '../state/editor.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { Check } from '../ui/choices.tsx';
import { Field } from '../ui/Field.tsx';
import { parseValue, showValue } from '../ui/number-text.ts';
import { commonValue, NumberField } from '../ui/value-fields.tsx';

interface DetailsProps {
  lane: Lane;
  animation: Animation;
  /** The selected ones. */
  frames: Frame[];
  locked: boolean;
}

const MEASURES: Record<Lane['kind'], [measure: keyof Geometry, prefix: string][]> = {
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

/** A box or point on the selected frames, in pixels from the pivot. */
export function ShapeDetails({ lane, animation, frames, locked }: DetailsProps) {
  const project = useEditor((state) => state.project);
  const carriers = frames.filter((frame) => frameHas(frame, lane));
  const geometries = carriers.flatMap((frame) => geometryIn(project, frame, lane) ?? []);
  const ids = carriers.map(({ id }) => id);
  const change = (changes: Partial<Geometry>) =>
    edit(
      `change ${lane.kind}`,
      onFrames((drafts, draft) => changeShapes(draft, drafts, lane, () => changes), ids),
    );

  if (carriers.length === 0) {
    return (
      <div className="row">
        <ActionButton action="lane.extend">Put it on {frames.length > 1 ? 'these frames' : 'this frame'}</ActionButton>
      </div>
    );
  }
  return (
    <>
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
      <div className="row">
        <span className="muted">Copy to</span>
        <ActionButton action="lane.copyNext">Next</ActionButton>
        <ActionButton action="lane.copyAll">All</ActionButton>
        <span className="spacer" />
        <ActionButton action="lane.remove" look="quiet">
          Remove
        </ActionButton>
      </div>
      {lane.kind === 'box' && <BoxValues lane={lane} animation={animation} frames={carriers} locked={locked} />}
    </>
  );
}

/** Values go to the whole lane, unless the artist says otherwise or they already differ along it. */
function BoxValues({ lane, animation, frames, locked }: DetailsProps) {
  const whole = animation.frames.filter((frame) => frameHas(frame, lane));
  const isUniform = commonValue(whole, (frame) => JSON.stringify(valuesIn(frame, lane))) !== undefined;
  const [isPerFrame, setIsPerFrame] = useState(!isUniform);
  const [added, setAdded] = useState<string>();
  const rows = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (added !== undefined) rows.current?.querySelector<HTMLElement>('[data-added=true] input')?.focus();
  }, [added]);

  const lists = frames.map((frame) => valuesIn(frame, lane) ?? []);
  const names = [...new Set(lists.flat().map(({ name }) => name))];
  const targets = (isPerFrame ? frames : whole).map(({ id }) => id);
  const change = (label: string, recipe: (drafts: Frame[]) => void) => edit(label, onFrames(recipe, targets));

  function add() {
    const taken = whole.flatMap((frame) => valuesIn(frame, lane) ?? []).map(({ name }) => name);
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
