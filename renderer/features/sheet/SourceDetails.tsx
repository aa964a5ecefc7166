import { Layers, NotepadText, Tags } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { plural } from '../../../shared/base/wording.ts';
import { topFirst } from '../../../shared/import/formats/layers.ts';
import type { Source } from '../../../shared/project/schema.ts';
import type { ShownArt } from '../../core/art/art.ts';
import { useEditor } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { Check, Segments } from '../../ui/choices.tsx';
import { attempt } from '../../ui/notices.ts';
import { chooseLayer, LAYER_READINGS, readLayersAs } from './linking/layers.ts';
import { importClips, nameOfClip, unusedClips } from './linking/tags.ts';

function Details({ label, button, children }: { label: string; button: ReactNode; children: ReactNode }) {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button>{button}</Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popup source-details"
          aria-label={label}
          align="end"
          sideOffset={6}
          collisionPadding={8}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

/** Lists the file's tags that have no animation, each with a button to import it again. */
function UnusedTags({ source }: { source: Source }) {
  const clips = useEditor(useShallow(({ project }) => unusedClips(source, project)));
  if (clips.length === 0) return null;
  return (
    <Details
      label="Tags with no animation"
      button={
        <>
          <Tags /> {clips.length} unused
        </>
      }
    >
      {clips.map((clip) => {
        const name = nameOfClip(source, clip);
        return (
          <div key={name} className="row">
            <span className="clipped spacer">{name}</span>
            <span className="muted">{plural(clip.frames.length, 'frame')}</span>
            <Button aria-label={`Import ${name}`} onClick={() => attempt(() => importClips(source, [clip]))}>
              Import
            </Button>
          </div>
        );
      })}
    </Details>
  );
}

/** Shows a file's unused tags, its layers to choose from, and notes on what was dropped or changed in reading it. */
export function SourceDetails({
  source,
  art: { layers = [], layersAs, notices = [] },
}: {
  source: Source;
  art: ShownArt;
}) {
  return (
    <>
      <UnusedTags source={source} />
      {notices.length > 0 && (
        <Details
          label="Notes on reading the file"
          button={
            <>
              <NotepadText /> {plural(notices.length, 'note')}
            </>
          }
        >
          {notices.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </Details>
      )}
      {layers.length > 1 && (
        <Details
          label="Layers"
          button={
            <>
              <Layers /> Layers
            </>
          }
        >
          {layersAs && (
            <Segments
              label="What the layers make"
              value={layersAs}
              options={LAYER_READINGS}
              onChange={(chosen) => attempt(() => readLayersAs(source, chosen))}
            />
          )}
          {topFirst(layers).map((layer) => (
            <div key={layer.path} style={{ paddingLeft: 16 * layer.depth }}>
              <Check
                checked={source.layers.find(({ path }) => path === layer.path)?.visible ?? layer.visible}
                onChange={(visible) => attempt(() => chooseLayer(source, layer, visible))}
              >
                {layer.name}
              </Check>
            </div>
          ))}
        </Details>
      )}
    </>
  );
}
