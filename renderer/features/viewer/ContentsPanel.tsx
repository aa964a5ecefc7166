import { memo, useEffect, useRef } from 'react';
import type { AnimationFacts } from '../../../shared/bake/blob/read-stills.ts';
import { plural } from '../../../shared/base/wording.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { useLongList } from '../../ui/long-list.ts';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { fitThumbnail, RowText, THUMBNAIL_SIDE } from '../library/index.ts';
import { blobPlayhead } from './blob-playhead.ts';
import { drawFrame, stillsOf } from './stills.ts';
import { type ShownBlob, shownAnimation, useViewer } from './viewer-state.ts';

export function ContentsPanel({ blob }: { blob: ShownBlob }) {
  const { name, animations } = blob.facts;
  return (
    <Panel name="blob-contents" label="Set">
      <PanelHeader title={`Set · ${name}`} />
      <div className="animation-list" role="listbox" aria-label="Animations">
        {useLongList(animations).map((animation) => (
          <Entry key={animation.name} blob={blob} animation={animation} />
        ))}
      </div>
    </Panel>
  );
}

function endingOf({ next, duration, style, repeat }: AnimationFacts): string {
  if (duration === 'forever') return style === 'pingpong' ? 'ping-pong' : style;
  if (next !== null) return `then ${next}`;
  return repeat === 1 ? 'once' : 'then stops';
}

interface EntryProps {
  blob: ShownBlob;
  animation: AnimationFacts;
}

const Entry = memo(function Entry({ blob, animation }: EntryProps) {
  const { name, frames, facings } = animation;
  const element = useRef<HTMLButtonElement>(null);
  const isCurrent = useViewer((state) => shownAnimation(state) === animation);
  useEffect(() => {
    if (!isCurrent) return;
    element.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement?.matches('.animation-row')) element.current?.focus();
  }, [isCurrent]);
  return (
    <button
      ref={element}
      type="button"
      className="animation-row"
      role="option"
      aria-selected={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      data-main-focus={isCurrent || undefined}
      onClick={() => blobPlayhead.choose(name)}
    >
      <Picture blob={blob} animation={animation} />
      <RowText
        name={name}
        length={plural(frames.length, 'frame')}
        ending={endingOf(animation)}
        ways={facings.length}
        isInitial={name === blob.facts.initial}
      />
    </button>
  );
});

/** Shows the animation's middle frame, which tells animations apart better than the first. */
function Picture({ blob, animation }: EntryProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const outfit = useViewer((state) => state.outfit);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the stills wear the outfit
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const drawn = stillsOf(blob, animation).frames.flatMap(({ layers, ink }) => (ink ? { layers, ink } : []));
    const side = Math.round(THUMBNAIL_SIDE * devicePixelRatio);
    Object.assign(context.canvas, { width: side, height: side });
    if (drawn.length === 0) return;
    const { layers, ink } = drawn[drawn.length >> 1];
    const { scale, ...pivot } = fitThumbnail(ink);
    context.scale(devicePixelRatio, devicePixelRatio);
    drawFrame(context, layers, pivot, scale);
  }, [blob, animation, outfit]);
  return <canvas ref={canvas} className="thumbnail" />;
}
