/**
 * Keeps each project's last bake between runs. It lies with the user's settings, where no project can bring its own and
 * git does not see it. It only saves time, so a file that cannot be read or written is no error.
 */

import { rm, stat } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { join } from '../../../shared/base/path.ts';
import { writeAtomically } from '../atomic-write.ts';
import { namesIn, readBytes } from '../files.ts';
import type { PastWork } from './disk-workshop.ts';
import { digestOf } from './inputs.ts';

const LIMITS = { bytes: 512 * 2 ** 20, files: 500 };
const EXTENSION = '.bake';
const SEAL_LENGTH = 64;

export class BakeStore {
  readonly #folder: string;
  readonly #version: string;
  readonly #limits: typeof LIMITS;

  /** `version` must differ for any two builds of Flipbake. */
  constructor(folder: string, version: string, limits = LIMITS) {
    this.#folder = folder;
    this.#version = `${version} ${process.version}`;
    this.#limits = limits;
  }

  /** Undefined if the file is missing or damaged, or is that of another project or version. */
  async load(project: string): Promise<PastWork | undefined> {
    const bytes = await readBytes(this.#pathOf(project)).catch(() => new Uint8Array());
    const [seal, content] = [bytes.subarray(0, SEAL_LENGTH), bytes.subarray(SEAL_LENGTH)];
    return new TextDecoder().decode(seal) === this.#sealOf(project, content) ? deserialize(content) : undefined;
  }

  async save(project: string, work: PastWork): Promise<void> {
    const content = serialize(work);
    if (content.length > this.#limits.bytes) return;
    const sealed = Buffer.concat([Buffer.from(this.#sealOf(project, content)), content]);
    await writeAtomically([{ path: this.#pathOf(project), content: sealed }], { canBeMadeAgain: true })
      .then(() => this.#removeOldest())
      .catch(() => {});
  }

  #pathOf(project: string): string {
    return join(this.#folder, digestOf(project).slice(0, 32) + EXTENSION);
  }

  #sealOf(project: string, content: Uint8Array): string {
    return digestOf(JSON.stringify([this.#version, project]), content);
  }

  async #removeOldest(): Promise<void> {
    const names = (await namesIn(this.#folder)).filter((name) => name.endsWith(EXTENSION));
    const paths = names.map((name) => join(this.#folder, name));
    const files = await Promise.all(paths.map(async (path) => ({ path, info: await stat(path) })));
    let bytes = 0;
    for (const [index, { path, info }] of files.sort((a, b) => b.info.mtimeMs - a.info.mtimeMs).entries()) {
      bytes += info.size;
      if (index >= this.#limits.files || bytes > this.#limits.bytes) await rm(path, { force: true });
    }
  }
}
