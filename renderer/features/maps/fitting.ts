/** Checks every map as its art changes, and keeps the pictures of those that fit. */

import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { MapFit } from '../../../shared/bake/art/map-fit.ts';
import { createDebouncer, createQueue } from '../../../shared/base/scheduling.ts';
import { recordMapOrder } from '../../../shared/project/edits/maps.ts';
import {
  hasMaps,
  type MapOwner,
  type MapOwnerId,
  mapOwnerKey,
  mapOwners,
  mapsIn,
} from '../../../shared/project/maps.ts';
import { withMap } from '../../../shared/project/other-art.ts';
import type { LinkedMap } from '../../../shared/project/schema.ts';
import { artOf, useArt } from '../../core/art/art.ts';
import { artVersionOf, fitsItsArt, placesOf } from '../../core/art/fitted.ts';
import { amend, editor, useEditor } from '../../core/document/editor.ts';
import { pixels } from '../../core/worker/client.ts';
import { isDragging } from '../../ui/drag.ts';
import { explain } from '../../ui/notices.ts';

export interface MapCheck extends MapFit {
  /** Everything that the result depends on. */
  inputs?: string;
  /** What a bake leaves out of it. */
  notice?: string;
  /** Its pictures, if it fits. */
  images?: ImageBitmap[];
}

export const useMapChecks = create<ReadonlyMap<string, MapCheck>>(() => new Map());

const keyOf = (id: MapOwnerId, name: string) => editor().generation + mapOwnerKey(id) + name;

export const checkOf = (id: MapOwnerId, name: string, checks = useMapChecks.getState()) => checks.get(keyOf(id, name));

export const tryMap = ({ source, sheet }: MapOwner, map: LinkedMap) => pixels.fitMap(source, sheet, map);

const NOT_CHECKED: MapCheck = {};

async function checkMap(owner: MapOwner, map: LinkedMap, last = NOT_CHECKED): Promise<MapCheck> {
  const link = withMap(owner.art, map);
  const { images, problem } = artOf(link) ?? {};
  if (problem) return last.misfit === problem ? last : { misfit: problem };
  // While the source awaits review it shows its old pictures, which the map's old ones go with.
  if (!images || !artOf(owner.art)?.images || !fitsItsArt(owner.source)) return last;

  const inputsNow = () =>
    JSON.stringify([artVersionOf(owner.art), artVersionOf(link), placesOf(owner.source), owner.sheet?.cells, map]);
  const inputs = inputsNow();
  if (last.inputs === inputs) return last;
  const fit = await tryMap(owner, map);
  return inputsNow() === inputs ? { ...fit, inputs, images: fit.misfit ? undefined : images } : last;
}

async function checkAllMaps(): Promise<void> {
  const { project } = editor();
  const checks = new Map<string, MapCheck>();
  const fresh = new Set<MapCheck | undefined>();
  for (const [owner, map] of mapsIn(mapOwners(project))) {
    const last = checkOf(owner.id, map.name);
    const check = await checkMap(owner, map, last);
    checks.set(keyOf(owner.id, map.name), check);
    if (check !== last) fresh.add(check);
  }
  // The results hold only for the project that was checked. Its change has asked for another check.
  if (project !== editor().project) return;
  if (!shallow(checks, useMapChecks.getState())) useMapChecks.setState(checks, true);
  if (fresh.size === 0) return;
  // The record keeps up with repaints, so that a later change of order is noticed.
  amend((draft) => {
    for (const [owner, map] of mapsIn(mapOwners(draft))) {
      const check = checkOf(owner.id, map.name);
      if (check?.drawings && !check.misfit && fresh.has(check)) recordMapOrder(map, check.drawings);
    }
  });
}

const SETTLE_MS = 50;

export function keepMapsFitted(): void {
  const enqueue = createQueue();
  // Unreadable art is reported elsewhere, and the next change checks again.
  const { schedule } = createDebouncer(() => enqueue(checkAllMaps).catch(explain), SETTLE_MS);
  const checkSoon = () => (useMapChecks.getState().size > 0 || hasMaps(editor().project)) && schedule();
  useArt.subscribe((now, before) => (now.byKey !== before.byKey || now.fitted !== before.fitted) && checkSoon());
  useEditor.subscribe(({ project, past }, before) => {
    if (past !== before.past || (project !== before.project && !isDragging())) checkSoon();
  });
}
