import { type Inspection, inspectSet } from '../../shared/bake/blob/inspect.ts';
import { parseBlob } from '../../shared/bake/blob/read-blob.ts';
import { formatBytes } from '../../shared/bake/summary.ts';
import { plural } from '../../shared/base/wording.ts';
import { absolutePath, readBytes } from '../disk/files.ts';

export async function inspectCommand(blob: string, options: { json?: boolean }): Promise<void> {
  const bytes = await readBytes(absolutePath(blob));
  const inspection = inspectSet(parseBlob(bytes, blob));
  console.log(options.json ? JSON.stringify(inspection, null, 2) : summarize(inspection, bytes.length));
}

function describePage({ file, width, height, embeddedBytes, maps }: Inspection['pages'][number]): string {
  const facts = [
    `${width} × ${height}`,
    embeddedBytes && `embedded (${formatBytes(embeddedBytes)})`,
    ...Object.keys(maps).map((name) => `map ${name}`),
  ];
  return `  page ${file}, ${facts.filter(Boolean).join(', ')}`;
}

function describeSlot({ name, parts, initial }: Inspection['slots'][number]): string {
  const described = parts.map((part) => (part === initial ? `${part} (initial)` : part));
  return `  slot ${name}: ${described.join(', ') || 'no parts'}`;
}

function describeMotion(frames: Inspection['animations'][number]['frames']): string | false {
  const total = (axis: number) => Number(frames.reduce((sum, { motion }) => sum + motion[axis], 0).toFixed(3));
  return frames.some(({ motion }) => motion.some(Boolean)) && `motion (${total(0)}, ${total(1)})`;
}

function describeCues(frames: Inspection['animations'][number]['frames']): string[] {
  const cues = frames.flatMap(({ windows, markers }) => [
    ...windows.map((name) => `window ${name}`),
    ...markers.flatMap(({ sound }) => (sound ? `sound ${sound}` : [])),
    ...markers.flatMap(({ effect }) => (effect ? `effect ${effect.animation}` : [])),
  ]);
  return [...new Set(cues)];
}

function summarize(
  { name, scale, premultiplied, pages, sprites, initial, slots, animations }: Inspection,
  size: number,
): string {
  const counts = [plural(animations.length, 'animation'), plural(sprites.length, 'sprite'), formatBytes(size)];
  if (scale !== 1) counts.push(`scale ${scale}`);
  if (premultiplied) counts.push('premultiplied alpha');
  const nameWidth = animations.reduce((width, animation) => Math.max(width, animation.name.length), 0);
  return [
    `${name}: ${counts.join(', ')}`,
    ...pages.map(describePage),
    ...slots.map(describeSlot),
    ...animations.map((animation) => {
      const { frames, cycleDuration, style, order, repeat, repeatFor, delay, gap, next, facings } = animation;
      const facts = [
        plural(frames.length, 'frame'),
        `${cycleDuration} ms a cycle`,
        style,
        order === 'reverse' && 'in reverse',
        repeatFor ? `for ${repeatFor} ms` : repeat === 'forever' ? repeat : plural(repeat, 'time'),
        delay > 0 && `delay ${delay} ms`,
        gap > 0 && `gap ${gap} ms`,
        facings.length > 0 && plural(facings.length, 'facing'),
        describeMotion(frames),
        ...describeCues(frames),
        next !== null && `then ${next}`,
        animation.name === initial && 'initial',
      ];
      return `  ${animation.name.padEnd(nameWidth)}  ${facts.filter(Boolean).join(', ')}`;
    }),
  ].join('\n');
}
