import './sheet.css';
import { Columns3, Compass, Eraser, Grid3x3, ImageOff, ImagePlus, Rows3, SunMedium, X } from 'lucide-react';
import { basename } from '../../../shared/base/path.ts';
import { plural } from '../../../shared/base/wording.ts';
import type { Source } from '../../../shared/project/schema.ts';
import type { KnownLayout } from '../../../shared/slice/layouts/layout.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { useAction } from '../../core/actions/availability.ts';
import { WithContextMenu } from '../../core/actions/menus.tsx';
import { ZoomMenu } from '../../core/actions/ZoomMenu.tsx';
import { artOf, loadArt, useArt } from '../../core/art/art.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { currentAnimation, editor, useEditor } from '../../core/document/editor.ts';
import { useSourceCut } from '../../core/document/source-cut.ts';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { Panel } from '../../core/view/Panel.tsx';
import { Button } from '../../ui/Button.tsx';
import { lastFocusCameFromPointer } from '../../ui/focus.ts';
import { attempt } from '../../ui/notices.ts';
import { showNumber } from '../../ui/number-text.ts';
import { EmptyHint, PanelHeader } from '../../ui/panel-layout.tsx';
import { MapBanner } from '../maps/index.ts';
import { SkinBanner } from '../skins/index.ts';
import { PartBanner } from '../slots/index.ts';
import { CarriedSprites } from './CarriedSprites.tsx';
import { offeredLayout, useRecognition } from './known-layout.ts';
import { sheetCamera, sheetSprites } from './layout/sheet-camera.ts';
import { SHEET_MENU } from './menus.ts';
import { useSheetPointing } from './picking.ts';
import { SourceBanner } from './SourceBanner.tsx';
import { SourceDetails } from './SourceDetails.tsx';
import { sheetScene } from './sheet-scene.ts';
import { KeyForm } from './slicing/KeyForm.tsx';
import { SliceForm } from './slicing/SliceForm.tsx';
import { useSlicing } from './slicing/slicing.ts';

function gridLabel({ slicing }: Source): string {
  if (!slicing) return 'Slice…';
  if (slicing.by === 'islands') return 'Islands';
  if (slicing.by === 'hand') return 'By hand';
  if (slicing.by === 'count') return `${slicing.columns} × ${slicing.rows} cells`;
  return `${showNumber(slicing.width, 1)} × ${showNumber(slicing.height, 1)}`;
}

/** When the sheet is focused with the keyboard, shows a cursor for the arrow keys to move. */
function placeCursor(): void {
  if (lastFocusCameFromPointer()) return;
  useSheetPointing.setState({ cursorId: editor().selection.spriteIds.at(-1) ?? sheetSprites()[0]?.id });
}

export function SheetPanel() {
  const source = useSourceCut();
  const art = useArt((state) => artOf(source, state));
  const draft = useSlicing((state) => state.draft);
  const image = art?.images?.[0];
  useRecognition(image && source);
  const isBlank = useArt((state) => !(draft ? image : ownImagesOf(source, state)));

  return (
    <Panel name="sheet" label="Sheet">
      <PanelHeader title="Sheet">
        {source && art && <SourceDetails source={source} art={art} />}
        {source?.maps && (
          <ActionButton action="sheet.maps" icon={SunMedium}>
            {plural(source.maps.length, 'map')}
          </ActionButton>
        )}
        {source && !art?.animated && (
          <ActionButton action="sheet.slice" icon={Grid3x3} aria-label={`Slice the sheet: ${gridLabel(source)}`}>
            {gridLabel(source)}
          </ActionButton>
        )}
        {art?.animated && <ActionButton action="sheet.key" icon={Eraser} />}
        <ZoomMenu camera={sheetCamera} of="Sheet" />
      </PanelHeader>
      {source && !draft && !isBlank && <SourceBanner source={source} />}
      {!draft && <SkinBanner />}
      {!draft && <MapBanner />}
      {!draft && <PartBanner />}
      <WithContextMenu layout={() => SHEET_MENU}>
        <div className="panel-body">
          <CanvasView
            scene={sheetScene}
            role="application"
            aria-label="Sprites. The arrow keys move, and Space picks."
            data-main-focus
            onFocus={placeCursor}
            onBlur={() => useSheetPointing.setState({ cursorId: undefined })}
          />
          <CursorAnnouncer />
          <CarriedSprites />
          {!source && (
            <EmptyHint icon={ImagePlus} text="Drop art anywhere in the window.">
              <ActionButton action="file.import" />
            </EmptyHint>
          )}
          {source && isBlank && <BlankHint source={source} problem={art?.problem} />}
        </div>
      </WithContextMenu>
      {image && draft?.slicing && <SliceForm draft={draft} slicing={draft.slicing} sheet={image} />}
      {image && draft && !draft.slicing && <KeyForm draft={draft} />}
      {source && !draft && <SheetFooter isSliced={source.sprites.length > 0} />}
    </Panel>
  );
}

/** Says why a sheet is not on show, and offers the ways to get it there. */
function BlankHint({ source, problem }: { source: Source; problem?: string }) {
  const mayAllow = useAction('file.allowArt').enabled;
  if (!problem) return <EmptyHint text={`Loading ${basename(source.path)}…`} />;
  return (
    <EmptyHint icon={ImageOff} text={problem}>
      <div className="row">
        {mayAllow && (
          <ActionButton action="file.allowArt" look="primary">
            Allow…
          </ActionButton>
        )}
        <ActionButton action="sheet.relocate">Locate…</ActionButton>
        <Button onClick={() => attempt(() => loadArt(source))}>Try again</Button>
      </div>
    </EmptyHint>
  );
}

function CursorAnnouncer() {
  const cursorId = useSheetPointing((state) => state.cursorId);
  const place = useEditor((state) => state.selection.spriteIds.indexOf(cursorId ?? '') + 1);
  const sprites = cursorId ? sheetSprites() : [];
  const number = sprites.findIndex((sprite) => sprite.id === cursorId) + 1;
  return (
    <span className="unseen" aria-live="polite">
      {number > 0 && `Sprite ${number} of ${sprites.length}${place > 0 ? `, picked as number ${place}` : ''}`}
    </span>
  );
}

function LayoutFooter({ layout: { name, characters } }: { layout: KnownLayout }) {
  const made =
    characters.length > 1 ? plural(characters.length, 'set') : plural(characters[0].actions.length, 'animation');
  return (
    <div className="panel-footer">
      <span className="muted clipped spacer" title={`This sheet has the ${name} layout.`}>
        {name}
      </span>
      <ActionButton action="sheet.animateRows" icon={Rows3} className="footer-extra" />
      <ActionButton action="sheet.animateColumns" icon={Columns3} className="footer-extra" />
      <ActionButton action="facing.map" icon={Compass} className="footer-extra" />
      <ActionButton action="sheet.animateLayout" look="primary">
        Make {made}
      </ActionButton>
    </div>
  );
}

function StripFooter() {
  return (
    <div className="panel-footer">
      <span className="spacer" />
      <ActionButton action="facing.map" icon={Compass} className="footer-extra" />
      <ActionButton action="sheet.animateStrip" look="primary">
        Make the animation
      </ActionButton>
    </div>
  );
}

/** Offers the next step: slicing, then whole rows, or what to do with the picked sprites. */
function SheetFooter({ isSliced }: { isSliced: boolean }) {
  const pickedCount = useEditor((state) => state.selection.spriteIds.length);
  const animationName = useEditor((state) => currentAnimation(state)?.name);
  const layout = useAction('sheet.animateLayout').enabled ? offeredLayout() : undefined;
  const isStrip = useAction('sheet.animateStrip').enabled;
  if (!isSliced) {
    return (
      <div className="panel-footer">
        <span className="muted clipped spacer">This sheet has no sprites yet.</span>
        <ActionButton action="sheet.slice" look="primary" />
      </div>
    );
  }
  if (pickedCount === 0 && layout) return <LayoutFooter layout={layout} />;
  if (pickedCount === 0 && isStrip) return <StripFooter />;
  if (pickedCount === 0) {
    return (
      <div className="panel-footer">
        <span className="muted spacer footer-prompt">Animate</span>
        <ActionButton action="sheet.animateRows" icon={Rows3} className="shrinks">
          <span className="clipped">Each row</span>
        </ActionButton>
        <ActionButton action="sheet.animateColumns" icon={Columns3} className="shrinks">
          <span className="clipped">Each column</span>
        </ActionButton>
        <ActionButton action="facing.map" icon={Compass} className="shrinks">
          <span className="clipped">Facings…</span>
        </ActionButton>
      </div>
    );
  }
  return (
    <div className="panel-footer">
      <span className="muted picked-count">
        {pickedCount}
        <span className="footer-prompt"> picked</span>
      </span>
      <ActionButton action="sheet.pickNone" icon={X} look="quiet" shortcut="Escape" />
      <span className="spacer" />
      {pickedCount > 2 && (
        <>
          <ActionButton action="sheet.animateRows" icon={Rows3} className="footer-extra" />
          <ActionButton action="sheet.animateColumns" icon={Columns3} className="footer-extra" />
          <ActionButton action="facing.map" icon={Compass} className="footer-extra" />
        </>
      )}
      {animationName !== undefined && (
        <ActionButton action="sheet.append" className="shrinks append">
          <span className="clipped">Add to {animationName}</span>
        </ActionButton>
      )}
      <ActionButton action="sheet.newAnimation" look="primary" className="shrinks">
        <span className="clipped">New animation</span>
      </ActionButton>
    </div>
  );
}
