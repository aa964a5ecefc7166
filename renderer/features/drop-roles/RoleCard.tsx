import { TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { basename } from '../../../shared/base/path.ts';
import type { CardClock } from '../../core/playback/card-painter.ts';
import { PlayingPicture } from '../../core/playback/PlayingPicture.tsx';
import { Select } from '../../ui/choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { type Casting, chooseUse, chooseWay, correct, type Entry } from './casting.ts';
import type { Use } from './guess.ts';
import { cardPreviews } from './previews.ts';
import { WholePicture } from './WholePicture.tsx';

const SIDE = 112;

export function usesIn({ roles, offersNewArt }: Casting): { value: Use; label: string }[] {
  return [
    ...roles.map(({ id }) => ({ value: id, label: id[0].toUpperCase() + id.slice(1) })),
    ...(offersNewArt ? [{ value: 'art', label: 'New art' } as const] : []),
    { value: 'none', label: 'Leave out' },
  ];
}

/** One file, playing in the role that it has. */
export function RoleCard({ casting, entry, clock }: { casting: Casting; entry: Entry; clock: CardClock }) {
  const { set, roles } = casting;
  const { file, use, offer } = entry;
  const name = basename(file.link.path);
  const role = roles.find(({ id }) => id === use);
  const [own, isWorn] = [offer?.preview, role?.isWorn];
  const { area, layers } = useMemo(() => cardPreviews(set, file, own, isWorn), [set, file, own, isWorn]);
  const isMisfit = use !== 'art' && offer?.misfit !== undefined;
  const plays = area && use !== 'art' && !isMisfit && (own || !file.isOtherSize);
  return (
    <fieldset className="role-card" aria-label={name} data-use={use}>
      <div className="role-picture" style={{ height: SIDE }}>
        {plays ? (
          layers.map(({ key, preview }) => <PlayingPicture key={key} side={SIDE} {...{ preview, area, clock }} />)
        ) : (
          <WholePicture link={file.link} side={SIDE} />
        )}
      </div>
      <p className="role-file muted" title={(isMisfit && offer.misfit) || name}>
        {isMisfit && <TriangleAlert role="img" aria-label="It does not fit" />}
        <span className="clipped">{name}</span>
      </p>
      <Select label={`Use of ${name}`} value={use} options={usesIn(casting)} onChange={(to) => chooseUse([file], to)} />
      {role && offer && (
        <Field label={`Name of ${name}`} value={offer.name} onCommit={(text) => correct(entry, 'name', text)} />
      )}
      {role?.groupLabel && offer && (
        <Field
          label={`${role.groupLabel} of ${name}`}
          prefix="in"
          value={offer.group ?? ''}
          onCommit={(text) => correct(entry, 'group', text)}
        />
      )}
      {role && offer?.ways && (
        <span title={offer.way}>
          <Select
            label={`Place of ${name}`}
            value={offer.way}
            options={offer.ways.map(({ way }) => ({ value: way, label: way }))}
            onChange={(way) => chooseWay(entry, way)}
          />
        </span>
      )}
      {(role || (use === 'none' && offer?.isHeldBack)) && offer?.note && <p className="role-note">{offer.note}</p>}
    </fieldset>
  );
}
