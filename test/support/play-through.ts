import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadSet, Player } from '../../shared/runtime/index.ts';
import { fromPng, visiblePixels } from './images.ts';

const STEP_MS = 1;
const PLAYED_MS = 1200;

/**
 * All that a game would see and hear of a baked set, as a line for each change. Drawings are named by their pixels, so
 * it does not depend on how the pages are packed or compressed.
 */
export function playThrough(blobPath: string): string {
  const set = loadSet(readFileSync(blobPath));
  const pages = set.pages.map(({ file, bytes }) => fromPng(bytes ?? readFileSync(join(dirname(blobPath), file))));
  const lines = [`${set.name} starts on ${set.initial.name}, scale ${set.scale}, premultiplied ${set.premultiplied}`];

  function look(player: Player): string {
    const { page, pageX, pageY, x, y, width, height, flipX, flipY } = player.placement();
    const pixels = visiblePixels(pages[page], { x: pageX, y: pageY, width, height });
    const drawing = `${createHash('sha1').update(pixels).digest('hex').slice(0, 8)} ${width}x${height} at ${x},${y}`;
    const shapes = [
      ['box', 'hit'],
      ['box', 'hurt'],
      ['point', 'hand'],
    ].flatMap(([kind, name]) => {
      const shape = {};
      return player[kind](name, shape) ? `${name} ${JSON.stringify(Object.values(shape))}` : [];
    });
    const marks = Object.entries({ flipX, flipY, hidden: !player.visible, completed: player.completed }).flatMap(
      ([mark, isSo]) => (isSo ? mark : []),
    );
    return [`${player.animation} #${player.frame}`, drawing, ...marks, ...shapes].join(' ');
  }

  for (const { name, id } of set.animations) {
    const facingsSeen = new Set();
    for (const facing of ['right', 'left', 'up', 'down']) {
      const player = new Player(set);
      player.play(id);
      player.face(facing);
      if (facingsSeen.size === facingsSeen.add(player.facing).size) continue;
      lines.push(`\n${name} (${id}) facing ${player.facing ?? 'no way'}, lasting ${player.duration}`);
      let [ms, before] = [0, ''];
      for (const type of ['marker', 'cycle', 'complete']) {
        player.on(type, ({ name, payload, cycle }) =>
          lines.push(`${ms} ${type} ${JSON.stringify({ name, payload, cycle })}`),
        );
      }
      while (ms <= PLAYED_MS) {
        const now = look(player);
        if (now !== before) lines.push(`${ms} ${now}`);
        before = now;
        ms += STEP_MS;
        player.update(STEP_MS);
      }
    }
  }
  return `${lines.join('\n')}\n`;
}
