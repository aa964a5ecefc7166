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

/** Plays an animation over and over, following edits. The returned function seeks to a time, if it is given one. */
export function replayer(animationId: string): (ms?: number) => Replay {
  let replay: Replay = {};
  return (ms) => {
    const { project } = editor();
    const preview = previewOf(project, findById(project.animations, animationId));
    if (preview !== replay.preview) replay = { preview, player: preview && new Player(preview.set) };
    if (ms !== undefined) replay.player?.seek(ms % (replay.player.duration + REST_MS));
    return replay;
  };
}
