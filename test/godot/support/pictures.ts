import type { Files } from './exported-game.ts';
import { addOn, runGodot, scripts } from './run-godot.ts';

/** The bytes of each shot as `pictures.gd` draws it. `files` holds the baked sets. */
export async function picturesInGodot(files: Files, shots: object[]): Promise<Uint8Array[]> {
  const game = { ...addOn(), ...scripts('pictures.gd'), ...files, 'shots.json': JSON.stringify(shots) };
  const { picture } = await runGodot({ files: game, main: 'pictures.gd', hasRenderer: true });
  return shots.map((_, index) => picture(String(index)).data);
}

/** Blending rounds, in each renderer in its own way. NaN is like anything. */
export const countDiffering = (a: ArrayLike<number>, b: ArrayLike<number>, slack = 2) =>
  Array.from(a).filter((value, at) => Math.abs(value - b[at]) > slack).length;
