import { fileURLToPath } from 'node:url';
import { GILDED, PALETTE } from '../../examples/knight/draw/palette.ts';
import { knightProject } from '../../examples/knight/draw/project.ts';
import { drawSheet } from '../../examples/knight/draw/sheet.ts';
import { join } from '../../shared/base/path.ts';
import { encodePng } from '../../shared/image/png/encode.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { projectJsonSchema } from '../../shared/project/schema.ts';

/** The committed files that come from code: the sample and the project's JSON Schema. */
export function generatedFiles(): { path: string; content: Uint8Array | string }[] {
  const at = (path: string) => join(fileURLToPath(import.meta.url), '../../..', path);
  const sheet = drawSheet(PALETTE);
  const skin = drawSheet(GILDED);
  const skinPath = at('examples/knight/knight-gold.png');
  const [sheetPath, projectPath] = [at('examples/knight/knight.png'), at('examples/knight/knight.flipbake')];
  return [
    { path: sheetPath, content: encodePng(sheet) },
    { path: skinPath, content: encodePng(skin) },
    { path: projectPath, content: serializeProject(knightProject(sheet, sheetPath, skin, skinPath), projectPath) },
    { path: at('docs/project.schema.json'), content: `${JSON.stringify(projectJsonSchema(), null, 2)}\n` },
  ];
}
