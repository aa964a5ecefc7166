/** Finds the files that an atlas description names, even if its paths were written on another machine. */

import { open, stat } from 'node:fs/promises';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { basename, dirname, isAbsolute, join, normalize } from '../../../shared/base/path.ts';
import { GODOT_ROOT } from '../../../shared/import/formats/atlas/description.ts';
import { syntaxOf } from '../../../shared/import/formats/atlas/sniff.ts';
import { isRaster } from '../../../shared/import/formats/raster/signatures.ts';
import { stemOf } from '../../../shared/project/paths.ts';
import { diskError, identityOf, namesIn } from '../files.ts';
import { findByUid, godotRoots } from './godot-project.ts';
import { spellingsOf } from './locate.ts';

type Kind = 'image' | 'description';

const HEAD_BYTES = 4096;
/** The most folders, from the end of a named path, that are looked for under the description's own folder. */
const MAX_TAIL_FOLDERS = 8;

/**
 * `ArtFiles.find` on a real disk. It looks only at files that pass `mayRead`. Throws a `UserError` where several files
 * fit equally well.
 */
export async function findNamed(
  description: string,
  named: string | undefined,
  kind: Kind,
  mayRead = async (_path: string) => true,
): Promise<string | undefined> {
  for await (const equals of candidates(description, named, kind)) {
    const fitting = new Map<string, string>();
    for (const path of equals)
      if ((await mayRead(path)) && (await isOfKind(path, kind))) fitting.set(await identityOf(path), path);
    // A BMP beside another picture of its name is the original, and the other is what the atlas was packed into.
    const others = [...fitting.values()].filter((path) => !/\.bmp$/i.test(path));
    const [first, second] = (others.length > 0 ? others : [...fitting.values()]).sort();
    if (second) {
      throw new UserError(
        `${basename(description)} could mean the ${kind} ${first} or ${second}; ` +
          'write the exact name in it, or move the wrong file away.',
      );
    }
    if (first) return first;
  }
  return undefined;
}

/** Groups of equally likely paths, the likeliest group first. */
async function* candidates(description: string, named: string | undefined, kind: Kind): AsyncGenerator<string[]> {
  const home = dirname(description);
  const others = (paths: string[]) => paths.filter((path) => path !== normalize(description));
  if (named) {
    const isInGodot = named.startsWith(GODOT_ROOT);
    const path = normalize(isInGodot ? named.slice(GODOT_ROOT.length) : named);
    const parts = path.split('/').filter(Boolean);
    if (!isAbsolute(path)) {
      for (const root of isInGodot ? await godotRoots(home) : [home]) {
        yield [join(root, path)];
        yield await spellingsOf(root, parts);
      }
    }
    if (isInGodot) yield await findByUid(description, named);
    // A copied folder must use its own image, so these come before an absolute path that still exists.
    for (let length = Math.min(parts.length, MAX_TAIL_FOLDERS + 1); length > 0; length--) {
      const tail = parts.slice(-length);
      yield [join(home, ...tail)];
      yield await spellingsOf(home, tail);
    }
    if (isOnThisMachine(named)) yield [path];
    if (!isAbsolute(path)) {
      const folders = await spellingsOf(home, parts.slice(0, -1));
      yield others(await sharingStem(folders, stemOf(path)));
    }
    yield others(await sharingStem([home], stemOf(path)));
  }
  if (kind === 'image') yield await sharingStem([home], stemOf(description));
}

/** A network path is never followed: merely looking at one makes Windows log in to its server. */
function isOnThisMachine(named: string): boolean {
  return (process.platform === 'win32' ? /^[a-z]:[\\/]/i : /^\/(?![\\/])/).test(named);
}

/** `hero.png` shares the stem of `hero.json`, and is the stem of `hero.png.json`. */
function sharingStem(folders: readonly string[], stem: string): Promise<string[]> {
  return entriesOf(folders, (name) => [stemOf(name), name].map(foldCase).includes(foldCase(stem)));
}

async function entriesOf(folders: readonly string[], wanted: (name: string) => boolean): Promise<string[]> {
  const paths: string[] = [];
  for (const folder of folders) {
    for (const name of await namesIn(folder)) if (wanted(name)) paths.push(join(folder, name));
  }
  return paths;
}

/** An unreadable file is an error, because skipping it could select a different file without warning. */
async function isOfKind(path: string, kind: Kind): Promise<boolean> {
  // Opening a pipe would wait for ever.
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  try {
    const head = await readHead(path);
    // Only JSON has related packs.
    return kind === 'image' ? isRaster(head) : syntaxOf(head) === 'json';
  } catch (error) {
    throw diskError('read', path, error);
  }
}

async function readHead(path: string): Promise<Uint8Array> {
  const handle = await open(path);
  try {
    const { buffer, bytesRead } = await handle.read(new Uint8Array(HEAD_BYTES), 0, HEAD_BYTES, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}
