import { spriteIdsIn } from '../../shared/project/queries.ts';
import { playhead } from '../playback/playhead.ts';
import type { Preview } from '../playback/preview.ts';
import { editor } from '../state/editor.ts';
import type { Scene } from '../ui/canvas/scene.ts';
import { paintBackdrop, paintPivot, paintSprite } from './paint-stage.ts';
import { stageCamera } from './stage-camera.ts';

/** Gives a function that refits the stage when other drawings come on it, but not when those there are moved or retimed. */
function refitter(): () => void {
  let seen: { preview?: Preview; generation?: number; drawings?: string } = {};
  return () => {
    const { show } = playhead;
    if (!show || show.preview === seen.preview) return;
    const { generation } = editor();
    const drawings = `${show.animation.id} ${[...spriteIdsIn([show.animation])].sort()}`;
    if (generation !== seen.generation) stageCamera.fit();
    else if (drawings !== seen.drawings) stageCamera.refit();
    seen = { preview: show.preview, generation, drawings };
  };
}

export const stageScene: Scene = {
  layers: { backdrop: paintBackdrop, sprite: paintSprite, marks: paintPivot },

  connect(redraw, element) {
    const refit = refitter();
    refit();
    return [
      stageCamera.connect(redraw, element),
      playhead.subscribe(() => {
        refit();
        redraw('sprite');
      }),
    ];
  },

  resize: (size) => stageCamera.resize(size),
  panBy: (dx, dy) => stageCamera.panBy(dx, dy),
  zoomAt: (point, factor, stepped) => stageCamera.zoomAt(point, factor, stepped),
  press: () => undefined,
  hover: (pointer) => (pointer ? { hint: 'The stage plays what a game would. The wheel zooms; Space-drag pans.' } : {}),
};
