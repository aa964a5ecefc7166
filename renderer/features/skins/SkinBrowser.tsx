import './skins.css';
import { TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, memo, useEffect, useId, useMemo, useRef, useState } from 'react';
import { type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { searchable } from '../../../shared/base/text.ts';
import type { Animation, Skin } from '../../../shared/project/schema.ts';
import { currentAnimation, currentEntry, currentSet, editor, select, useEditor } from '../../core/document/editor.ts';
import type { CardClock } from '../../core/playback/card-painter.ts';
import { PlayingPicture, useCardClock } from '../../core/playback/PlayingPicture.tsx';
import { previewOf } from '../../core/playback/preview.ts';
import { showcaseOf } from '../../core/playback/showcase.ts';
import { setView } from '../../core/view/view.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useSkinProblems } from './fitting.ts';
import { skinPreviewer } from './skin-preview.ts';

const COLUMNS = 8;
const SIDE = 88;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
const OWN_ART = 'No skin';

const close = () => setView({ dialog: undefined });

/** The animation on the stage if it moves, since that is the one being worked on. */
function sceneToPlay() {
  const [{ project }, set] = [editor(), currentSet()];
  const onStage = currentEntry() && currentAnimation();
  const animation = onStage && onStage.frames.length > 1 ? onStage : set && showcaseOf(project, set);
  const area = unionOf(previewOf(project, animation, set)?.inks ?? []);
  return animation && area ? { animation, area } : undefined;
}

/** Every skin of the current set, playing. Typing narrows them down, and the arrows show one after another. */
export function SkinBrowser() {
  const set = useEditor(currentSet);
  const chosenId = useEditor((state) => state.selection.skinId);
  const [search, setSearch] = useState('');
  const [scene] = useState(sceneToPlay);
  const [clock, listId] = [useCardClock(), useId()];
  const matching = (text: string) =>
    [undefined, ...(set?.skins ?? [])].filter((skin) =>
      searchable(skin?.name ?? OWN_ART).includes(searchable(text.trim())),
    );
  const found = matching(search);
  const chosenAt = found.findIndex((skin) => skin?.id === chosenId);

  function narrow(text: string) {
    setSearch(text);
    const left = matching(text);
    if (left.length > 0 && !left.some((skin) => skin?.id === chosenId)) select({ skinId: left[0]?.id });
  }
  function onKeyDown(event: KeyboardEvent) {
    const to = chosenAt + STEPS[event.key];
    if (event.key === 'Enter') close();
    else if (!(event.key in STEPS)) return;
    else if (found.length > 0 && to >= 0) select({ skinId: found[Math.min(to, found.length - 1)]?.id });
    event.preventDefault();
  }

  return (
    <Dialog title={`Skins of ${set?.name}`} className="skin-browser" onClose={close} onKeyDown={onKeyDown}>
      <input
        className="input"
        role="combobox"
        aria-label="Search the skins"
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={chosenAt < 0 ? undefined : listId + (chosenId ?? '')}
        placeholder="Search"
        spellCheck={false}
        value={search}
        onChange={(event) => narrow(event.target.value)}
      />
      <div
        id={listId}
        role="listbox"
        aria-label="Skins"
        style={{ gridTemplateColumns: `repeat(${COLUMNS}, ${SIDE}px)` }}
      >
        {found.map((skin) => (
          <SkinCard
            key={skin?.id ?? ''}
            id={listId + (skin?.id ?? '')}
            isChosen={skin?.id === chosenId}
            {...{ skin, scene, clock }}
          />
        ))}
      </div>
      {found.length === 0 && <p className="hint">No skin is called “{search}”.</p>}
    </Dialog>
  );
}

interface CardProps {
  id: string;
  skin: Skin | undefined;
  isChosen: boolean;
  scene: { animation: Animation; area: Rect } | undefined;
  clock: CardClock;
}

const SkinCard = memo(function SkinCard({ id, skin, isChosen, scene, clock }: CardProps) {
  const element = useRef<HTMLDivElement>(null);
  const problem = useSkinProblems((problems) => problems[skin?.id ?? '']?.[0].text);
  const preview = useMemo(() => scene && skinPreviewer(skin, scene.animation), [skin, scene]);
  const name = skin?.name ?? OWN_ART;
  useEffect(() => {
    if (isChosen) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen]);
  function choose() {
    select({ skinId: skin?.id });
    close();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the search field keeps the focus, and takes the keys
    <div
      ref={element}
      id={id}
      role="option"
      aria-selected={isChosen}
      tabIndex={-1}
      title={problem ?? name}
      onClick={choose}
    >
      {scene && preview && <PlayingPicture side={SIDE} area={scene.area} {...{ preview, clock }} />}
      <p>
        {problem && <TriangleAlert className="problem" />}
        <span className="clipped">{name}</span>
      </p>
    </div>
  );
});
