/** Whose maps the dialog shows. */

import { create } from 'zustand';
import { type MapOwner, type MapOwnerId, mapOwners } from '../../../shared/project/maps.ts';
import { editor } from '../../core/document/editor.ts';
import { setView } from '../../core/view/view.ts';

/** A source by itself, or a skin or a part with all its sheets. */
export type MapsSubject = Partial<MapOwnerId>;

export const useMapsSubject = create<MapsSubject>(() => ({}));

export function ownersOf({ sourceId, setId, skinId, partId }: MapsSubject, { project } = editor()): MapOwner[] {
  return mapOwners(project).filter(({ id }) =>
    setId ? id.setId === setId && id.skinId === skinId && id.partId === partId : !id.setId && id.sourceId === sourceId,
  );
}

export function showMaps(subject: MapsSubject): void {
  useMapsSubject.setState(subject, true);
  setView({ dialog: 'maps' });
}
