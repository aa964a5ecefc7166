/** The waveforms of the current animation's sounds, under its frames. */

import { basename } from '../../../shared/base/path.ts';
import { findById } from '../../../shared/project/queries.ts';
import { editor, select, useEditor } from '../../core/document/editor.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { peakBetween } from '../../core/sound/peaks.ts';
import { loadedSound, useSounds } from '../../core/sound/sounds.ts';
import { preferences, usePreferences } from '../../core/view/preferences.ts';
import { timeUnits } from '../../core/view/time-units.ts';
import { faded, fill, label, outline, textWidth, verticalLine } from '../../ui/canvas/draw.ts';
import type { Painter, Scene } from '../../ui/canvas/scene.ts';
import type { Pointer } from '../../ui/drag.ts';
import { colors } from '../../ui/theme.ts';
import { showTime } from '../../ui/time-text.ts';
import { markerDrag } from './marker-drag.ts';
import { playheadOnStrip } from './paint-frames.ts';
import { placeSound } from './sound-layout.ts';
import { strip } from './strip.ts';

/** One for each marker that has a sound. `left` and `right` are in the layout's pixels. */
function placeClips() {
  const { staged } = playhead;
  const { layout } = strip;
  if (staged?.animation.frames.length !== layout.count) return [];
  return staged.animation.frames.flatMap(({ id, markers }, frame) =>
    markers.flatMap(({ name, sound }, index) => {
      if (!sound) return [];
      const { buffer, problem } = loadedSound(sound) ?? {};
      const pieces = placeSound(layout, staged.player.timeline, frame, 1000 * (buffer?.duration ?? 0));
      const ends = buffer ? [pieces[0].fromX, pieces[pieces.length - 1].untilX] : layout.edges.slice(frame, frame + 2);
      const file = basename(findById(editor().project.sounds, sound)?.path ?? '');
      const [left, right] = [Math.min(...ends), Math.max(...ends)];
      return { frameId: id, frame, index, name, file, buffer, problem, pieces, left, right };
    }),
  );
}

type Clip = ReturnType<typeof placeClips>[number];

const MARGIN = 2;

function paintWave(context: CanvasRenderingContext2D, { buffer, pieces }: Clip, height: number): void {
  if (!buffer) return;
  const step = 1 / devicePixelRatio;
  context.beginPath();
  for (const { fromMs, untilMs, fromX, untilX } of pieces) {
    const [from, until] = [strip.toCanvas(fromX), strip.toCanvas(untilX)];
    const msAt = (x: number) => fromMs + ((x - from) / (until - from)) * (untilMs - fromMs);
    const first = Math.round(Math.max(0, Math.min(from, until)) / step);
    const last = Math.round(Math.min(strip.width, Math.max(from, until)) / step);
    for (let column = first; column < last; column++) {
      const times = [msAt(column * step), msAt((column + 1) * step)];
      const peak = peakBetween(buffer, Math.min(...times), Math.max(...times));
      const reach = Math.max(0.5, peak * (height / 2 - MARGIN - 1));
      context.rect(column * step, height / 2 - reach, step, 2 * reach);
    }
  }
  context.fill();
}

const paintSounds: Painter = (context, { width, height }) => {
  const { purple, purpleFill, muted, red, blue, canvas } = colors();
  const { frameIds, marker } = editor().selection;
  const clips = placeClips();
  const areaOf = ({ left, right }: Clip) => {
    const x = Math.max(-8, strip.toCanvas(left));
    const end = Math.min(width + 8, strip.toCanvas(right));
    return { x, y: MARGIN, width: Math.max(2, end - x), height: height - 2 * MARGIN };
  };
  // Sounds may overlap, so all their grounds go under all their waves.
  for (const clip of clips) if (clip.buffer) fill(context, areaOf(clip), purpleFill, 4);
  for (const clip of clips) {
    const area = areaOf(clip);
    context.fillStyle = preferences().muted ? muted : purple;
    faded(context, clip.problem ? 0.25 : 0.8, () => paintWave(context, clip, height));
    if (clip.name === marker && clip.frameId === frameIds[0]) outline(context, area, blue, 1.5, 4);
    if (!clip.problem) continue;
    const caption = `${clip.file} cannot be read`;
    fill(context, { ...area, width: textWidth(context, caption) + 12 }, canvas, 4);
    label(context, caption, area.x + 6, height / 2, { color: red });
  }
};

const paintSoundPlayhead: Painter = (context, { height }) => {
  const x = playheadOnStrip();
  if (x !== undefined) verticalLine(context, strip.toCanvas(x), 0, height, colors().accentInk, 2);
};

function clipAt({ x }: Pointer): Clip | undefined {
  return placeClips().findLast(({ left, right }) => strip.toStrip(x) >= left && strip.toStrip(x) <= right);
}

function describe({ file, buffer, problem }: Clip): string {
  const length = buffer ? `, ${showTime(Math.round(1000 * buffer.duration), timeUnits())}` : '';
  return problem ?? `${file}${length}. Drag it to another frame.`;
}

export const soundsScene: Scene = {
  layers: { sounds: paintSounds, playhead: paintSoundPlayhead },

  connect(redraw) {
    function refresh(): void {
      strip.reach(placeClips().reduce((most, { right }) => Math.max(most, right), 0));
      redraw();
    }
    refresh();
    return [
      ...[strip.store, usePreferences, useSounds, useEditor].map((store) => store.subscribe(refresh)),
      playhead.subscribe(() => redraw('playhead')),
      () => strip.reach(0),
    ];
  },

  resize() {}, // the frame strip above sets the width that both share
  zoomAt: ({ x }, factor) => strip.zoomAt(x, factor),
  panBy: (dx, dy) => strip.scrollBy(-(dx || dy)),

  press(pointer) {
    const clip = clipAt(pointer);
    if (!clip) return undefined;
    const choose = () => select({ frameIds: [clip.frameId], lane: undefined, marker: clip.name });
    return markerDrag(clip, choose, strip.toStrip(pointer.x) - strip.layout.xOf(clip.frame, 0.5));
  },
  hover(pointer) {
    const clip = pointer && clipAt(pointer);
    return clip ? { cursor: 'grab', hint: describe(clip) } : {};
  },
};
