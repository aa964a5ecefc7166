import { describe, expect, test } from 'vitest';
import type { Image } from '../../../../../shared/image/image.ts';
import type { LayerChoice } from '../../../../../shared/import/formats/art.ts';
import { readAseprite } from '../../../../../shared/import/formats/aseprite/read.ts';
import {
  asepriteFile,
  assemble,
  type CelSpec,
  celChunk,
  type LayerSpec,
  layerChunk,
  linkChunk,
  oldPaletteChunk,
  paletteChunk,
  rawCelChunk,
  TILE_MASKS,
  type TilesetSpec,
  tilemapChunk,
  tilesetChunk,
} from '../../../../support/aseprite-file.ts';
import { BLUE, draw, GREEN, noise, pixelAt, RED, type Rgba } from '../../../../support/images.ts';

const WHITE: Rgba = [255, 255, 255, 255];
const INKS: Record<string, Rgba> = { r: RED, g: GREEN, b: BLUE, w: WHITE, '.': [0, 0, 0, 0] };
const DOT = { width: 1, height: 1 };
const LAYER = layerChunk({ name: 'Art' });

const read = (bytes: Uint8Array, layers?: LayerChoice[]) => readAseprite(bytes, 'hero.aseprite', { layers });
const firstPixel = (bytes: Uint8Array) => pixelAt(read(bytes).images[0], 0, 0);
const dot = (color: Rgba, cel?: CelSpec) => celChunk({ ...DOT, data: color }, cel);

/** Pictures are written a letter a pixel, with spaces between rows. */
function picture(letters: string) {
  const rows = letters.split(' ');
  return { width: rows[0].length, height: rows.length, data: [...rows.join('')].flatMap((letter) => INKS[letter]) };
}

function lettersOf(image: Image): string {
  const letterAt = (x: number, y: number) =>
    Object.keys(INKS).find((letter) => `${INKS[letter]}` === `${pixelAt(image, x, y)}`) ?? '?';
  const rowAt = (y: number) => Array.from({ length: image.width }, (_, x) => letterAt(x, y)).join('');
  return Array.from({ length: image.height }, (_, y) => rowAt(y)).join(' ');
}

const framesOf = (bytes: Uint8Array, layers?: LayerChoice[]) => read(bytes, layers).images.map(lettersOf);

describe('colour modes', () => {
  test('RGBA keeps its bytes, however faint or large', () => {
    const faint = draw(300, 300, [0, 0, 1, 1, [252, 252, 252, 252]], [1, 0, 1, 1, [141, 63, 70, 1]]);
    const images = [faint, noise(300, 300)];
    const art = read(asepriteFile({ ...faint, frames: images.map((image) => ({ duration: 50, image })) }));
    expect(art.images.map(({ data }, at) => Buffer.compare(data, images[at].data))).toEqual([0, 0]);
  });

  test('grey has a value and an alpha', () => {
    const file = assemble({ ...DOT, depth: 16 }, [LAYER, celChunk({ ...DOT, data: [90, 200] })]);
    expect(firstPixel(file)).toEqual([90, 90, 90, 200]);
  });

  const indexed = { width: 3, height: 1, depth: 8, transparentIndex: 1 };
  const indices = celChunk({ width: 3, height: 1, data: [0, 1, 2] });

  test('a palette holds from its frame on, and patches the one before', () => {
    const file = assemble(
      indexed,
      [paletteChunk([RED, GREEN, BLUE]), LAYER, indices],
      [paletteChunk([WHITE], 2), linkChunk(0)],
      [linkChunk(0)],
    );
    expect(framesOf(file)).toEqual(['r.b', 'r.w', 'r.w']);
  });

  test('a background layer shows the transparent index, unless it is hidden', () => {
    const file = assemble(indexed, [
      paletteChunk([RED, GREEN, BLUE]),
      layerChunk({ name: 'Sky', background: true }),
      indices,
    ]);
    expect(framesOf(file)).toEqual(['rgb']);
    expect(framesOf(file, [{ path: 'Sky', visible: false }])).toEqual(['...']);
  });

  test.each([
    [0x0004, 255],
    [0x0011, 63],
  ] as const)('old palette %i is read, but not after a new one', (type, full) => {
    const old = oldPaletteChunk(type, { skip: 0, colors: [[full, 0, 0]] }, { skip: 2, colors: [[0, 0, full]] });
    expect(framesOf(assemble(indexed, [old, LAYER, indices]))).toEqual(['r.b']);
    expect(framesOf(assemble(indexed, [paletteChunk([WHITE, WHITE, WHITE]), old, LAYER, indices]))).toEqual(['w.w']);
  });

  test('an index beyond the palette is reported', () => {
    const { images, notices } = read(assemble(indexed, [paletteChunk([RED]), LAYER, indices]));
    expect(lettersOf(images[0])).toBe('r..');
    expect(notices).toEqual(['Pixels whose colour is missing from the palette were left transparent.']);
  });
});

describe('cels', () => {
  test('a linked cel shows the image that it links to, at its own place', () => {
    const file = assemble(
      { width: 2, height: 1 },
      [LAYER, dot(RED)],
      [dot(GREEN)],
      [linkChunk(1)],
      [],
      [linkChunk(2, { x: 1 })],
    );
    expect(framesOf(file)).toEqual(['r.', 'g.', 'g.', '..', '.g']);
  });

  test.each([
    [-2, -2, 'rg. bw. ...'],
    [2, 1, '... ..g ..w'],
    [3, 0, '... ... ...'],
  ])('a 4 × 4 cel at (%i, %i) is clipped', (x, y, expected) => {
    for (const write of [celChunk, rawCelChunk]) {
      const cel = write(picture('gwww wwww wwrg wwbw'), { x, y });
      expect(framesOf(assemble({ width: 3, height: 3 }, [LAYER, cel]))).toEqual([expected]);
    }
  });

  test.each([
    [1, false, 64],
    [0, false, 128],
    [1, true, 255],
  ])(
    'half opacity on cel and layer, with header flags %i and background %s, gives alpha %i',
    (flags, background, alpha) => {
      const layer = layerChunk({ name: 'Art', opacity: 128, background });
      expect(firstPixel(assemble({ ...DOT, flags }, [layer, dot(RED, { opacity: 128 })]))).toEqual([255, 0, 0, alpha]);
    },
  );

  test('a z-index counts hidden layers and groups, and the greater wins a tie', () => {
    const specs = [
      { name: 'Low' },
      { name: 'Off', visible: false },
      { name: 'Group', kind: 1 },
      { name: 'High', depth: 1 },
    ];
    const frame = (low: number, high: number) => [dot(RED, { zIndex: low }), dot(BLUE, { layer: 3, zIndex: high })];
    const file = assemble(
      DOT,
      [...specs.map(layerChunk), ...frame(0, 0)],
      frame(2, 0),
      frame(3, 0),
      frame(0, -2),
      frame(0, -3),
    );
    expect(framesOf(file)).toEqual(['b', 'b', 'r', 'b', 'r']);
  });

  test('no z-index puts a cel behind the background layer', () => {
    const frame = (sky: number, art: number) => [dot(BLUE, { zIndex: sky }), dot(RED, { layer: 1, zIndex: art })];
    const layers = [{ name: 'Sky', background: true }, { name: 'Art' }].map(layerChunk);
    const file = assemble(DOT, [...layers, ...frame(0, -1)], frame(0, -9), frame(5, 0));
    expect(framesOf(file)).toEqual(['r', 'r', 'r']);
  });
});

describe('groups', () => {
  const grouped = (flags: number, group: Partial<LayerSpec>, zIndex = 0) =>
    assemble({ ...DOT, flags }, [
      LAYER,
      ...[
        { name: 'Group', kind: 1, ...group },
        { name: 'A', depth: 1 },
        { name: 'B', depth: 1 },
      ].map(layerChunk),
      dot(RED),
      dot(GREEN, { layer: 2 }),
      dot(BLUE, { layer: 3, zIndex }),
    ]);

  test('have no opacity or blend mode without header flag 2', () => {
    expect(firstPixel(grouped(1, { opacity: 0, blendMode: 1 }))).toEqual(BLUE);
  });

  test('are flattened first with it', () => {
    expect(firstPixel(grouped(3, { opacity: 128 }))).toEqual([127, 0, 128, 255]);
    expect(firstPixel(grouped(3, { blendMode: 16 }))).toEqual([255, 0, 255, 255]);
  });

  test('then keep a z-index among their own children', () => {
    expect(framesOf(grouped(3, {}, -9), [{ path: 'Group/A', visible: false }])).toEqual(['b']);
    expect(framesOf(grouped(1, {}, -9), [{ path: 'Group/A', visible: false }])).toEqual(['r']);
    expect(framesOf(grouped(3, {}, -9))).toEqual(['g']);
  });

  test.each([1, 3])('hide their children, with header flags %i', (flags) => {
    const file = grouped(flags, { visible: false });
    expect(framesOf(file, [{ path: 'Group/B', visible: true }])).toEqual(['r']);
    expect(framesOf(file, [{ path: 'Group', visible: true }])).toEqual(['b']);
  });
});

describe('tilemaps', () => {
  const { flipX, flipY, diagonal } = TILE_MASKS;
  const square = { width: 2, height: 2, tiles: [picture('.. ..').data, picture('rg bw').data] };
  const tiled = (width: number, tileset: TilesetSpec, cel: Uint8Array) =>
    assemble({ width, height: 2 }, [tilesetChunk(tileset), layerChunk({ name: 'Map', kind: 2 }), cel]);

  test.each([
    [0, 'rg bw'],
    [flipX, 'gr wb'],
    [flipY, 'bw rg'],
    [flipX + flipY, 'wb gr'],
    [diagonal, 'rb gw'],
    [diagonal + flipX, 'br wg'],
    [diagonal + flipY, 'gw rb'],
    [diagonal + flipX + flipY, 'wg br'],
  ])('flip bits %i give %s', (bits, expected) => {
    expect(framesOf(tiled(2, square, tilemapChunk([[1 + bits]])))).toEqual([expected]);
  });

  test('cells are laid out from the place of the cel', () => {
    expect(
      framesOf(
        tiled(
          4,
          square,
          tilemapChunk(
            [
              [1, 0],
              [0, 1],
            ],
            { x: 1, y: -1 },
          ),
        ),
      ),
    ).toEqual(['.bw. ...r']);
  });

  test("the masks are the file's own", () => {
    const masks = { id: 0xff00, flipX: 1, flipY: 2, diagonal: 4 };
    expect(framesOf(tiled(2, square, tilemapChunk([[0x101]], {}, masks)))).toEqual(['gr wb']);
  });

  test('a diagonal tile that is not square shows its common square', () => {
    const wide = { width: 3, height: 2, tiles: [picture('... ...').data, picture('rgw bww').data] };
    expect(framesOf(tiled(3, wide, tilemapChunk([[1 + diagonal]])))).toEqual(['rb. gw.']);
  });

  test('tile 0 is a drawing in an old tileset', () => {
    const file = tiled(4, { ...square, tiles: [picture('rg bw').data], flags: 2 }, tilemapChunk([[0xffffffff, 0]]));
    expect(framesOf(file)).toEqual(['..rg ..bw']);
    expect(read(file).notices).toEqual([]);
  });

  test.each([
    [1, 1, '.. ..', ['Layers whose tileset is in another file were left out: "Map".']],
    [7, 1, 'rg bw', []],
    [6, 2, '.. ..', ['Tiles missing from their tileset left gaps in layers: "Map".']],
  ])('tileset flags %i and tile %i give %s', (flags, tile, expected, notices) => {
    const art = read(tiled(2, { ...square, flags }, tilemapChunk([[tile]])));
    expect([lettersOf(art.images[0]), art.notices]).toEqual([expected, notices]);
  });
});
