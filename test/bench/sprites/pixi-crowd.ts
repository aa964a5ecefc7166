import { loadSet } from '../../../shared/runtime/index.ts';
import type { Contender, Instance } from './workload.ts';

/** Plays `drawnClipsBlob`. A frame is read from the sprite's texture, so a crowd that left its sprites alone would fail. */
export async function pixiCrowd(instances: Instance[], blob: Uint8Array): Promise<Contender> {
  const { FlipbakeCrowd } = await import('../../../shared/runtime/adapters/pixi/index.ts');
  const set = loadSet(blob);
  const pages = await Promise.all(
    set.pages.map(({ width, height }) => createImageBitmap(new ImageData(width, height))),
  );
  const army = new FlipbakeCrowd({ set, pages }, { capacity: instances.length });
  const sprites = instances.map(({ clip, phase }) => {
    const sprite = army.add(`clip ${clip}`);
    army.crowd.seek(sprite.instance, phase);
    return sprite;
  });
  // Makes the textures before the heap is collected, as the peer's are. Until then, storing one costs the collector more.
  army.update({ deltaMS: 0 });
  return {
    step: (deltaMS) => army.update({ deltaMS }),
    frameOf: (i) => sprites[i].texture.frame.x / sprites[i].texture.width,
  };
}
