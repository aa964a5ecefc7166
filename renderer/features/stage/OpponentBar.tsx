import { ArrowRightToLine, Repeat2, Settings2 } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useSyncExternalStore } from 'react';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { useArt } from '../../core/art/art.ts';
import { useEditor } from '../../core/document/editor.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { sparring } from '../../core/playback/sparring.ts';
import { IconButton } from '../../ui/Button.tsx';
import { describeBout } from './bout-text.ts';
import { OpponentRows } from './OpponentRows.tsx';

function subscribe(listener: () => void): () => void {
  const stops = [useEditor.subscribe(listener), useArt.subscribe(listener), playhead.subscribe(listener)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** How the current animation fares against the opponent. It is there only while one is on the stage. */
export function OpponentBar() {
  const current = useSyncExternalStore(subscribe, sparring);
  const rate = useEditor((state) => state.project.rate);
  if (!current) return null;
  const [verdict, ...facts] = describeBout(current, rate);
  return (
    <div className="opponent-bar">
      <p data-testid="bout" data-connects={current.bout.contacts.length > 0}>
        <strong className="clipped">{verdict}</strong> <span className="clipped muted">{facts.join(' · ')}</span>
      </p>
      <ActionButton action="opponent.reach" icon={ArrowRightToLine} />
      <ActionButton action="opponent.turn" icon={Repeat2} />
      <Popover.Root>
        <Popover.Trigger asChild>
          <IconButton icon={Settings2} label="Choose the opponent, its reaction and the boxes" look={undefined} />
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="popup stage-options"
            aria-label="Opponent"
            side="bottom"
            align="end"
            sideOffset={6}
            collisionPadding={8}
          >
            <OpponentRows {...current} />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </div>
  );
}
