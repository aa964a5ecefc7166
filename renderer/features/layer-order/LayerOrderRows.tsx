import './layer-order.css';
import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../../shared/base/wording.ts';
import { movedSlots, setFacingOrder } from '../../../shared/project/edits/layer-order.ts';
import { hasOwnOrder, usualOrder } from '../../../shared/project/layer-order.ts';
import type { AnimationSet } from '../../../shared/project/schema.ts';
import { selectedFramesNoun } from '../../core/document/animation-edits.ts';
import { currentAnimation, edit, select, useEditor } from '../../core/document/editor.ts';
import { currentFacing, currentPoses, selectedPoses } from '../../core/document/poses.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { untimedAnimation } from '../../core/document/untimed.ts';
import { Button } from '../../ui/Button.tsx';
import { type Option, Segments } from '../../ui/choices.tsx';
import { attempt } from '../../ui/notices.ts';
import { LayerList } from './LayerList.tsx';
import { chooseScope, orderIn, ordering, type Scope, scopeOf, useOrdering } from './ordering.ts';

const RESET_LABEL = 'reset order of layers';

function scopeOptions({ name }: AnimationSet): Option<Scope>[] {
  const facing = currentFacing();
  const twin =
    facing?.mirrors ?? currentAnimation()?.facings.find(({ mirrors }) => mirrors && mirrors === facing?.name)?.name;
  const frames = selectedFramesNoun() === 'frame' ? 'This frame' : 'These frames';
  const ofFacing: Option<Scope>[] = facing
    ? [
        {
          value: 'facing',
          label: facing.name.includes('-') ? 'This facing' : `Facing ${facing.name}`,
          tip: `Every animation of ${name}, while it faces ${facing.name}`,
        },
      ]
    : [];
  const ways = facing ? `, facing ${facing.name}${twin ? ` or ${twin}` : ''}` : '';
  return [
    { value: 'all', label: 'Always', tip: `The usual order, in every animation of ${name}` },
    ...ofFacing,
    { value: 'frames', label: frames, tip: `Only the selected ${selectedFramesNoun()}${ways}` },
  ];
}

interface OverrideProps {
  /** What has the order, such as "Facing up". */
  name: string;
  isInForce: boolean;
  onReset(): void;
  children: ReactNode;
}

function Override({ name, isInForce, onReset, children }: OverrideProps) {
  return (
    <div className="order-override" data-in-force={isInForce}>
      <Layers />
      <span className="clipped spacer">{children}</span>
      <Button look="quiet" aria-label={`Reset the order: ${name}`} onClick={() => attempt(onReset)}>
        Reset
      </Button>
    </div>
  );
}

/** The facings of this animation, and the selected frames, that have an order of their own. */
function Overrides({ set }: { set: AnimationSet }) {
  const facing = currentFacing();
  const isOrdered = (name: string | undefined) => set.facingOrders.some((own) => own.facing === name);
  const inForce = isOrdered(facing?.name) ? facing?.name : facing?.mirrors;
  const poses = selectedPoses().filter((pose) => hasOwnOrder(set, facing, pose));
  const frames = poses.length > 1 ? plural(poses.length, 'frame') : `Frame ${currentPoses().indexOf(poses[0]) + 1}`;
  return (
    <>
      {currentAnimation()
        ?.facings.filter(({ name }) => isOrdered(name))
        .map((each) => (
          <Override
            key={each.name}
            name={`Facing ${each.name}`}
            isInForce={each.name === inForce}
            onReset={() => editSet(RESET_LABEL, (draft, project) => setFacingOrder(project, draft, each))}
          >
            <button type="button" onClick={() => select({ facing: each.name })}>
              Facing {each.name}
            </button>{' '}
            has its own order
          </Override>
        ))}
      {poses.length > 0 && (
        <Override name={frames} isInForce onReset={() => edit(RESET_LABEL, ordering('frames', set))}>
          {frames} {poses.length > 1 ? 'have their' : 'has its'} own order
        </Override>
      )}
    </>
  );
}

export function LayerOrderRows({ set }: { set: AnimationSet }) {
  useEditor(untimedAnimation);
  useEditor((state) => state.selection);
  useOrdering();
  const scope = scopeOf(set);
  const order = orderIn(scope, set);
  return (
    <>
      <div className="row">
        <Segments label="Where this order applies" value={scope} options={scopeOptions(set)} onChange={chooseScope} />
      </div>
      <LayerList set={set} order={order} moved={movedSlots(usualOrder(set), order)} />
      <Overrides set={set} />
    </>
  );
}
