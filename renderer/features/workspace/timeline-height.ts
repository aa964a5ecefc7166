/** How the timeline shares the window's height with the stage. */

import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useGroupRef, usePanelRef } from 'react-resizable-panels';
import { clamp } from '../../../shared/base/math.ts';
import { createDebouncer } from '../../../shared/base/scheduling.ts';
import { gesturesEnded, useEditor } from '../../core/document/editor.ts';
import { useIsFolded } from '../../core/view/folding.ts';
import { preferences } from '../../core/view/preferences.ts';
import { heightForLanes, LEAST_UPPER_STRIP_HEIGHT, UPPER_STRIP_HEIGHT } from '../timeline/index.ts';
import { remember } from './layouts.ts';

const usualTimelineHeight = () => clamp(Math.round(0.38 * innerHeight), 308, 420);
/** Lanes that would take more of the window than this scroll. */
const MOST_SHARE = 0.5;
/** Where the window has room, the upper strip and the frames are spared some of their squeeze. */
const COMFORT = { height: 48, share: 0.44 };

/** The panels first adapt to a resized window by themselves. */
const RESIZE_SETTLE_MS = 100;

const isSizedByArtist = () => preferences().layouts.rows !== undefined;

/**
 * The timeline's height follows its upper strip, so that the stage gets the room and the frames stay where they are. It
 * also follows the window's, within limits, so that a small window leaves room for the stage. Until the artist sizes it,
 * it grows to show every lane. It does not shrink back, or the stage would jump from one animation to the next.
 */
export function useTimelineHeight() {
  const [group, panel] = [useGroupRef(), usePanelRef()];
  const stripHeight = useIsFolded('upper-strip') ? 0 : UPPER_STRIP_HEIGHT;
  const [defaultSize] = useState(usualTimelineHeight() - UPPER_STRIP_HEIGHT + stripHeight);
  const allowedFor = useRef(stripHeight);
  useLayoutEffect(() => {
    const growth = stripHeight - allowedFor.current;
    allowedFor.current = stripHeight;
    if (growth === 0 || !group.current || !panel.current) return;
    panel.current.resize(panel.current.getSize().inPixels + growth);
    if (isSizedByArtist()) remember('rows', group.current.getLayout());
  }, [stripHeight, group, panel]);

  useEffect(() => {
    let [usual, fitted] = [usualTimelineHeight(), 0];
    function fitLanes(): void {
      const needed = heightForLanes() + Math.min(stripHeight, LEAST_UPPER_STRIP_HEIGHT);
      if (needed <= fitted || isSizedByArtist() || !panel.current) return;
      fitted = needed;
      const wanted = clamp(COMFORT.share * innerHeight, needed, needed + COMFORT.height);
      const height = Math.round(Math.min(wanted, MOST_SHARE * innerHeight));
      if (height > panel.current.getSize().inPixels) panel.current.resize(height);
    }
    const { schedule } = createDebouncer(() => {
      const growth = usualTimelineHeight() - usual;
      usual += growth;
      const height = (panel.current?.getSize().inPixels ?? 0) + growth;
      if (growth !== 0) panel.current?.resize(isSizedByArtist() ? height : usual - UPPER_STRIP_HEIGHT + stripHeight);
      fitted = 0;
      fitSoon();
    }, RESIZE_SETTLE_MS);
    // The stage must not change under a drag, such as the one that draws a lane's first box.
    const fitSoon = () => void gesturesEnded().then(fitLanes);
    const firstFit = requestAnimationFrame(fitSoon);
    const unsubscribe = useEditor.subscribe(fitSoon);
    addEventListener('resize', schedule);
    return () => {
      cancelAnimationFrame(firstFit);
      unsubscribe();
      removeEventListener('resize', schedule);
    };
  }, [stripHeight, panel]);
  return { group, panel, defaultSize };
}
