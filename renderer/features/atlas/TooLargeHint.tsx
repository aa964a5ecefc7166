import { TriangleAlert } from 'lucide-react';
import { firstUse, spritesById } from '../../../shared/project/queries.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import type { TooLarge } from '../../core/worker/client.ts';
import { Button } from '../../ui/Button.tsx';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';
import { changeSetting } from './settings.ts';

/** Shows the sprite that fits no page, with a button for each setting that would make it fit. */
export function TooLargeHint({ message, spriteId, pageLimit, scale }: TooLarge & { message: string }) {
  const { source, sprite } = spritesById(editor().project).get(spriteId) ?? {};
  const set = currentSet();
  // On an atlas the sprite may be another set's, which this set's scale does not change.
  const isOfSet = set && firstUse(editor().project, set, spriteId);
  return (
    <div className="empty-hint too-large" role="alert">
      <SpritePicture images={ownImagesOf(source)} sprite={sprite} side={160} />
      <h3>
        <TriangleAlert /> This sprite does not fit on a page
      </h3>
      <p>{message}</p>
      <div className="row">
        {pageLimit && (
          <Button look="primary" onClick={() => changeSetting('pageLimit', pageLimit)}>
            Raise the page limit to {pageLimit}
          </Button>
        )}
        {scale && isOfSet && <Button onClick={() => changeSetting('scale', scale)}>Lower the scale to {scale}</Button>}
      </div>
    </div>
  );
}
