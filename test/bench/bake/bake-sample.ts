/** One whole bake in memory, from the bytes of the art's PNGs to those of the pages. */

import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { join } from '../../../shared/base/path.ts';
import { loadSource } from '../../../shared/import/load-source.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import type { BakeSettings } from '../../../shared/project/schema.ts';
import { siblingTest } from '../../../shared/project/sequences.ts';
import { fromPng } from '../../support/images.ts';
import { checkBake, checkFrame, projectIn } from './project.ts';

export interface BakeInput {
  folder: string;
  /** Either Flipbake's settings, or free-tex-packer-core's. */
  contender: { ours: Partial<BakeSettings> } | { peer: object };
  /** Whether to compare every frame with its art afterwards, which takes longer than the bake. */
  check: boolean;
}

export interface BakeOutput {
  ms: number;
  pageBytes: number;
}

/** By path. */
type Files = Map<string, Buffer>;

const totalLength = (all: Uint8Array[]) => all.reduce((sum, { length }) => sum + length, 0);

async function bakeOurs({ folder, check }: BakeInput, files: Files, settings: Partial<BakeSettings>) {
  const disk = {
    read: async (path: string) => files.get(path),
    find: async () => undefined,
    siblings: async (path: string) => [...files.keys()].filter(siblingTest(path)),
  };
  const text = readFileSync(projectIn(folder));
  const start = performance.now();
  const project = parseProject(text, projectIn(folder));
  Object.assign(project.sets[0].bake, settings);
  const [{ blob, pages }] = (await bakeFromArt(project, (source) => loadSource(disk, source))).sets;
  const ms = performance.now() - start;
  const readPage = (file: string) => pages.find(({ name }) => name === file).bytes;
  if (check && checkBake(folder, blob.bytes, readPage) !== files.size) throw new Error('Flipbake lost frames.');
  return { ms, pageBytes: totalLength(pages.map(({ bytes }) => bytes)) };
}

async function bakePeer({ check }: BakeInput, files: Files, options: object) {
  const { packAsync } = createRequire(import.meta.url)('free-tex-packer-core');
  const images = [...files].map(([path, contents]) => ({ path, contents }));
  const start = performance.now();
  const output: { name: string; buffer: Buffer }[] = await packAsync(images, options);
  const ms = performance.now() - start;

  const pages = output.filter(({ name }) => name.endsWith('.png'));
  let count = 0;
  for (const { name, buffer } of check ? pages : []) {
    const page = fromPng(buffer);
    const { frames } = JSON.parse(`${output.find((file) => file.name === name.replace(/png$/, 'json')).buffer}`);
    for (const path of Object.keys(frames)) {
      const { frame, spriteSourceSize: offset } = frames[path];
      const art = fromPng(files.get(path));
      checkFrame(page, { ...frame, width: frame.w, height: frame.h }, [offset.x, offset.y], art, {
        x: 0,
        y: 0,
        ...art,
      });
      count++;
    }
  }
  if (check && count !== files.size) throw new Error('free-tex-packer-core lost frames.');
  return { ms, pageBytes: totalLength(pages.map(({ buffer }) => buffer)) };
}

export default function sample(input: BakeInput): Promise<BakeOutput> {
  const { folder, contender } = input;
  const paths = readdirSync(join(folder, 'art')).map((name) => join(folder, 'art', name));
  const files = new Map(paths.map((path) => [path, readFileSync(path)]));
  return 'ours' in contender ? bakeOurs(input, files, contender.ours) : bakePeer(input, files, contender.peer);
}
