import { blobOf } from './helpers.ts';

/** A blob in which every column holds something, so that every section is there. */
export function richBlob(layout = {}) {
  const sprites = {
    a: { size: [32, 32], pivot: [16, 32], trim: [10, 4, 8, 28], at: [1, 2] },
    b: { size: [40, 36], pivot: [16.5, 30], trim: [6, 10, 20, 22], at: [32, 16], page: 1 },
  };
  const armed = {
    facing: 'right',
    sprite: 'b',
    offset: [3, -2],
    flipY: true,
    boxes: [{ name: 'hit', x: 20.5, y: 10, width: 12, height: 6, values: [{ name: 'damage', value: 5 }] }],
    points: [{ name: 'hand', x: 24.5, y: 12, angle: 30 }],
  };
  return blobOf(
    {
      idle: { frames: [{ poses: [{ sprite: 'a' }] }, { duration: 50 }], repeatFor: 400, next: 'épée' },
      épée: {
        order: 'reverse',
        style: 'pingpong',
        fill: 'none',
        repeat: 3,
        delay: 10,
        gap: 20,
        next: 'idle',
        facings: [{ name: 'right' }, { name: 'left', mirrors: 'right' }, { name: 'up' }],
        frames: [
          {
            duration: 83.333,
            poses: [
              { facing: 'right', sprite: 'a' },
              { facing: 'up', sprite: 'b' },
            ],
          },
          { markers: [{ name: 'swing', payload: 'heavy' }], poses: [armed, { facing: 'up', sprite: 'a' }] },
        ],
      },
    },
    { sprites, initial: 'épée', layout },
  );
}
