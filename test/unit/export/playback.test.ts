/** Each format, read back, shows what a `Player` shows. `exports.browser.spec.ts` has the readers that need a browser. */
import { parseResource } from '@fernforestgames/godot-resource-parser';
import { expect, test } from 'vitest';
import { join } from '../../../shared/base/path.ts';
import { readRaster } from '../../../shared/import/formats/raster/read.ts';
import {
  differences,
  everythingProject,
  exported,
  filmOf,
  filmsOf,
  framesOf,
  lookOf,
  noticedPivot,
  projectOf,
} from '../../support/exports.ts';
import { tempFolder } from '../../support/folders.ts';
import { importFile } from '../../support/imported.ts';

const project = everythingProject();
const [withDelays, withoutDelays] = [await filmsOf(project, 'kept'), await filmsOf(project, 'dropped')];

test.each(['frames', 'strip'])('%s, with their tables', async (format) => {
  const { names, json, image, notices } = await exported(project, { format, columns: 3 });
  const films = names
    .filter((name) => name.endsWith('.json'))
    .map(json)
    .map(({ name, width, height, pivot, plays, loopStart, hideAtEnd, ...table }) => {
      const strip = table.image && image(table.image);
      const frames = table.frames.map(({ x = 0, y = 0, duration, ...frame }) => {
        return { duration, look: lookOf(strip ?? image(frame.image), pivot, { x, y, width, height }) };
      });
      return [name, filmOf(frames, plays === 'forever' ? Infinity : plays, loopStart, hideAtEnd)];
    });
  expect(differences(new Map(films), withDelays)).toEqual([]);
  expect(notices).toEqual([]);
});

test.each(['gif', 'apng'])('%s, through our importer', async (format) => {
  const { files, notices } = await exported(project, { format });
  const films = new Map();
  for (const [index, name] of [...withoutDelays.keys()].entries()) {
    const { images, animated } = await readRaster(files[index].bytes, name);
    const frames = images.map((image, at) => ({
      look: lookOf(image, noticedPivot(notices)),
      duration: animated?.frames[at].duration ?? 1,
    }));
    const repeat = animated?.clips[0].repeat ?? 1;
    films.set(name, filmOf(frames, repeat === 'forever' ? Infinity : repeat));
  }
  expect(differences(films, withoutDelays)).toEqual([]);
});

const onDisk = ({ files }) => tempFolder(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));

test.each([
  ['aseprite', 'hero.json'],
  ['godot', 'hero.tres'],
])('%s, imported and baked again', async (format, file) => {
  const { project: again, art } = await importFile(join(onDisk(await exported(project, { format })), file));
  expect(art.notices).toEqual([]);
  expect(differences(await filmsOf(again, 'kept', art.images), withoutDelays)).toEqual([]);
});

test('Aseprite JSON keeps its own directions and repeats, boxes and markers', async () => {
  const frames = framesOf(83.333, 83.333, 83.333);
  Object.assign(frames[1], { markers: [{ name: 'step' }, { name: 'say "hi"' }] });
  frames[1].poses[0].boxes = [{ name: 'pivot', x: 1, y: 2, width: 3, height: 4 }];
  const files = await exported(
    projectOf([
      { name: 'swing', style: 'pingpong', repeat: 3, frames },
      { name: 'back', order: 'reverse' },
    ]),
    { format: 'aseprite' },
  );
  expect(files.json('hero.json').meta.frameTags).toEqual([
    { name: 'swing', from: 0, to: 2, direction: 'pingpong', repeat: '3', color: '#000000ff' },
    { name: 'back', from: 3, to: 5, direction: 'reverse', color: '#000000ff' },
  ]);
  const whole = { name: 'pivot 2', x: 0, y: 0, width: 8, height: 8 };
  const { art } = await importFile(join(onDisk(files), 'hero.json'));
  expect(art.animated.frames.slice(0, 3)).toMatchObject([
    { duration: 83, pivot: [4, 8], boxes: [whole], markers: [] },
    { duration: 84, boxes: [whole, frames[1].poses[0].boxes[0]], markers: ['step', 'say "hi"'] },
    { duration: 83, boxes: [whole], markers: [] },
  ]);
});

test('Godot SpriteFrames, through another parser, drawn about their middle', async () => {
  const { text, image } = await exported(project, { format: 'godot' });
  const { header, extResources, subResources, resource } = parseResource(text('hero.tres'));
  expect(header).toMatchObject({ resourceType: 'SpriteFrames', format: 3 });
  expect(extResources.length).toBeGreaterThan(1);
  const pages = new Map(extResources.map(({ id, path }) => [id, image(path)]));
  const looks = new Map(
    subResources.map(({ id, properties: { atlas, region, margin } }) => {
      const middle = { x: (region.width + margin.width) / 2, y: (region.height + margin.height) / 2 };
      return [id, lookOf(pages.get(atlas.id), { x: middle.x - margin.x, y: middle.y - margin.y }, region)];
    }),
  );
  const films = resource.properties.animations.map(({ name, speed, loop, frames }) => {
    const shown = frames.map(({ texture, duration }) => ({
      look: texture ? looks.get(texture.id) : '',
      duration: (1000 * duration) / speed,
    }));
    return [name, filmOf(shown, loop ? Infinity : 1)];
  });
  expect(differences(new Map(films), withoutDelays)).toEqual([]);
});
