/** A Godot 4 `SpriteFrames` resource, as text. */

import type { Placed } from '../../bake/blob/layout.ts';
import { NORMAL_MAP } from '../../image/map-pixels.ts';
import { TICKS_PER_MS } from '../../runtime/time/ticks.ts';
import { commonest, type FlatSet } from '../flatten/flat-set.ts';
import { type Step, unroll } from '../flatten/unroll.ts';
import { reportLostData, textFile, type Writer } from './common/job.ts';
import { packSheet, picturesIn } from './common/sheet.ts';

/** Godot raises any shorter relative duration to this. */
const LEAST_DURATION = 0.01;

/** Names hold no control characters, so nothing else needs escaping. */
const string = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;

function float(value: number): string {
  const short = Number(value.toPrecision(9));
  return Number.isInteger(short) ? short.toFixed(1) : String(short);
}

/** Godot centres a sprite on its position, so the margins enlarge the canvas until the pivot is at its centre. */
function marginOf({ width, height, offsetX, offsetY }: Placed, flatSet: FlatSet): number[] {
  const centred = (pivot: number, length: number) => {
    const twice = Math.round(2 * pivot);
    const before = Math.max(0, length - twice);
    return { before, length: twice + 2 * before };
  };
  const [across, down] = [centred(flatSet.pivot.x, flatSet.width), centred(flatSet.pivot.y, flatSet.height)];
  return [across.before + offsetX, down.before + offsetY, across.length - width, down.length - height];
}

/** Chooses the length, in ticks, of a frame whose relative duration is 1. */
function baseDurationOf(steps: Step[]): number {
  const lengths = steps.map(({ ticks }) => ticks);
  return lengths.reduce((base, ticks) => Math.min(base, ticks / LEAST_DURATION), commonest(lengths) ?? 1);
}

export const planGodot: Writer = (job) => {
  const { flatSet, notices } = job;
  reportLostData(job);
  const runs = flatSet.sequences.map((sequence) => ({ ...sequence, ...unroll(sequence, { mostPlays: 1 }, notices) }));

  function write() {
    const drawn = runs.flatMap(({ steps }) => steps).filter(({ picture }) => picture);
    const { pages, files, placeOf } = packSheet(job, drawn);
    const ids = new Map(picturesIn(drawn).map((picture, index) => [picture, `"AtlasTexture_${index + 1}"`]));

    // Godot resolves a relative path from the resource's own folder.
    const normals = pages.flatMap(({ maps }) => maps.get(NORMAL_MAP) ?? []);
    const links = [...pages.map(({ name }) => name), ...normals].map(
      (name, index) => `[ext_resource type="Texture2D" path=${string(name)} id="${index + 1}"]`,
    );
    const litPages = normals.map((_, page) =>
      [
        `[sub_resource type="CanvasTexture" id="CanvasTexture_${page + 1}"]`,
        `diffuse_texture = ExtResource("${page + 1}")`,
        `normal_texture = ExtResource("${pages.length + page + 1}")`,
      ].join('\n'),
    );
    const atlasOf = (page: number) =>
      normals.length > 0 ? `SubResource("CanvasTexture_${page + 1}")` : `ExtResource("${page + 1}")`;
    const textures = [...ids].map(([picture, id]) => {
      const place = placeOf(picture);
      return [
        `[sub_resource type="AtlasTexture" id=${id}]`,
        `atlas = ${atlasOf(place.page)}`,
        `region = Rect2(${[place.x, place.y, place.width, place.height].join(', ')})`,
        `margin = Rect2(${marginOf(place, flatSet).join(', ')})`,
      ].join('\n');
    });
    const animations = runs.map(({ name, steps, plays }) => {
      const base = baseDurationOf(steps);
      const frames = steps.map(({ picture, ticks }) => {
        const texture = picture ? `SubResource(${ids.get(picture)})` : 'null';
        return `{\n"duration": ${float(ticks / base)},\n"texture": ${texture}\n}`;
      });
      const fields = [
        `"frames": [${frames.join(', ')}]`,
        `"loop": ${plays === Infinity}`,
        `"name": &${string(name)}`,
        `"speed": ${float((1000 * TICKS_PER_MS) / base)}`,
      ];
      return `{\n${fields.join(',\n')}\n}`;
    });
    const sections = [
      `[gd_resource type="SpriteFrames" load_steps=${links.length + litPages.length + textures.length + 1} format=3]`,
      links.join('\n'),
      ...litPages,
      ...textures,
      `[resource]\nanimations = [${animations.join(', ')}]\n`,
    ];
    return [...files, textFile(flatSet.stem, `${flatSet.stem}.tres`, sections.join('\n\n'))];
  }
  return { canvases: 0, write };
};
