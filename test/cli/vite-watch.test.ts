import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadSet } from '../../shared/runtime/index.ts';
import { flipbake } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { noise, toPng } from '../support/images.ts';
import { installInto } from '../support/installed.ts';
import { NEWEST_PEERS, oldestPeers } from '../support/peers.ts';

const frame = (number: number) => toPng(noise(8, 8, number));

test.each(['newest', 'oldest'])(
  'vite build --watch, on the %s Vite, follows a sequence beside its output, also after a failure',
  async (end) => {
    const root = tempFolder({
      'b1.png': frame(1),
      'b2.png': frame(2),
      'package.json': '{ "type": "module" }',
      'vite.config.js': "import flipbake from 'flipbake/vite'; export default { plugins: [flipbake()] };",
      'index.html': `<script type="module">import b from './b.flipbake'; console.log(b);</script>`,
    });
    installInto(root, end === 'newest' ? NEWEST_PEERS : oldestPeers());
    flipbake(root, 'import', 'b1.png', 'b2.png', '-o', 'b.flipbake');
    const vite = spawn(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--watch'], {
      cwd: root,
      env: { ...process.env, TMPDIR: tempFolder() },
    });
    const exited = once(vite, 'exit');
    onTestFinished(async () => void (vite.kill() && (await exited)));
    let log = '';
    for (const stream of [vite.stdout, vite.stderr]) stream.on('data', (text) => (log += text));
    const soon = (read: () => unknown) => expect.poll(read, { timeout: 100_000 });
    const builtFrames = () =>
      readdirSync(join(root, 'dist'), { recursive: true })
        .filter((file) => file.endsWith('.flipbin'))
        .map((file) => loadSet(readFileSync(join(root, 'dist', file))).tables.frame.end.length);

    await soon(() => log).toContain('built in');
    expect(builtFrames()).toEqual([2]);
    writeFileSync(join(root, 'b3.png'), 'half a picture');
    await soon(() => log).toContain('b3.png');
    writeFileSync(join(root, 'b3.png'), frame(3));
    await soon(() => log).toContain('(1 new); review it');
    flipbake(root, 'bake', 'b.flipbake', '--accept-matches');
    await soon(builtFrames).toContain(3);
  },
);
