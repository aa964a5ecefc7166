import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { basename } from '../../../shared/base/path.ts';
import { attachToPoint } from '../../../shared/project/edits/playtest.ts';
import { lanesOf, styleOf } from '../../../shared/project/lanes.ts';
import { findById, type LocatedSprite, spritesById } from '../../../shared/project/queries.ts';
import type { Attachment } from '../../../shared/project/schema.ts';
import { useArt } from '../../core/art/art.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { IconButton } from '../../ui/Button.tsx';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';
import { Select } from '../../ui/choices.tsx';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { editPlaytest } from './edits.ts';
import type { Setup } from './playtest-state.ts';

const hang = (point: string, hung?: Omit<Attachment, 'point'>) =>
  editPlaytest(`change what hangs on ${point}`, (saved) => attachToPoint(saved, point, hung));

export function AttachmentRows({ setup }: { setup: Setup }) {
  const lanes = setup.entries.flatMap(({ animation }) => lanesOf(animation));
  const points = [...new Set(lanes.filter(({ kind }) => kind === 'point').map(({ name }) => name))];
  return (
    <div>
      <PanelHeader title="Hang on points" />
      <div className="section-rows">
        {points.map((point) => (
          <AttachmentRow key={point} setup={setup} point={point} />
        ))}
        {points.length === 0 && (
          <p className="hint">Place a point in Edit, such as a hand, and a sprite can follow it here.</p>
        )}
      </div>
    </div>
  );
}

function AttachmentRow({ setup: { project, set }, point }: { setup: Setup; point: string }) {
  const hung = set.playtest.attachments.find((attachment) => attachment.point === point);
  const located = spritesById(project).get(hung?.sprite ?? '');
  const sheets = project.sources.filter(({ sprites }) => sprites.length > 0);
  const choices = [
    { value: '', label: 'Nothing', hung: undefined },
    ...sheets.map(({ id, path, sprites }) => ({
      value: `sheet ${id}`,
      label: `A sprite of ${basename(path)}`,
      hung: { sprite: sprites[0].id },
    })),
    ...project.animations.map(({ id, name }) => ({ value: `animation ${id}`, label: name, hung: { animation: id } })),
  ];
  const animation = findById(project.animations, hung?.animation);
  const chosen = located ? `sheet ${located.source.id}` : animation ? `animation ${animation.id}` : '';
  return (
    <>
      <div className="row">
        <span className="point-dot" style={{ background: styleOf(project, { kind: 'point', name: point }).color }} />
        <span className="point-name clipped">{point}</span>
        <Select
          label={`Hangs on ${point}`}
          value={chosen}
          options={choices}
          onChange={(value) => hang(point, choices.find((choice) => choice.value === value)?.hung)}
        />
      </div>
      {located && <SpriteChoice key={located.source.id} {...located} onChoose={(sprite) => hang(point, { sprite })} />}
    </>
  );
}

const PAGE = 12;

/** Shows one page of sprites at a time, since a sheet may have thousands. */
function SpriteChoice({ source, sprite, onChoose }: LocatedSprite & { onChoose(spriteId: string): void }) {
  const { sprites } = source;
  const images = useArt((state) => ownImagesOf(source, state));
  const [page, setPage] = useState(Math.floor(sprites.indexOf(sprite) / PAGE));
  const first = page * PAGE;
  return (
    <div className="sprite-choice">
      <div>
        {sprites.slice(first, first + PAGE).map((each, index) => (
          <button
            key={each.id}
            type="button"
            aria-label={`Sprite ${first + index + 1}`}
            aria-pressed={each === sprite}
            onClick={() => onChoose(each.id)}
          >
            <SpritePicture images={images} sprite={each} side={36} />
          </button>
        ))}
      </div>
      {(sprites.length > PAGE || page > 0) && (
        <span>
          <IconButton
            icon={ChevronLeft}
            label="Earlier sprites"
            disabled={page === 0}
            onClick={() => setPage(page - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label="Later sprites"
            disabled={first + PAGE >= sprites.length}
            onClick={() => setPage(page + 1)}
          />
        </span>
      )}
    </div>
  );
}
