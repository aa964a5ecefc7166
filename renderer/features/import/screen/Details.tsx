import { plural } from '../../../../shared/base/wording.ts';
import { Button } from '../../../ui/Button.tsx';
import { Check, Segments, Select } from '../../../ui/choices.tsx';
import { commonValue } from '../../../ui/common-value.ts';
import { Field } from '../../../ui/Field.tsx';
import { Row } from '../../../ui/panel-layout.tsx';
import { correctAnimations, destinationsIn, moveToSet, renamePlannedAnimation, setInitial } from '../corrections.ts';
import { animationsIn, changeDraft, type ImportDraft, selectedAnimations, sourcePathsOf } from '../draft.ts';
import { FileDetails } from './FileDetails.tsx';
import type { Pictures } from './pictures.ts';

const ENDINGS = [
  { value: 'loop', label: 'In a loop' },
  { value: 'once', label: 'Once' },
] as const;

/** No set has this key. */
const NEW_SET = '';

/** The corrections for the selected animations, and for the files that they come from. */
export function Details({ draft, pictures }: { draft: ImportDraft; pictures: Pictures }) {
  const { plan } = draft;
  const animations = selectedAnimations(draft);
  const sets = plan.sets.filter((set) => set.animations.some((each) => animations.includes(each)));
  if (animations.length === 0) return null;
  const only = animations.length === 1 ? animations[0] : undefined;
  const paths = sourcePathsOf(animations);
  const ofSameFiles = animationsIn(plan).filter(({ tracks }) => paths.includes(tracks[0].source));
  const destinations = destinationsIn(plan).map(({ key, name }) => ({ value: key, label: name }));

  return (
    <aside className="import-details" aria-label="Corrections">
      <section>
        <h3>{only ? 'Animation' : plural(animations.length, 'animation')}</h3>
        <Row label="Name">
          <Field
            label="Animation name"
            disabled={!only}
            value={only?.name}
            onCommit={(typed) => only && renamePlannedAnimation(sets[0], only, typed)}
          />
        </Row>
        <Row label="Set">
          <Select
            label="Set"
            value={commonValue(sets, ({ key }) => key)}
            options={[...destinations, { value: NEW_SET, label: 'A new set' }]}
            onChange={(key) => moveToSet(animations, key === NEW_SET ? undefined : key)}
          />
        </Row>
        <Row label="Plays">
          <Segments
            label="Plays"
            value={commonValue(animations, ({ repeat }) => (repeat === 'forever' ? 'loop' : 'once'))}
            options={ENDINGS}
            onChange={(ending) => correctAnimations(animations, { playsOnce: ending === 'once' })}
          />
        </Row>
        <Row label="">
          <Check
            checked={only !== undefined && only.key === sets[0].initial}
            disabled={!only || only.isLeftOut}
            onChange={() => only && setInitial(sets[0], only)}
          >
            Initial
          </Check>
          <Check
            checked={animations.every(({ isLeftOut }) => isLeftOut)}
            onChange={(isLeftOut) => correctAnimations(animations, { isLeftOut })}
          >
            Leave out
          </Check>
        </Row>
        {ofSameFiles.length > animations.length && (
          <Row label="">
            <Button onClick={() => changeDraft({ selected: ofSameFiles.map(({ key }) => key) })}>
              Select all {ofSameFiles.length} of the {paths.length > 1 ? 'files' : 'file'}
            </Button>
          </Row>
        )}
      </section>
      <FileDetails sources={plan.sources.filter(({ link }) => paths.includes(link.path))} pictures={pictures} />
    </aside>
  );
}
