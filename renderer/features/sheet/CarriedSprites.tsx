import { createPortal } from 'react-dom';
import { spritesById } from '../../../shared/project/queries.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { editor } from '../../core/document/editor.ts';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';
import { useSheetPointing } from './picking.ts';

/** Follows the pointer while sprites are being carried to the timeline. */
export function CarriedSprites() {
  const carried = useSheetPointing((state) => state.carried);
  if (!carried) return null;
  const { source, sprite } = spritesById(editor().project).get(carried.spriteIds[0]) ?? {};
  return createPortal(
    <div className="popup carried-sprites" style={{ left: carried.x + 12, top: carried.y - 76 }} aria-hidden>
      <SpritePicture images={ownImagesOf(source)} sprite={sprite} />
      {carried.spriteIds.length > 1 && <b>{carried.spriteIds.length}</b>}
    </div>,
    document.body,
  );
}
