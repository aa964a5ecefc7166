import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { LocatedSprite } from '../../../shared/project/queries.ts';
import { useArt } from '../../core/art/art.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { IconButton } from '../../ui/Button.tsx';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';

const PAGE = 30;

/** Shows one page of a sheet's sprites at a time, since it may have thousands. */
export function SpriteChoice({ source, sprite, onChoose }: LocatedSprite & { onChoose(spriteId: string): void }) {
  const sprites = source.sprites.filter((each) => !each.retired || each === sprite);
  const images = useArt((state) => ownImagesOf(source, state));
  const [page, setPage] = useState(Math.floor(sprites.indexOf(sprite) / PAGE));
  const [first, end] = [page * PAGE, Math.min(sprites.length, (page + 1) * PAGE)];
  return (
    <>
      <div className="picture-choice">
        {sprites.slice(first, end).map((each, index) => (
          <button
            key={each.id}
            type="button"
            aria-label={`Sprite ${first + index + 1}`}
            aria-pressed={each === sprite}
            onClick={() => onChoose(each.id)}
          >
            <SpritePicture images={images} sprite={each} side={44} />
          </button>
        ))}
      </div>
      {sprites.length > PAGE && (
        <div className="row">
          <span className="muted spacer">
            {first + 1} to {end} of {sprites.length}
          </span>
          <IconButton
            icon={ChevronLeft}
            label="Earlier sprites"
            disabled={page === 0}
            onClick={() => setPage(page - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label="Later sprites"
            disabled={end === sprites.length}
            onClick={() => setPage(page + 1)}
          />
        </div>
      )}
    </>
  );
}
