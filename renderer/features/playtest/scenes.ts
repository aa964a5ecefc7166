/** The view's two canvases. */

import { useArt } from '../../core/art/art.ts';
import { useEditor } from '../../core/document/editor.ts';
import { cameraControls, panDrag, type Scene } from '../../ui/canvas/scene.ts';
import { game } from './game.ts';
import { paintScene } from './paint-scene.ts';
import { paintSteps } from './paint-steps.ts';
import { usePlaytest } from './playtest-state.ts';
import { sceneCamera } from './scene-camera.ts';

export const worldScene: Scene = {
  layers: { world: paintScene },
  connect: (redraw, element) => [
    sceneCamera.connect(redraw, element),
    game.watch(redraw),
    useArt.subscribe(() => redraw()),
    useEditor.subscribe(({ project }, before) => project.sets !== before.project.sets && sceneCamera.refit()),
    usePlaytest.subscribe(({ baked }, before) => {
      if (baked === before.baked) return;
      if (before.baked) sceneCamera.refit();
      else sceneCamera.fit();
    }),
  ],
  ...cameraControls(sceneCamera),
  zoomAt: (_, factor, stepped) => sceneCamera.zoomAt(sceneCamera.middle, factor, stepped),
  press: (pointer) => panDrag(worldScene, pointer),
  hover: (pointer) => ({
    hint: pointer && 'This is the baked set, played as a game plays it. The arrows steer; the wheel zooms.',
  }),
};

export const stepsScene: Scene = {
  layers: { steps: paintSteps },
  connect: (redraw) => [game.watch(redraw)],
  resize() {},
  panBy() {},
  zoomAt() {},
  press: () => undefined,
  hover: (pointer) => ({
    hint: pointer && 'Each bar is one step of the game. However long it is, all its events arrive as it ends.',
  }),
};
