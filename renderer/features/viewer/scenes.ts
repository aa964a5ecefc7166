/** The viewer's stage and pages. Both only pan and zoom. */

import { shallow } from 'zustand/shallow';
import { boundsOfLayer, drawnLayers } from '../../../shared/bake/blob/layer-bounds.ts';
import { containsPoint, type Rect } from '../../../shared/base/geometry.ts';
import { styleOf } from '../../../shared/project/lanes.ts';
import { editor } from '../../core/document/editor.ts';
import { usePreferences } from '../../core/view/preferences.ts';
import type { Camera } from '../../ui/canvas/camera.ts';
import { outline, outlineAll } from '../../ui/canvas/draw.ts';
import { cameraControls, type Painter, panDrag, type Scene } from '../../ui/canvas/scene.ts';
import { colors } from '../../ui/theme.ts';
import { grown, paintLaidOutPages } from '../atlas/index.ts';
import { paintAxes, paintGround, paintShapes, shapesOn } from '../stage/index.ts';
import { blobPlayhead } from './blob-playhead.ts';
import { blobPagesCamera, blobStageCamera } from './cameras.ts';
import { drawFrame, shownStills } from './stills.ts';
import { useViewer, viewer } from './viewer-state.ts';

/** A scene that only pans and zooms. The `changing` layers are redrawn when the frame changes. */
function panZoomScene(camera: Camera, still: Painter, changing: Scene['layers'], hover: Scene['hover']): Scene {
  const scene: Scene = {
    layers: { still, ...changing },
    connect(redraw, element) {
      let drawn: unknown[] = [];
      camera.fit();
      return [
        camera.connect(redraw, element),
        usePreferences.subscribe(() => redraw()),
        useViewer.subscribe(({ blob }, before) => {
          if (blob?.path === before.blob?.path) camera.refit();
          else camera.fit();
          redraw();
        }),
        blobPlayhead.subscribe(() => {
          const subject = [blobPlayhead.player?.frame, blobPlayhead.player?.visible];
          if (!shallow(subject, drawn)) for (const layer of Object.keys(changing)) redraw(layer);
          drawn = subject;
        }),
      ];
    },
    ...cameraControls(camera),
    press: (pointer) => panDrag(scene, pointer),
    hover,
  };
  return scene;
}

const paintBackdrop: Painter = (context, size) => {
  paintGround(context, size, blobStageCamera.view);
  paintAxes(context, size, blobStageCamera.view);
};

const paintSprite: Painter = (context) => {
  const { player } = blobPlayhead;
  const { view } = blobStageCamera;
  if (player?.visible) drawFrame(context, drawnLayers(player), view, view.zoom);
};

/** A drawing whose page could not be read is a dashed outline. */
const paintMarks: Painter = (context) => {
  const { player } = blobPlayhead;
  if (!player) return;
  const { view } = blobStageCamera;
  const unread = player.visible ? drawnLayers(player).filter(({ page }) => !viewer().blob?.pages[page].image) : [];
  context.setLineDash([4, 3]);
  for (const layer of unread) outline(context, blobStageCamera.toCanvas(boundsOfLayer(layer)), colors().muted);
  context.setLineDash([]);
  // Use the open project's colours, but show every lane that is in the blob.
  const styles = (shownStills()?.lanes ?? []).map((lane) => ({ ...styleOf(editor().project, lane), locked: false }));
  const { sourceWidth, sourceHeight } = player.set.sprite(player.sprite);
  const whole = { width: sourceWidth * view.zoom, height: sourceHeight * view.zoom };
  paintShapes(context, shapesOn(player, styles, blobStageCamera), view, whole);
};

export const blobStageScene = panZoomScene(
  blobStageCamera,
  paintBackdrop,
  { sprite: paintSprite, marks: paintMarks },
  (pointer) => (pointer ? { hint: 'The runtime plays the blob’s own bytes here. The wheel zooms; a drag pans.' } : {}),
);

/** Where each sprite lies among the laid-out pages. */
function spritePlaces(): Rect[] {
  const { pages = [], facts } = viewer().blob ?? {};
  return (facts?.sprites ?? []).map(({ page, x, y, width, height }) => {
    const corner = pages[page].place;
    return { x: corner.x + x, y: corner.y + y, width, height };
  });
}

const paintPages: Painter = (context, size) => {
  const places = spritePlaces();
  paintLaidOutPages(context, size, blobPagesCamera, viewer().blob?.pages ?? [], places);
  const used = (shownStills()?.frames ?? []).flatMap(({ layers }) => layers.map(({ sprite }) => places[sprite]));
  outlineAll(
    context,
    used.map((place) => grown(blobPagesCamera.toCanvas(place))),
    colors().blue,
  );
};

const paintSpriteOnShow: Painter = (context) => {
  const [{ player }, { blob }] = [blobPlayhead, viewer()];
  if (!player || !blob) return;
  for (const { page, pageX, pageY, width, height } of drawnLayers(player)) {
    const corner = blob.pages[page].place;
    const place = { x: corner.x + pageX, y: corner.y + pageY, width, height };
    outline(context, grown(blobPagesCamera.toCanvas(place)), colors().accentInk, 2);
  }
};

export const blobPagesScene = panZoomScene(blobPagesCamera, paintPages, { shown: paintSpriteOnShow }, (pointer) => {
  if (!pointer) return {};
  const at = blobPagesCamera.toArt(pointer);
  const index = spritePlaces().findIndex((place) => containsPoint(place, at));
  const sprite = viewer().blob?.facts.sprites[index];
  if (!sprite) return { hint: 'The animation’s sprites are blue, and the one on show amber. The wheel zooms.' };
  const { x, y, width, height, sourceWidth, sourceHeight } = sprite;
  return { hint: `Sprite ${index}: ${width} × ${height} at ${x}, ${y}; ${sourceWidth} × ${sourceHeight} untrimmed.` };
});
