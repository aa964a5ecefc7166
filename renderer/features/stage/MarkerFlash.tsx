import { useEffect, useState } from 'react';
import type { MarkerEvent } from '../../../shared/runtime/index.ts';
import { activePlayhead } from '../../core/modes/active-playhead.ts';
import { showValue } from '../../ui/number-text.ts';

/** Names each marker for a moment as playback crosses it. */
export function MarkerFlash() {
  const [flash, setFlash] = useState<{ count: number; events: MarkerEvent[] }>({ count: 0, events: [] });
  useEffect(
    () =>
      activePlayhead().onMarker((event) =>
        setFlash(({ count, events }) => {
          const together = events.filter(({ frame, name }) => frame === event.frame && name !== event.name);
          return { count: count + 1, events: [...together, event] };
        }),
      ),
    [],
  );
  if (flash.events.length === 0) return null;
  return (
    <p
      key={flash.count}
      className="marker-flash clipped"
      data-testid="marker-flash"
      aria-hidden
      onAnimationEnd={() => setFlash({ ...flash, events: [] })}
    >
      <span className="marker-diamond" />
      {flash.events
        .map(({ name, payload }) => (payload === undefined ? name : `${name}: ${showValue(payload)}`))
        .join(', ')}
    </p>
  );
}
