import { SlidersHorizontal } from 'lucide-react';
import { Popover } from 'radix-ui';
import { basename } from '../../../shared/base/path.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { MAX_COORDINATE } from '../../../shared/project/limits.ts';
import { artOf, backdropLink, loadArt, useArt } from '../../core/art/art.ts';
import { edit, editInRun, editor, useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { MOST_ONION_FRAMES, type Preferences, setPreferences, usePreferences } from '../../core/view/preferences.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { ColorWell, Segments } from '../../ui/choices.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { attempt } from '../../ui/notices.ts';
import { Row } from '../../ui/panel-layout.tsx';

const BACKDROPS = [
  { value: 'checker', label: 'Checker' },
  { value: 'solid', label: 'Solid' },
  { value: 'image', label: 'Image' },
] as const;

const SCALINGS = [
  { value: 'sharp', label: 'Sharp' },
  { value: 'smooth', label: 'Smooth' },
] as const;

async function chooseBackdropImage(): Promise<void> {
  const [path] = await host.pickFiles('art', { title: 'Choose a backdrop', near: editor().project.backdrop?.path });
  if (!path) return;
  await loadArt(linkTo(path));
  edit('choose backdrop', (project) => {
    project.backdrop = { path, offset: [0, 0] };
  });
  setPreferences({ backdrop: 'image' });
}

function chooseBackdrop(backdrop: Preferences['backdrop']): void {
  if (backdrop === 'image' && !editor().project.backdrop) void attempt(chooseBackdropImage);
  else setPreferences({ backdrop });
}

function removeBackdropImage(): void {
  edit('remove backdrop', (project) => {
    delete project.backdrop;
  });
  setPreferences({ backdrop: 'checker' });
}

/** How the stage shows things. None of it is baked. */
export function StageOptions() {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <IconButton icon={SlidersHorizontal} label="Onion skin, backdrop and scaling" look={undefined} />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popup stage-options"
          aria-label="Stage options"
          side="bottom"
          align="end"
          sideOffset={6}
          collisionPadding={8}
        >
          <OptionRows />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function OptionRows() {
  const chosen = usePreferences();
  const hasImage = useEditor((state) => state.project.backdrop !== undefined);
  const backdrop = chosen.backdrop === 'image' && !hasImage ? 'checker' : chosen.backdrop;
  return (
    <>
      <Row label="Backdrop">
        <Segments label="Backdrop" value={backdrop} options={BACKDROPS} onChange={chooseBackdrop} />
        {backdrop === 'solid' && (
          <ColorWell
            label="Backdrop colour"
            value={chosen.backdropColor}
            onChange={(backdropColor) => setPreferences({ backdropColor })}
          />
        )}
      </Row>
      {backdrop === 'image' && <ImageRows />}
      <Row label="Scaling">
        <Segments
          label="Scaling"
          value={chosen.smooth ? 'smooth' : 'sharp'}
          options={SCALINGS}
          onChange={(scaling) => setPreferences({ smooth: scaling === 'smooth' })}
        />
      </Row>
      <h3>Onion skin</h3>
      {(['Before', 'After'] as const).map((side) => (
        <Row key={side} label={side}>
          <NumberField
            label={`Frames ${side.toLowerCase()}`}
            value={chosen[`onion${side}`]}
            min={0}
            max={MOST_ONION_FRAMES}
            whole
            onChange={(count) => setPreferences({ [`onion${side}`]: count, onion: true })}
          />
          <ColorWell
            label={`Tint ${side.toLowerCase()}`}
            value={chosen[`onionTint${side}`]}
            onChange={(tint) => setPreferences({ [`onionTint${side}`]: tint, onion: true })}
          />
        </Row>
      ))}
      <Row label="Opacity">
        <NumberField
          label="Onion skin opacity"
          value={Math.round(chosen.onionOpacity * 100)}
          units={['%']}
          min={10}
          max={100}
          step={5}
          onChange={(percent) => setPreferences({ onionOpacity: percent / 100, onion: true })}
        />
      </Row>
    </>
  );
}

function ImageRows() {
  const backdrop = useEditor((state) => state.project.backdrop);
  const problem = useArt((state) => artOf(backdropLink({ backdrop }), state)?.problem);
  if (!backdrop) return null;
  const moveTo = (axis: number, offset: number) =>
    editInRun('move backdrop', (project) => {
      if (project.backdrop) project.backdrop.offset[axis] = offset;
    });
  return (
    <>
      <Row label="Image">
        <Button className="shrinks" onClick={() => attempt(chooseBackdropImage)}>
          <span className="clipped">{basename(backdrop.path)}</span>
        </Button>
        <Button look="quiet" onClick={removeBackdropImage}>
          Remove
        </Button>
      </Row>
      {problem && <p className="problem">{problem}</p>}
      <Row label="Offset">
        {['X', 'Y'].map((prefix, axis) => (
          <NumberField
            key={prefix}
            label={`Backdrop offset ${prefix}`}
            prefix={prefix}
            value={backdrop.offset[axis]}
            min={-MAX_COORDINATE}
            max={MAX_COORDINATE}
            onChange={(offset) => moveTo(axis, offset)}
          />
        ))}
      </Row>
    </>
  );
}
