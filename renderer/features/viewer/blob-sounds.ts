/** The sounds beside a blob, which play as a game would play them: with their markers, in forward playback. */

import { soundsNamedBy } from '../../../shared/bake/blob/read-blob.ts';
import { basename, dirname, join } from '../../../shared/base/path.ts';
import type { SpriteSet } from '../../../shared/runtime/index.ts';
import { host } from '../../core/host/host.ts';
import { transport, useTransport } from '../../core/playback/transport.ts';
import { decodeSound, type LoadedSound } from '../../core/sound/sounds.ts';
import { playBuffer, stopSounds } from '../../core/sound/speaker.ts';
import { explain } from '../../ui/notices.ts';
import { blobPlayhead } from './blob-playhead.ts';
import { useViewer, viewer } from './viewer-state.ts';

export const soundFilesOf = (set: SpriteSet, blobPath: string) =>
  soundsNamedBy(set).map((name) => join(dirname(blobPath), name));

/** By name. One that cannot be played gets a `problem`, so that the blob still opens. */
export async function readBlobSounds(set: SpriteSet, blobPath: string): Promise<Map<string, LoadedSound>> {
  const paths = soundFilesOf(set, blobPath);
  const stamps = await host.stampArt({ paths });
  const sounds = new Map<string, LoadedSound>();
  for (const [index, path] of paths.entries()) {
    const [name, stamp] = [basename(path), stamps[index]];
    const missing = `The sound ${name} is missing; put it beside ${basename(blobPath)}, or bake again.`;
    const read = await decodeSound(path).then(
      (buffer) => ({ buffer }),
      (error) => ({ problem: stamp ? explain(error) : missing }),
    );
    sounds.set(name, { stamp, ...read });
  }
  return sounds;
}

export function playBlobSounds(): void {
  blobPlayhead.onMarker(({ sound }) => {
    const { direction, speed } = transport();
    if (sound && direction === 'forward') playBuffer(viewer().blob?.sounds.get(sound)?.buffer, { speed });
  });
  useTransport.subscribe(({ playing }, before) => {
    if (viewer().blob && before.playing && !playing && !blobPlayhead.player?.completed) stopSounds();
  });
  useViewer.subscribe(({ blob }, before) => blob?.path !== before.blob?.path && stopSounds());
}
