import { ArrowRightToLine, Flag, Move, Repeat } from 'lucide-react';
import { memo, useEffect, useRef } from 'react';
import type { Size } from '../../../../shared/base/geometry.ts';
import { plural } from '../../../../shared/base/wording.ts';
import type { PlannedAnimation } from '../../../../shared/import/plan/plan.ts';
import { type CardClock, cardPainter, type Placement } from '../../../core/playback/card-painter.ts';
import { replayerOf } from '../../../core/playback/replay.ts';
import { useImport } from '../draft.ts';
import { onCardKey, pressCard, startRenaming } from './card-input.ts';
import type { CardPreview } from './previews.ts';

interface CardProps extends Placement, Size {
  animation: PlannedAnimation;
  preview: CardPreview;
  isInitial: boolean;
  clock: CardClock;
}

/** One animation that will be made, playing. */
export const Card = memo(function Card({
  animation,
  preview,
  isInitial,
  clock,
  width,
  height,
  x,
  y,
  scale,
}: CardProps) {
  const { key, name, tracks, style, repeat, isLeftOut } = animation;
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const isSelected = useImport(({ draft }) => draft?.selected.includes(key));
  const isCurrent = useImport(({ draft }) => draft?.selected.at(-1) === key);
  const loops = repeat === 'forever';

  useEffect(() => {
    if (!canvas.current) return undefined;
    const paint = cardPainter(canvas.current, replayerOf(preview.current), { width, height }, { x, y, scale });
    return clock.painters.add(canvas.current, paint);
  }, [clock, preview, width, height, x, y, scale]);

  useEffect(() => {
    if (!isCurrent) return;
    element.current?.scrollIntoView({ block: 'nearest' });
    // The focus is on nothing when the screen opens, and when its card was made anew in another set.
    if (document.activeElement?.matches('body, .dialog, [data-default], .import-card')) element.current?.focus();
  }, [isCurrent]);

  return (
    <div
      ref={element}
      className="import-card"
      style={{ width }}
      role="option"
      aria-selected={isSelected}
      tabIndex={isCurrent ? 0 : -1}
      data-key={key}
      data-left-out={isLeftOut}
      onPointerDown={(event) => pressCard(event, key)}
      onDoubleClick={startRenaming}
      onKeyDown={onCardKey}
    >
      <div className="import-picture" style={{ height }}>
        <span className="import-ground" style={{ top: y }} />
        <canvas ref={canvas} style={{ width, height }} />
      </div>
      <div className="import-card-name">
        <span className="clipped" title={name}>
          {name}
        </span>
        {isInitial && <Flag className="initial" role="img" aria-label="Initial" />}
        {tracks.length > 1 && (
          <span className="import-card-facings muted" title={`It faces ${tracks.length} ways`}>
            <Move />
            {tracks.length}
          </span>
        )}
      </div>
      <div className="import-card-summary muted">
        {isLeftOut ? (
          'left out'
        ) : (
          <>
            <span className="clipped">{plural(preview.frameCount, 'frame')}</span>
            <span>
              {loops ? <Repeat /> : <ArrowRightToLine />}
              {loops ? 'loops' : repeat === (style === 'loop' ? 1 : 2) ? 'once' : `${repeat} times`}
            </span>
          </>
        )}
      </div>
    </div>
  );
});
