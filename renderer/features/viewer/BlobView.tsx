import './viewer.css';
import { Link2 } from 'lucide-react';
import { useMemo } from 'react';
import { formatBytes } from '../../../shared/bake/summary.ts';
import { plural } from '../../../shared/base/wording.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { ZoomMenu } from '../../core/actions/ZoomMenu.tsx';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { Panel } from '../../core/view/Panel.tsx';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { Totals, textureBytes } from '../atlas/index.ts';
import { FacingButton } from '../facings/index.ts';
import { MuteButton } from '../sounds/index.ts';
import { MarkerFlash } from '../stage/index.ts';
import { OverviewRow, Transport } from '../timeline/index.ts';
import { blobPlayhead } from './blob-playhead.ts';
import { ContentsPanel } from './ContentsPanel.tsx';
import { blobPagesCamera, blobStageCamera } from './cameras.ts';
import { FactsPanel } from './FactsPanel.tsx';
import { blobPagesScene, blobStageScene } from './scenes.ts';
import { shownStills } from './stills.ts';
import { blobStripScene, LANE_HEIGHT, LANES_TOP } from './strip-scene.ts';
import { type ShownBlob, shownAnimation, useViewer } from './viewer-state.ts';

/** A baked set as it shipped, laid out as the editor is. */
export function BlobView() {
  const blob = useViewer((state) => state.blob);
  if (!blob) return null;
  return (
    <div className="blob-view">
      <Troubles blob={blob} />
      <ContentsPanel blob={blob} />
      <PagesPanel blob={blob} />
      <StagePanel />
      <FactsPanel blob={blob} />
      <TimelinePanel />
    </div>
  );
}

function Troubles({ blob }: { blob: ShownBlob }) {
  const problem = useViewer((state) => state.problem);
  const ofFiles = [...blob.pages, ...blob.sounds.values()].flatMap((file) => file.problem ?? []);
  const troubles = new Set([...(problem ? [`This is the blob as it was last read. ${problem}`] : []), ...ofFiles]);
  return (
    <div className="blob-troubles">
      {[...troubles].map((trouble) => (
        <div key={trouble} className="source-banner" role="alert">
          <p>{trouble}</p>
        </div>
      ))}
    </div>
  );
}

function PagesPanel({ blob: { fileBytes, facts, pages } }: { blob: ShownBlob }) {
  const isEmbedded = facts.pages.every(({ embeddedBytes }) => embeddedBytes);
  const format = facts.pages[0]?.file.endsWith('.webp') ? 'WebP' : 'PNG';
  const pageBytes = pages.reduce((sum, page) => sum + (page.fileBytes ?? 0), 0);
  const found = pages.filter((page) => page.fileBytes !== undefined).length;
  const files = found < pages.length ? `${found} of ${plural(pages.length, 'file')}` : plural(found, 'file');
  return (
    <Panel name="blob-pages" label="Pages">
      <PanelHeader title="Pages">
        <ZoomMenu camera={blobPagesCamera} of="Pages" />
      </PanelHeader>
      <div className="panel-body">
        <CanvasView scene={blobPagesScene} role="application" aria-label="The pages, with the sprites’ outlines" />
      </div>
      <Totals
        totals={[
          ['Blob', formatBytes(fileBytes), isEmbedded ? 'with the pages' : 'without pages'],
          [format, found > 0 ? formatBytes(pageBytes) : '–', isEmbedded ? 'inside the blob' : files],
          ['Texture memory', formatBytes(textureBytes(facts)), plural(pages.length, 'page')],
        ]}
      />
    </Panel>
  );
}

function StagePanel() {
  const facings = useViewer(shownAnimation)?.facings ?? [];
  const shown = useViewer((state) => state.facing);
  const hasSounds = useViewer((state) => Boolean(state.blob?.sounds.size));
  return (
    <Panel name="blob-stage" label="Stage">
      <PanelHeader title="Stage">
        {hasSounds && <MuteButton />}
        <ActionButton action="blob.followNext" icon={Link2}>
          Follow chains
        </ActionButton>
        <ZoomMenu camera={blobStageCamera} of="Stage" />
      </PanelHeader>
      <div className="panel-body">
        <CanvasView scene={blobStageScene} role="application" aria-label="The frame on show" data-main-focus />
        <MarkerFlash />
        {facings.length > 0 && (
          <div className="compass" role="group" aria-label="Facing">
            {facings.map(({ name, flipX, flipY }) => (
              <FacingButton
                key={name}
                facing={name}
                mirrors={flipX || flipY ? 'another' : undefined}
                aria-pressed={name === shown}
                onClick={() => blobPlayhead.face(name)}
              />
            ))}
          </div>
        )}
      </div>
    </Panel>
  );
}

function TimelinePanel() {
  const lanes = useViewer(shownStills)?.lanes;
  const names = useMemo(() => [{ kind: 'markers', name: 'Markers' }, ...(lanes ?? [])], [lanes]);
  return (
    <Panel name="blob-timeline" label="Timeline">
      <Transport isReadOnly />
      <div className="panel-body strips">
        <OverviewRow />
        <div className="lanes-row">
          <div className="strip-row">
            <div>
              <p className="strip-name" style={{ height: LANES_TOP }}>
                Frames
              </p>
              {names.map(({ kind, name }) => (
                <p key={`${kind} ${name}`} className="lane-name" style={{ height: LANE_HEIGHT }}>
                  <span className="clipped">{name}</span>
                </p>
              ))}
            </div>
            <div className="frame-strip">
              <CanvasView scene={blobStripScene} role="slider" aria-label="The frame on show, by its number" />
            </div>
          </div>
        </div>
      </div>
    </Panel>
  );
}
