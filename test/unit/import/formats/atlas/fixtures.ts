/** Atlases small enough to write out, on a disk in memory. */
import { basename } from '../../../../../shared/base/path.ts';
import { createImage, type Image } from '../../../../../shared/image/image.ts';
import type { Art, ArtFiles } from '../../../../../shared/import/formats/art.ts';
import { readAtlas } from '../../../../../shared/import/formats/atlas/read.ts';
import { toPng } from '../../../../support/images.ts';

/** A letter is an opaque pixel with that code as its red; a dot is transparent. */
export function picture(...rows: string[]): Image {
  const image = createImage(rows[0].length, rows.length);
  [...rows.join('')].forEach((letter, at) => {
    if (letter !== '.') image.data.set([letter.charCodeAt(0), 0, 0, 255], at * 4);
  });
  return image;
}

/** The reverse of `picture`, with slashes between the rows. */
export function lettersOf({ width, height, data }: Image): string {
  const letter = (at: number) => (data[at * 4 + 3] ? String.fromCharCode(data[at * 4]) : '.');
  const row = (y: number) => Array.from({ length: width }, (_, x) => letter(y * width + x)).join('');
  return Array.from({ length: height }, (_, y) => row(y)).join('/');
}

/** On the left `abc/def` upright; on the right the same, turned clockwise. */
const PAGE = toPng(picture('abcda', 'defeb', '...fc'));

type Content = string | Uint8Array | object;

function bytesOf(content: Content): Uint8Array {
  if (content instanceof Uint8Array) return content;
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
}

/** Reads `content` as hero.json or `file`, beside page.png and `others`. An image that is not there falls back on hero.png. */
export function read(
  content: Content,
  others: Record<string, Content> = {},
  { file = 'hero.json', ...options } = {},
): Promise<Art> {
  const disk = new Map(Object.entries({ 'page.png': PAGE, 'hero.json': content, ...others }));
  const files: ArtFiles = {
    read: async (path) => bytesOf(disk.get(basename(path)) ?? ''),
    async find(_description, named, kind) {
      const name = [basename(named ?? ''), kind === 'image' ? 'hero.png' : ''].find((name) => disk.has(name));
      return name && `/art/${name}`;
    },
  };
  return readAtlas(bytesOf(content), `/art/${file}`, files, options);
}

export const rect = (x: number, y: number, w: number, h: number) => ({ x, y, w, h });

export const DOT = { frame: rect(0, 0, 1, 1) };

export function atlas(frames: object, meta: object = {}, rest: object = {}): object {
  return { frames, meta: { image: 'page.png', ...meta }, ...rest };
}

export const dots = (...names: string[]) => names.map((filename) => ({ filename, ...DOT }));

export function sparrow(...subTextures: string[]): string {
  const elements = subTextures.map((attributes) => `  <SubTexture ${attributes}/>\n`).join('');
  return `<?xml version="1.0" encoding="UTF-8"?>\n<TextureAtlas imagePath="page.png">\n${elements}</TextureAtlas>\n`;
}

export const clipsOf = (art: Art) => art.animated?.clips.map(({ name, frames }) => [name, frames]);
export const namesOf = (art: Art) => art.animated?.frames.map(({ name }) => name);
export const pivotsOf = (art: Art) => art.animated?.frames.map(({ pivot }) => pivot);

export function plist(frames: Record<string, Record<string, string>>, metadata = {}): string {
  const value = (item) => (item.startsWith('<') ? item : `<string>${item}</string>`);
  const dict = (entries) =>
    `<dict>\n${entries.map(([key, item]) => `<key>${key}</key>${value(item)}\n`).join('')}</dict>`;
  const root = dict([
    ['frames', dict(Object.entries(frames).map(([name, frame]) => [name, dict(Object.entries(frame))]))],
    ['metadata', dict(Object.entries({ textureFileName: 'page.png', ...metadata }))],
  ]);
  return `<?xml version="1.0"?>\n<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "plist.dtd">\n<plist>${root}</plist>\n`;
}

/** A Unity `.meta`. With sprites it is in the Multiple mode. */
export function unityMeta(sprites: object[] = [], { alignment = 0, spriteMode = sprites.length > 0 ? 2 : 1 } = {}) {
  const items = sprites.map(
    ({ name, rect: [x, y, width, height], alignment = 0 }) => `
    - serializedVersion: 2
      name: ${name}
      rect:
        serializedVersion: 2
        x: ${x}
        y: ${y}
        width: ${width}
        height: ${height}
      alignment: ${alignment}
      pivot: {x: .25, y: 0.75}
      border: {x: 0, y: 0, z: 0, w: 0}
      indices: `,
  );
  return `fileFormatVersion: 2
guid: 0e000000000000000000000000000001
TextureImporter:
  spriteMode: ${spriteMode}
  alignment: ${alignment}
  spritePivot: {x: 0.2, y: -1}
  spriteSheet:
    sprites:${items.join('') || ' []'}
  userData: 
`;
}

const TRIMMED = { trimmed: true, spriteSourceSize: rect(1, 0, 3, 2), sourceSize: { w: 4, h: 3 } };

/** One of each format, using most of its fields. */
export const SAMPLES = {
  pixi: JSON.stringify(
    atlas(
      {
        'é 1.png': { frame: rect(0, 0, 3, 2), rotated: false, ...TRIMMED, anchor: { x: 0.5, y: 1 } },
        'é 2.png': { frame: rect(3, 0, 3, 2), rotated: true, ...TRIMMED },
      },
      { size: { w: 5, h: 3 }, scale: 1 },
      { animations: { 走る: ['é 2.png', 'é 1.png'] } },
    ),
    null,
    2,
  ),
  aseprite: JSON.stringify(
    atlas(
      [0, 1].map((n) => ({ filename: `é ${n}.aseprite`, frame: rect(0, 0, 3, 2), ...TRIMMED, duration: 80 + n })),
      {
        app: 'https://www.aseprite.org/',
        frameTags: [{ name: '走る', from: 0, to: 1, direction: 'pingpong', repeat: '3' }],
        layers: [{ name: 'body', cels: [{ frame: 1, data: 'event:step' }] }],
        slices: [{ name: 'hit', keys: [{ frame: 1, bounds: rect(1, 1, 2, 2), pivot: { x: 1, y: 0 } }] }],
      },
    ),
    null,
    2,
  ),
  sparrow: sparrow(
    'name="é1" x="0" y="0" width="3" height="2" frameX="-1" frameY="0" frameWidth="4" frameHeight="3" pivotX="2" pivotY="2.5"',
    'name="é2" x="3" y="0" width="2" height="3" rotated="true" frameX="0" frameY="-1" frameWidth="4" frameHeight="3"',
  ),
  libgdx: `page.png
\tsize: 5, 3
\tfilter: Nearest, Nearest
é
\tindex: 10
\tbounds: 0, 0, 3, 2
\toffsets: 1, 0, 4, 3
\torigin: 2, 1
é
\tindex: 9
\tbounds: 3, 0, 3, 2
\trotate: 90
`,
  cocos: plist(
    {
      'é1.png': {
        aliases: '<array><string>é3.png</string></array>',
        anchor: '{0.25,0}',
        spriteOffset: '{0.5,-0.5}',
        spriteSize: '{3,2}',
        spriteSourceSize: '{4,3}',
        textureRect: '{{0,0},{3,2}}',
        textureRotated: '<false/>',
      },
      'é2.png': { textureRect: '{{3, 0}, {3, 2}}', textureRotated: '<true/>' },
    },
    { format: '<integer>3</integer>', size: '{5,3}' },
  ),
  godot: `[gd_resource type="SpriteFrames" load_steps=3 format=3 uid="uid://b1"]

[ext_resource type="Texture2D" uid="uid://c2" path="res://art/page.png" id="1_x"]

[sub_resource type="AtlasTexture" id="AtlasTexture_a"]
atlas = ExtResource("1_x")
region = Rect2(0, 0, 3, 2)
margin = Rect2(1, 0, 1, 1)

[resource]
animations = [{
"frames": [{
"duration": 1.5,
"texture": SubResource("AtlasTexture_a")
}, {
"duration": 1.0,
"texture": null
}, {
"duration": 1.0,
"texture": ExtResource("1_x")
}],
"loop": false,
"name": &"é (it\\'s \\"on\\"; go)",
"speed": 10.0
}, {
"frames": [{
"duration": 1.0,
"texture": SubResource("AtlasTexture_a")
}],
"loop": true,
"name": &"idle",
"speed": 5.0
}]
`,
};

export const UNITY_SAMPLE = unityMeta([
  { name: 'é_1', rect: [3, 0, 2, 3], alignment: 9 },
  { name: 'é_0', rect: [0, 1, 3, 2], alignment: 7 },
]);
