import { findById } from '../../../shared/project/queries.ts';
import { Player } from '../../../shared/runtime/index.ts';
import { editor } from '../document/editor.ts';
import { type Preview, previewOf } from './preview.ts';

/** An animation that has ended rests this long before it plays again. */
const REST_MS = 500;

export interface Replay {
  /** Both are undefined for an animation with no frames. */
  preview?: Preview;
  player?: Player;
  /** The frame that the caller last drew. It is undefined again once the animation or its art has changed. */
  drawnFrame?: number;
}

/** Seeks to a time, if it is given one. */
export type Replayer = (ms?: number) => Replay;

/** Plays an animation of the document over and over, as a set dresses it, following edits. */
export function replayer(animationId: string, setId: string | undefined): Replayer {
  return replayerOf(() => {
    const { project } = editor();
    return previewOf(project, findById(project.animations, animationId), findById(project.sets, setId));
  });
}

/** Plays whichever preview is current, over and over. */
export function replayerOf(currentPreview: () => Preview | undefined): Replayer {
  let replay: Replay = {};
  return (ms) => {
    const preview = currentPreview();
    if (preview !== replay.preview) replay = { preview, player: preview && new Player(preview.set) };
    if (ms !== undefined) replay.player?.seek(ms % (replay.player.duration + REST_MS));
    return replay;
  };
}
