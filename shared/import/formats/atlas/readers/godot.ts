/** The `SpriteFrames` of Godot 3 and 4, as a resource of its own or inside a scene. */
import { UserError } from '../../../../base/errors.ts';
import type { Rect } from '../../../../base/geometry.ts';
import type { Notices } from '../../../../base/notices.ts';
import { basename } from '../../../../base/path.ts';
import { quoted } from '../../../../base/wording.ts';
import { type Description, emptyRegion, type NamedAnimation, type Page, type PendingRegion } from '../description.ts';
import { type Fields, isObject } from '../fields.ts';
import { pivotAt, pointIn, rectIn, usableDuration, wholePixels } from '../measures.ts';
import { broken, frameLabel, notAnAtlas } from '../wording.ts';
import { fieldsOf, type Section, sectionsOf } from './godot-text.ts';
import { checkFrameCount } from './limits.ts';

/** A part of an image. A side of 0 stands for the image's own. The margin's size is the total that was trimmed away. */
interface Texture {
  image: string;
  region: Rect;
  margin: Rect;
}

const NO_SPRITE_FRAMES = 'it has no SpriteFrames';
const NO_RECT = { x: 0, y: 0, width: 0, height: 0 };
/** The value of `loop` since Godot 4.7, where 0 and 1 stand for false and true. */
const PING_PONG = 2;

export function parseSpriteFrames(text: string, path: string, notices: Notices): Description {
  const file = basename(path);
  // Most of a project's files are not sprites, and may be far larger than the limits.
  if (!text.includes('"SpriteFrames"')) throw notAnAtlas(file, NO_SPRITE_FRAMES);
  const sections = sectionsOf(text, file);
  const textureOf = textureFinder(sections, file, notices);
  const pages = new Map<string | undefined, Page>();
  const animations: NamedAnimation[] = [];
  const listed = [...animationsIn(sections, file)];
  checkFrameCount(listed.flatMap(([, animation]) => animation.list('frames')).length, file);
  for (const [name, animation] of listed) {
    const frameNames = animation.list('frames').map((item, index) => {
      const frameName = `${name} ${index}`;
      const label = frameLabel(frameName, index);
      // Godot 3 lists bare textures, which each last one step.
      const frame = animation.record(isObject(item) ? item : { entries: [['texture', item]] }, label);
      const seconds = (frame.number('duration') ?? 1) / animation.requiredNumber('speed');
      const duration = usableDuration(1000 * seconds, label, notices);
      const texture = textureOf(frame, 'texture');
      const page = pages.get(texture?.image) ?? { image: texture?.image, regions: [] };
      pages.set(page.image, page);
      page.regions.push(
        texture
          ? regionOf(texture, frameName, duration, notices)
          : { ...emptyRegion(frameName, label, { width: 1, height: 1 }), pivot: [0, 0], duration },
      );
      return frameName;
    });
    const style = animation.value('loop') === PING_PONG ? 'pingpong' : 'loop';
    const isEndless = style === 'pingpong' || (animation.flag('loop') ?? true);
    animations.push({ name, frameNames, style, repeat: isEndless ? 'forever' : 1 });
  }
  return { path, pages: withoutImagelessPage([...pages.values()]), animations };
}

/** Moves the empty frames to the first page, since they need no image of their own. */
function withoutImagelessPage(pages: Page[]): Page[] {
  const empty = pages.find(({ image }) => image === undefined)?.regions ?? [];
  const drawn = pages.filter(({ image }) => image !== undefined);
  return drawn.map((page, at) => (at === 0 ? { ...page, regions: [...page.regions, ...empty] } : page));
}

/** By name. Where a scene has several `SpriteFrames`, each name starts with that of the node that shows it. */
function animationsIn(sections: Section[], file: string): Map<string, Fields> {
  const isFrames = (section: Section) => section.attributes.get('type') === 'SpriteFrames';
  const holders = sections.filter(
    (section) => isFrames(section.kind === 'resource' ? sections[0] : section) && section.properties.has('animations'),
  );
  if (holders.length === 0) {
    throw isFrames(sections[0]) ? broken(file, 'it has no "animations"') : notAnAtlas(file, NO_SPRITE_FRAMES);
  }
  const nodeNames = holders.length > 1 ? nodesByFrames(sections) : undefined;
  const animations = new Map<string, Fields>();
  for (const holder of holders) {
    const id = holder.attributes.get('id') ?? '';
    for (const animation of fieldsOf(holder, ['animations'], file, 'the SpriteFrames').records(
      'animations',
      'animation',
    )) {
      const own = animation.text('name') ?? '';
      const name = nodeNames ? `${nodeNames.get(id) ?? id} ${own}` : own;
      // Nodes in different branches of a scene may share a name.
      animations.set(animations.has(name) ? `${name} ${animations.size + 1}` : name, animation);
    }
  }
  return animations;
}

/** The name of a node that shows each `SpriteFrames`, by its id. */
function nodesByFrames(sections: Section[]): Map<string | undefined, string | undefined> {
  return new Map(
    sections.map(({ attributes, properties }) => {
      const link = properties.get('sprite_frames') ?? properties.get('frames');
      return [/^\s*SubResource\W+(\w+)/.exec(link?.text ?? '')?.[1], attributes.get('name')];
    }),
  );
}

/** Returns a function that follows a field to the texture that it refers to. That is undefined for an empty frame. */
function textureFinder(sections: Section[], file: string, notices: Notices) {
  const byId = new Map(sections.map((section) => [`${section.kind} ${section.attributes.get('id')}`, section]));
  const parsed = new Map<Section, Fields>();

  function resourceOf(record: Fields, key: string): Section | undefined {
    if (!record.has(key)) return undefined;
    const [call, id] = record.texts(key);
    const resource = byId.get(`${call === 'ExtResource' ? 'ext' : 'sub'}_resource ${id}`);
    if (resource) return resource;
    throw broken(file, `${record.subject} refers to the resource ${quoted(id ?? '')}, which the file does not list`);
  }

  /** A CanvasTexture adds maps to an image. */
  function colorsOf(resource: Section, subject: string): Section {
    if (resource.attributes.get('type') !== 'CanvasTexture') return resource;
    if (resource.properties.has('normal_texture')) notices.add('The normal map was left out.');
    return resourceOf(fieldsOf(resource, ['diffuse_texture'], file, subject), 'diffuse_texture') ?? resource;
  }

  function imageOf(resource: Section, subject: string): string {
    const { attributes } = colorsOf(resource, subject);
    const path = attributes.get('path');
    if (path && !/\.t?res$/i.test(path)) return path;
    throw new UserError(
      `${file} takes ${subject} from ${quoted(path ?? attributes.get('type') ?? '')}, which Flipbake does not follow; ` +
        'in Godot, give it an image, or an AtlasTexture of an image that is saved in this file.',
    );
  }

  return (frame: Fields, key: string): Texture | undefined => {
    const resource = resourceOf(frame, key);
    if (!resource) return undefined;
    if (resource.kind !== 'sub_resource' || resource.attributes.get('type') !== 'AtlasTexture') {
      return { image: imageOf(resource, frame.subject), region: NO_RECT, margin: NO_RECT };
    }
    const part = parsed.get(resource) ?? fieldsOf(resource, ['atlas', 'region', 'margin'], file, frame.subject);
    parsed.set(resource, part);
    const atlas = resourceOf(part, 'atlas');
    const [region, margin] = ['region', 'margin'].map((rect) => part.tuple(rect, 'call', 'x', 'y', 'w', 'h'));
    return (
      atlas && {
        image: imageOf(atlas, frame.subject),
        region: region ? rectIn(region, notices) : NO_RECT,
        margin: margin ? marginIn(margin, notices) : NO_RECT,
      }
    );
  };
}

/** Unlike other sizes, a margin's may be negative. */
function marginIn(margin: Fields, notices: Notices): Rect {
  const [width, height] = ['w', 'h'].map((key) => wholePixels(margin, key, notices));
  return { ...pointIn(margin, notices), width, height };
}

/** Godot draws a frame with its middle on the node, so that is the pivot. */
function regionOf(
  { region, margin }: Texture,
  name: string,
  duration: number | undefined,
  notices: Notices,
): PendingRegion {
  return (page) => {
    const label = frameLabel(name, 0);
    const area = { ...region, width: region.width || page.width, height: region.height || page.height };
    const [width, height] = [area.width + margin.width, area.height + margin.height].map((side) => Math.max(side, 0));
    const pivot = pivotAt(width / 2, height / 2, label, notices);
    return { name, label, area, turns: 0, offset: margin, original: { width, height }, pivot, duration };
  };
}
