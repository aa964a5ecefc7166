/**
 * Lets an open page find its server again after a restart. A folder keeps its port and a key from run to run. The token
 * is new each time, and is handed out sealed with that key. A page never sends the key, so whatever listens on the port
 * in between learns nothing that opens the next server.
 */
import { createCipheriv, createHash, randomBytes } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { dirname, join } from '../../shared/base/path.ts';

/** Several servers on one folder each have a port. */
const PORTS_KEPT = 4;

const recordSchema = z.object({ key: z.string().regex(/^[\da-f]{64}$/), ports: z.array(z.int().min(1).max(65_535)) });

export interface Rejoining {
  key: Buffer;
  /** The ports that this folder was served on, to be tried in order. */
  ports: number[];
  remember(port: number): Promise<void>;
}

/** Without its record a folder is still served, so a file that cannot be read or written is no error. */
export async function rejoiningFor(root: string, configFolder: string): Promise<Rejoining> {
  const file = join(configFolder, 'servers', `${createHash('sha256').update(root).digest('hex').slice(0, 16)}.json`);
  const { key, ports } = await readFile(file, 'utf8')
    .then((text) => recordSchema.parse(JSON.parse(text)))
    .catch(() => ({ key: randomBytes(32).toString('hex'), ports: [] as number[] }));
  return {
    key: Buffer.from(key, 'hex'),
    ports,
    async remember(port) {
      const text = JSON.stringify({ key, ports: [...new Set([port, ...ports])].slice(0, PORTS_KEPT) });
      await mkdir(dirname(file), { recursive: true })
        .then(() => writeFile(file, text, { mode: 0o600 }))
        .catch(() => {});
    },
  };
}

/** AES-GCM, as the nonce, the cipher text and the tag. */
export function seal(text: string, key: Buffer): Buffer {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', key, nonce);
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
}
