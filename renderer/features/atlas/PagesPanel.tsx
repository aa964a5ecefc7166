import { LayoutGrid } from 'lucide-react';
import { formatBytes } from '../../../shared/bake/summary.ts';
import { plural } from '../../../shared/base/wording.ts';
import type { AnimationSet } from '../../../shared/project/schema.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { ZoomMenu } from '../../core/actions/ZoomMenu.tsx';
import { currentSet, useEditor } from '../../core/document/editor.ts';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { Panel } from '../../core/view/Panel.tsx';
import { EmptyHint, PanelHeader } from '../../ui/panel-layout.tsx';
import { BakeFailure } from '../review/index.ts';
import { SkinSelect } from '../skins/index.ts';
import { atlasCamera } from './atlas-camera.ts';
import { atlasScene } from './atlas-scene.ts';
import { pointedDrawing, type ShownAtlas, useAtlas, useAtlasPointing } from './atlas-state.ts';
import { percent, textureBytes } from './costs.ts';
import { describeDrawing } from './drawing-uses.ts';
import { MapSelect } from './MapSelect.tsx';
import { packAgain } from './packing.ts';
import { TooLargeHint } from './TooLargeHint.tsx';
import { type Total, Totals } from './Totals.tsx';

export function PagesPanel() {
  const set = useEditor(currentSet);
  const { atlas, problem, isPacking } = useAtlas();
  const isShown = atlas && !problem && Boolean(set?.entries.length);
  return (
    <Panel name="pages" label="Atlas">
      <PanelHeader title="Atlas">
        <MapSelect />
        <SkinSelect />
        <ZoomMenu camera={atlasCamera} of="Atlas" />
      </PanelHeader>
      {isShown && atlas.blobProblem && (
        <div className="source-banner" role="alert">
          <p>{atlas.blobProblem}</p>
        </div>
      )}
      <div className="panel-body" aria-busy={isPacking}>
        <CanvasView
          scene={atlasScene}
          role="application"
          aria-label="The packed pages. Left and Right go through the drawings, and Enter edits one’s frame."
          data-main-focus
        />
        <Cover set={set} />
      </div>
      <DrawingAnnouncer />
      {isShown && <AtlasTotals atlas={atlas} />}
    </Panel>
  );
}

/** Says why there are no pages to see, if there are none. */
function Cover({ set }: { set: AnimationSet | undefined }) {
  const { atlas, problem } = useAtlas();
  const goBack = <ActionButton action="mode.edit">Go to Edit</ActionButton>;
  if (!set?.entries.length) {
    const lack = set ? `The set “${set.name}” has no animations yet.` : 'There is no set to pack yet.';
    return (
      <EmptyHint icon={LayoutGrid} text={`${lack} Make an animation, and its drawings are packed into pages here.`}>
        {goBack}
      </EmptyHint>
    );
  }
  if (problem?.tooLarge) return <TooLargeHint message={problem.message} {...problem.tooLarge} />;
  if (problem) return <BakeFailure message={problem.message} onRetry={packAgain} />;
  if (!atlas) return <EmptyHint text="Packing…" />;
  if (atlas.drawings.length > 0) return null;
  return (
    <EmptyHint icon={LayoutGrid} text="Every frame of this set is empty, so there is nothing to pack.">
      {goBack}
    </EmptyHint>
  );
}

function DrawingAnnouncer() {
  const drawing = useAtlasPointing(pointedDrawing);
  return (
    <span className="unseen" aria-live="polite" data-testid="pointed-drawing">
      {drawing && `Page ${drawing.page + 1}: ${describeDrawing(drawing)}`}
    </span>
  );
}

function AtlasTotals({ atlas }: { atlas: ShownAtlas }) {
  const { pages, drawings, duplicates, occupancy, blobBytes, isEmbedded, format } = atlas;
  const pageBytes = pages.reduce((sum, { fileBytes }) => sum + fileBytes, 0);
  const totals: Total[] = [
    ['Blob', blobBytes === undefined ? '–' : formatBytes(blobBytes), isEmbedded ? 'with the pages' : 'without pages'],
    [
      format,
      formatBytes(pageBytes),
      isEmbedded ? 'inside the blob' : plural(pages.length * (1 + pages[0].maps.length), 'file'),
    ],
    ['Texture memory', formatBytes(textureBytes(atlas)), `${plural(pages.length, 'page')}, ${percent(occupancy)} full`],
    ['Drawings', drawings.length, duplicates > 0 ? `${plural(duplicates, 'duplicate')} merged` : 'no duplicates'],
  ];
  return <Totals totals={totals} />;
}
