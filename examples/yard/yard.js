/** The training yard that the three example games share: its measures and its scenery, in pixels of art. */

export const WIDTH = 240;
export const HEIGHT = 135;
export const GROUND = 114;
/** Pixels a second. */
export const RUN_SPEED = 80;
export const KNIGHT_X = 100;
/** Where the knight's rival stands: so far off that only a lunge reaches him. */
export const RIVAL_X = 146;
/** Where the dummies stand. Each is as large as its picture, with its foot in the middle of the bottom edge. */
export const DUMMY_XS = [34, 204];
export const DUMMY = { width: 20, height: 38 };

/**
 * @typedef {(color: string, x: number, y: number, width?: number, height?: number) => void} Fill
 * @param {{ width: number, height: number }} size
 * @param {(fill: Fill) => void} paint
 */
function picture(size, paint) {
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  paint((color, x, y, width = 1, height = 1) => {
    context.fillStyle = color;
    context.fillRect(Math.round(x), Math.round(y), width, height);
  });
  return canvas;
}

/** From 0 to 1, with no pattern to the eye. @param {number} n */
const scatter = (n) => Math.abs((Math.sin(n * 12.9898) * 43758.5453) % 1);

/** @param {Fill} fill */
function paintSky(fill) {
  ['#1f2147', '#2a2a58', '#3b3368', '#553d74', '#7a4a7b', '#a85c7c', '#d67a76', '#f2a373'].forEach((color, band) => {
    fill(color, 0, 10 * band, WIDTH, HEIGHT);
    for (let x = 0; x < WIDTH; x++) fill(color, x, 10 * band - 1 - (x % 2));
  });
  for (let n = 1; n < 40; n++) fill(n % 4 ? '#7f7fb5' : '#fff4dc', scatter(n) * WIDTH, scatter(n + 50) * 36);
  for (let y = -8; y <= 8; y++) {
    const half = Math.round(Math.sqrt(72 - y * y));
    fill('#fff0cf', 176 - half, 24 + y, 2 * half);
  }
  for (let x = 0; x < WIDTH; x++) {
    fill('#7d5380', x, 68 + 7 * Math.sin(x / 21) + 3 * Math.sin(x / 8 + 2), 1, HEIGHT);
    fill('#574270', x, 79 + 4 * Math.sin(x / 29 + 4) + 1.5 * Math.sin(x / 6), 1, HEIGHT);
  }
}

/** @param {Fill} fill */
function paintCastle(fill) {
  fill('#2b2a45', 0, 90, WIDTH, GROUND - 90);
  for (let x = 2; x < WIDTH; x += 14) fill('#363554', x, 85, 8, 5);
  for (const x of [60, 222]) {
    fill('#2f2e4c', x - 10, 52, 20, 38);
    fill('#363554', x - 12, 48, 24, 5);
    for (const side of [-12, -2, 8]) fill('#363554', x + side, 44, 4, 4);
    fill('#ffc36b', x - 1, 61, 3, 6);
  }
  for (let row = 0; row < 5; row++) {
    for (let x = -5 * (row % 2); x < WIDTH; x += 10) {
      fill(scatter(x + 7 * row) < 0.3 ? '#3c3b5c' : '#343352', x, 90 + 5 * row, 9, 4);
    }
  }
}

/** @param {Fill} fill */
function paintGround(fill) {
  fill('#3a2b36', 0, GROUND, WIDTH, HEIGHT);
  for (let n = 1; n < 60; n++) fill('#4d3a42', scatter(n + 9) * WIDTH, GROUND + 7 + scatter(n + 70) * 14, 1 + (n % 3));
  for (let x = 0; x < WIDTH; x++) {
    fill('#3d6b4f', x, GROUND, 1, 3 + Math.round(2 * scatter(x)));
    fill('#6aa05e', x, GROUND - +(scatter(x + 3) < 0.15), 1, 2);
  }
}

export const backdrop = picture({ width: WIDTH, height: HEIGHT }, (fill) => {
  paintSky(fill);
  paintCastle(fill);
  paintGround(fill);
});

export const dummy = picture(DUMMY, (fill) => {
  /** @type {Fill} */
  const outlined = (color, x, y, width = 1, height = 1) => {
    fill('#1d1626', x - 1, y, width + 2, height);
    fill('#1d1626', x, y - 1, width, height + 2);
    fill(color, x, y, width, height);
    fill('#00000030', x + width - 1, y, 1, height);
    fill('#00000030', x, y + height - 1, width);
  };
  outlined('#8a5a3a', 9, 20, 2, 18);
  outlined('#8a5a3a', 1, 13, 18, 2);
  outlined('#dcb468', 5, 11, 10, 15);
  outlined('#e8d3a0', 6, 1, 8, 8);
  for (const x of [8, 11]) fill('#1d1626', x, 4, 1, 2);
  fill('#c43d44', 7, 15, 6, 6);
  fill('#f6ead0', 8, 16, 4, 4);
  fill('#c43d44', 9, 17, 2, 2);
});

export const puff = picture({ width: 2, height: 2 }, (fill) => fill('#e9dfd0', 0, 0, 2, 2));

/** Keeps a place within the yard. @param {number} x */
export const inside = (x) => Math.min(Math.max(x, 7), WIDTH - 7);

let total = 0;

/** Adds to the score under the game. @param {number} damage */
export function score(damage) {
  total += damage;
  /** @type {HTMLOutputElement} */ (document.querySelector('output')).value = `${total} damage`;
}
