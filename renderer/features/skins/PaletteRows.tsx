import { type ChangeEvent, useRef, useState } from 'react';
import { type Mapping, mappingsFor } from '../../../shared/import/palettes/map-colors.ts';
import { PALETTE_EXTENSIONS, type Palette } from '../../../shared/import/palettes/read-palette.ts';
import type { Skin } from '../../../shared/project/schema.ts';
import { currentSkin } from '../../core/document/editor.ts';
import { pixels } from '../../core/worker/client.ts';
import { Button } from '../../ui/Button.tsx';
import { type Option, Segments } from '../../ui/choices.tsx';
import { attempt } from '../../ui/notices.ts';
import { applyPalette, setColors } from './recoloring.ts';

const MAPPINGS: Option<Mapping>[] = [
  { value: 'pairs', label: 'Strip', tip: 'Each colour becomes the one beside it in the strip' },
  { value: 'lightness', label: 'Lightness', tip: 'The palette’s new colours replace the others, from dark to light' },
  { value: 'nearest', label: 'Nearest', tip: 'Each colour becomes the palette’s most like it' },
];

interface Loaded {
  file: string;
  palette: Palette;
  mapping: Mapping;
  /** What it gave the skin. */
  colors: Skin['colors'];
}

/** Loads a palette into a skin's colours. The file is read once and never linked, so the page's own chooser will do. */
export function PaletteRows({ skin, own }: { skin: Skin; own: string[] }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [loaded, setLoaded] = useState<Loaded>();

  function apply(file: string, palette: Palette, mapping = mappingsFor(own, palette)[0]) {
    applyPalette(own, palette, mapping);
    setLoaded({ file, palette, mapping, colors: currentSkin()?.colors });
  }
  async function load({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    target.value = ''; // so that the same file can be chosen again
    const palette = await pixels.readPalette(bytes, file.name);
    if (currentSkin()?.id === skin.id) apply(file.name, palette);
  }

  return (
    <>
      <div className="row">
        <Button disabled={own.length === 0} onClick={() => chooser.current?.click()}>
          Load a palette…
        </Button>
        <span className="muted clipped spacer">{loaded?.file}</span>
        <Button
          look="quiet"
          disabled={!skin.colors?.length}
          onClick={() => attempt(() => setColors('reset colours', []))}
        >
          Reset
        </Button>
        <input
          ref={chooser}
          type="file"
          hidden
          accept={PALETTE_EXTENSIONS.map((extension) => `.${extension}`).join()}
          onChange={(event) => attempt(() => load(event))}
        />
      </div>
      {loaded && (
        <div className="row">
          <Segments
            label="How the palette is applied"
            value={loaded.colors === skin.colors ? loaded.mapping : undefined}
            options={MAPPINGS.filter(({ value }) => mappingsFor(own, loaded.palette).includes(value))}
            onChange={(mapping) => apply(loaded.file, loaded.palette, mapping)}
          />
        </div>
      )}
    </>
  );
}
