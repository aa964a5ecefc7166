import { FolderInput } from 'lucide-react';
import { memo, useRef, useState } from 'react';
import { plural } from '../../../../shared/base/wording.ts';
import type { ImportPlan, PlannedSet } from '../../../../shared/import/plan/plan.ts';
import { useCardClock } from '../../../core/playback/PlayingPicture.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Check } from '../../../ui/choices.tsx';
import { Field } from '../../../ui/Field.tsx';
import { ButtonMenu } from '../../../ui/Menu.tsx';
import { useRoom } from '../../../ui/virtual-list.ts';
import { GAP, layOutGroups, scaleFor } from '../../overview/index.ts';
import { correctAnimations, destinationsIn, moveToSet, renamePlannedSet } from '../corrections.ts';
import { Card } from './Card.tsx';
import type { Pictures } from './pictures.ts';
import { previewPlan } from './previews.ts';

/** How much more room a set takes here than in the overview, whose layout this uses. */
const SET_PADDING = { width: 20, height: 8 };

/** The sets that will be made or joined. Each has one ground line, and narrow ones stand side by side. */
export function SetList({ plan, pictures }: { plan: ImportPlan; pictures: Pictures }) {
  const list = useRef<HTMLDivElement>(null);
  const room = useRoom(list);
  const clock = useCardClock();
  const [shown, setShown] = useState(() => ({ plan, sets: previewPlan(plan, pictures, []) }));
  if (shown.plan !== plan) setShown({ plan, sets: previewPlan(plan, pictures, shown.sets) });

  const layouts = layOutGroups(
    shown.sets.map(({ cards, area }) => ({ count: cards.length, area })),
    { width: room.width - SET_PADDING.width, height: room.height - SET_PADDING.height * shown.sets.length },
    devicePixelRatio,
  );
  return (
    <div ref={list} className="import-sets">
      {room.width > 0 &&
        shown.sets.map(({ set, cards }, index) => {
          const { columns, ...layout } = layouts[index];
          return (
            <section
              key={set.key}
              className="import-set"
              aria-label={set.name}
              data-set={set.key}
              style={{ width: columns * (layout.width + GAP) - GAP + SET_PADDING.width }}
            >
              <SetHeading plan={plan} set={set} />
              <div
                className="import-cards"
                style={{ gridTemplateColumns: `repeat(${columns}, auto)` }}
                role="listbox"
                aria-label={`Animations of ${set.name}`}
                aria-multiselectable
              >
                {set.animations.map((animation, at) => (
                  <Card
                    key={animation.key}
                    {...{ animation, clock, ...layout }}
                    scale={scaleFor(cards[at].bounds, layout)}
                    preview={cards[at]}
                    isInitial={animation.key === set.initial}
                  />
                ))}
              </div>
            </section>
          );
        })}
    </div>
  );
}

const SetHeading = memo(function SetHeading({ plan, set }: { plan: ImportPlan; set: PlannedSet }) {
  const count = set.animations.filter(({ isLeftOut }) => !isLeftOut).length;
  const destinations = () => destinationsIn(plan).filter(({ key }) => key !== set.key);
  const moves = () => [
    ...destinations().map(({ key, name }) => ({ id: key, label: name, run: () => moveToSet(set.animations, key) })),
    ...(set.isNew ? [] : [{ id: 'new', label: 'A new set', run: () => moveToSet(set.animations) }]),
  ];
  return (
    <div className="import-set-heading">
      <Check checked={count > 0} onChange={(isOn) => correctAnimations(set.animations, { isLeftOut: !isOn })}>
        <span className="unseen">Import {set.name}</span>
      </Check>
      {set.isNew ? (
        <Field label="Set name" value={set.name} onCommit={(typed) => renamePlannedSet(plan, set, typed)} />
      ) : (
        <h3 className="clipped">{set.name}</h3>
      )}
      <span className="muted clipped">
        {count === 0 ? 'Left out' : `${set.isNew ? 'A new set of' : 'Your set gains'} ${plural(count, 'animation')}`}
      </span>
      {moves().length > 0 && (
        <ButtonMenu entries={moves}>
          <Button look="quiet">
            <FolderInput /> Move all to
          </Button>
        </ButtonMenu>
      )}
    </div>
  );
});
