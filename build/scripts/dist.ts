/** `npm run dist`: the installer for this system, in `release/`. With `--dir`, only the app's folder. */
import { parseArgs } from 'node:util';
import { messageOf } from '../../shared/base/errors.ts';
import { buildAll } from './build-all.ts';
import { packageApp } from './package-app.ts';

const { values } = parseArgs({ options: { dir: { type: 'boolean', default: false } } });

await buildAll();
try {
  await packageApp({ isFolderOnly: values.dir, electronFolder: process.env.ELECTRON_OVERRIDE_DIST_PATH });
  console.log('The app is in release/.');
} catch (error) {
  console.error(`The app could not be packaged: ${messageOf(error)}

Packaging downloads Electron and the installer's tools from GitHub. If that is what failed, set HTTPS_PROXY, or
ELECTRON_MIRROR and ELECTRON_BUILDER_BINARIES_MIRROR. With no network at all, set ELECTRON_OVERRIDE_DIST_PATH to the
folder of an unpacked Electron and run "npm run dist -- --dir", which makes the app as a plain folder.`);
  process.exitCode = 1;
}
