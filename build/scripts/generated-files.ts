import { fileURLToPath } from 'node:url';
import { GILDED, PALETTE } from '../../examples/knight/draw/palette.ts';
import { PARTS } from '../../examples/knight/draw/parts.ts';
import { knightProject } from '../../examples/knight/draw/project.ts';
import { drawSheet } from '../../examples/knight/draw/sheet.ts';
import { drawSpark } from '../../examples/knight/draw/spark.ts';
import { swishFile } from '../../examples/knight/draw/swish.ts';
import { join } from '../../shared/base/path.ts';
import type { Image } from '../../shared/image/image.ts';
import { encodePng } from '../../shared/image/png/encode.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { projectJsonSchema } from '../../shared/project/schema.ts';

/** The committed files that come from code: the sample and the project's JSON Schema. */
export function generatedFiles(): { path: string; content: Uint8Array | string }[] {
  const at = (path: string) => join(fileURLToPath(import.meta.url), '../../..', path);
  const drawn = (name: string, image: Image) => ({ path: at(`examples/knight/${name}.png`), image });
  const [sheet, skin] = [drawn('knight', drawSheet(PALETTE)), drawn('knight-gold', drawSheet(GILDED))];
  const parts = PARTS.map(({ slot, name, draw }) => drawn(`${slot}-${name}`, drawSheet(PALETTE, draw)));
  const move = { spark: drawn('spark', drawSpark()), soundPath: at('examples/knight/swish.wav') };
  const projectPath = at('examples/knight/knight.flipbake');
  return [
    ...[sheet, skin, ...parts, move.spark].map(({ path, image }) => ({ path, content: encodePng(image) })),
    { path: move.soundPath, content: swishFile() },
    { path: projectPath, content: serializeProject(knightProject(sheet, skin, parts, move), projectPath) },
    { path: at('docs/project.schema.json'), content: `${JSON.stringify(projectJsonSchema(), null, 2)}\n` },
  ];
}
