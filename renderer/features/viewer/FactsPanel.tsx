import { Copy } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { drawnLayers } from '../../../shared/bake/blob/layer-bounds.ts';
import type { AnimationFacts } from '../../../shared/bake/blob/read-stills.ts';
import { plural } from '../../../shared/base/wording.ts';
import { styleOf } from '../../../shared/project/lanes.ts';
import type { Box, Player, Point } from '../../../shared/runtime/index.ts';
import { editor } from '../../core/document/editor.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { useTimeUnits } from '../../core/view/time-units.ts';
import { IconButton } from '../../ui/Button.tsx';
import { attempt, notify } from '../../ui/notices.ts';
import { showNumber, showValue } from '../../ui/number-text.ts';
import { showTime } from '../../ui/time-text.ts';
import { FILL_LABELS, Section } from '../inspector/index.ts';
import { blobPlayhead } from './blob-playhead.ts';
import { OutfitSection } from './OutfitSection.tsx';
import { shownStills } from './stills.ts';
import { type ShownBlob, shownAnimation, useViewer } from './viewer-state.ts';

/** Shows the blob's contents in the runtime's terms, since this panel is for programmers. */
export function FactsPanel({ blob: { facts, set } }: { blob: ShownBlob }) {
  const animation = useViewer(shownAnimation);
  return (
    <Panel name="blob-facts" label="Inspector">
      <div className="inspector-sections">
        <OutfitSection slots={set.slots} />
        {animation && <AnimationSection animation={animation} />}
        {animation && <FrameSection animation={animation} />}
        <Section name="sets" title={`Set · ${facts.name}`}>
          <dl className="facts">
            <Fact name="Holds">
              {plural(facts.animations.length, 'animation')}, {plural(facts.sprites.length, 'sprite')}
            </Fact>
            <Fact name="Scale">{facts.scale}×</Fact>
            <Fact name="Alpha">{facts.premultiplied ? 'premultiplied' : 'straight'}</Fact>
          </dl>
        </Section>
      </div>
    </Panel>
  );
}

function Fact({ name, color, children }: { name: string; color?: string; children: ReactNode }) {
  return (
    <div>
      <dt title={name}>
        {color && <span className="fact-swatch" style={{ background: color }} />}
        {name}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

async function copyId({ name, id }: AnimationFacts): Promise<void> {
  await navigator.clipboard.writeText(String(id));
  notify(`Copied ${id}, the id of ${name}.`);
}

function AnimationSection({ animation }: { animation: AnimationFacts }) {
  const { name, id, style, order, repeat, repeatFor, delay, gap, fill, next, cycleDuration, duration } = animation;
  const units = useTimeUnits();
  const time = (ms: number) => showTime(ms, units);
  return (
    <Section name="animation" title={`Animation · ${name}`}>
      <dl className="facts">
        <Fact name="Id">
          {id} <IconButton icon={Copy} label="Copy the id" onClick={() => attempt(() => copyId(animation))} />
        </Fact>
        <Fact name="Style">
          {style === 'pingpong' ? 'ping-pong' : style}, {order}
        </Fact>
        <Fact name="Repeat">
          {repeatFor ? `for ${time(repeatFor)}` : repeat === 'forever' ? repeat : plural(repeat, 'cycle')}
        </Fact>
        <Fact name="Length">
          {time(cycleDuration)} a cycle
          {duration !== 'forever' && duration !== cycleDuration && <span>{time(duration)} in all</span>}
        </Fact>
        <Fact name="Delay, gap">
          {time(delay)}, {time(gap)}
        </Fact>
        <Fact name="Fill">{FILL_LABELS[fill]}</Fact>
        <Fact name="Next">
          {next === null ? (
            'none'
          ) : (
            <button type="button" className="fact-link" onClick={() => blobPlayhead.choose(next)}>
              {next}
            </button>
          )}
        </Fact>
      </dl>
    </Section>
  );
}

const pair = (a: number, b: number, between = ', ') => showNumber(a) + between + showNumber(b);

function FrameSection({ animation }: { animation: AnimationFacts }) {
  const frame = useSyncExternalStore(blobPlayhead.subscribe, () => blobPlayhead.player?.frame ?? 0);
  const stills = useViewer(shownStills);
  const units = useTimeUnits();
  const { player } = blobPlayhead;
  if (!player || !stills) return null;
  const { duration, markers } = animation.frames[frame];
  const { width, height, sourceWidth, sourceHeight, pivotX, pivotY } = player.set.sprite(player.sprite);
  return (
    <Section name="frame" title={`Frame ${frame + 1} of ${animation.frames.length}`}>
      <dl className="facts">
        <Fact name="Duration">{showTime(duration, units)}</Fact>
        <Fact name="Sprite">
          {width > 0 ? `${pair(width, height, ' × ')} of ${pair(sourceWidth, sourceHeight, ' × ')}` : 'empty'}
        </Fact>
        <Fact name="Pivot">{pair(pivotX, pivotY)}</Fact>
        {player.layerCount > 1 && (
          <Fact name="Layers">
            {drawnLayers(player)
              .map(({ slot }) => slot ?? 'body')
              .join(', ') || '–'}
          </Fact>
        )}
        <Fact name="Markers">
          {markers
            .map(({ name, payload }) => (payload === undefined ? name : `${name}: ${showValue(payload as string)}`))
            .join(', ') || '–'}
        </Fact>
        {stills.lanes.map((lane) => (
          <Fact key={`${lane.kind} ${lane.name}`} name={lane.name} color={styleOf(editor().project, lane).color}>
            {DESCRIBERS[lane.kind](player, lane.name)}
          </Fact>
        ))}
      </dl>
    </Section>
  );
}

function describeBoxes(player: Player, name: string): ReactNode {
  const lines = Array.from({ length: player.boxCount(name) }, (_, index) => {
    const box = {} as Box;
    player.box(name, box, index);
    const values = Object.entries(box.values).map(([key, value]) => `${key}: ${showValue(value)}`);
    return [`${pair(box.width, box.height, ' × ')} at ${pair(box.x, box.y)}`, ...values];
  });
  const [first = '–', ...rest] = lines.flat();
  return (
    <>
      {first}
      {rest.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two boxes may have the same line
        <span key={index}>{line}</span>
      ))}
    </>
  );
}

function describePoint(player: Player, name: string): ReactNode {
  const point = {} as Point;
  return player.point(name, point) ? `${pair(point.x, point.y)}, turned ${showNumber(point.angle)}°` : '–';
}

const DESCRIBERS = {
  box: describeBoxes,
  point: describePoint,
  window: (player: Player, name: string) => (player.inWindow(name) ? 'open' : '–'),
};
