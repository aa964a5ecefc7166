import { ArrowRight, RotateCcw } from 'lucide-react';
import { type CSSProperties, useRef, useState } from 'react';
import { plural } from '../../../shared/base/wording.ts';
import type { Skin } from '../../../shared/project/schema.ts';
import { tentatively } from '../../core/document/editor.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { attempt } from '../../ui/notices.ts';
import { useOwnColors } from './own-colors.ts';
import { PaletteRows } from './PaletteRows.tsx';
import { inRamps, parseColor, setColor } from './recoloring.ts';

const SWATCHES_AT_ONCE = 64;

/** A swatch for each of a skin's own colours, which opens the colour picker. */
export function ColorRows({ skin }: { skin: Skin }) {
  const own = useOwnColors(skin);
  const [room, setRoom] = useState(SWATCHES_AT_ONCE);
  const [chosen, setChosen] = useState<string>();
  const changes = new Map(skin.colors?.map(({ from, to }) => [from.toLowerCase(), to.toLowerCase()]));
  const shown = inRamps(own.filter((color, rank) => rank < room || changes.has(color)));
  return (
    <>
      <fieldset className="swatches" aria-label="Colours">
        {shown.map((from) => (
          <Swatch key={from} from={from} to={changes.get(from)} isChosen={from === chosen} onChoose={setChosen} />
        ))}
      </fieldset>
      {own.length > shown.length && (
        <Button look="quiet" onClick={() => setRoom(room + SWATCHES_AT_ONCE)}>
          {plural(own.length - shown.length, 'rarer colour')}…
        </Button>
      )}
      {chosen ? (
        <div className="row">
          <span className="swatch-chip" style={{ background: chosen }} />
          <span className="muted">{chosen}</span>
          <ArrowRight className="muted" />
          <Field
            label={`New colour for ${chosen}`}
            value={changes.get(chosen) ?? chosen}
            onCommit={(text) => setColor(chosen, parseColor(text))}
          />
          <IconButton
            icon={RotateCcw}
            label="Put this colour back"
            disabled={!changes.has(chosen)}
            onClick={() => attempt(() => setColor(chosen, chosen))}
          />
        </div>
      ) : (
        <p className="row hint">Click a colour to change it.</p>
      )}
      <PaletteRows skin={skin} own={own} />
    </>
  );
}

interface SwatchProps {
  from: string;
  to: string | undefined;
  isChosen: boolean;
  onChoose(from: string): void;
}

function Swatch({ from, to, isChosen, onChoose }: SwatchProps) {
  // Each colour that the picker passes through replaces the last, so that one visit is one undo step.
  const takeBack = useRef<() => boolean>(undefined);
  function change(color: string) {
    takeBack.current?.();
    takeBack.current = tentatively(() => setColor(from, color));
  }
  function begin() {
    takeBack.current = undefined;
    onChoose(from);
  }
  return (
    <span
      className="swatch"
      data-changed={to !== undefined}
      data-chosen={isChosen}
      style={{ '--from': from } as CSSProperties}
    >
      <input
        type="color"
        aria-label={`Colour ${from}`}
        title={to ? `${from} is now ${to}` : from}
        value={to ?? from}
        onFocus={() => onChoose(from)}
        onClick={begin}
        onChange={(event) => attempt(() => change(event.target.value))}
      />
    </span>
  );
}
