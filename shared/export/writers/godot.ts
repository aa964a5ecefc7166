/** A Godot 4 `SpriteFrames` resource, as text. */
import type { Placed } from '../../bake/blob/layout.ts';
import { TICKS_PER_MS } from '../../runtime/time/ticks.ts';
import { commonest, type Reel } from '../flatten/flat-set.ts';
import { type Step, unroll } from '../flatten/unroll.ts';
import { noteLost, textFile, type Writer } from './common/job.ts';
import { packSheet, picturesIn } from './common/sheet.ts';

/** Godot raises a frame's relative duration to this. */
const LEAST_DURATION = 0.01;

/** Names hold no control characters, so nothing else needs escaping. */
const string = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;

function float(value: number): string {
  const short = Number(value.toPrecision(9));
  return Number.isInteger(short) ? short.toFixed(1) : String(short);
}

/** A sprite is drawn about its middle, so margins widen the canvas until the pivot is there. */
function marginOf({ width, height, offsetX, offsetY }: Placed, reel: Reel): number[] {
  const centred = (pivot: number, length: number) => {
    const twice = Math.round(2 * pivot);
    const before = Math.max(0, length - twice);
    return { before, length: twice + 2 * before };
  };
  const [across, down] = [centred(reel.pivot.x, reel.width), centred(reel.pivot.y, reel.height)];
  return [across.before + offsetX, down.before + offsetY, across.length - width, down.length - height];
}

/** The length of a frame whose relative duration is 1. */
function beatOf(steps: Step[]): number {
  const lengths = steps.map(({ ticks }) => ticks);
  return lengths.reduce((beat, ticks) => Math.min(beat, ticks / LEAST_DURATION), commonest(lengths) ?? 1);
}

export const planGodot: Writer = (job) => {
  const { reel, notices } = job;
  noteLost(job);
  const runs = reel.sequences.map((sequence) => ({ ...sequence, ...unroll(sequence, { mostPlays: 1 }, notices) }));

  function write() {
    const drawn = runs.flatMap(({ steps }) => steps).filter(({ picture }) => picture);
    const { pages, placeOf } = packSheet(job, drawn);
    const ids = new Map(picturesIn(drawn).map((picture, index) => [picture, `"AtlasTexture_${index + 1}"`]));

    // A relative path is taken from the resource's own folder.
    const links = pages.map(
      ({ name }, index) => `[ext_resource type="Texture2D" path=${string(name)} id="${index + 1}"]`,
    );
    const textures = [...ids].map(([picture, id]) => {
      const place = placeOf(picture);
      return [
        `[sub_resource type="AtlasTexture" id=${id}]`,
        `atlas = ExtResource("${place.page + 1}")`,
        `region = Rect2(${[place.x, place.y, place.width, place.height].join(', ')})`,
        `margin = Rect2(${marginOf(place, reel).join(', ')})`,
      ].join('\n');
    });
    const animations = runs.map(({ name, steps, plays }) => {
      const beat = beatOf(steps);
      const frames = steps.map(({ picture, ticks }) => {
        const texture = picture ? `SubResource(${ids.get(picture)})` : 'null';
        return `{\n"duration": ${float(ticks / beat)},\n"texture": ${texture}\n}`;
      });
      const fields = [
        `"frames": [${frames.join(', ')}]`,
        `"loop": ${plays === Infinity}`,
        `"name": &${string(name)}`,
        `"speed": ${float((1000 * TICKS_PER_MS) / beat)}`,
      ];
      return `{\n${fields.join(',\n')}\n}`;
    });
    const sections = [
      `[gd_resource type="SpriteFrames" load_steps=${links.length + textures.length + 1} format=3]`,
      links.join('\n'),
      ...textures,
      `[resource]\nanimations = [${animations.join(', ')}]\n`,
    ];
    return [...pages, textFile(reel.stem, `${reel.stem}.tres`, sections.join('\n\n'))];
  }
  return { canvases: 0, write };
};
